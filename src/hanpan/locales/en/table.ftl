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
