## Starting a pad

pad-continue = { $game } 점수판 이어서 쓰기
pad-new = 새 점수판
pad-start = 시작하기
pad-players = 인원
pad-player-number = { $number }번
pad-name-of = { $seat } 이름
pad-name = 이름
pad-names-optional = 이름은 안 적어도 돼요. 적어 두면 전적이 쌓여요.
pad-recent-names = 최근에 쓴 이름
pad-team = { $letter }팀
pad-pair = { $one }·{ $other }
pad-versus = { $one } 대 { $other }
pad-renamed = { $before } → { $now }
pad-takes-over = 지금부터 교체
pad-same-person = 같은 사람이에요
pad-option-target = 목표 점수

refusal-pad_name_too_long = 이름은 { $limit }자까지 쓸 수 있어요.
refusal-pad_same_name = 이름이 같은 사람이 있어요({ $name }). 서로 다르게 적어 주세요.
pad-option-target-range = 목표 점수는 { $least }점부터 { $most }점까지 정할 수 있어요.

## Any pad

pad-tools = 도구
pad-referee = 심판
pad-invite = 함께 쓰기
pad-result = 결과 공유
pad-settings = 설정
pad-rounds = 라운드별 점수
pad-edit-round = { $round } 고치기:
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
pad-made-of = 성공 { $made }/{ $called }
pad-average = 평균 점수
pad-no-figures = 점수판에 이름을 적고 게임을 하면 여기에 전적이 쌓여요.
pad-matches = 지난 점수판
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
refusal-pad_newer_file = 더 최신 버전의 한판에서 저장한 파일이라(형식 { $version }) 읽을 수 없어요.
refusal-pad_file_too_large = 파일이 { $limit }MB보다 커요.
refusal-pad_too_many_rounds = 파일의 점수판 하나에는 { $limit }라운드까지 넣을 수 있어요.
refusal-pad_too_many_matches = 파일 하나에는 점수판을 { $limit }개까지 넣을 수 있어요.
refusal-pad_no_room = 브라우저 저장 공간이 모자라서 아무것도 불러오지 않았어요.
