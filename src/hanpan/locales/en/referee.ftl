# The referee page. The rulings themselves are in judge.ftl and rules.ftl.

referee-deck = Cards
referee-clear = Start again
referee-thinking = Checking…
referee-offline = The referee needs the connection, and will answer when it is back.
referee-no = No. { $why }

## What can I play?

hand-title = What can I play?
hand-done = Done
hand-new = New hand
hand-edit = Edit hand
hand-advice = Advice
hand-played = I played it
hand-undo = Undo
hand-renewed = The cards are cleared.
hand-choose-first = First tap what you played.
