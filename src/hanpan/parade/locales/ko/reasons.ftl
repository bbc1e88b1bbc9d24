## Moves and positions

move-card = { CARD($card) } 내기
move-keep = { CARD($one) }, { CARD($other) } 남기기
scene-keep = 마지막 두 장 고르기
scene-last-turn = 마지막 차례
scene-pile = 카드 더미 { why-cards }

## Parade

why-costs-more-now = 당장은 다른 수보다 { why-points } 손해예요.
why-ends-ahead = 1등일 때 여섯 번째 색을 가져와서 마지막 라운드를 시작해요.
why-avoids-sixth = 다른 카드를 내면 여섯 번째 색을 가져오게 돼서, { $place }등인 채로 마지막 라운드가 시작돼요.
why-leads-colour = 이렇게 해야 { colour } 카드가 가장 많아져요. 끝까지 지키면 이 { why-cards }을 뒤집어서 { $instead }점이 아니라 { $count }점이 돼요.
why-unseats = { JOSA($name, "이/가") } 일단 { colour } 카드를 뒤집지 못하게 돼요. 아무도 { colour } 카드를 더 모으지 않으면 { JOSA($name, "은/는") } { why-points } 손해예요.
why-firms-majority = 다른 수보다 { colour } 카드를 더 모아서 모두 { why-cards }이 돼요(상대는 많아야 { $instead }장). 끝까지 가장 많으면 한 장에 1점이에요.
why-safer-majority = { colour } 카드가 { $fewer }장이 아니라 { why-cards }이 돼서 우위가 더 든든해져요(상대는 많아야 { $instead }장). 다른 수를 두고 우위를 빼앗기면 { why-points }을 더 받아요.
why-cheap-colour = { colour } 카드를 { $fewer }장이 아니라 { why-cards }으로 늘려요(상대는 많아야 { $instead }장). 이 우위를 지키는 동안은 높은 { colour } 카드를 가져와도 1점이라 뒤가 편해져요.
why-nears-majority = { colour } 카드가 { why-cards }이 돼서, 가장 많은 상대({ $instead }장)를 넘볼 수 있어요. 뒤집게 되면 한 장에 1점이에요.
why-free-instead = 한 장도 가져오지 않아요. { JOSA(CARD($card), "을/를") } 내면 { why-cards }을 가져와서, 지금 기준으로 { why-points }이 늘어요.
why-cheaper-card = 손해가 더 적어요. 지금 기준으로 { why-points }이 되는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }점이에요.
why-cheaper-pair = 이 두 장이면 { why-points }, 다른 두 장이면 { $instead }점이에요. 다른 사람이 남긴 카드로 뒤집는 색이 바뀌지 않는다면요.
why-better-finish = 남는 카드 중 두 장도 점수에 들어가요. 그 두 장으로 뒤집게 되는 색까지 치면 최종 { why-points }이고, { JOSA(CARD($card), "을/를") } 내면 { $instead }점이에요. 다른 사람의 마지막 카드에 따라 달라질 수 있어요.
why-less-at-risk = 가져오는 카드의 숫자 합이 { $instead }점이 아니라 { why-points }이에요. 끝에 그 색을 뒤집지 못하면 숫자가 그대로 점수가 돼요.
why-easier-next-turn = 다음 차례를 대비하는 수예요. 행렬이 그대로라면 다음에 숫자 합 { why-points }으로 넘길 수 있는데, { JOSA(CARD($card), "을/를") } 내면 적어도 { $instead }점이에요.
why-guards-majority = { JOSA(CARD($card), "을/를") } 내면 상대가 그 카드로 아슬아슬한 { colour } 우위를 빼앗을 수 있어요. 빼앗기면 { why-points }을 더 받아요.
why-low-for-the-end = 곧 게임이 끝나고 손패 두 장이 점수에 들어가요. 높은 카드를 내고 { JOSA(CARD($card), "은/는") } 남겨요.
why-keeps-high = 낮은 카드를 먼저 써요. { why-cards }을 안전하게 해 주는 { JOSA(CARD($card), "은/는") } 행렬이 길 때를 위해 아껴요.
why-keeps-narrow =
    { $count ->
        [0] { colour } 카드와 0만 가져오는 { JOSA(CARD($card), "은/는") } 더 어려운 차례를 위해 아껴요.
       *[other] { colour } 카드와 { $count } 이하만 가져오는 { JOSA(CARD($card), "은/는") } 더 어려운 차례를 위해 아껴요.
    }
