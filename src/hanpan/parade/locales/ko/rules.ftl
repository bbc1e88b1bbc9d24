## Cards and combinations

colour =
    { $colour ->
        [k] 검정
        [p] 보라
        [y] 노랑
        [r] 빨강
        [g] 초록
       *[b] 파랑
    }
card-parade = { colour } { $value }

refusal-bad_parade_deal = 카드 66장을 한 사람에 5장씩, 행렬에 6장, 나머지는 카드 더미에 놓아야 해요.
refusal-keep_now = 마지막 라운드가 끝났어요. 이제 남길 카드 두 장을 골라 주세요.
refusal-keep_too_early = 남길 카드는 마지막 라운드가 끝난 뒤에 골라요.
refusal-already_kept = 남길 카드 두 장은 이미 골랐어요.
refusal-keep_two = 남길 카드를 딱 두 장 골라 주세요.

## Positions that no game can come to

refusal-five_cards_each = 손에 든 카드는 5장이고, 마지막 차례를 마친 뒤에는 4장이에요.
refusal-last_round_is_due = 여섯 색을 모았거나 카드 더미가 떨어졌으면 마지막 라운드여야 해요.
refusal-last_round_is_not_due = 마지막 라운드는 카드 더미가 떨어졌거나, 맨 나중에 낼 사람이 여섯 색을 모았을 때예요.
refusal-six_colours_play_last = 여섯 색을 모아 마지막 라운드를 연 사람이 맨 나중에 내요.
refusal-line_too_short = 행렬은 6장으로 시작하는데, 행렬과 가져온 카드가 너무 적어요.
refusal-line_not_cleared = { CARD($card) } 카드를 냈을 때 { CARD($missed) } 카드를 가져갔어야 해요.
refusal-too_few_for_hands = 적은 카드가 너무 많아서 { $players }명이 손에 들 카드가 모자라요.
refusal-pile_too_large = 이 카드와 인원이면 카드 더미는 많아야 { $most }장이에요.
