## judge

cli-judge-parade =
    Say what a card takes from the line, or score the collections.
    For example: hanpan judge parade g3 --line "b5 g0 g7 r3 b7 r1 g4"
cli-judge-line = The line, front first.
cli-judge-collection = The cards that a player has taken. Repeat it for each player.
cli-judge-no-lead = With two players, a lead of one card is a majority too.
cli-judge-parade-ask = name a card and give --line, or give --collection for each player.

## bench

cli-bench-parade_kernel = Parade kernel
cli-bench-parade_kernel_numba = Parade kernel on Numba
