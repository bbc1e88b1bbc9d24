home-tagline = Learn, play and score Tichu and Parade
home-learn-together = Learn together, with the real cards
home-score-pad = Score
home-more = More to do
home-sets = Sets
home-daily = Daily deal
home-rules = Rules
home-referee = Referee
home-analyse = Advice
home-code = Table code (6 digits)
home-code-digits = A table code has six digits. Ask whoever made the table.
home-join = Join
home-my-games = My games
home-progress = Progress
home-puzzles = { $game } puzzles
home-puzzles-due = { $count } for today, from your own games
home-cafe = For cafés
home-backup = Backup
home-clubs = Clubs
home-resume = Back to { $game }
home-in-lobby = Not started yet
home-open-tables = Open tables
home-seats-free =
    { $count ->
        [one] room for one
       *[other] room for { $count }
    }
home-play = Play { $game }
home-level = Bots
home-players = Players
home-with-bots = Play against bots
home-with-friends = Play with friends
home-friends-how = One of you starts a free server on a computer, and the others tap a link.
home-friends-there = Tables with friends are at { $site }.
home-return = Were you here before?
home-return-detail = Get your seats, score pads and clubs back
home-guests = Let friends back in
home-guests-detail = { $count } from before the address changed
home-more-options = More options
home-credit = An unofficial aid. Tichu is by Urs Hostettler, and Parade by Naoki Homma.
