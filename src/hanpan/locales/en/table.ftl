# What the tables of both games share.

table-not-sent-yet = Not sent yet
table-will-send = Will be sent once connected: { $moves }
table-still-sending = “{ $move }” is still being sent. Wait for it first.
table-not-made = “{ $move }” did not go through. { $why }
table-earlier-move-made = Your move from before the reload has gone through.
table-earlier-move-not-made = Your move from before the reload did not go through. { $why }
table-left-unsent = You left the table before this was sent: { $moves }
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
table-settings = Settings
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
table-at-club = { $club } · Table { $number }
table-to-club = Back to the club
table-counts-for-club = The result goes to { $club } by itself.
table-offline = offline
table-bot-plays = a bot is playing
table-own-bot = Custom bot
table-bot-level = { $level } bot
table-bot-for = Bot for { $name }
table-hand-over = Make this player the host
table-remove = Remove
table-spectators =
    { $count ->
        [one] One person is watching.
       *[other] { $count } people are watching.
    }
table-invite-watchers = Invite someone to watch
table-move-seat = Continue on another device
table-move-seat-detail = Scan this with your other device. It works once, and whoever opens it takes your seat.
table-copy-link = Copy the link
table-position-again = Deal it again
table-position-back = Back to the advice
table-rematch = Rematch
table-rematch-open = A rematch is ready.
table-join-rematch = Join rematch
table-replay = Replay
table-record = Download the record
table-say = Say something
table-bot-replaced = { $name } (a bot) ran into a problem, so another bot made that move.
table-phrase-hello = Hello!
table-phrase-nice = Nice one!
table-phrase-thanks = Thank you
table-phrase-sorry = Sorry
table-phrase-wow = Wow!
table-phrase-wait = One moment
table-phrase-your_turn = Your turn
table-phrase-good_game = Good game

## Asking for a seat

table-ask-seat = Ask for a seat
table-ask-back = Ask to come back
table-is-this-you = Is this you? { $name } is offline.
table-other-browser = Is one of these you, in another browser?
table-former-left = You have left your seat to a bot.
table-former-removed = The host has removed you from this table.
table-former-moved = Your seat has moved to another device or browser.
table-who-are-you = Is this you?
table-who-are-you-detail = If you have changed your browser or phone, your seat moves here as soon as the table agrees.
table-i-am = I am { $name }
table-new-here = New at this table?
table-bots-seat-deal = If the table agrees, you take a bot's seat from the next deal.
table-bots-seat-game = If the table agrees, you take a bot's seat in the rematch.
table-seat-of = Instead of { $name }
table-seat-with = Instead of { $name }, with { $partner }
table-back-host = If the host agrees, you have a seat again { $when ->
        [deal] from the next deal
       *[now] at once
    }.
table-back-table = If the table agrees, you have your seat back { $when ->
        [deal] from the next deal
       *[now] at once
    }.
table-ask-waiting = Waiting for an answer from { $names }.
table-ask-nobody = Nobody is at the table to answer. They will see your question when they return.
table-ask-old-browser = Nobody is here to say yes. Open this table in the browser that you played in, and answer there.
table-ask-lobby-empty = Nobody is here to answer. If nobody comes, the seat is yours within two minutes.
table-ask-declined = The table said no. You can ask again in a minute.
table-ask-next-deal = The table said yes. You play from the next deal.
table-ask-next-game = The table said yes. You play in the rematch.

## Answering

table-asks = { $name } asks for a seat.
table-asks-unnamed = Somebody asks for a seat.
table-asks-as = Somebody in another browser says they are { $name }.
table-asks-as-you = Another browser asks for your seat.
table-answer = Answer
table-let-in-title = Give them the seat?
table-yes-own = Say yes only if that is you. It gets your seat and your cards, and this browser only watches.
table-yes-person = Say yes only if you know that it is { $name }. { $when ->
        [deal] Nobody else is here to agree, so they get that seat from the next deal.
        [game] Nobody else is here to agree, so they get that seat in the rematch.
       *[now] They get that seat and see its cards.
    }
table-yes-back = They sat at this table before, and sit down again at once.
table-yes-next-deal = They play instead of { $name } from the next deal.
table-yes-next-game = They play instead of { $name } in the rematch.
table-let-in = Yes
table-decline = No
table-promised = { $name } is waiting to take over from { $bot }.
table-somebody = Somebody

## Removing and giving up

table-remove-title = Remove { $name }?
table-remove-lobby = They are told, and can sit down again only if you agree.
table-remove-playing = A bot takes their seat. They are told, and can come back only if you agree.
table-give-up = Give up this game
table-leave-seat = Give up my seat
table-leave-lobby = Your seat becomes free, and this table leaves your list of games.
table-leave-playing = A bot takes your seat, and the others play on. The game leaves your list. To come back, open its link and ask the table.
table-end = End the match here
table-end-detail = End the match for good, with no winner. You can still replay and review the rounds that were scored.
table-given-up = This match was given up.
table-discard = Discard the game
table-discard-detail = Discarding takes the game off the home page and My games. Its link still leads back to it.
table-discarded = The game is discarded.
table-keep = Keep it

## What the table is told

table-by-bot = by a bot
table-news-left = { $name } has left, and a bot has the seat.
table-news-removed = { $name } was removed, and a bot has the seat.
table-news-moved = { $name } is now in another browser.
table-news-joined = { $name } has taken a bot's seat.
table-news-covered = A bot is now playing for { $name }.
table-news-clock = { $name } ran out of time, so a bot moved.
table-news-your-clock = You ran out of time, so a bot moved for you.
table-news-you-host = You are now the host.

## Playing quickly

table-play-next = Play next
table-undo = Take back my last move
table-undo-title = Take back your last move?
table-undo-detail = The game goes back to just before it. The whole game is then marked as practice: none of its rounds counts in your progress, and it cannot become a challenge.
table-undo-confirm = Take it back
table-undone = Your move is taken back.
table-practice =
    { $count ->
        [one] Practice game: one move taken back
       *[other] Practice game: { $count } moves taken back
    }
table-sort = Sort
table-in-group = in group { $number }
table-keys = Gestures and keys
table-keyboard = Keyboard
table-key-walk = Go along the hand
table-key-shift = Move a card in the hand
table-key-clear = Put the cards back
table-key-sort = Sort the other way
table-key-log = What has been played
table-key-hint = Hint
table-key-keys = This list
