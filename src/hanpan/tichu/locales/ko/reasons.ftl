## Moves and positions

move-play = { COMBINATION($kind, $rank, $size) } 내기
move-play-wish = { move-play }, 소원은 { RANK($wish) }
move-play-phoenix = 봉황을 넣어 { move-play }
move-play-phoenix-wish = { move-play-phoenix }, 소원은 { RANK($wish) }
move-pass = 패스
move-wait = 참고 기다리기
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

scene-lead-you = 내가 선일 때
scene-follow-you = 내가 낸 { COMBINATION($kind, $rank, $size) } 다음

## The board's headings

heading-first = 1등
heading-own-call = 선언 성공
heading-call = { $name } 선언 성공
heading-our-double = 우리 원투
heading-their-double = 상대 원투
heading-last = 꼴찌

## Parts

why-plays = { $count }번
why-play = { COMBINATION($kind, $rank, $size) }
why-card =
    { $card ->
        [plain] { JOSA(RANK($rank), "을/를") }
       *[special] { JOSA(CARD($card), "을/를") }
    }
why-against = 확률이 { $chance }%예요. 다른 수로는 { $instead }%예요

## Tichu: endings. Each has its numbers, and an aim that says the same without them.

why-first = 1등으로 나갈 { why-against }.
aim-first = 1등으로 나가기 더 쉬운 수
why-own-call = 선언에 성공할 { why-against }.
aim-own-call = 선언에 성공하기 더 쉬운 수
why-partner-first = 파트너가 1등으로 나갈 { why-against }.
aim-partner-first = 파트너가 1등으로 나가게 돕는 수
why-partners-call = 파트너의 선언이 성공할 { why-against }.
aim-partners-call = 파트너의 선언을 돕는 수
why-their-call = { $name }의 선언이 성공할 { why-against }.
aim-their-call = { $name }의 선언을 막기 더 쉬운 수
why-our-double = 원투로 끝날 { why-against }.
aim-our-double = 원투를 노리는 수
why-their-double = 상대가 원투를 할 { why-against }.
aim-their-double = 상대의 원투를 막는 수
why-last = 꼴찌를 할 { why-against }.
aim-last = 꼴찌를 피하기 더 쉬운 수
why-partner-last = 파트너가 꼴찌를 할 { why-against }.
aim-partner-last = 파트너가 꼴찌를 피하게 돕는 수
why-card-points = 카드 점수 차가 평균 { why-points }쯤 우리 팀에 유리해져요.
aim-card-points = 카드 점수를 더 따는 수
why-same-points = 여러 번 끝까지 해 봐도 팀 점수에 뚜렷한 차이가 없어요.
aim-same-points = 팀 점수로는 비교한 수와 비슷한 수
why-points-better = 끝까지 해 보면 평균 { why-points }쯤 더 좋아요.
aim-points = 평균 점수가 더 좋은 수
why-call-pays = 선언에 성공할 확률이 { $chance }%라서 하는 쪽이 이득이에요.
aim-call-pays = 선언할 만한 패
why-call-loses = 지금 선언하면 성공할 확률이 { $chance }%이고, 하지 않는 쪽이 나아요.
aim-call-loses = 지금 선언하면 손해인 자리
why-call-even = 선언하면 성공할 확률이 { $chance }%이고, 어느 쪽이 뚜렷이 낫지는 않아요.
aim-call-even = 선언해도 안 해도 비슷한 자리
why-call-later = 선언하면 성공할 확률이 { $chance }%예요. 첫 카드를 내기 전까지 할 수 있어서 기다려도 손해가 거의 없어요.
aim-call-later = 선언은 지금 해도 나중에 해도 되는 자리

## Tichu: facts about plays. None begins with a name, since it may follow an aim in one sentence.

