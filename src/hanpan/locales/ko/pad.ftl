## Starting a pad

pad-title-tichu = 티츄 점수판
pad-title-parade = 퍼레이드 점수판
pad-continue = { $game } 점수판 이어서 쓰기
pad-new = 새 점수판
pad-start = 시작하기
pad-players = 인원
pad-player-number = { $number }번
pad-name-of = { $seat } 이름
pad-name = 이름
pad-names-optional = 이름은 안 적어도 돼요. 적어 두면 전적이 쌓여요.
pad-pitch-tichu = 카드는 테이블에서, 점수는 휴대폰으로. 세 번만 누르면 한 라운드가 기록돼요.
pad-pitch-parade = 각자 모은 카드만 눌러 주세요. 뒤집을 색과 순위는 점수판이 계산해요.
pad-recent-names = 최근에 쓴 이름
pad-team = { $letter }팀
pad-pair = { $one }·{ $other }
pad-versus = { $one } 대 { $other }
pad-renamed = { $before } → { $now }
pad-takes-over = 지금부터 교체
pad-same-person = 같은 사람이에요
pad-option-target = 목표 점수
pad-option-target-summary = 목표 { $value }점
pad-option-two_player_lead = 2인 규칙
pad-option-two_player_lead-detail = 둘이 할 때는 2장 이상 많아야 뒤집을 수 있어요.
pad-option-two_player_lead-summary = 2인 규칙 사용
pad-option-two_player_lead-off = 2인 규칙 사용 안 함

refusal-pad_name_too_long = 이름은 { $limit }자까지 쓸 수 있어요.
refusal-pad_same_name = 이름이 같은 사람이 있어요({ $name }). 서로 다르게 적어 주세요.
refusal-pad_players_tichu = 티츄는 3명, 4명 또는 6명이 해요.
refusal-pad_dealer_no_grand = 셋이서 할 때 딜러와 더미는 라지 티츄를 선언할 수 없어요.
refusal-pad_players_parade = 퍼레이드는 2명부터 6명까지 해요.
pad-option-target-range = 목표 점수는 { $least }점부터 { $most }점까지 정할 수 있어요.

## Any pad

pad-tools = 도구
pad-referee = 심판
pad-invite = 함께 쓰기
pad-result = 결과 공유
pad-settings = 설정
pad-rounds = 라운드별 점수
pad-round-tichu = { $number }라운드
pad-round-parade =
    { $number ->
        [1] 첫 번째 판
       *[other] { $number }번째 판
    }
pad-edit-round = { $round } 고치기:
pad-empty-tichu =
    { $grand_tichu ->
        [false] 티츄를 선언한 사람의 이름을 눌러 주세요.
       *[true] 선언한 사람의 이름을 눌러 주세요. 한 번은 스몰 티츄, 두 번은 라지 티츄예요.
    } 라운드가 끝나면 한 팀의 카드 점수만 넣으면 돼요.
pad-empty-parade = 게임이 끝나면 각자 앞에 놓인 카드를 눌러 주세요. 마지막에 남긴 두 장도 넣어요. 계산은 점수판이 해요.
pad-deleted-tichu = 라운드를 지웠어요.
pad-deleted-parade = 한 판을 지웠어요.
pad-undo = 되돌리기: { $what }
pad-redo = 다시 하기: { $what }
pad-redo-nothing = 다시 하기
pad-undone = 되돌렸어요: { $what }
pad-redone = 다시 했어요: { $what }
pad-action-enter = { $round } 입력
pad-action-correct = { $round } 수정
pad-action-delete = { $round } 삭제
pad-action-setup = 설정 변경
pad-action-answer = 방금 고른 답
pad-action-marks = { $what } 외 { $more }장
pad-cannot-undo = 그사이 다른 기기에서 바꿔서 되돌릴 수 없어요. 목록을 확인해 주세요.
pad-nothing-to-redo = 다시 할 게 없어요.
pad-nothing-to-undo = 되돌릴 게 없어요. 점수를 고치려면 목록에서 눌러 주세요.
pad-chart = 누적 점수 그래프. 지금은 { $totals }
refusal-pad_not_kept = 브라우저 저장 공간이 꽉 찼거나 꺼져 있어서 점수판이 저장되지 않아요. 페이지를 닫기 전에 결과를 파일로 저장해 주세요.

