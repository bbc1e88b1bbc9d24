# What the tables of both games share.

table-your-turn = Your turn
table-waiting-for = Waiting for { $names }
table-you = You
table-away = away
table-covered = bot
table-seconds-left =
    { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
table-sound = Sound and vibration
table-rules = Rules
table-leave = Leave
table-show-result = See the result

## A live table

table-closed = This table cannot be opened
table-watching = You are watching. Hands stay hidden.
table-is-away = { $name } is offline.
table-cover = Let a bot play
table-you-are-covered = A bot is playing for you.
table-take-back = Take my seat back
table-players = Players
table-host = host
table-offline = offline
table-bot-plays = a bot is playing
table-bot-level = { $level } bot
table-hand-over = Make this player the host
table-remove = Remove
table-remove-sure = Really remove
table-spectators =
    { $count ->
        [one] One person is watching.
       *[other] { $count } people are watching.
    }
table-invite-watchers = Invite someone to watch
table-move-seat = Continue on another device
table-move-seat-detail = Scan this with your other device. It works once, and whoever opens it takes your seat.
table-copy-link = Copy the link
table-rematch = Rematch
table-rematch-open = A rematch is ready.
table-join-rematch = Join rematch
table-replay = Replay
table-record = Download the record
table-say = Say something
table-bot-replaced = { $name } (a bot) ran into a problem, so a simpler bot made that move.
table-phrase-hello = Hello!
table-phrase-nice = Nice one!
table-phrase-thanks = Thank you
table-phrase-sorry = Sorry
table-phrase-wow = Wow!
table-phrase-wait = One moment
table-phrase-your_turn = Your turn
table-phrase-good_game = Good game
