# What the tables of both games share.

table-your-turn = 내 차례예요
table-waiting-for = { JOSA($names, "을/를") } 기다리고 있어요
table-you = 나
table-away = 자리 비움
table-covered = 봇 대신
table-seconds-left = { $seconds }초 남았어요
table-sound = 소리와 진동
table-rules = 규칙 보기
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
table-offline = 연결 끊김
table-bot-plays = 봇이 대신 하는 중
table-bot-level = { $level } 봇
table-hand-over = 방장 넘기기
table-remove = 내보내기
table-remove-sure = 정말 내보내기
table-spectators = { $count }명이 관전 중이에요.
table-invite-watchers = 관전 초대하기
table-move-seat = 다른 기기에서 이어 하기
table-move-seat-detail = 다른 기기로 찍어 주세요. 한 번만 쓸 수 있고, 링크를 연 사람이 내 자리에 앉아요.
table-copy-link = 링크 복사
table-rematch = 한판 더
table-rematch-open = 다음 판이 준비됐어요.
table-join-rematch = 다음 판 입장
table-replay = 다시 보기
table-record = 기록 내려받기
table-say = 한마디 하기
table-bot-replaced = { $name } 봇에 문제가 생겨서, 이번 수는 더 단순한 봇이 대신 뒀어요.
table-phrase-hello = 안녕하세요!
table-phrase-nice = 나이스!
table-phrase-thanks = 고마워요
table-phrase-sorry = 미안해요
table-phrase-wow = 우와!
table-phrase-wait = 잠깐만요
table-phrase-your_turn = 차례예요~
table-phrase-good_game = 재밌었어요
