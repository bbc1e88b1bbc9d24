## Typed cards

refusal-unknown_rank = “{ $text }” is not a rank. Write 2 to 10, J, Q, K or A.
refusal-suit_needed = The { RANK($rank) } needs its suit here: r, g, b or s.
refusal-suits_matter = The answer depends on the suits, because five in a row in one suit are a bomb. Give each card its suit: r, g, b or s.
refusal-five_of_a_rank = There are only four { RANK($rank) }s in the deck.
refusal-impossible_trick = Play { $number } of the trick cannot have been made.
refusal-hand_too_large = A hand has at most { $limit } cards.

## BrettspielWelt logs

refusal-log_line = This line cannot be understood: { $text }
refusal-log_card = “{ $text }” is not a card. A log writes cards like G10, BB or Ph.
refusal-log_incomplete = Before this line, the round needs all four seats under “{ $section }”.
refusal-log_first_eight = A seat's first 8 cards must be among its 14.
refusal-result_too_early = The result is given, but by the rules the round is not over.
refusal-call_logged_late = This Tichu is logged just after the caller’s first play. It counts as called before it.
refusal-moves_after_end = The round is over by this line, so its remaining moves are left out.
