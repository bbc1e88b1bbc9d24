# The coach's reasons. Each is said of one move, to its player or by its player, so none says "you" or "I".

## Moves and positions

move-play = { COMBINATION($kind, $rank, $size) } 내기
move-play-wish = { move-play }, 소원은 { RANK($wish) }
move-pass = 패스
move-wait = 참고 기다리기
move-call_tichu = 스몰 티츄 선언
move-call_grand = 라지 티츄 선언
move-no_grand = 라지 티츄 안 하기
move-exchange = 이렇게 주기
move-gift = { $name }에게 트릭 주기
move-card = { CARD($card) } 내기
move-keep = { CARD($one) }, { CARD($other) } 남기기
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
scene-keep = 마지막 두 장 고르기
scene-last-turn = 마지막 차례
scene-pile = 카드 더미 { why-cards }

## Parts

why-cards = { $count }장
why-plays = { $count }번
why-points = { $points }점
why-kind =
    { $kind ->
        [single] 싱글은
        [pair] 페어는
        [triple] 트리플은
        [pair_run] 연속 페어는
        [full_house] 풀하우스는
       *[straight] 스트레이트는
    }

## Tichu: plays

why-goes-out = 손패를 모두 털 수 있어요.
why-makes-call = 1등으로 나가서 선언에 성공해요.
why-would-sink-call = 먼저 나가지 않아야 파트너 { $name }의 선언이 살아요.
why-partner-is-winning = 이 트릭은 이미 파트너 { JOSA($name, "이/가") } 이기고 있어요.
why-caller-is-winning = 티츄를 선언한 파트너 { JOSA($name, "이/가") } 이 트릭을 이기고 있어요.
why-dog = { why-cards } 남은 파트너 { $name }에게 선을 넘겨줘요.
why-keeps-lead = 티츄를 선언한 만큼, 개로 선을 넘겨주지 않아요.
why-stops-runner = { why-cards }밖에 안 남은 { JOSA($name, "을/를") } 막아요.
why-stops-caller = 티츄를 선언한 { JOSA($name, "을/를") } 막아요.
why-too-many-to-follow = { JOSA($name, "은/는") } { why-cards }만 남아서 따라 낼 수 없어요.
why-feeds-partner = 파트너 { JOSA($name, "이/가") } 한 장 남았어요. 낮은 싱글이면 받고 나가기 쉬워요.
why-saves-bomb = 폭탄을 아껴 둬요.
why-keeps-bomb-whole = 폭탄을 깨지 않아요.
why-fewer-plays = 남은 패를 { $instead }번이 아니라 { why-plays } 만에 털 수 있어요.
why-fits = 족보를 깨지 않고 낼 수 있어서, 앞으로 낼 횟수가 { $instead }번에서 { why-plays }으로 줄어요.
why-keeps-shape = 기다리면 족보가 깨지지 않아서 { $instead }번이 아니라 { why-plays } 만에 털 수 있어요.
why-no-shorter = 기다려도 앞으로 낼 횟수는 똑같이 { why-plays }이에요.
why-unbeatable = 아직 안 나온 카드로는 이길 수 없는 패예요.
why-only-a-bomb = 이보다 높은 { why-kind } 남아 있지 않아요. 폭탄만 조심하면 돼요.
why-trick-points = 상대가 이기고 있는 이 트릭에 { why-points }이 걸려 있어요.
why-saves-rank =
    { $count ->
        [1] { JOSA(RANK($rank), "을/를") } 아껴 둬요.
       *[other] { RANK($rank) } { why-cards }을 아껴 둬요.
    }
why-saves-special = { JOSA(CARD($card), "을/를") } 아껴 둬요.
why-harder-to-beat =
    { $kind ->
        [single] 이걸 이길 수 있는 카드가 { $instead }장에서 { $count }장으로 줄어요.
       *[pair] 이걸 이길 수 있는 페어가 { $instead }가지에서 { $count }가지로 줄어요.
    }
why-sheds-lowest = 손에서 가장 낮은 { JOSA(RANK($rank), "을/를") } 털어요.
why-keeps-higher = 낮은 것부터 내고 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 쓰지 않아요.
why-sheds-more = { $instead }장이 아니라 { why-cards }을 한 번에 털어요.
why-cannot-beat = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 이길 패가 손에 없어요.
why-meets-wish = 소원으로 걸린 { JOSA(RANK($rank), "은/는") } 낼 수 있으면 꼭 내야 해요.
why-plays-left = 남은 패는 { why-plays } 만에 털 수 있어요.
why-plays-kept = { why-plays } 만에 털 수 있는 손패를 그대로 지켜요.

## Tichu: calls, the exchange, the wish and the gift

