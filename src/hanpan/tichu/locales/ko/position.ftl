## The seats. The right opponent plays next

position-tichu-seat-0 = 나
position-tichu-seat-1 = 오른쪽 상대
position-tichu-seat-2 = 파트너
position-tichu-seat-3 = 왼쪽 상대

## What was not told

assumed-suits = 무늬를 적지 않은 카드는 무늬가 섞인 것으로 봤어요.
assumed-grand = 처음 받은 8장으로 라지 티츄를 정할 차례로 봤어요.
assumed-exchange = 아직 교환하기 전으로 봤어요.
assumed-no-calls = 아무도 선언하지 않은 것으로 봤어요.
assumed-score = 점수는 0 대 0으로 봤어요.
assumed-lead = 내가 선인 것으로 봤어요.
assumed-dog = 개로 선을 넘겨받은 것으로 봤어요.
assumed-trick-won = 내가 낸 카드에 모두 패스해서 다시 내가 선인 것으로 봤어요.
assumed-mahjong-led = 첫 선은 내가 아니니, { JOSA($name, "이/가") } 참새를 낸 것으로 봤어요.
assumed-by = 맨 위 카드는 { JOSA($name, "이/가") } 낸 것으로 봤어요.
assumed-in-turn = 그 아래 카드는 남은 장수에 맞는 한 차례대로 낸 것으로 봤어요.
assumed-phoenix = 바닥의 봉황은 { JOSA(RANK($rank), "으로/로") } 봤어요.
assumed-phoenix-led = 봉황은 선으로 낸 1.5로 봤어요.
assumed-wish-met = { RANK($rank) } 소원은 이번 트릭에서 이미 풀린 것으로 봤어요.
assumed-no-exchange = 내가 준 카드는 누구에게 있는지 모르는 것으로 봤어요.
assumed-given-held = 내가 준 카드는 나왔다고 적은 것 말고는 아직 손에 있는 것으로 봤어요.
assumed-first-out = { JOSA($name, "이/가") } 1등으로 나간 것으로 봤어요.
assumed-count = { $name }의 카드는 { $count }장으로 봤어요.
assumed-unnamed = 적지 않은 카드 { $count }장이 이미 나왔어요. 못 본 카드 중 어느 것이든 될 수 있다고 봤어요.
assumed-points = 지난 트릭의 점수는 고르게 나눠 가진 것으로 봤어요.
