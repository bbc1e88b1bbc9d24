## Moves and positions

move-play = { COMBINATION($kind, $rank, $size) } 내기
move-play-wish = { move-play }, 소원은 { RANK($wish) }
move-play-phoenix = 봉황을 넣어 { move-play }
move-play-phoenix-wish = { move-play-phoenix }, 소원은 { RANK($wish) }
move-pass = 패스
move-hold-bomb = 폭탄 아끼기
move-no-call = 아직 선언하지 않기
move-call_tichu = 스몰 티츄 선언
move-call_grand = 라지 티츄 선언
move-no_grand = 라지 티츄 안 하기
move-exchange = 이렇게 주기
move-gift = { $name }에게 트릭 주기
scene-grand = 처음 8장
scene-exchange = 카드 교환
scene-gift = 용으로 딴 트릭
scene-own-lead = 선일 때
scene-own-play = 자기가 낸 { COMBINATION($kind, $rank, $size) } 다음
scene-lead = { $name }의 선
scene-follow = { JOSA($name, "이/가") } 낸 { COMBINATION($kind, $rank, $size) } 다음
scene-call-100 = 스몰 티츄: { $name }
scene-call-200 = 라지 티츄: { $name }
scene-wish = 소원: { RANK($rank) }
scene-holds =
    { $count ->
        [0] { $name } 나감
       *[other] { $name } { why-cards }
    }

## Parts

why-plays = { $count }번
why-beaten =
    { $chance ->
        [0] 상대가 받아칠 가능성이 거의 없어서
       *[other] 상대가 받아칠 확률이 약 { $chance }%라
    }
why-rival = { COMBINATION($kind, $rank, $size) }
why-own = { COMBINATION($own_kind, $own_rank, $own_size) }

## Tichu: plays

why-wish-forces = 소원으로 걸린 { JOSA(RANK($rank), "을/를") } 낼 수 있어서 꼭 내야 해요. 다른 수는 규칙에 어긋나요.
why-meets-wish = 소원 때문에 { JOSA(RANK($rank), "을/를") } 내야 해요.
why-cannot-beat = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 이길 패가 손에 없어요.
why-goes-out = 남은 패를 모두 털고 바로 나가요.
why-last-card = 선일 때는 패스할 수 없고 남은 카드도 이 한 장뿐이에요. 내고 바로 나가요.
why-makes-call = 1등으로 나가서 선언에 성공해요.
why-wins-double = 파트너 { JOSA($name, "이/가") } 이미 나갔으니, 지금 나가면 원투예요.
why-would-sink-call = 지금 나가면 파트너 { $name }의 선언이 실패해요. 파트너가 1등으로 나가야 해요.
why-way-out = { why-beaten } 선을 잡기 쉽고, 그러면 남은 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "으로/로") } 나갈 수 있어요.
why-runs-out = 상대는 이 패를 받을 수 없고, 남은 { $count }묶음 중에서도 받을 수 있는 것은 많아야 하나예요. 그것을 마지막에 내면 상대가 손쓰기 전에 나가요. 다른 수로는 장담할 수 없어요.
why-partner-is-winning = 이 트릭은 이미 파트너 { JOSA($name, "이/가") } 이기고 있어요. 패스하고, 이 패는 상대를 이길 때 써요.
why-caller-is-winning = 티츄를 선언한 파트너 { JOSA($name, "이/가") } 이기고 있어요. 그 위에 내면 파트너에게 필요한 선을 빼앗게 돼요.
why-caller-still-to-play = 티츄를 선언한 파트너 { $name }의 차례가 남았어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 파트너가 받기 더 어려워져요.
why-partner-may-go-out = 한 장 남은 파트너 { $name }의 차례가 남았어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 그 카드를 막을 수 있으니, 패스해서 나갈 기회를 줘요.
why-leaves-room = 아직 차례가 남은 파트너 { JOSA($name, "이/가") } 이 트릭에 { RANK($low) }부터 { RANK($high) }까지의 카드를 털 수 있어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 그 기회를 막게 돼요.
why-dragon-trick-comes = { JOSA($name, "이/가") } 용으로 딴 이 트릭({ why-points })은 어차피 우리 팀에 줘야 해요. 폭탄은 아껴 둬요.
why-bomb-too-early = 지금 폭탄으로 선을 잡아도 앞으로 { why-plays }을 더 내야 해요. 선이 승부를 가를 때를 위해 아껴요.
why-bomb-can-wait =
    { $points ->
        [0] 이 트릭에는 점수가 없어요.
       *[other] 이 트릭은 { why-points }뿐이에요.
    } 폭탄은 점수가 더 크거나 선이 꼭 필요할 때를 위해 아껴요.