why-call-pays = 1등으로 나갈 확률이 { $chance }%예요. { $bar }%를 넘으면 선언이 이득이에요.
why-call-too-risky = 1등으로 나갈 확률이 { $chance }%예요. 선언하려면 { $bar }%는 넘어야 해요.
why-first-chance = 1등으로 나갈 확률은 { $chance }%예요.
why-call-is-lost = { JOSA($name, "이/가") } 이미 나가서 선언하면 무조건 실패해요.
why-partner-has-called = 파트너 { JOSA($name, "이/가") } 이미 선언했어요. 1등은 둘 중 한 명만 할 수 있어요.
why-call-can-wait = 첫 카드를 내기 전까지는 언제든 선언할 수 있으니 기다려도 손해가 없어요.
why-best-to-caller = 티츄를 선언한 파트너 { $name }에게 가장 좋은 카드를 줘요.
why-best-to-partner = 파트너 { $name }에게 가장 좋은 카드를 줘요.
why-low-to-opponents = 상대에게는 { RANK($rank) } 이하만 주고, 남는 패는 { why-plays } 만에 털 수 있어요.
why-exchange-leaves = 남는 패는 { why-plays } 만에 털 수 있어요.
why-exchange-fewer-plays = 남는 패를 { $instead }번이 아니라 { why-plays } 만에 털 수 있어요.
why-denies-opponents = { JOSA(CARD($card), "을/를") } 상대에게 넘기지 않아요.
why-arms-caller = 티츄를 선언한 파트너 { $name }에게 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-arms-partner = 파트너 { $name }에게 더 센 { JOSA(CARD($card), "을/를") } 줘요.
why-keeps-card = { JOSA(CARD($card), "을/를") } 주지 않고 손에 남겨요.
why-dog-to-caller = 티츄를 선언한 { JOSA($name, "은/는") } 개를 내려면 선을 한 번 넘겨야 해요.
why-no-wish = 소원을 빌지 않으면 파트너가 억지로 낼 일이 없어요.
why-wish-given = 교환 때 준 { JOSA(RANK($rank), "을/를") } { JOSA($name, "이/가") } 아직 들고 있어요.
why-wish-not-held = { JOSA(RANK($rank), "은/는") } 손에 없어서(안 나온 것 { why-cards }) 소원은 다른 사람에게만 걸려요.
why-wish-unseen = 소원으로 부른 { JOSA(RANK($rank), "은/는") } 다른 사람들 손에 { why-cards } 있어요.
why-gift-more-cards = { $name }의 카드가 더 많아요({ why-cards } 대 { $instead }장). 꼴찌는 딴 트릭을 1등에게 넘겨요.
why-gift-either = 받는 사람이 꼴찌가 되지 않는 한, 누구에게 줘도 { why-points }은 상대 팀 점수예요.

## Tichu: what the rollouts show

why-more-first = 이렇게 하면 1등으로 나갈 확률이 { $instead }%에서 { $chance }%로 올라요.
why-more-partner-first = 이렇게 하면 파트너 { JOSA($name, "이/가") } 1등으로 나갈 확률이 { $instead }%에서 { $chance }%로 올라요.
why-less-first = 이렇게 하면 { JOSA($name, "이/가") } 1등으로 나갈 확률이 { $instead }%에서 { $chance }%로 내려가요.
why-more-double = 이렇게 하면 원투 확률이 { $instead }%에서 { $chance }%로 올라요.
why-less-double = 이렇게 하면 상대의 원투 확률이 { $instead }%에서 { $chance }%로 내려가요.
why-more-points = 안 보이는 카드를 { $worlds }가지로 나눠 끝까지 해 보니 평균 { why-points } 더 좋았어요.
why-suits-the-score = 평균 점수는 더 높지 않지만, 지금 점수에서는 게임을 이기는 데 더 유리해요.

## Parade

why-majority = { colour } 카드를 가장 많이 모으게 돼서, 이 색이 { $instead }점이 아니라 { why-points }이 돼요.
why-breaks-majority = { JOSA($name, "이/가") } { colour } 카드를 뒤집지 못하게 돼서 { why-points }을 더 받아요.
why-ends-ahead = 1등일 때 여섯 번째 색을 가져와서 마지막 라운드를 시작해요.
why-avoids-sixth = 여섯 번째 색을 피해요. 가져오면 { $place }등인 채로 마지막 라운드가 시작돼요.
why-takes-nothing = 한 장도 가져오지 않아요.
why-takes-nothing-instead = { $instead }점을 받는 대신 한 장도 가져오지 않아요.
why-costs-less = { $instead }점이 아니라 { why-points }만 늘어요.
why-lowers-score = 점수가 오히려 줄어서 { $instead }점이 아니라 { why-points }이 돼요.
why-keeps-low = 마지막에 두 장을 남겨야 하는데, 가장 낮은 두 장의 합이 { $instead }점에서 { why-points }으로 줄어요.
why-builds-majority = { colour } 카드가 { why-cards }으로 가장 많아서 한 장에 1점씩만 쳐요.
why-keeps-zero = 같은 색과 0만 가져오는 { JOSA(CARD($card), "을/를") } 아껴요.
why-keeps-high = 행렬이 길 때 { why-cards }을 안전하게 해 주는 { JOSA(CARD($card), "을/를") } 아껴요.
why-squeezes = 다음 차례인 { JOSA($name, "이/가") } 공짜로 낼 수 있는 카드가, 안 나온 것 중 { $instead }장에서 { why-cards }으로 줄어요.
why-fewer-colours = 모은 색이 { $instead }가지로 늘지 않고 { $count }가지에 그쳐요.
why-score-after = { why-cards }을 가져와서 { why-points }이 돼요.
why-chances = 이길 가능성이 약 { $instead }%에서 { $chance }%로 올라요.
