## Moves and positions

move-card = { CARD($card) } 내기
move-keep = { CARD($one) }, { CARD($other) } 남기기
scene-keep = 마지막 두 장 고르기
scene-last-turn = 마지막 차례
scene-pile = 카드 더미 { why-cards }

## The board's headings

heading-wins = 이길 가능성
heading-own-later = 두 차례 뒤 점수
heading-rivals-later = 그때 상대 평균
heading-own-final = 최종 점수
heading-rivals-final = 상대 평균

## Parade: endings. Each has its numbers, and an aim that says the same without them.

why-when =
    { $when ->
        [final] 최종
       *[later] 두 차례 뒤의
    }
why-averages = 평균 { $points }점으로, 다른 수({ $instead }점)보다
why-chances = 이길 가능성이 { $chance }%예요. 다른 수로는 { $instead }%예요.
aim-chances = 이길 가능성이 더 높은 수
why-equal = 여러 번 해 봐도 어느 수가 뚜렷이 낫지는 않아요.
aim-equal = 비교한 수와 별 차이 없는 수
why-outlook = 여러 번 해 보면 이 수의 형세가 더 좋아요.
aim-outlook = 형세가 더 좋은 수
why-own-score = { why-when } 점수가 평균 { $points }점으로, 다른 수({ $otherwise }점)보다 낮아요.
aim-own-score = 벌점을 덜 받는 수
why-rivals-scores = 상대의 { why-when } 점수가 평균 { $points }점으로, 다른 수({ $otherwise }점)보다 높아요.
aim-rivals-scores = 상대에게 벌점을 더 안기는 수

## Parade: facts. None begins with a name, since it may follow an aim in one sentence.

why-ends-ahead = 지금 1등이니 여섯 번째 색을 가져와서 마지막 라운드를 시작해요.
why-avoids-sixth = { JOSA(CARD($card), "을/를") } 내면 여섯 번째 색을 가져와서, 뒤진 채로 마지막 라운드가 시작돼요.
why-better-finish = 가장 좋은 두 장을 남기면 지금 기준으로 최종 { why-points }인데, { JOSA(CARD($card), "을/를") } 내면 { $instead }점이에요.
why-holds-majority = { colour } 카드를 뒤집어 한 장에 1점으로 계산할 가능성이 더 높아요.
why-cheaper-pair = 지금 기준으로 이 두 장이면 { why-points }, 다른 두 장이면 { $instead }점이에요.
why-cheaper-card = 이 카드를 내면 합계 { why-points }, { JOSA(CARD($card), "을/를") } 내면 { $instead }점이 돼요.
why-free-instead = 이 카드는 한 장도 가져오지 않지만, { JOSA(CARD($card), "을/를") } 내면 { why-points }이 늘어요.
why-easier-next-turn = { JOSA(CARD($card), "을/를") } 손에 남겨 두면 다음 차례에 받는 점수가 { why-averages } 적어요.
why-shorter-line = { JOSA(CARD($card), "을/를") } 낼 때보다 행렬이 짧아져서, 다음 차례에 받는 점수가 { why-averages } 적어요.
why-less-in-colour = { colour } 카드로 받는 점수가 { why-averages } 적어요.
why-less-at-risk = 뒤집지 못하게 되면 이 두 장은 { why-points }, 다른 두 장은 { $instead }점이에요.
why-unseats = 이 수로 일단 { JOSA($name, "이/가") } { colour } 카드를 뒤집지 못하게 돼서, { $name }의 벌점이 { why-points } 늘어요.
why-unseats-you = 이 수로 일단 내가 { colour } 카드를 뒤집지 못하게 돼서, 내 벌점이 { why-points } 늘어요.
why-harder-line = { JOSA(CARD($card), "을/를") } 낼 때보다 어려운 행렬을 남겨서, { JOSA($name, "이/가") } 자기 차례에 받는 점수가 { why-averages } 많아요.
why-harder-line-you = { JOSA(CARD($card), "을/를") } 낼 때보다 어려운 행렬을 남겨서, 내 차례에 받는 점수가 { why-averages } 많아요.
why-denies-majority = { JOSA($name, "이/가") } { colour } 카드를 뒤집지 못하고 점수를 다 받을 가능성이 더 높아요.
why-denies-majority-you = 내가 { colour } 카드를 뒤집지 못하고 점수를 다 받을 가능성이 더 높아요.
why-more-in-colour = { JOSA($name, "이/가") } { colour } 카드로 받는 점수가 { why-averages } 많아요.
why-more-in-colour-you = 내가 { colour } 카드로 받는 점수가 { why-averages } 많아요.
why-same-anyway = 서로 다른 카드가 어차피 뒤집을 색이라서 점수가 같아요.
why-one-of-the-two = 지금 기준으로 끝에 남기기 가장 좋은 두 장 중 하나인 { JOSA(CARD($card), "을/를") } 아껴요.
why-low-for-the-end = 곧 손패 두 장이 점수에 들어가니 더 낮은 { JOSA(CARD($card), "을/를") } 남겨요.
why-keeps-way-out = 긴 행렬에서 { $instead }장이 아니라 { why-cards }까지 건너뛸 수 있는 { JOSA(CARD($card), "을/를") } 아껴요.
why-keeps-narrow =
    { $count ->
        [0] { colour } 카드와 숫자 0인 카드만 가져오는 { JOSA(CARD($card), "을/를") } 아껴요.
       *[other] { colour } 카드와 숫자 { $count } 이하인 카드만 가져오는 { JOSA(CARD($card), "을/를") } 아껴요.
    }
why-takes-cheaply = 행렬에서 { $face }점어치를 치우는데, 뒤집는 색 덕분에 지금은 { why-points }만 늘어요.
why-more-ways-out = 새 행렬에 공짜로 낼 수 있는 카드가 { why-cards } 남는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }장이에요.

## Parade: what speaks against a move

why-costs-more-now = 대신 당장은 { why-points }을 더 받아요.
why-ends-higher = 다만 상대가 카드를 더 모으기 전에, 남길 두 장까지 세어 보면 점수는 다른 수보다 { why-points } 많아요.
why-ends-behind = 다만 뒤진 채로 마지막 라운드가 시작돼요.
