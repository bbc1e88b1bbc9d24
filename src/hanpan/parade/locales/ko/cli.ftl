## judge

cli-judge-parade =
    카드를 냈을 때 행렬에서 무엇을 가져오는지 알려 주거나 점수를 계산해요.
    예: hanpan judge parade g3 --line "b5 g0 g7 r3 b7 r1 g4"
cli-judge-line = 행렬이에요. 맨 앞 카드부터 적어요.
cli-judge-collection = 한 사람이 가져온 카드예요. 사람 수만큼 적어요.
cli-judge-no-lead = 2인 게임에서 한 장만 많아도 뒤집어요.
cli-judge-parade-ask = 낼 카드와 --line을 적거나, 사람마다 --collection을 적어 주세요

## analyse

cli-analyse-parade =
    퍼레이드 패로 둘 수 있는 수를 좋은 순서로 보여 줘요.
    예: hanpan analyse parade --hand "g3 k9 y1 p6 r8" --line "b5 g0 g7 r3 b7 r1"
cli-position-parade-hand = 손에 든 5장이에요. 마지막에 2장을 고를 때는 4장이에요.
cli-position-collection = 한 사람이 가져온 카드예요. 나부터 차례대로 여러 번 적어요.
cli-position-players = 게임하는 사람 수예요.
cli-position-pile = 카드 더미에 남은 카드 수예요.
cli-position-last-turns = 마지막 라운드에 남은 차례 수예요. 내 차례도 세요.

## bench

cli-bench-parade_kernel = 퍼레이드 커널
cli-bench-parade_kernel_numba = 퍼레이드 커널(Numba)
