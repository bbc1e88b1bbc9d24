# The coach's reasons. Each is said of a move beside another, to its player or by its player, so it has no "I".

## Parts

why-cards = { $count }장
why-points = { $points }점

## Any game

why-close = 둘은 비슷해요. 여러 번 끝까지 해 봐도 뚜렷한 차이가 없어요.
why-only-move = 규칙상 할 수 있는 수가 이것뿐이에요.
why-only-played-out = 간단한 원칙으로는 설명되지 않아요. 두 수를 여러 번 끝까지 해 봐야 드러나는 차이예요.
