## The choice of how to learn

learn-title = Learn { $game }
learn-alone = Learn by playing
learn-continue = Continue learning
learn-resume = Continue learning { $game }
learn-table = Teach our table
learn-table-detail = With real cards, and this phone in the middle
learn-lessons = Lessons
learn-puzzles = Puzzles
learn-done = Finished
learn-rules = Rules and glossary
learn-first-game = Play a first game against bots
learn-first-game-short = Play a short first game against bots, to { $target }
learn-started-over = Your progress is cleared.
learn-start-over = Start over for a new learner
# The lessons call these players by name.
learn-player =
    { $seat ->
        [0] You
        [1] Minsu
        [2] Jimin
        [3] Sora
        [4] Hajun
       *[5] Yuna
    }

## A lesson

lesson-heading = Lesson { $number } of { $count } · { $title }
lesson-puzzle-heading = Puzzle { $number } of { $count } · { $title }
lesson-right = Well done!
lesson-watch = Watch the table for a moment…
lesson-skip = Skip ahead
lesson-tap-next = Tap Next, at the top, to go on.
lesson-tap-glowing = Tap what is glowing.
lesson-answer-first = First answer the question at the top.
lesson-restart = Start this one again
lesson-all = All lessons
lesson-all-done = You can play now!
lesson-all-done-detail = That was everything a first game needs. The puzzles cover what beginners most often get wrong.
lesson-to-puzzles = Try { $count } short puzzles
lesson-puzzles-done = That was the last puzzle
lesson-puzzles-done-detail = Time for a real game.

## The table guide

guide-title = { $game } for the table
guide-for = For { $players } players
guide-read-aloud = Read aloud
guide-previous = Previous step
guide-check = Quick check
guide-right = Right!
guide-wrong = Not quite
guide-may-sleep = This screen may turn off. Set a longer auto-lock time in the phone's settings.
guide-resumed = This is where you left off.
guide-from-start = From the start
guide-skip = Skip
guide-to-help = Play on
guide-before-next-round = Before the next round: { $part }
guide-to-pad = Score pad
guide-back = Back to the guide

## The film

film-title = { $game }, explained
film-detail = Just watch: the explanation plays by itself
film-chapters = Chapters
film-pause = Pause
film-play = Play
film-back = One step back
film-forward = One step on
film-again = Watch again
film-end = That is the whole game
film-end-detail = Take out the cards. This phone will lead you through the first round.
film-to-guide = Start with real cards

## The round's help

help-title = Help for { $game }
help-detail = Quick answers while you play with real cards
help-ask = Ask a question
help-hand = What can I play?
help-hand-scan = The code that opens “What can I play?”
help-hand-detail = Scan this with your own phone, so that nobody sees your hand. Tap in your cards, and it shows what you can play.
help-hand-here = Open it on this phone
help-rules = All rules
help-pad = Score
help-done = Got it

## Pictures

figure-points = { $points } pts
figure-you = You
figure-partner = Partner
figure-opponent = Opponent
figure-dealer = Dealer
figure-dummy = Dummy
figure-seats-3 = The dummy is opposite the dealer, with an opponent on either side.
figure-seats-6 = Six sit in a ring, with an opponent between each two partners.
figure-seats-none = Your partner sits opposite you, with an opponent on either side.
figure-seats-turn = Turns go from you to your right, then to your partner, then to your left.

## The rules page

reference-title = { $game } rules
reference-contents = Contents
reference-found =
    { $count ->
        [0] Nothing found. Try other words.
        [one] The closest rule
       *[other] The { $count } closest rules
    }
reference-whole-rule = The whole rule
reference-these-cards = Show the referee your cards
reference-glossary = Glossary
reference-also = Also: { $words }
reference-referee = Still unsure? Ask the referee
