refusal-unknown_level = There is no bot level “{ $name }”. The levels are { $known }.
refusal-unknown_bot = There is no bot “{ $name }”. Name one of { $known }, a Python class as module:Class, or a program as exec:COMMAND.
refusal-bot_command = “{ $name }” needs a command after “exec:”, with every quotation mark closed.
refusal-bot_no_program = The program “{ $name }” was not found, or may not be run. For a script, name its interpreter too, as in "exec:python bot.py".
refusal-bot_not_loaded = The bot “{ $name }” could not be loaded: { $cause }
refusal-bot_raised = { $cause }
refusal-bot_exited = The program ended with exit code { $status }.
refusal-bot_hung = No answer came in { $seconds } s. A program must flush its output after each line; --timeout allows more time.
refusal-bot_not_json = “{ $text }” is not JSON. Anything but answers belongs on standard error.
refusal-bot_no_move = “{ $text }” is neither a move nor the place of one in the legal list.
refusal-needs_extra = This needs an optional part of Hanpan. Install it with: pip install "hanpan[{ $extra }]"
refusal-arena_no_scheduler = No Dask scheduler answers at “{ $address }”. Start one with “dask scheduler”, and give the address that it prints.
refusal-arena_no_workers = The Dask scheduler at “{ $address }” has no workers. Start some with “dask worker { $address }”.
refusal-arena_worker_lost = A worker failed ({ $cause }). Each needs the same version of Hanpan, and enough memory.
refusal-bad_own_bot = “{ $text }” should be NAME=SPEC: a name of up to { $most } letters, then module:Class or exec:COMMAND, as in Mine=eager:Eager.
refusal-own_bot_twice = Two bots are called “{ $name }”. Give each a name of its own.
refusal-own_bot_plays_nothing = The bot “{ $name }” failed in the first moves of every game ({ $causes }). Try it with hanpan arena.

serve-bot = Offer your own bot in the lobby under this name. SPEC is module:Class or exec:COMMAND. It can be repeated.
serve-bot-offered = The lobby offers the bot “{ $name }” for: { $games }

arena-game = tichu or parade.
arena-bots = random, beginner, casual, strong, expert, module:Class or exec:COMMAND. Tichu takes two bots, one a team; Parade one a seat.
arena-deals = How many deals to play, each once from every side. { $usual } unless given.
arena-matches = Play this many whole Tichu matches instead.
arena-seed = The same seed gives the same deals and the same result.
arena-jobs = How many local cores to use.
arena-scheduler = Spread the run over the Dask cluster at this address.
arena-timeout = How long a module:Class or exec: bot may take over a move.
arena-records = Save the record of each game in this folder.
arena-worst = Save the first bot’s { $count } worst deals in this folder, ready for hanpan review.
arena-worst-unsaved = Worst deals of { $name }: { $numbers }. Add --worst FOLDER to save them for review.
arena-worst-saved = Worst deals of { $name }, with its points a game against rivals who held the same cards:
arena-bot-a-team = { $game } takes { $teams } bots, one for each team, not { $count }. Put an exec: command with spaces in quotation marks.
arena-bot-a-seat = { $game } takes one bot for each seat, from { $least } to { $most }, not { $count }.
arena-no-matches = A { $game } deal is a whole game, so use --deals instead of --matches.
arena-deals-or-matches = Give either --deals or --matches, not both.
arena-bad-timeout = --timeout must be more than 0 and at most 3600 seconds.
arena-folder-used = { $folder } already holds an arena’s records. Choose another folder, so that none is overwritten.
arena-playing = Playing
arena-fault = Bot { $place } ({ $name }) { $kind ->
        [crashed] crashed
        [hung] hung
       *[illegal] played illegally
    }, and random moved for it { $count ->
        [one] once
       *[other] { $count } times
    }. First in deal { $deal }: { $cause }
arena-speeds = Time a choice: { $speeds }
arena-column-bot = Bot
arena-column-points = Points
arena-column-wins = Wins
arena-column-fallbacks = Fallbacks
arena-margin = { $name }: { $margin } points a round over { $rounds } rounds (95% interval).
arena-match-wins = { $name } won { $share } of { $matches ->
        [one] one match
       *[other] { $matches } matches
    }.
arena-too-close = That is too close to call. Four times the deals would halve the interval.
arena-games = { $games } games, with 95% intervals. Chance alone would win { $chance }.
