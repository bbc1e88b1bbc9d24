# The Parade table. `$who` is "you" when `$name` is the reader.

parade-who =
    { $who ->
        [you] 내가
       *[other] { JOSA($name, "이/가") }
    }
parade-cards = { $count }장
parade-points = { $points }점
parade-points-short = { $points }점

## The line and the pile

parade-line = 행렬, 맨 앞부터 맨 뒤까지
parade-front = 맨 앞
parade-end = 맨 뒤
parade-safe = { $count }장 안전
parade-is-safe = 안전
parade-why-colour =
    같은
    색
parade-why-value =
    { $value }
    이하
parade-pile = 카드 더미
parade-last-round = 마지막 라운드
parade-turns-left = { $count }차례 남았어요

## The grid

parade-grid = 사람별, 색깔별로 가져간 카드
parade-player = 플레이어
parade-score = 점수
parade-tally = { parade-cards }, { parade-points }
parade-majority = 최다
parade-collections = 가져간 카드 보기
parade-no-cards = 아직 가져간 카드가 없어요
parade-scoring = 색깔마다 가장 많이 모은 사람은 한 장에 1점, 나머지는 카드에 적힌 숫자만큼 점수를 받아요.
parade-lead-of-two = 둘이 할 때는 2장 이상 많아야 뒤집어요.

## A turn

parade-hand = 내 카드
parade-play = 내기
parade-keep = 남기기
parade-dealing = 카드를 나누고 있어요…
parade-goal = 점수가 가장 낮은 사람이 이겨요.
parade-how = 카드를 누르면 무엇을 가져오는지 보여요.
parade-your-last-turn = 내 마지막 차례예요
parade-tap-again = 한 번 더 누르면 카드를 내요.
parade-takes =
    { $count ->
        [0] 안 가져와요
       *[other] { $count }장 가져와요
    }
parade-score-change = { $before }점 → { $after }점
parade-score-stays = { $after }점 그대로
parade-sixth-colour = 여섯 번째 색이에요! 내면 마지막 라운드가 시작돼요.
parade-last-play =
    { $count ->
        [0] { parade-who } { JOSA($card, "을/를") } 냈어요.
       *[other] { parade-who } { JOSA($card, "을/를") } 내고 { $count }장을 가져갔어요.
    }
parade-choose-two = 남길 카드 두 장을 골라 주세요
parade-choose-two-detail = 고른 두 장은 내 점수에 들어가고, 나머지는 버려요.
parade-these-two = 이 두 장이 내 점수에 들어가요
parade-all-keep = 모두 남길 카드 두 장을 몰래 골라요.

## Events

parade-log = 지금까지의 진행
parade-dealt = 카드를 나눴어요. { parade-who } 먼저 시작해요.
parade-played =
    { $count ->
        [0] { parade-who } { JOSA($card, "을/를") } 내고 아무것도 가져가지 않았어요.
       *[other] { parade-who } { JOSA($card, "을/를") } 내고 { JOSA($taken, "을/를") } 가져갔어요.
    }
parade-cause-six_colours = { parade-who } 여섯 색을 다 모았어요. 모두 한 번씩만 더 해요.
parade-cause-pile_empty = { parade-who } 마지막 카드를 뽑았어요. 모두 한 번씩만 더 해요.
parade-ready = { parade-who } 두 장을 골랐어요.
parade-revealed = 모두 남긴 카드 두 장을 공개해요.

## The end

parade-kept = 남긴 카드
parade-kept-join = 가져간 카드에 더한 뒤 색깔별로 계산해요.
parade-flips = 최다: { $names }. 뒤집은 카드는 한 장에 1점이에요.
parade-no-majority = 2장 차이가 나지 않아서 모두 숫자대로 계산해요.
parade-nobody-has = 이 색은 아무도 가져가지 않았어요.
parade-skip = 건너뛰기
parade-wins =
    { $who ->
        [you] 내가 이겼어요!
       *[other] { JOSA($name, "이/가") } 이겼어요
    }
parade-share-win = { $names } 공동 우승이에요
parade-result-note = 점수가 가장 낮은 사람이 이겨요. 금색은 뒤집어서 한 장에 1점으로 계산한 색이에요.
parade-fewer-cards = 점수가 같으면 카드가 적은 사람이 앞서요. 금색은 뒤집어서 한 장에 1점으로 계산한 색이에요.

## Playing quickly

parade-ahead = 내 차례가 오면 낼게요
parade-ahead-dropped = 가져올 카드가 달라져서 미리 고른 카드를 내지 않았어요.
parade-sort-rank = 숫자순
parade-sort-suit = 색깔순
parade-gesture-drag = 카드를 끌면 손패에서 자리를 옮겨요.
parade-gesture-ahead = 차례가 오기 전에 카드를 두 번 누르면 내 차례에 내요. 미리 본 것 말고 다른 카드를 가져오게 되면 내지 않아요.
parade-key-card = 그 카드 미리 보기, 한 번 더 누르면 내기
parade-key-confirm = 내기, 남기기
