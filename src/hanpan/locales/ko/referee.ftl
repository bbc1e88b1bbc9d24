# The referee page. The rulings themselves are in judge.ftl and rules.ftl.

referee-deck = 카드
referee-clear = 처음부터 다시
referee-thinking = 확인하는 중…
referee-offline = 판정에는 연결이 필요해요. 다시 연결되면 바로 알려 드릴게요.
referee-no = 안 돼요. { $why }

## What can I play?

hand-title = 뭘 낼 수 있나요?
hand-done = 완료
hand-new = 새 손패
hand-edit = 손패 고치기
hand-advice = 조언
hand-played = 냈어요
hand-undo = 되돌리기
hand-renewed = 카드를 모두 지웠어요.
hand-choose-first = 낸 카드를 먼저 눌러 주세요.
