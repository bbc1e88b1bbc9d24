# The coach's reasons. Each is said of a move beside another, to its player or by its player, so it has no "I".

## Parts

why-cards = { $count }장
why-points = { $points }점

## Any game

why-only-move = 규칙상 할 수 있는 수가 이것뿐이에요.
why-plainly = { $aim }예요.
why-plainly-with-fact = { $aim }로, { $fact }
