judge-no = 안 돼요. { $why }
judge-may-pass = 네, 패스할 수 있어요.
judge-may-lead = 네, { JOSA($play, "이에요/예요") }. 선으로 낼 수 있어요.
judge-beats = 네, { JOSA($play, "이/가") } { JOSA($top, "을/를") } 이겨요.
judge-mixed-suits = (무늬가 모두 같다면 폭탄이에요.)
judge-points = 이번 라운드는 { $first } 대 { JOSA($second, "이에요/예요") }.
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
