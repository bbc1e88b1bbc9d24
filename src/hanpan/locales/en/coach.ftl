## `hanpan review`

review-file = A Hanpan record or a BrettspielWelt log.
review-seat = The seat to review, counted from 0.
review-round = Only this round, counted from 1 through the whole file.
review-progress = Reviewing: { $done } of { $total } rounds done
review-seat-name = Seat { $seat }
review-heading = Round { $round }: { $result }

## `hanpan analyse`

analyse-file = The position before a move of a record or a log.
analyse-seat = The seat that is to decide, counted from 0.
analyse-move = The move's number in its game, as `hanpan review` gives it.
analyse-round = In a file of several games, any round of the one that is meant.

## The board

board-title = Analysis
board-moves = Every move
board-move = Move
board-working = Playing the moves out…
board-help = Under each is its gap to the best move, with a 95% range. The moves were played out in { $fewest } to { $most } ways that the unseen cards may lie.
board-all = Show all { $count } moves
board-equal-to = About as good as
board-ahead = { $size } better than
board-behind = { $size } worse than
board-why-better = The better move:
board-this = This move
board-that = The other
board-against = Compared with
board-pin = Compare others with this
board-unpin = Compare with the best
board-try = Play on from this
board-size-points = { $size } points
board-size-outlook = { $size }
board-groups = The hand's groups
board-unseen = Where the unseen cards probably lie
board-unseen-about = The chance that a player holds at least one card of the row.
board-assumed = Assumed:

## Refusals

refusal-no_such_move = That player made no move at this point of the game.
refusal-no_such_review = There is no such game here. An uploaded file is kept for 30 days.
refusal-nothing_to_decide = There is nothing to decide right now.
refusal-hints_off = Hints are off at this table.
refusal-not_a_bot = Only a bot can be asked.
refusal-coach_busy = The coach is busy. Try again in a moment.
refusal-coach_limit = The coach has had many requests from this network. Try again later.
refusal-upload_too_long = A file may hold up to { $games } games of up to { $rounds } rounds. For more, use the command hanpan review.

## Hints

coach-hint = Hint
coach-hint-thinking = Thinking…
coach-hints-on = Hints are on at this table
coach-hints-always = A hint at every turn
coach-hint-instead = instead of
coach-hint-close = or
coach-hint-numbers = Numbers
coach-tracker = Cards still unseen
coach-tracker-count = { $card }: { $count } unseen.
coach-tracker-held = { $name } holds one.

## The review

coach-review = Review
coach-review-whole = Open the whole review
coach-review-going-on = The match is still going on, so only your own finished rounds are shown.
coach-continue = Continue
coach-review-looking = Looking at the round…
coach-review-for = Moves of
coach-progress = Looking at round { $round } of { $rounds }…
coach-graph-help = As it looked from this seat after each move. Tap the graph to analyse a move.
coach-graph-summary = { $title }: from { $first } to { $last }
coach-mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
coach-finds =
    { $count ->
        [one] 1 good find
       *[other] { $count } good finds
    }
coach-accuracy = Accuracy { $percent }%
coach-all-moves =
    { $count ->
        [one] The one move, with its mark
       *[other] All { $count } moves, with their marks
    }
coach-round = Round { $round }
coach-best = Best
coach-equal = As good
coach-worse = Worse
coach-mistake = Mistake
coach-good = Good find
coach-hand = Hand
coach-played = Played
coach-other-mistake = Better
coach-other-good = Instead of
coach-why = Why
coach-by-bot =
    { $count ->
        [one] A bot made 1 move in this seat. It is not judged here.
       *[other] A bot made { $count } moves in this seat. They are not judged here.
    }
coach-no-turning-points = No move was clearly worse, or clearly better, than the alternatives.
coach-fair = Each move is judged on what its player could know, not on how the cards happened to lie.
coach-show-answer = Show the answer
coach-hide-answer = Hide the answer
coach-turning-points = Turning points
coach-try-again = Try again
coach-see-position = See the table
coach-challenge = Challenge a friend
coach-every-move = Move by move
coach-move-of = Move { $number } of { $count }
coach-earlier = Earlier move
coach-later = Later move
coach-play-from-here = Play from here
coach-back-to-review = Back to the review

## Kinds of mistake

mistake-rash-call = A rash call
mistake-missed-call = A missed call
mistake-sank-call = Sinking the partner's call
mistake-over-partner = Playing over the partner
mistake-timid-pass = A timid pass
mistake-needless-play = Playing instead of waiting
mistake-broke-hand = Breaking up the hand
mistake-lead = The wrong lead
mistake-too-low = Playing too low
mistake-too-high = Playing too high
mistake-last-cards = Keeping the wrong two cards
mistake-ending = Mistiming the last round
mistake-took-too-much = Taking too many points
mistake-wrong-card = Spending the wrong card

## Uploading

coach-upload = Review a file
coach-upload-about = Choose a Hanpan record or a BrettspielWelt log. It is kept on this server for 30 days, and anybody with the review's link can see it.
coach-upload-about-here = Choose a Hanpan record or a BrettspielWelt log. It is read on this device, and is sent nowhere.
coach-upload-choose = Choose a file
coach-upload-reading = Reading…
coach-upload-line = Line { $line }: { $text }
coach-upload-warnings = Odd things in this file
coach-upload-rounds =
    { $count ->
        [one] Round { $rounds }
       *[other] Rounds { $rounds }
    }
coach-upload-who = Who are you?
coach-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }

## Asking a bot

coach-ask-partner = Ask { $name } why
coach-ask-bots = Ask a bot why
coach-ask-about = Tap a move to hear the reason.
coach-ask-nothing = This bot had no choice of its own to make in this round.
coach-ask-who = Whom to ask
coach-ask-regret-worse = The move below would have been a little better.
coach-ask-regret = That was my mistake; the move below is better.

## A second try

coach-retry-before = The first time
coach-retry-now = This time