why-goes-out = 남은 패를 모두 털고 나가요.
why-would-sink-call = 지금 나가면 파트너의 선언이 실패해요.
why-runs-out = 이렇게 내면 상대가 막을 길 없이 나갈 수 있어요.
why-saves-bomb = 폭탄을 나중 트릭을 위해 아껴요.
why-keeps-bomb-whole = 폭탄을 깨지 않고 남겨요.
why-partner-is-winning = 파트너가 이미 이기고 있는 트릭이라 패를 아껴요.
why-dog = 개로 파트너에게 선을 넘겨줘요.
why-dog-needs-lead = 선일 때만 낼 수 있는 개를 털어요.
why-way-out = 선을 잡기 더 쉽고, 그러면 남은 { JOSA(COMBINATION($kind, $rank, $size), "으로/로") } 나가요.
why-wins-lead = 다음 선을 잡을 가능성이 더 높아요.
why-partners-lead = 파트너가 다음 선을 잡을 가능성이 더 높아요.
why-denies-lead = { $name }에게 다음 선을 내줄 가능성이 더 낮아요.
why-too-many-to-follow = { why-cards }만 남은 { JOSA($name, "은/는") } 따라 낼 수 없어요.
why-shuts-out = { JOSA($name, "이/가") } 여기서 { RANK($low) }부터 { RANK($high) }까지의 카드를 털지 못하게 해요.
why-leaves-room = 파트너에게 { RANK($low) }부터 { RANK($high) }까지의 카드를 털 기회를 남겨요.
why-partner-can-follow = { why-cards }만 남은 파트너는 다른 수에는 따라 낼 수 없어요.
why-keeps-whole = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 깨지 않고 남겨요.
why-fewer-plays = 앞으로 낼 횟수가 { $instead }번이 아니라 { why-plays }이 돼요.
why-fewer-lone-cards = 따로 털어야 할 낮은 카드가 { $instead }장에서 { why-cards }으로 줄어요.
why-trick-points = 이 트릭에 걸린 { why-points }을 노려요.
why-trick-costs = 봉황이 든 이 트릭은 따면 { why-points }을 잃어요.
why-dragon-gives-trick = 용으로 따면 이 트릭의 { why-points }을 상대에게 줘야 해요.
why-keeps-high = { why-card } 나중 트릭을 위해 아껴요.
why-saves-play = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 나중 트릭을 위해 아껴요.
why-keeps-higher = 낮은 카드를 내놓고, 더 센 { why-card } 손에 남겨요.
why-sheds-low = 나중에 내기 어려운 { JOSA(RANK($rank), "을/를") } 털어요.
why-contests = { JOSA($name, "이/가") } 더 센 패를 쓰거나 트릭을 내놓게 만들어요.
why-keeps-together = { RANK($rank) } { why-cards }을 쪼개지 않고 남겨요.
why-harder-to-beat = { why-play }보다 받아치기 어려워요.
why-more-cards = { $instead }장이 아니라 { why-cards }을 한 번에 털어요.

## Tichu: facts about calls, the exchange, the wish and the gift

why-call-is-lost = 이미 1등으로 나간 사람이 있어요.
why-partner-has-called = 파트너가 이미 선언했고, 1등은 둘 중 한 명만 할 수 있어요.
why-opponent-has-called = 이미 선언한 { $name }보다 먼저 나가야 해요.
why-call-can-wait = 선언은 첫 카드를 내기 전까지 언제든 할 수 있어요.
why-tichu-stays-open = 지금 넘겨도 패를 다 본 뒤에 스몰 티츄는 선언할 수 있어요.
why-top-cards =
    { $count ->
        [0] 이 8장에는 A, 봉황, 용이 한 장도 없어요.
        [1] 이 8장에는 A, 봉황, 용이 한 장뿐이에요.
       *[other] 이 8장에는 A, 봉황, 용이 { why-cards } 있어요.
    }
why-tops-for-plays =
    다 털려면 { why-plays }을 내야 하고, 선을 잡을 A, 봉황, 용은 { $tops ->
        [0] 한 장도 없어요.
       *[other] { $tops }장 있어요.
    }
why-has-bomb = 선을 잡을 폭탄이 있어요.
why-denies-opponents = 다른 교환은 { why-card } 상대에게 넘겨줘요.
why-helps-partner = 파트너에게 더 센 { why-card } 줘요.
why-dog-kept = 파트너에게 선을 넘겨줄 수 있는 개를 남겨요.
why-dog-to-partner = 파트너에게 준 개로 나중에 선을 넘겨받을 수 있어요.
why-dog-to-opponent = 선을 잡아야만 낼 수 있는 개를 { $name }에게 줘요.
why-wish-known = { $name }에게 확실히 있는 { JOSA(RANK($rank), "을/를") } 소원으로 빌어요.
why-wish-would-bind = { JOSA(RANK($rank), "을/를") } 소원으로 빌면 자기 손의 그 카드도 억지로 내야 할 수 있어요.
why-wish-spares-partner = 소원을 빌면 파트너가 족보를 깨야 할 수도 있어요.
why-wish-binds = 소원으로 { JOSA(RANK($rank), "을/를") } 끌어낼 수 있어요.
why-gift-lost-anyway = 상대가 1등으로 나갔으니 누구에게 줘도 상대 팀의 점수예요.
why-gift-more-cards = 꼴찌는 딴 트릭을 내놓는데, { $name }의 카드가 더 많아요({ why-cards } 대 { $instead }장).

## Tichu: what speaks against a move

why-admits-broken = 다른 교환이라면 { JOSA(COMBINATION($kind, $rank, $size), "은/는") } 남길 수 있어요.
why-admits-goes-out = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내면 바로 나갈 수는 있어요.
why-admits-runs-out = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 내고 그 뒤를 정확히 이어 가면 확실히 나갈 수는 있어요. 봇은 그 길을 놓치기도 해요.
why-admits-stake = 선언에 { why-points }이 걸려 있고, 이 수로 성공할 확률은 약 { $chance }%예요.

## Tichu: a move with no alternative

why-makes-call = 1등으로 나가서 선언에 성공해요.
why-meets-wish = 소원 때문에 { JOSA(RANK($rank), "을/를") } 내야 해요.
why-cannot-beat = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } 이길 패가 손에 없어요.
why-own-trick = 이미 이기고 있는 트릭이에요.
