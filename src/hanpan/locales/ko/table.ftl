# What the tables of both games share.

table-not-sent-yet = 아직 보내지 못했어요
table-will-send = 연결되면 보낼게요: { $moves }
table-still-sending = 먼저 누른 ‘{ $move }’부터 보내고 있어요. 잠시 기다려 주세요.
table-not-made = ‘{ $move }’ 처리가 안 됐어요. { $why }
table-earlier-move-made = 새로고침 전에 한 수를 보냈어요.
table-earlier-move-not-made = 새로고침 전에 한 수는 처리가 안 됐어요. { $why }
table-left-unsent = 보내기 전에 테이블에서 나왔어요: { $moves }
table-your-turn = 내 차례예요
table-waiting-for = { JOSA($names, "을/를") } 기다리고 있어요
table-you = 나
table-away = 자리 비움
table-covered = 봇 대신
table-seconds-left = { $seconds }초 남았어요
table-sound = 소리와 진동
table-settings = 설정
table-leave = 나가기
table-show-result = 결과 보기

## A live table

table-closed = 테이블을 열 수 없어요
table-watching = 관전 중이에요. 손패는 보이지 않아요.
table-is-away = { $name } 님의 연결이 끊겼어요.
table-cover = 봇에게 맡기기
table-you-are-covered = 봇이 대신 하고 있어요.
table-take-back = 내가 할게요
table-players = 참가자
table-host = 방장
table-at-club = { $club } · { $number }번 테이블
table-to-club = 모임으로
table-counts-for-club = 결과는 ‘{ $club }’에 저절로 들어가요.
table-offline = 연결 끊김
table-bot-plays = 봇이 대신 하는 중
table-own-bot = 직접 만든 봇
table-bot-level = { $level } 봇
table-bot-for = { $name } 대신 봇
table-hand-over = 방장 넘기기
table-remove = 내보내기
table-spectators = { $count }명이 관전 중이에요.
table-invite-watchers = 관전 초대하기
table-move-seat = 다른 기기에서 이어 하기
table-move-seat-detail = 다른 기기로 찍어 주세요. 한 번만 쓸 수 있고, 링크를 연 사람이 내 자리에 앉아요.
table-copy-link = 링크 복사
table-position-again = 다시 나눠서
table-position-back = 분석으로 돌아가기
table-rematch = 한판 더
table-rematch-open = 다음 판이 준비됐어요.
table-join-rematch = 다음 판 입장
table-replay = 다시 보기
table-record = 기록 내려받기
table-say = 한마디 하기
table-bot-replaced = { $name } 봇에 문제가 생겨서, 이번 수는 다른 봇이 대신 뒀어요.
table-phrase-hello = 안녕하세요!
table-phrase-nice = 나이스!
table-phrase-thanks = 고마워요
table-phrase-sorry = 미안해요
table-phrase-wow = 우와!
table-phrase-wait = 잠깐만요
table-phrase-your_turn = 차례예요~
table-phrase-good_game = 재밌었어요

## Asking for a seat

table-ask-seat = 자리 요청
table-ask-back = 돌아가기 요청
table-is-this-you = 혹시 { $name } 님인가요? 그 자리의 연결이 끊겨 있어요.
table-other-browser = 다른 브라우저에서 이미 앉으셨나요?
table-former-left = 봇에게 자리를 넘기고 나왔어요.
table-former-removed = 방장이 나를 이 테이블에서 내보냈어요.
table-former-moved = 내 자리가 다른 기기나 브라우저로 옮겨졌어요.
table-who-are-you = 원래 앉아 있던 분인가요?
table-who-are-you-detail = 브라우저나 휴대폰을 바꿨다면, 테이블에서 수락하는 대로 내 자리를 여기로 옮겨요.
table-i-am = 제가 { JOSA($name, "이에요/예요") }
table-new-here = 새로 오셨나요?
table-bots-seat-deal = 테이블에서 수락하면 다음 라운드부터 봇 자리에 앉아요.
table-bots-seat-game = 테이블에서 수락하면 다음 판부터 봇 자리에 앉아요.
table-seat-of = { $name } 대신 앉기
table-seat-with = { $name } 대신 앉기 (파트너: { $partner })
table-back-host = 방장이 수락하면 { $when ->
        [deal] 다음 라운드부터
       *[now] 바로
    } 다시 앉아요.
table-back-table = 테이블에서 수락하면 { $when ->
        [deal] 다음 라운드부터
       *[now] 바로
    } 내 자리로 돌아가요.