## Tichu

pad-points = 점수 입력
pad-points-of = { $name } 카드 점수
pad-round-title = { $round } 카드 점수
pad-round-score-title = { $round } 점수
pad-by-score = 선언 포함 점수로
pad-by-cards = 카드 점수로
pad-by-score-detail = 선언까지 더한 이번 라운드 점수를 팀마다 적어 주세요. 누가 선언했는지는 기록되지 않아요.
pad-minus-of = { $name } 부호 바꾸기
pad-double-win = 원투
pad-triple-win = 원투쓰리
pad-dealer = 딜러
pad-dummy = 더미
pad-hand-0 = 딜러
pad-hand-1 = 딜러 다음 사람
pad-hand-2 = 더미
pad-hand-3 = 딜러 앞사람
pad-last = 지난 라운드 { $points }
pad-calls = 선언
pad-call-of = { $name }의 선언
pad-call-none = 선언 안 함
pad-call-tichu = 스몰 티츄
pad-call-grand = 라지 티츄
pad-badge-none = 선언
pad-badge-tichu = 스몰
pad-badge-grand = 라지
pad-call-made = { $name } { $call } 성공
pad-call-lost = { $name } { $call } 실패
pad-who-first = 누가 1등으로 났나요?
pad-who-first-unneeded = 1등 (선언이 있을 때만 필요해요)
pad-pile-last-hand-six = 꼴찌의 카드
pad-pile-last-hand-six-detail = 꼴찌의 손패와 트릭은 상대 팀이 가져가요.
pad-pile-last-tricks-six = 5등의 트릭
pad-pile-last-tricks-six-detail = 5등의 트릭은 1등이 가져가요.
pad-who-last = 누가 꼴찌였나요?
pad-tie-plays-on = 동점이에요. 한 라운드 더 해요
pad-team-wins = { $name } 승리!
pad-rematch = 한 판 더
pad-draw = 비겼어요!
pad-round-of = { $rounds }라운드 중 { $number }라운드
pad-more-rounds = 라운드 늘리기
pad-house-rules = 하우스 룰
pad-play-on = 목표 올리기
pad-count-cards = 카드로 세기
pad-count-title = 카드로 점수 세기
pad-piles = 카드 묶음
pad-pile-tricks = 팀이 딴 카드
pad-pile-last-hand = 꼴찌의 손패
pad-pile-last-tricks = 꼴찌가 딴 카드
pad-pile-tricks-detail = { $name } 쪽이 딴 카드를 눌러 주세요. 꼴찌의 카드는 2번과 3번에 넣어요.
pad-pile-last-hand-detail = 꼴찌의 손에 남은 카드를 눌러 주세요. 상대 팀이 가져가요.
pad-pile-last-tricks-detail = 꼴찌가 딴 카드를 눌러 주세요. 1등이 가져가요.

refusal-pad_points_needed = 먼저 한 팀의 카드 점수를 골라 주세요.
refusal-pad_scores_needed = 칸마다 점수를 숫자로 적어 주세요.
refusal-pad_no_such_score = 한 라운드에 나올 수 없는 점수예요({ $one } 대 { $other }). 카드 점수는 5점 단위이고, 더하면 100점이에요.
refusal-pad_first_is_last = 1등과 꼴찌가 같은 사람일 수는 없어요.
refusal-pad_last_needed = 누가 꼴찌인지 알려 주세요. 꼴찌의 손패는 상대 팀이 가져가요.
refusal-pad_first_needed = 누가 1등인지 알려 주세요. 꼴찌가 딴 카드는 1등이 가져가요.