why-saves-bomb = 폭탄은 언제든 트릭을 가져올 수 있으니, 지금 쓰지 않고 아껴 둬요.
why-keeps-bomb-whole = 다른 수는 폭탄을 깨뜨려요.
why-trick-costs = 봉황이 들어 있어서 이 트릭을 따면 { why-points }을 잃어요. 패스해서 상대가 가져가게 둬요.
why-saves-special = 다른 수는 { JOSA(CARD($card), "을/를") } 써 버려요. 아껴 두면 나중에 트릭을 딸 수 있어요.
why-phoenix-needed = 봉황은 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "을/를") } 만드는 데 필요해요. 다른 수는 봉황을 여기서 써 버려요.
why-keeps-whole = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "이/가") } 깨져요. 이렇게 내면 그대로 남아요.
why-breaks-up = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "이/가") } 깨져서, 앞으로 낼 횟수가 { why-plays }이 아니라 { $instead }번이 돼요.
why-breaks-for-nothing = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "이/가") } 깨져요. 패만 쓰고, 앞으로 낼 횟수는 { why-plays } 그대로예요.
why-keeps-shape = 지금 내면 족보가 흩어져서, 앞으로 낼 횟수가 { why-plays }에서 { $instead }번으로 늘어요.
why-would-be-beaten = 지금 { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 상대가 받아칠 확률이 약 { $chance }%예요. 아껴 두었다가 더 높은 카드가 빠진 뒤에 선을 잡는 데 써요.
why-keeps-best = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 선을 다툴 패가 더 낮은 것만 남는데, 상대가 받아칠 확률도 약 { $chance }%예요. 더 높은 카드가 빠질 때까지 아껴요.
why-saves-winner = { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 선을 잡을 만한 패인데 이 트릭은 점수가 적어요. 그 밖에도 { why-plays }을 더 내야 하니, 나중에 선을 잡는 데 써요.
why-aces-apart = A { why-cards }을 한꺼번에 내면 선을 많아야 한 번 잡아요. 패스하고 한 장씩 내면 장마다 선을 노릴 수 있어요.
why-lead-comes-anyway = { JOSA($name, "이/가") } 이미 나갔으니, 아무도 받지 않으면 카드를 쓰지 않고도 다음 선이 넘어와요.
why-dragon-gives-trick = 용으로 따면 이 트릭의 { why-points }을 상대에게 줘야 해요. 패스하고 용은 아껴 둬요.
why-stops-double = { JOSA($name, "이/가") } 다음으로 나가면 상대의 원투예요. 패스하면 선을 내줄 수 있으니 막아요.
why-stops-runner = { JOSA($name, "은/는") } { why-cards }밖에 안 남았어요. 패스하면 선을 잡고 나갈 수 있으니 막아요.
why-stops-caller = 티츄를 선언한 { JOSA($name, "은/는") } 선이 필요해요. 패스하면 선을 내줄 수 있으니 막아요.
why-trick-points = 상대가 이기고 있는 이 트릭에 { why-points }이 걸려 있어요. 패스하지 않고 가져와 봐요.
why-lead-for-call = 선언에 성공하려면 선이 필요해요. { why-beaten } 선을 잡기 쉬워요.
why-wins-lead = { why-beaten } 선을 잡기 쉬워요. 내지 않으면 그 기회를 놓쳐요.
why-lone-card = { JOSA(RANK($rank), "은/는") } 족보에 들지 않는 낮은 카드예요. 패스하면 손에 남으니, 낼 수 있을 때 털어요.
why-fits = 손패 계획에 딱 맞는 패예요. 기다리면 앞으로 { $instead }번을 내야 하지만, 지금 내면 { why-plays }만 남아요.
why-contests = 파트너가 패스했으니, 여기서도 패스하면 상대가 쉽게 선을 잡아요. { JOSA($name, "이/가") } 더 센 패를 쓰거나 물러나게 만들어요.
why-contests-alone = 파트너가 이미 나가서 { JOSA($name, "을/를") } 막을 사람이 달리 없어요. 더 센 패를 쓰거나 물러나게 만들어요.
why-fights-for-caller = 파트너 { JOSA($name, "이/가") } 티츄를 선언했어요. 패스하면 파트너 혼자 이 트릭을 다퉈야 하니, 함께 상대를 막아요.
why-raises-price = 패스하면 { JOSA($name, "이/가") } { why-rival } 위에 { RANK($low) }부터 { RANK($high) }까지의 카드를 털 수 있어요. 더 높게 내서 막아요.
why-rare-chance = 남의 트릭에 { why-cards }을 한꺼번에 낼 기회는 드물어요. 패스할 때보다 앞으로 낼 횟수가 늘지 않으니 지금 털어요.
why-draws-top-card = A는 보통 카드로는 못 이겨요. 트릭을 따거나, 상대가 봉황, 용, 폭탄 중 하나를 쓰게 돼요. 패스하면 상대는 잃는 게 없어요.
why-dog-for-caller = 티츄를 선언한 파트너 { $name }에게 개로 확실하게 선을 넘겨줘요.
why-dog = 개는 선일 때만 낼 수 있으니 지금이 털 기회예요. 선은 { why-cards } 남은 파트너 { $name }에게 넘어가요.
why-dog-comes-back = 파트너와 그다음 사람이 나가서, 개를 내도 선이 그대로 돌아와요. 공짜로 한 장을 터는 셈이에요.
why-dog-needs-lead = 개는 선일 때만 낼 수 있으니 지금이 털 기회예요.
why-keeps-lead = 티츄를 선언했는데 개를 내면 선을 넘겨주게 돼요.
why-uses-lead = 개를 내면 바로 선을 넘겨줘요. 이렇게 내면 이번 트릭을 계속 다툴 수 있어요.
why-too-many-to-follow = { JOSA($name, "은/는") } { why-cards }만 남아서 이건 따라 낼 수 없어요. 다른 수에는 따라 낼 수 있어요.
why-blocks-exit = { JOSA($name, "이/가") } 이 패를 받고 나갈 확률은 약 { $chance }%예요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 약 { $instead }%예요.
why-feeds-partner = 파트너 { JOSA($name, "이/가") } 한 장 남았어요. 다른 수보다 이 싱글을 받고 나가기가 쉬워요.
why-fewer-plays = 이렇게 내면 남은 패를 { why-plays } 만에 털 수 있어요. 다른 수로는 { $instead }번이 걸려요.
why-likelier-lead = 선을 잡기 더 쉬워요. 상대가 받아칠 확률이 약 { $chance }%인데, { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 약 { $instead }%예요.
why-harder-for-them = 상대가 받아치기 더 어려워요. 받아칠 확률이 약 { $chance }%인데, { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 약 { $instead }%예요.
why-presses-caller = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 티츄를 선언한 { JOSA($name, "이/가") } { RANK($low) }부터 { RANK($high) }까지의 카드를 털 수 있어요. 더 높게 내서 막아요.
why-no-cheap-answer = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 상대가 { RANK($low) }부터 { RANK($high) }까지의 카드를 털 수 있어요. 더 높게 내서 막아요.
why-shuts-out-known = { $name }에게는 { JOSA(RANK($low), "이/가") } 확실히 있어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 그 카드를 털게 해 주니, 더 높게 내서 막아요.
why-shuts-out-rank = 아직 안 나온 { JOSA(RANK($low), "이/가") } { why-cards } 있어요. 그중 한 장으로 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 받을 수 있지만 이 카드는 못 받아요. 앞으로 낼 횟수는 늘지 않으면서 상대가 더 높은 카드를 쓰게 해요.
why-fewer-lone-cards = 족보에 들지 않는 낮은 카드가 가장 털기 어려워요. 그런 카드가 { $instead }장이 아니라 { why-cards } 남아요.
why-keeps-higher = 둘 다 낼 수 있으니 낮은 쪽을 내고, 더 센 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 손에 남겨요.
why-mahjong-first = 참새는 아무것도 이기지 못해서 선일 때만 낼 수 있어요. { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 나중으로 미뤄요.
why-keeps-wish = 참새와 소원은, 다른 사람의 패를 더 알게 된 뒤의 선을 위해 아껴 둬요.
why-weak-first = 약한 패는 선일 때 먼저 털어요. { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 잘 지지 않으니 나중에 내도 돼요.
why-low-first = 낮은 패는 선일 때 먼저 털어요. 더 높은 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 나중에도 내기 쉬워요.
why-lowest-first = { why-rival }보다 더 낮은 카드를 털어요. 아주 낮은 카드는 선이 아니면 내기 어려워요.
why-lowest-last = 마지막에 내는 패는 트릭을 못 따도 되니, 가장 약한 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 끝까지 남겨요. 이번 선은 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "을/를") } 터는 데 써요.
why-long-first = 장수가 많은 족보는 남의 트릭에 낼 기회가 드물어서 선일 때 내요. { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 나중으로 미뤄요.
why-wins-back = 상대가 받아도 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "으로/로") } 선을 되찾을 만해요. { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 그렇게 받쳐 줄 패가 없어요.

## Tichu: calls, the exchange, the wish and the gift

why-call-pays = 1등으로 나갈 확률이 { $chance }%예요. { $bar }%를 넘으면 선언이 이득이에요.
why-call-too-risky = 1등으로 나갈 확률이 { $chance }%예요. 선언하려면 { $bar }%는 넘어야 해요.
why-top-cards =
    { $count ->
        [0] 이 8장에는 선을 잡을 A, 봉황, 용이 한 장도 없어요.
        [1] 이 8장에는 선을 잡을 A, 봉황, 용이 한 장뿐이에요.
       *[other] 이 8장에는 선을 잡을 A, 봉황, 용이 { why-cards } 있어요.
    }
why-too-many-low = 이 8장 중 A 이상은 { $tops }장뿐인데, 선을 잡아야 내기 쉬운 10 이하 카드는 { why-cards }이에요.
why-tops-for-plays = { why-plays } 만에 다 낼 수 있는 패이고, 선을 잡을 A, 봉황, 용이 { $tops }장 있어요.
why-call-is-lost = { JOSA($name, "이/가") } 이미 나가서 선언하면 무조건 실패해요.
why-partner-has-called = 파트너 { JOSA($name, "이/가") } 이미 선언했어요. 1등은 둘 중 한 명만 할 수 있어요.
why-call-can-wait = 첫 카드를 내기 전까지는 언제든 선언할 수 있어요. 지금 하면 상대만 대비하게 되니 더 지켜봐요.
why-denies-opponents = 다른 교환은 { JOSA(CARD($card), "을/를") } 상대에게 넘겨줘요.
why-helps-caller = 티츄를 선언한 파트너 { $name }에게는 센 카드가 필요해요. { CARD($other) } 대신 { JOSA(CARD($card), "을/를") } 줘요.
why-weak-hand-helps =
    { $count ->
        [0] A, 봉황, 용이 한 장도 없는
       *[other] A, 봉황, 용이 한 장뿐인
    } 패라서 파트너 { $name }에게 힘을 실어요. { CARD($other) } 대신 { JOSA(CARD($card), "을/를") } 줘요.
why-helps-partner = 파트너 { $name }에게 { CARD($other) } 대신 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-keeps-winner = { JOSA(CARD($card), "을/를") } 파트너에게 주지 않고, 직접 트릭을 따는 데 써요.
why-dog-kept-for-caller = 개를 남겨 두면 티츄를 선언한 파트너 { $name }에게 선을 넘겨줄 수 있어요.
why-dog-to-caller = 티츄를 선언한 { $name }에게 개를 줘요. 개를 내려면 선을 한 번 넘겨야 해요.
why-dog-to-partner = 파트너 { $name }에게 개를 주면, 나중에 그 개로 선을 넘겨받을 수 있어요.
why-dog-given-away = 개는 내려면 선을 넘겨야 해서, 들고 있지 않고 줘 버려요.
why-exchange-breaks-up = 다른 교환은 { JOSA(COMBINATION($own_kind, $own_rank, $own_size), "을/를") } 깨뜨려서, 남는 패를 터는 데 { why-plays }이 아니라 { $instead }번이 걸려요.
why-exchange-fewer-plays = 남는 패의 짜임이 더 좋아요. 다른 교환으로는 { $instead }번이 걸리지만, 이렇게 주면 { why-plays } 만에 털 수 있어요.
why-lower-to-opponents = 상대에게 { RANK($rank) } 이하만 줘요. 다른 교환은 { JOSA(CARD($other), "을/를") } 넘겨줘요.
why-wish-would-bind = { JOSA(RANK($rank), "을/를") } 소원으로 빌면 자기 손의 그 카드도 억지로 내야 할 수 있어요.
why-wish-spares-partner = 소원을 빌면 파트너 { JOSA($name, "이/가") } 족보를 깨야 할 수도 있어요.
why-wish-given = 교환 때 준 { JOSA(RANK($rank), "을/를") } { JOSA($name, "이/가") } 아직 들고 있어서, 이 소원으로 끌어낼 수 있어요.
why-wish-binds-others = { JOSA(RANK($rank), "은/는") } 손에 없어서 소원은 다른 사람에게만 걸려요.
why-gift-not-to-caller = 받은 사람이 꼴찌를 해야 이 트릭을 되찾을 수 있는데, 티츄를 선언한 { JOSA($name, "은/는") } 꼴찌를 할 것 같지 않아요.
why-gift-more-cards = { $name }의 카드가 더 많아요({ why-cards } 대 { $instead }장). 꼴찌는 딴 트릭을 1등에게 넘겨요.

## Tichu: what the rollouts show

why-more-first = 여러 번 끝까지 해 보면 1등으로 나갈 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.
why-more-partner-first = 여러 번 끝까지 해 보면 파트너 { JOSA($name, "이/가") } 1등으로 나갈 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.
why-less-first = 여러 번 끝까지 해 보면 { JOSA($name, "이/가") } 1등으로 나갈 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.
why-more-double = 여러 번 끝까지 해 보면 원투 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.
why-less-double = 여러 번 끝까지 해 보면 상대의 원투 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.
why-more-points = 안 보이는 카드를 { $worlds }가지로 나눠 끝까지 해 보니 평균 { why-points } 더 좋았어요.
why-suits-the-score = 평균 점수는 더 높지 않지만, 지금 점수에서는 게임을 이기는 데 더 유리해요.

## When a bot is asked, and the seat that its reason names is the asker's

scene-lead-you = 내가 선일 때
scene-follow-you = 내가 낸 { COMBINATION($kind, $rank, $size) } 다음
why-wins-double-you = 파트너가 이미 나갔으니, 지금 나가면 원투예요.
why-would-sink-call-you = 지금 나가면 파트너의 선언이 실패해요.
why-partner-is-winning-you = 이 트릭은 이미 파트너가 이기고 있어요. 패스하고, 이 패는 상대를 이길 때 써요.
why-caller-is-winning-you = 티츄를 선언한 파트너가 이기고 있어요. 그 위에 내면 파트너에게 필요한 선을 빼앗게 돼요.
why-caller-still-to-play-you = 티츄를 선언한 파트너의 차례가 남았어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 파트너가 받기 더 어려워져요.
why-partner-may-go-out-you = 한 장 남은 파트너의 차례가 남았어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 그 카드를 막을 수 있으니, 패스해서 나갈 기회를 줘요.
why-leaves-room-you = 아직 차례가 남은 파트너가 이 트릭에 { RANK($low) }부터 { RANK($high) }까지의 카드를 털 수 있어요. { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 그 기회를 막게 돼요.
why-fights-for-caller-you = 파트너가 티츄를 선언했어요. 패스하면 파트너 혼자 이 트릭을 다퉈야 하니, 함께 상대를 막아요.
why-dog-for-caller-you = 티츄를 선언한 파트너에게 개로 확실하게 선을 넘겨줘요.
why-dog-you = 개는 선일 때만 낼 수 있으니 지금이 털 기회예요. 선은 파트너에게 넘어가요.
why-feeds-partner-you = 파트너가 한 장 남았어요. 다른 수보다 이 싱글을 받고 나가기가 쉬워요.
why-partner-has-called-you = 파트너가 이미 선언했어요. 1등은 둘 중 한 명만 할 수 있어요.
why-call-is-lost-you = 파트너가 이미 나가서 선언하면 무조건 실패해요.
why-helps-caller-you = 티츄를 선언한 파트너에게는 센 카드가 필요해요. { CARD($other) } 대신 { JOSA(CARD($card), "을/를") } 줘요.
why-weak-hand-helps-you = 패가 약해서 파트너에게 힘을 실어요. { CARD($other) } 대신 { JOSA(CARD($card), "을/를") } 줘요.
why-helps-partner-you = 파트너에게 { CARD($other) } 대신 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-dog-kept-for-caller-you = 개를 남겨 두면 티츄를 선언한 파트너에게 선을 넘겨줄 수 있어요.
why-dog-to-partner-you = 파트너에게 개를 주면, 나중에 그 개로 선을 넘겨받을 수 있어요.
why-wish-spares-partner-you = 소원을 빌면 파트너가 족보를 깨야 할 수도 있어요.
why-more-partner-first-you = 여러 번 끝까지 해 보면 파트너가 1등으로 나갈 확률이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.

## Only in reviews that an earlier version stored

move-wait = 참고 기다리기
why-kind =
    { $kind ->
        [single] 싱글은
        [pair] 페어는
        [triple] 트리플은
        [pair_run] 연속 페어는
        [full_house] 풀하우스는
       *[straight] 스트레이트는
    }
why-no-shorter = 기다려도 앞으로 낼 횟수는 똑같이 { why-plays }이에요.
why-unbeatable = 아직 안 나온 카드로는 이길 수 없는 패예요.
why-only-a-bomb = 이보다 높은 { why-kind } 남아 있지 않아요. 폭탄만 조심하면 돼요.
why-saves-rank =
    { $count ->
        [1] { JOSA(RANK($rank), "을/를") } 아껴 둬요.
       *[other] { RANK($rank) } { why-cards }을 아껴 둬요.
    }
why-harder-to-beat =
    { $kind ->
        [single] 이걸 이길 수 있는 카드가 { $instead }장에서 { $count }장으로 줄어요.
       *[pair] 이걸 이길 수 있는 페어가 { $instead }가지에서 { $count }가지로 줄어요.
    }
why-sheds-lowest = 손에서 가장 낮은 { JOSA(RANK($rank), "을/를") } 털어요.
why-sheds-more = { $instead }장이 아니라 { why-cards }을 한 번에 털어요.
why-arms-caller = 티츄를 선언한 파트너 { $name }에게 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-arms-partner = 파트너 { $name }에게 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-keeps-card = { JOSA(CARD($card), "을/를") } 주지 않고 손에 남겨요.
why-no-wish = 소원을 빌지 않으면 파트너가 억지로 낼 일이 없어요.
why-wish-not-held = { JOSA(RANK($rank), "은/는") } 손에 없어서(안 나온 것 { why-cards }) 소원은 다른 사람에게만 걸려요.