why-squeezes-next = 다음 차례인 { $name }에게 더 어려운 행렬을 남겨요. 가능한 손패의 { $chance }%가 카드를 가져가야 하는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }%예요.
why-more-ways-out = 새 행렬에 공짜로 낼 수 있는 카드가 손에 { why-cards } 남아요. { JOSA(CARD($card), "을/를") } 내면 { $instead }장이에요.
why-own-colour = { colour } 카드를 가장 많이 모은 동안에는 이 카드를 도로 가져와도 1점이에요. { JOSA(CARD($card), "은/는") } 그렇지 않아요.
why-cheap-now = 이 카드는 지금 쓰는 게 좋아요. { JOSA(CARD($card), "을/를") } 먼저 낸 행렬에서는 숫자 합 { why-points }을 가져오게 돼요. { JOSA(CARD($card), "은/는") } 이 카드를 낸 뒤의 행렬에서도 { $instead }점이에요.
why-dearer-line = 다음 차례인 { $name }에게 더 비싼 행렬을 남겨요. 가장 싼 카드를 내도 숫자 합으로 평균 { why-points }쯤 가져가는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }점쯤이에요.
why-spare-high = 행렬이 길 때 쓸 { JOSA(CARD($other), "이/가") } 남으니 이 높은 카드는 내도 돼요. 행렬에 놓이면 가져가는 사람에게 숫자로 { why-points }짜리인데, { JOSA(CARD($card), "은/는") } { $instead }점짜리예요.
why-keeps-rare-colour = 카드는 같은 색을 가져오니, 행렬에 드문 색인 { JOSA(CARD($card), "을/를") } 남겨요. 그 색은 행렬에 { why-cards }인데, 이 카드를 남긴다면 { colour } 카드는 행렬에 { $instead }장이에요.
why-more-colours = { JOSA(CARD($card), "은/는") } 손에 하나뿐인 { colour } 카드예요. 남겨 두면 손패가 { $instead }가지가 아니라 { $count }가지 색이라, 행렬에 있는 색을 피하기 쉬워요.
why-high-while-free = 가져오는 카드가 없는 지금 높은 카드를 털어요. 행렬이 더 길어지면 닿는 카드 중 { $count } 이하를 모두 가져오는데, { JOSA(CARD($card), "은/는") } 같은 색과 { $instead } 이하만 가져와요.
why-chances = 여러 번 끝까지 해 보면 이길 가능성이 약 { $chance }%이고, 다른 수로는 { $instead }%예요.

## When a bot is asked, and the seat that its reason names is the asker's

why-unseats-you = 내가 일단 { colour } 카드를 뒤집지 못하게 하는 수예요. 아무도 { colour } 카드를 더 모으지 않으면 나는 { why-points } 손해예요.
why-dearer-line-you = 다음 차례인 나에게 더 비싼 행렬을 남기는 수예요. 가장 싼 카드를 내도 숫자 합으로 평균 { why-points }쯤 가져오는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }점쯤이에요.
why-no-cheap-card-you = { JOSA(CARD($card), "은/는") } { colour } 카드가 가장 많은 내가 1점에 가져올 수 있어서 내지 않은 거예요. 이 카드는 그 색을 뒤집지 못하는 한 가져오면 { why-points }이에요.
why-squeezes-next-you = 다음 차례인 나에게 더 어려운 행렬을 남기는 수예요. 가능한 손패의 { $chance }%가 카드를 가져가야 하는데, { JOSA(CARD($card), "을/를") } 내면 { $instead }%예요.

## Only in reviews that an earlier version stored

why-majority = { colour } 카드를 가장 많이 모으게 돼서, 이 색이 { $instead }점이 아니라 { why-points }이 돼요.
why-breaks-majority = { JOSA($name, "이/가") } { colour } 카드를 뒤집지 못하게 돼서 { why-points }을 더 받아요.
why-takes-nothing-instead = { $instead }점을 받는 대신 한 장도 가져오지 않아요.
why-costs-less = { $instead }점이 아니라 { why-points }만 늘어요.
why-lowers-score = 점수가 오히려 줄어서 { $instead }점이 아니라 { why-points }이 돼요.
why-keeps-low = 마지막에 두 장을 남겨야 하는데, 가장 낮은 두 장의 합이 { $instead }점에서 { why-points }으로 줄어요.
why-builds-majority = { colour } 카드가 { why-cards }으로 가장 많아서 한 장에 1점씩만 쳐요.
why-keeps-zero = 같은 색과 0만 가져오는 { JOSA(CARD($card), "을/를") } 아껴요.
why-squeezes = 다음 차례인 { JOSA($name, "이/가") } 공짜로 낼 수 있는 카드가, 안 나온 것 중 { $instead }장에서 { why-cards }으로 줄어요.
why-fewer-colours = 모은 색이 { $instead }가지로 늘지 않고 { $count }가지에 그쳐요.