## Parade

pad-lowest-wins = 점수가 가장 낮은 사람이 이겨요
pad-grid-first = 카드 입력하기
pad-grid-next = 다음 판 입력하기
pad-grid-continue = 카드 이어서 입력하기
pad-whose-cards = 카드 주인
pad-tap-cards = { $name }의 카드를 누르거나 한 색을 쓸어 주세요
pad-card-moved = { $card }: { $from }에게서 { $name }에게 옮겼어요
pad-by-colour = 색깔별 점수
pad-by-totals = 합계만 입력
pad-total = 합계
pad-majority = 가장 많아서 뒤집음
pad-majority-detail = 그 색을 가장 많이 가지면 뒤집어서 한 장에 1점, 나머지는 적힌 숫자대로예요.
pad-cards = { $count }장
pad-cards-short = { $count }장
pad-points-short = { $points }점
pad-place = { $place }등
pad-player-wins = { JOSA($name, "이/가") } 이겼어요!
pad-leads-overall = 합계는 { JOSA($name, "이/가") } 1등이에요.
pad-share-win = { $name } 공동 1등!
pad-tie-break = 점수는 같지만 카드가 { $cards }장 대 { $others }장으로 더 적어요.

refusal-pad_too_few_cards = { $name }의 카드가 두 장보다 적어요. 마지막에 남긴 두 장은 누구나 있어요.
refusal-pad_total_range = 합계는 0점부터 { $most }점까지예요.
refusal-pad_no_such_card = 퍼레이드에 없는 카드예요({ $text }). g3처럼 색(k, p, y, r, g, b)과 숫자(0~10)로 적어 주세요.

## Several phones

pad-invite-title = 점수판 함께 쓰기
pad-invite-detail = 이 코드를 찍거나 링크를 받은 사람은 누구나 점수를 보고 고칠 수 있어요.
pad-invite-code = 이 점수판의 QR 코드
pad-link = 링크
pad-send-link = 링크 보내기
pad-sync-done = 함께 쓰는 중 · 모두 반영됐어요
pad-sync-sending = 보내는 중…
pad-sync-offline = 연결이 끊겼어요. 계속 쓰면 나중에 보내 드려요.
pad-copies = 두 기기에서 똑같이 입력해서 한 번만 셌어요
pad-in-question = 확인이 필요해요
pad-ask-twice =
    { $game ->
        [parade] 한 판인가요, 두 판인가요?
       *[tichu] 한 라운드인가요, 두 라운드인가요?
    }
pad-ask-twice-detail = 같은 점수가 두 번 입력됐어요: { $score }
pad-ask-once =
    { $game ->
        [parade] 한 판이에요. 한 번만 세기
       *[tichu] 한 라운드예요. 한 번만 세기
    }
pad-ask-both =
    { $game ->
        [parade] 두 판이에요. 둘 다 세기
       *[tichu] 두 라운드예요. 둘 다 세기
    }
pad-ask-which = { $round }: 어느 쪽이 맞나요?
pad-ask-which-detail = 서로 다른 점수가 입력됐어요.
pad-ask-only = 이것만 세기: { $score }
pad-ask-deleted = { $round }: 남겨 둘까요?
pad-ask-deleted-detail = 한 기기에서는 지웠고, 다른 기기에서는 남겨 뒀어요.
pad-ask-keep = 남기기: { $score }
pad-ask-drop = 지우기
pad-ask-for-now = 지금은 이렇게 세고 있어요
pad-ask-other = 직접 고르기…
pad-ask-list =
    { $game ->
        [parade] 실제로 한 판을 골라 주세요
       *[tichu] 실제로 한 라운드를 골라 주세요
    }
pad-ask-list-detail =
    { $game ->
        [parade] 같은 판이 두 번 입력됐을 수 있어요. 판마다 하나씩만 켜 주세요.
       *[tichu] 같은 라운드가 두 번 입력됐을 수 있어요. 라운드마다 하나씩만 켜 주세요.
    }
