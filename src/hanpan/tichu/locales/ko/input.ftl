## Typed cards

refusal-unknown_rank = “{ $text }”: 카드 숫자로 읽을 수 없어요. 2~10, J, Q, K, A 중에서 적어 주세요.
refusal-suit_needed = 여기서는 { RANK($rank) } 카드의 무늬(별, 옥, 탑, 칼)도 적어야 해요.
refusal-suits_matter = 같은 무늬로 5장이 이어지면 폭탄이라서 무늬에 따라 답이 달라져요. 카드마다 무늬(별, 옥, 탑, 칼)를 적어 주세요.
refusal-five_of_a_rank = { RANK($rank) } 카드는 네 장뿐이에요.
refusal-impossible_trick = 트릭의 { $number }번째 카드는 낼 수 없는 카드예요.
refusal-hand_too_large = 손에 든 카드는 많아야 { $limit }장이에요.

## BrettspielWelt logs

refusal-log_line = 이 줄을 이해할 수 없어요: { $text }
refusal-log_card = “{ $text }”: 카드로 읽을 수 없어요. 로그에는 G10, BB, Ph처럼 적혀 있어야 해요.
refusal-log_incomplete = 이 줄보다 앞의 “{ $section }”에 네 자리가 모두 있어야 해요.
refusal-log_first_eight = 처음 받은 8장은 그 사람의 14장 안에 있어야 해요.
refusal-result_too_early = 결과가 적혀 있지만, 규칙대로라면 라운드가 아직 끝나지 않았어요.
refusal-call_logged_late = 스몰 티츄 선언이 첫 카드를 낸 바로 뒤에 적혀 있어요. 내기 전에 선언한 것으로 계산했어요.
refusal-moves_after_end = 라운드가 이미 끝난 뒤에 적힌 수라서 빼고 읽었어요.
