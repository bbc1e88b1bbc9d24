## The seats

position-parade-you = You
position-parade-seat =
    { $after ->
        [1] Next player
        [2] 2nd after you
        [3] 3rd after you
       *[other] { $after }th after you
    }

## What was not told

assumed-players = There are { $count } players.
assumed-no-collections = Nobody has taken a card.
assumed-others-collect-nothing = The other players have taken no cards.
assumed-keep = The last round is over, and you keep two of these four.
assumed-line = No line was given, so this one is made up. Give yours, since the advice depends on it.
assumed-pile = The pile has all the cards that are left: { $count }.
assumed-last-turns = It is the last round. Turns left, with yours: { $count }.
assumed-missing =
    { $count ->
        [one] 1 card that you did not name is out of play. It counts for nobody.
       *[other] { $count } cards that you did not name are out of play. They count for nobody.
    }
assumed-line-stands = The line is taken as it lies, though the { CARD($card) } would have taken the { CARD($missed) }. Is its front first?

## The page

position-more-parade = Players, the cards taken, the pile, the last round
position-players = Players
position-my-cards = Cards that you have taken
position-their-cards = Taken by: { $name }
position-fill-collection = Tap each card that lies before this player.
position-pile = Cards in the pile
position-last-round = The last round
position-turns-after =
    { $after ->
        [0] I play last
       *[other] { $after } after me
    }