table-ask-waiting = { $names } 님의 답을 기다리고 있어요.
table-ask-nobody = 지금은 답할 사람이 없어요. 돌아오면 요청을 보게 돼요.
table-ask-old-browser = 수락해 줄 사람이 없어요. 원래 쓰던 브라우저에서 이 테이블을 열고 수락해 주세요.
table-ask-lobby-empty = 지금은 답할 사람이 없어요. 아무도 오지 않으면 2분 안에 자리가 옮겨져요.
table-ask-declined = 요청이 거절됐어요. 1분 뒤에 다시 요청할 수 있어요.
table-ask-next-deal = 수락됐어요. 다음 라운드부터 함께 해요.
table-ask-next-game = 수락됐어요. 다음 판부터 함께 해요.

## Answering

table-asks = { $name } 님이 자리를 요청했어요.
table-asks-unnamed = 누군가 자리를 요청했어요.
table-asks-as = 다른 브라우저에서 누군가 자기가 { $name } 님이라고 해요.
table-asks-as-you = 다른 브라우저에서 내 자리를 요청했어요.
table-answer = 답하기
table-let-in-title = 자리를 내줄까요?
table-yes-own = 본인이 맞을 때만 수락하세요. 자리와 손패가 그쪽으로 옮겨지고, 여기서는 관전만 하게 돼요.
table-yes-person = 정말 { $name } 님인지 확인하고 수락하세요. { $when ->
        [deal] 함께 확인해 줄 사람이 없어서 다음 라운드부터 그 자리에 앉아요.
        [game] 함께 확인해 줄 사람이 없어서 다음 판부터 그 자리에 앉아요.
       *[now] 그 자리에 앉아서 손패를 보게 돼요.
    }
table-yes-back = 이 테이블에 있던 분이에요. 수락하면 바로 다시 앉아요.
table-yes-next-deal = 다음 라운드부터 { $name } 대신 하게 돼요.
table-yes-next-game = 다음 판부터 { $name } 대신 하게 돼요.
table-let-in = 수락
table-decline = 거절
table-promised = { $name } 님이 { $bot } 자리에 앉으려고 기다리고 있어요.
table-somebody = 손님

## Removing and giving up

table-remove-title = { $name } 님을 내보낼까요?
table-remove-lobby = 내보냈다고 알려 줘요. 방장이 수락해야 다시 앉을 수 있어요.
table-remove-playing = 그 자리는 봇이 이어받아요. 내보냈다고 알려 주고, 방장이 수락해야 돌아올 수 있어요.
table-give-up = 게임 그만두기
table-leave-seat = 자리 내놓기
table-leave-lobby = 내 자리가 빈자리가 되고, 이 테이블은 내 게임 목록에서 빠져요.
table-leave-playing = 내 자리는 봇이 이어받고 게임은 계속돼요. 내 게임 목록에서는 빠져요. 돌아오려면 링크를 열고 자리를 요청하세요.
table-end = 여기서 끝내기
table-end-detail = 승패 없이 게임을 끝내요. 이어 할 수는 없고, 끝난 라운드는 다시 보거나 복기할 수 있어요.
table-given-up = 도중에 그만둔 게임이에요.
table-discard = 게임 지우기
table-discard-detail = 지우면 첫 화면과 내 게임 목록에서 사라져요. 링크로는 다시 열 수 있어요.
table-discarded = 게임을 지웠어요.
table-keep = 되살리기

## What the table is told

table-by-bot = 봇이 대신
table-news-left = { $name } 님이 나가서 봇이 이어받았어요.
table-news-removed = { $name } 님을 내보내서 봇이 이어받았어요.
table-news-moved = { $name } 님이 다른 브라우저로 옮겼어요.
table-news-joined = { $name } 님이 봇 자리에 앉았어요.
table-news-covered = 이제 봇이 { $name } 님 대신 해요.
table-news-clock = { $name } 님의 시간이 다 돼서 봇이 대신 했어요.
table-news-your-clock = 시간이 다 돼서 봇이 대신 했어요.
table-news-you-host = 이제 내가 방장이에요.

## Playing quickly

table-play-next = 미리 내기
table-undo = 마지막 수 무르기
table-undo-title = 마지막 수를 무를까요?
table-undo-detail = 그 수를 두기 직전으로 돌아가요. 대신 연습 게임이 되어서, 게임 전체가 ‘내 실력’에서 빠지고 도전장으로도 보낼 수 없어요.
table-undo-confirm = 무르기
table-undone = 한 수 물렀어요.
table-practice = 연습 게임: { $count }번 물렀어요
table-sort = 정렬
table-in-group = { $number }번 묶음
table-keys = 조작법과 단축키
table-keyboard = 키보드
table-key-walk = 옆 카드로 가기
table-key-shift = 카드 자리 옮기기
table-key-clear = 선택 풀기
table-key-sort = 정렬 바꾸기
table-key-log = 지금까지 낸 카드
table-key-hint = 힌트
table-key-keys = 이 목록 보기
