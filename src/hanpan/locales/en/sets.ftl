## The daily deal and challenges

sets-daily = Daily deal
sets-daily-title = Daily { $game }
sets-daily-about = Everybody on this site gets the same cards and the same bots today. Play one round, without hints, and see how the Strong bot did in your seat.
sets-challenge = Challenge
sets-challenge-from = { $name } challenges you
sets-challenge-unnamed = A friend challenges you
sets-challenge-about = Play the same cards from the same seat, against Strong bots and without hints. The scores are shown when you finish.
sets-challenge-send = Challenge a friend
sets-challenge-text = Can you do better with my { $game } cards?
sets-challenge-explained = Your friend gets these cards in this seat, and sees the scores only after playing. The link shows no card.
sets-challenge-yours = Your challenge
sets-challenge-waiting = Nobody has finished it yet. When somebody has, the scores appear here.
sets-challenge-waiting-link = No answer yet. When a friend sends you their result, open its link, and the scores appear here.
sets-challenge-answer = { $name } answered the challenge
sets-challenge-reply = My answer to the challenge
sets-challenge-send-reply = Send your result back
sets-challenge-play-too = Play these cards
sets-challenger = The challenger
sets-duel-won =
    { $points ->
        [one] You beat { $name } by 1 point
       *[other] You beat { $name } by { $points } points
    }
sets-duel-lost =
    { $points ->
        [one] { $name } wins by 1 point
       *[other] { $name } wins by { $points } points
    }
sets-duel-drawn = A draw with { $name }
sets-duel-level = A draw
sets-duel-line-won =
    { $points ->
        [one] I won by 1 point
       *[other] I won by { $points } points
    }
sets-duel-line-lost =
    { $points ->
        [one] I lost by 1 point
       *[other] I lost by { $points } points
    }
sets-deal-shuffling = Shuffling…
sets-friend = Your friend
sets-deal-start = Deal the cards
sets-deal-continue = Continue
sets-deal-compare = Compare
sets-deal-you = You
sets-deal-par = Strong bot
sets-deal-ahead =
    { $points ->
        [one] 1 point better than the Strong bot
       *[other] { $points } points better than the Strong bot
    }
sets-deal-behind =
    { $points ->
        [one] 1 point behind the Strong bot
       *[other] { $points } points behind the Strong bot
    }
sets-deal-level = Level with the Strong bot
sets-deal-tomorrow = There is a new deal tomorrow.
sets-deal-share = Share the result
refusal-no_such_challenge = There is no such challenge on this server. Check that the link is whole.
