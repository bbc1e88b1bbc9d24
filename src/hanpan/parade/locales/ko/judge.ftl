judge-list-free = 아무것도 가져오지 않는 카드: { $cards }
judge-list-no-free = 어느 카드를 내도 가져올 카드가 있어요.
judge-safe =
    { $count ->
        [0] 안전한 카드가 없어요.
       *[other] 행렬 끝의 { $count }장은 안전해요.
    }
judge-take = 가져올 카드: { $cards }.
judge-take-nothing = 가져올 카드는 없어요.
judge-leaver-colour = { $card }(같은 색)
judge-leaver-value = { $card }({ $value } 이하)
judge-player = { $player }번 플레이어: 카드 { $cards }장, { $points }점으로 { $place }등이에요.
