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
