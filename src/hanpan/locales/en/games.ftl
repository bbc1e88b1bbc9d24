## My games

games-title = My games
games-open = Still open
games-finished = Finished
games-none = No games yet
games-none-detail = Every game that you play appears here, to go on with or to replay.
games-play = Play { $game }
games-this-browser = There are no accounts: these are the games played in this browser.
games-server-away = The games on the server will appear when the connection is back.
games-lobby = Not started
games-playing = In play
games-won = Won
games-drawn = Drawn
games-lost = Lost
games-over = Finished
games-given-up = Given up
games-played-part =
    { $played ->
        [0] Not played
       *[other] You played { $played } of { $rounds }
    }
games-daily = Daily deal
games-challenge = Challenge
games-set = Set of deals
games-weekly = Weekly set
games-position = From a position
games-to-position = The position
games-retry = Second try
games-result = Result
games-first-try = First try
games-uploads = Files that you reviewed
games-review = Review
games-review-file = Review a file
games-continue = Back to the table
games-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }

## Replay

games-step-back = One move back
games-step-forward = One move on
games-autoplay = Play through
games-pause = Pause
games-move = Move
games-round = Round { $round }
games-choose-round = Choose a round
games-hands = Everybody's hands
games-hands-detail = Tap a player to see the game from their seat.
games-no-cards = No cards
