judge-no = 안 돼요. { $why }
judge-may-pass = 네, 패스할 수 있어요.
judge-may-lead = 네, { JOSA($play, "이에요/예요") }. 선으로 낼 수 있어요.
judge-beats = 네, { JOSA($play, "이/가") } { JOSA($top, "을/를") } 이겨요.
judge-mixed-suits = (무늬가 모두 같다면 폭탄이에요.)
judge-dog-leads = 개 위에는 낼 수 없고, 개가 선을 넘겨줘서 내가 선이에요.
judge-wish-met = 이번 트릭에 { JOSA(rank, "이/가") } 나와서 소원은 이미 풀렸어요.
judge-must_bomb = 지금은 폭탄으로만 낼 수 있으니 폭탄을 내야 해요.
judge-bomb_instead = 대신 소원 숫자가 없는 폭탄을 내도 되고, 그러면 소원은 그대로 남아요.
judge-other-reading = 봉황을 { JOSA(rank, "으로/로") } 정하면 { JOSA($play, "이/가") } 돼요.
judge-top-reading = 바닥의 봉황을 높은 쪽으로 본 판정이에요. 봉황을 { JOSA(rank, "으로/로") } 냈다면 답은 반대예요.
judge-phoenix-led = 봉황을 선으로 냈다고 본 판정이에요. 다른 카드 위에 냈다면 그 카드보다 0.5 높아요.
judge-list-lead = 바닥이 비어 있고 내가 선이면, 이 중에서 아무거나 낼 수 있어요.
judge-list-beats = { $top } 위에 낼 수 있는 카드예요. 패스해도 돼요.
judge-list-bombs = { $top } 위에는 폭탄만 낼 수 있어요. 패스해도 돼요.
judge-list-none = { $top } 위에 낼 카드가 없어요. 패스하세요.
judge-list-wish = 소원 숫자 { JOSA(rank, "을/를") } 낼 수 있으니 꼭 내야 해요.
judge-list-dog = 개 위에는 아무것도 못 내고, 선만 넘어가요.
judge-list-free = 내도 아무것도 가져오지 않는 카드: { $cards }
judge-list-no-free = 어느 카드를 내도 가져올 카드가 있어요.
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