pad-ask-confirm = 켜 둔 { $count }개만 세기
pad-entered-at = { $time } 입력
pad-deleted-at = { $time } 삭제
pad-rematch-begun = 다음 판이 시작됐어요. 지난 판은 기록에 있어요.
pad-to-rematch = 다음 판으로 가기
pad-end-sharing = 함께 쓰기 끝내기
pad-end-sharing-title = 모두의 함께 쓰기를 끝낼까요?
pad-end-sharing-detail = 점수판이 서버에서 지워지고 링크는 다시 쓸 수 없어요. 각자의 기기에 있는 점수는 그대로 남아요.
pad-go-on-sharing = 계속 함께 쓰기
pad-end-for-all = 모두 끝내기
pad-sharing-ended = 함께 쓰기가 끝났어요. 점수는 이 기기에 남아 있어요.
pad-copy-binned = 같은 점수판이 하나 더 있어서 휴지통으로 옮겼어요. 전적에는 한 번만 들어가요.
pad-conflict = { $subject }: 기기마다 입력이 달라요
pad-conflict-detail = 맞는 것을 눌러 주세요. 그때까지는 첫 번째 것으로 계산해요.
pad-nobody = 주인 없음
pad-keep-all = 각각 따로 세기
pad-settle-first = 기기마다 주인이 다른 카드가 있어요. 먼저 정해 주세요.

refusal-pad_not_found = 점수판을 찾을 수 없어요. 링크가 잘렸거나 공유하지 않은 점수판일 수 있어요. ‘함께 쓰기’의 QR 코드를 받아 주세요.
refusal-pad_ended = 함께 쓰기가 끝난 점수판이에요. 새 링크를 받아 주세요.
refusal-edit_unreadable = 서버가 읽지 못한 변경이 하나 빠졌어요. 나머지는 모두 반영됐어요.
refusal-edit_too_large = 너무 커서 서버에 보내지 못한 변경이 하나 있어요. 나머지는 모두 반영됐어요.
refusal-pad_full = 점수판이 너무 길어서 더는 함께 쓸 수 없어요. 이 기기에서는 계속 쓸 수 있고, 함께 쓰려면 새로 만들어 주세요.
refusal-pad_server_full = 서버에 점수판을 더 둘 자리가 없어요. 이 기기에서는 계속 쓸 수 있어요.
refusal-pad_too_many = 이 네트워크에서 공유한 점수판이 너무 많아요. 잠시 뒤에 저절로 공유돼요.
refusal-pad_other_game = 다른 게임의 점수판이에요.

## The result

pad-result-title = 결과 공유
pad-as-picture = 사진으로
pad-as-text = 글로
pad-result-line = { $place }등 { $name }: { $points }점
pad-so-far =
    { $count ->
        [0] 이제 시작해요
       *[other] { $count }라운드까지의 점수
    }

## History

pad-history = 기록과 파일
pad-history-title = 기록
pad-game = 게임
pad-by-player = 사람별
pad-by-pair = 팀별
pad-wins = 승리
pad-rate-tichu = 스몰 선언율
pad-rate-grand = 라지 선언율
pad-made-of = 성공 { $made }/{ $called }
pad-average = 평균 점수
pad-no-figures = 점수판에 이름을 적고 게임을 하면 여기에 전적이 쌓여요.
pad-matches = 지난 점수판
pad-count-tichu = { $count }라운드
pad-count-parade = { $count }판
pad-unfinished = 진행 중
pad-winner = 승리
pad-has-question = 확인할 점수가 있어요
pad-match-deleted = 점수판을 휴지통으로 옮겼어요.
pad-in-bin = 지운 점수판이에요. 휴지통에 있어요.
pad-bin = 휴지통 ({ $count })
pad-bin-detail = 지운 점수판은 { $days }일 동안 여기에 남고, 전적에는 들어가지 않아요.
pad-restore = 되살리기
pad-delete-match = { $players } 삭제

