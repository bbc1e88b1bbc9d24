## A new table

lobby-new = New { $game } table
lobby-company = Who plays
lobby-with-friends = With friends
lobby-with-friends-detail = Invite them by QR code or link
lobby-with-bots = On my own
lobby-with-bots-detail = Start at once against bots
lobby-name = Your name
lobby-name-hint = What the others call you
lobby-open = Open the table
lobby-start = Start the game
lobby-level = Bot level
lobby-own-bots = Or a bot of this server
lobby-level-detail =
    { $level ->
        [random] Plays any legal move.
        [beginner] Makes a newcomer’s mistakes. Good for your first games.
        [casual] Plays by sound rules of thumb.
        [expert] Thinks longest. Expect no mercy.
       *[strong] Plays a good game, and makes you work for a win.
    }

## Options and settings

lobby-setup = Table settings
lobby-players = Players
lobby-seats = { $players } players
lobby-other = Other
lobby-hints = Hints
lobby-hints-detail = Anybody may ask the coach for a move.
lobby-hints-on = Hints are on
lobby-more = More settings
lobby-window = Time for bombs
lobby-window-detail = How long a trick stays open after the last pass.
lobby-window-of = { $time } for bombs
lobby-clock = Turn clock
lobby-clock-detail = When the time runs out, a bot makes that move. After two in a row, it plays on until the player is back.
lobby-clock-of = { $time } a turn
lobby-no-clock = No turn clock
lobby-off = Off
lobby-cover = A bot steps in after
lobby-cover-detail = It plays for somebody who is offline, who can always come back.
lobby-when-asked = When asked
lobby-pace = Pace of the bots
lobby-seconds = { $seconds } s
lobby-minutes = { $minutes } min

## Inviting and joining

lobby-title = { $game } table
lobby-invite = Invite friends
lobby-qr = The QR code of this table
lobby-enlarge = Show the QR code larger
lobby-code = Table code
lobby-share = Share link
lobby-invitation = Come and play { $game } with me!
lobby-how-to-join = Friends scan the QR code, or type the six digits at { $site }.
lobby-only-here = Only this computer can open this table. To let phones join, start the server with
lobby-join = Join a table
lobby-finding = Finding the table…

## Seats

lobby-sit = Sit down
lobby-or-watch = Or stay on this page to watch the game.
lobby-full = Every seat is taken. You can watch.
lobby-watching = { $count } not seated
lobby-present = At the table: { $names }
lobby-free-seat = Free seat
lobby-who-are-you = Which of these are you?
lobby-not-here = not here yet
lobby-waiting-for = Waiting for { $names } to sit down
lobby-team = Team { $team }
lobby-partners = Partners sit opposite.
lobby-hint-host = Tap a seat to add a bot or to change it.
lobby-hint-guest = Tap a free seat, or a bot's, to sit there.
lobby-hint-full = Everybody is here.
lobby-sit-here = Sit here
lobby-stand-up = Give up my seat and watch
lobby-add-bot = Seat a bot
lobby-remove-bot = Remove the bot
lobby-remove-player = Remove from the table
lobby-shuffle = Shuffle
lobby-settings = Settings
lobby-waiting = Waiting for { $name } to start
lobby-host-away = The host is offline. Unless they are back soon, somebody seated takes over.
lobby-list = List as an open table
lobby-list-detail = Anybody on this server's home page can come and sit down.
lobby-listed = Open to everybody
lobby-no-host = Whoever sits down first is the host.
lobby-seats-free =
    { $count ->
        [one] One seat is still free
       *[other] { $count } seats are still free
    }
lobby-start-with-bots =
    { $count ->
        [one] Start with a bot
       *[other] Start with { $count } bots
    }
lobby-start-as-we-are = Start with just the { $count } of us
lobby-absent-title = Not everybody is here
lobby-absent =
    { $names } { $count ->
        [one] is
       *[other] are
    } not here. If you start now, a bot can play for them until they come. What it plays does not count as theirs.
lobby-wait = Wait
lobby-start-anyway = Start without them
