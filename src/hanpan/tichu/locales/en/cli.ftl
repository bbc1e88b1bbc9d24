## judge

cli-judge-tichu =
    Rule on a Tichu play or pass, or score a round.
    For example: hanpan judge tichu 9 9 --trick "7 7"
cli-judge-hand = The player's whole hand. It is needed for a pass, and matters to a wish.
cli-judge-trick = A play that lies on the table. Repeat it for each, oldest first.
cli-judge-wish = The rank that has been wished for.
cli-judge-out-of-turn = It is not this player's turn.
cli-judge-double-win = What a double win is worth at this table, if not 200.
cli-judge-one-call = This table allows one call a team.
cli-judge-no-grand = This table plays without Grand Tichu.
cli-judge-points = The card points of seats 0+2 and 1+3; 200 0 is a double win.
cli-judge-calls = Each seat's call: 0, 100 or 200.
cli-judge-first = The seat that went out first, from 0 to 3.
cli-judge-tichu-ask = name the cards to play, or “pass”, or give --points.

## analyse

cli-analyse-tichu =
    Rank the moves of a Tichu hand. You are seat 0; 1 plays next, and 2 is your partner.
    For example: hanpan analyse tichu --hand "3 9 9 K dragon" --trick "7 7"
cli-position-hand = The cards in your hand.
cli-position-tichu-phase = What is to be decided. Unless told, 8 cards alone mean Grand Tichu, and 14 the exchange.
cli-position-by = The seat that made the top play.
cli-position-gone = Cards of earlier tricks: all, or those that you remember.
cli-position-given = The cards that you gave to seats 1, 2 and 3.
cli-position-received = The cards that you got from seats 1, 2 and 3.
cli-position-counts = How many cards seats 1, 2 and 3 hold.
cli-position-out = A seat that is out. Repeat it for each, in order.
cli-position-calls = Each seat’s call, yours first: 0, 100 or 200.
cli-position-score = The score before this round, your team’s first.
cli-position-target = The score that wins the match, if not 1000.

## bench

cli-bench-tichu_kernel = Tichu kernel
cli-bench-tichu_kernel_numba = Tichu kernel on Numba
cli-bench-tichu_rules = Tichu, plain rules
cli-bench-tichu_rollouts = Tichu rollouts
cli-bench-tichu_rollouts_numba = Numba
