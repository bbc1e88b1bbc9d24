## A friend at a tunnel's new address

guests-return-title = Were you here before?
guests-address-changed = This server has a new address. If you have played or kept score on it before, get your seats, score pads and clubs back first.
guests-was-here = I was here before
guests-new-here = I am new here
guests-tell-number = Tell this number to the friend who runs the server. It is safe to post in your group chat.
guests-send-number = Send the number
guests-my-number = My Hanpan number is { $number }. Please let me back in.
guests-waiting = Waiting for them to enter it on the server’s computer, under “Let friends back in”…
guests-are-you = They say that you are { $name }. If you are not, ask them to enter your number again.
guests-allowed-nameless = They have let you back in.
guests-come-back = That’s me
guests-has-seats = You have joined a table at this address already. Coming back gives you your earlier seats in place of that one.
guests-later = Not now
guests-welcome = Welcome back.
guests-not-all = You have your seats back, but not everything else could be restored. Save it as a backup, so that nothing is lost.
guests-go-on = Continue

## Whoever runs the server

guests-title = Let friends back in
guests-how = A friend who opens the new address and taps “I was here before” gets a number. Enter it under their name. Take it only from them: it gives that browser their seats, score pads and clubs.
guests-all-back = Nobody from an earlier address is missing.
guests-no-tunnel = This page is for a server that was started with --share.
guests-nameless = No name
guests-played = { $game } with { $names }
guests-pads =
    { $count ->
        [one] one score pad
       *[other] { $count } score pads
    }
guests-clubs =
    { $count ->
        [one] one club
       *[other] { $count } clubs
    }
guests-number = Their number
guests-number-of = The number that { $name } told you
guests-allow = Let in
guests-allowed = Done. They can now confirm on their own screen.