## Files

pad-files = 파일
pad-files-detail = 기록은 이 브라우저에만 저장되고, 사파리는 일주일 동안 방문하지 않으면 지워요. 파일에는 모든 게임의 기록이 담겨요.
pad-export-question = 아직 확인하지 않은 점수가 있어요. 파일에 모두 담기고, 불러올 때 다시 물어봐요.
pad-import-spelling = 어느 쪽 이름이 맞나요?
pad-import-partial = 파일에 읽을 수 없는 부분이 있어요
pad-and-more = 그 밖에 { $count }개가 더 있어요.
pad-import-rest = 온전한 점수판 { $count }개 불러오기
pad-import-nothing = 불러오지 않기
pad-import-differs = 이미 있는 점수판 { $count }개가 파일의 내용과 달라요
pad-import-differs-line = { $players }: 여기는 { $here }, 파일은 { $file }
pad-import-keep = 여기 있는 것 그대로 두기
pad-import-instead = 파일의 것으로 바꾸기
pad-import-beside = 다른 판이에요. 둘 다 두기
pad-export = { $kind } 저장
pad-import = CSV·JSON 불러오기
pad-imported = 점수판 { $added }개를 불러왔어요.
pad-imported-some = 새로 불러온 점수판은 { $added }개예요. { $known }개는 이미 있어요.
pad-in-row = { $row }행: { $why }
pad-in-match = { $match }번째 점수판: { $why }
pad-in-round = { $match }번째 점수판 { $round }라운드: { $why }

refusal-pad_missing = ‘{ $name }’ 값이 없어요.
refusal-pad_bad_value = ‘{ $name }’에 쓸 수 없는 값이에요({ $value }).
refusal-pad_unclear_date = 날짜({ $value })를 두 가지로 읽을 수 있어요. 2026-03-14처럼 연도부터 적어 주세요.
refusal-pad_no_header = game, match, round 열 이름이 있는 행이 없어요. 점수판에서 저장한 파일인지 확인해 주세요.
refusal-pad_no_column = ‘{ $name }’ 열이 없어요.
refusal-pad_column_twice = ‘{ $name }’ 열이 두 개예요.
refusal-pad_short_row = ‘{ $name }’ 열이 나오기 전에 행이 끝나요.
refusal-pad_open_quote = 큰따옴표의 짝이 맞지 않아요.
refusal-pad_round_twice = 같은 점수판에 { $round }라운드가 이미 있어요.
refusal-pad_setup_differs = 이름이나 설정이 같은 점수판의 앞 행과 달라요.
refusal-pad_points_differ = ‘{ $name }’에 적힌 점수({ $written })가 계산한 점수({ $points })와 달라요. 고치거나 칸을 비워 주세요.
refusal-pad_broken_json = JSON이 깨졌거나 중간에 잘렸어요({ $detail }).
refusal-pad_not_a_pad = 점수판에서 저장한 파일이 아니에요.
refusal-pad_workbook = 엑셀 통합 문서는 읽을 수 없어요. CSV로 저장해서 불러와 주세요.
refusal-pad_empty_file = 파일에 점수판이 없어요.
refusal-pad_unopened_file = 브라우저가 이 파일을 열지 못했어요.
refusal-pad_newer_file = 더 새로운 한판에서 저장한 파일이라(형식 { $version }) 읽을 수 없어요.
refusal-pad_file_too_large = 파일이 { $limit }MB보다 커요.
refusal-pad_too_many_rounds = 파일의 점수판 하나에는 { $limit }라운드까지 넣을 수 있어요.
refusal-pad_too_many_matches = 파일 하나에는 점수판을 { $limit }개까지 넣을 수 있어요.
refusal-pad_no_room = 브라우저 저장 공간이 모자라서 아무것도 불러오지 않았어요.
