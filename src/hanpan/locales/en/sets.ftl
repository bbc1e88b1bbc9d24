## A set

sets-kind-set = Set of deals
sets-kind-daily = Daily deal
sets-kind-weekly = Weekly set
sets-kind-challenge = Challenge
sets-title-set = A set of { $game }
sets-title-daily = Daily { $game }
sets-title-weekly = This week's { $game }
sets-title-challenge = { $name } challenges you
sets-title-nameless-challenge = A friend challenges you
sets-title-own-challenge = Your challenge
sets-deals =
    { $count ->
        [one] 1 deal
       *[other] { $count } deals
    }
sets-seats = { $count } seats
sets-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
sets-bots = { $levels } bots
sets-with-hints = Hints allowed
sets-no-hints = No hints
sets-about = Everybody gets the same cards, the same seat and the same bots. You have one attempt at each deal, and see the others' scores when you have finished it.
sets-bots-changed = This set was made with another version of the bots. You are ranked with those who meet the same bots as you.
sets-name = Your name in the results
sets-name-optional = Your name in the results (optional)
sets-start = Deal the cards
sets-play = Play deal { $deal } of { $deals }
sets-continue =
    { $deals ->
        [one] Continue
       *[other] Continue deal { $deal } of { $deals }
    }
sets-cards-known = You have seen these cards, so your own attempt gets no place.
sets-play-too = Play these cards, unranked
sets-compare = Compare
sets-next = Next deal

## Results

sets-deal = Deal { $deal }
sets-par = Par
sets-par-is = Par is what the Strong bot scores in your seat.
sets-against-par = against par
sets-best = The best score
sets-finished = Finished
sets-begun = Begun
sets-hidden = A deal's scores appear when you have finished it.
sets-tap-a-score = Tap a friend's score to see where they played differently.
sets-by-link = Friends' results arrive when you open their links.
sets-par-ahead =
    { $points ->
        [one] 1 point better than par
       *[other] { $points } points better than par
    }
sets-par-behind =
    { $points ->
        [one] 1 point behind par
       *[other] { $points } points behind par
    }
sets-par-level = Level with par
sets-lead =
    { $points ->
        [one] { $name } leads by 1 point
       *[other] { $name } leads by { $points } points
    }
sets-lead-own =
    { $points ->
        [one] You lead by 1 point
       *[other] You lead by { $points } points
    }
sets-lead-shared = First place is shared
sets-other-bots = Against version { $version } of the bots
sets-other-bots-why = These bots play differently, so their results have their own par and their own places.
sets-unranked = Not ranked
sets-unranked-why = These were played under other conditions, such as with other people, in the middle of a match, or against an earlier version of the bots.
sets-earlier-answers = Answers to this challenge
sets-friend = A friend
sets-difference-move = Where { $name } first played differently
sets-difference-same = { $name } made exactly your moves.
sets-difference-bots = You both played alike until the other seats played differently, so no move can be compared.
sets-difference-unknown = Only the score has come. To compare moves, open a link that { $name } sent.
sets-to-board = Compare on the analysis board

## Making and sending

sets-new = Make a set for friends
sets-new-about = Friends play the same deals from the same seat, each when they like, and one table ranks them all. Nobody can blame the cards.
sets-game = Game
sets-how-many = Deals
sets-table-size = Table
sets-level = Bots
sets-title = A name for the set (optional)
sets-make = Make the set
sets-yours = Your sets
sets-challenge-about = Your friends get these cards in this seat, against bots of the level that you met. They see the scores when they have played.
sets-challenge-make = Make the challenge
sets-invite = Invite friends
sets-send-results = Send your results
sets-link = The set's link
sets-link-to-server = Whoever opens the link can play, and their results appear here by themselves. The link shows no card.
sets-link-with-results = The link holds the set and all the results that you have. When friends have played, they send theirs back in the same way.
sets-invitation = Can you do better with the same { $game } cards?

## A club's weekly set

sets-weekly-about = Every Monday the members get new deals, to play on their own phones during the week.
sets-weekly-start = Start a weekly set
sets-weekly-stop = Stop this weekly set
sets-weekly-none = This club has no such weekly set.
sets-weekly-who = Who are you?
sets-weekly-guest = A guest
sets-weekly-open = This week's deals and results
sets-weekly-weeks = Weeks
sets-weekly-points = Points
sets-weekly-scoring = A week counts once it is over: 1 point for finishing its deals, and 1 for each member who finished behind you. The standings cover the last 12 weeks.
