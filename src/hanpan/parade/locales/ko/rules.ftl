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
