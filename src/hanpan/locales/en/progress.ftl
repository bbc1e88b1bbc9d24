# Progress and puzzles. `$unit` is `round`, or `game` for a game that has no rounds.

progress-title = Progress
progress-game = Game
progress-none = Play, and this page shows your results, your level among the bots and the mistakes that you repeat.
progress-play = Play { $game }
progress-about = Progress is kept only in this browser. Practice games, sets of deals and second tries do not count.
progress-no-storage = This browser does not let the page keep anything, or its storage is full.
progress-reviewing = The coach is reviewing your { progress-unit }s: { $count } to go.
progress-review-older = Review older { progress-unit }s ({ $count })
progress-unit =
    { $unit ->
        [game] game
       *[round] round
    }

## Level

progress-level = Your level
progress-you = You
progress-level-about = About as good as { $level }
progress-level-between = Between { $low } and { $high }
progress-level-from = Somewhere from { $low } to { $high }
progress-level-above = Better than { $level }
progress-level-below = Not yet as good as { $level }
progress-level-unsure = Too early to tell
progress-level-detail = Points a { progress-unit } better or worse than a { $level } bot in your seat, from your latest { $count } { progress-unit }s alone with bots. The band is the 95% range. It narrows as you play.
progress-level-wanted =
    { $count ->
        [one] Play one more { progress-unit } alone with bots for a first estimate.
       *[other] Play { $count } more { progress-unit }s alone with bots for a first estimate.
    }

## Results

progress-results = Results
progress-against = Against
progress-games-won = Games won
progress-rounds = Rounds
progress-edge = Lead
progress-edge-detail = The lead is how many points better than your opponents you did in an average { progress-unit }.
progress-mixed = Other bots
progress-people = With people
progress-calls = Your calls
progress-calls-made = Called
progress-calls-won = Won

## Mistakes

progress-accuracy = Accuracy
progress-accuracy-about = It is 100% if no move was clearly worse than the best.
progress-losses = Lost by mistakes
progress-lost-points = { $size } points a { progress-unit }
progress-lost-outlook = { $size } in outlook a { progress-unit }
progress-size-points = { $size } points
progress-size-outlook = { $size }
progress-size-percent = { $size }%
progress-lately =
    { $count ->
        [one] In your one reviewed { progress-unit }.
       *[other] In your latest { $count } reviewed { progress-unit }s.
    }
progress-before = In the { $count } before: { $size }.
progress-bar =
    { $count ->
        [one] A bar is one { progress-unit }
       *[other] A bar is { $count } { progress-unit }s
    }
progress-mistakes = Your mistakes
progress-no-mistakes = The coach has found no mistake to practise.
progress-kind = Most frequent
progress-times = Times
progress-cost = Average cost

## Puzzles

progress-puzzles = Puzzles
progress-puzzles-about = The mistakes that the coach finds in your games return here as puzzles.
progress-puzzles-due =
    { $count ->
        [one] One puzzle for today
       *[other] { $count } puzzles for today
    }
progress-puzzles-next = Next puzzle: { $day }
progress-puzzles-count = Each mistake returns as a puzzle until you get it right twice in a row. Solved: { $solved }. To go: { $open }.
progress-puzzles-done = No more puzzles today
progress-puzzle-from = Your game of { $day } · { $count } left
progress-puzzle-task = Find a good move
progress-puzzle-right = A good move
progress-puzzle-wrong = There is a better move
progress-puzzle-answer = The answer
progress-puzzle-yours = Your answer
progress-puzzle-then = In the game you played
progress-puzzle-returns =
    { $days ->
        [one] This puzzle returns tomorrow.
       *[other] This puzzle returns once more, in { $days } days.
    }
progress-puzzle-solved = Right twice in a row: this puzzle is solved.
progress-puzzle-next = Next
progress-puzzle-gone = The game of this puzzle cannot be opened here.
progress-puzzle-elsewhere = This puzzle is from an unfinished match that cannot be opened here. Finish it where you play it, and import your progress again.
progress-puzzle-later = Go on to other puzzles
progress-puzzle-drop = Drop this puzzle

## The file

progress-backup = Back up or restore
refusal-progress_damaged = That progress file is damaged at { $place }, so nothing was imported.
refusal-progress_level = That progress file has an unknown bot level, “{ $level }”, at { $place }, so nothing was imported. It must be one of: { $known }.
