## judge

cli-judge-parade =
    Say what a card takes from the line, or score the collections.
    For example: hanpan judge parade g3 --line "b5 g0 g7 r3 b7 r1 g4"
cli-judge-line = The line, front first.
cli-judge-collection = The cards that a player has taken. Repeat it for each player.
cli-judge-no-lead = With two players, a lead of one card is a majority too.
cli-judge-parade-ask = name a card and give --line, or give --collection for each player.

## analyse

cli-analyse-parade =
    Rank the moves of a Parade hand.
    For example: hanpan analyse parade --hand "g3 k9 y1 p6 r8" --line "b5 g0 g7 r3 b7 r1"
cli-position-parade-hand = Your five cards, or the four of which you keep two.
cli-position-collection = The cards that a player has taken. Repeat it for each in the order of play, yours first.
cli-position-players = How many play.
cli-position-pile = How many cards the pile has.
cli-position-last-turns = In the last round, how many turns are left, yours included.

## bench

cli-bench-parade_kernel = Parade kernel
cli-bench-parade_kernel_numba = Parade kernel on Numba
