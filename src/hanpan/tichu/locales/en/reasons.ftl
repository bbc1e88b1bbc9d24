## Moves and positions

move-play = Play the { COMBINATION($kind, $rank, $size) }
move-play-wish = { move-play }, wishing for { RANK($wish) }
move-play-phoenix = { move-play } with the Phoenix
move-play-phoenix-wish = { move-play-phoenix }, wishing for { RANK($wish) }
move-pass = Pass
move-hold-bomb = Hold the bomb back
move-no-call = No call yet
move-call_tichu = Call Tichu
move-call_grand = Call Grand Tichu
move-no_grand = No Grand Tichu
move-exchange = Give these
move-gift = Give the trick to { $name }
scene-grand = The first eight cards
scene-exchange = The exchange
scene-gift = The Dragon's trick
scene-own-lead = With the lead
scene-own-play = On one's own { COMBINATION($kind, $rank, $size) }
scene-lead = { $name } to lead
scene-follow = On the { COMBINATION($kind, $rank, $size) } from { $name }
scene-call-100 = Tichu: { $name }
scene-call-200 = Grand Tichu: { $name }
scene-wish = Wish: { RANK($rank) }
scene-holds =
    { $count ->
        [0] { $name }: out
       *[other] { $name }: { why-cards }
    }

## Parts

why-plays =
    { $count ->
        [one] 1 play
       *[other] { $count } plays
    }
why-beaten =
    { $chance ->
        [0] the opponents can hardly beat it
       *[other] the opponents can beat it about { $chance }% of the time
    }
why-rival = { COMBINATION($kind, $rank, $size) }
why-own = { COMBINATION($own_kind, $own_rank, $own_size) }

## Tichu: plays

why-wish-forces = The wish for { rank-with-article } is open and this hand can meet it, so the other move is not allowed.
why-meets-wish = The wish demands { rank-with-article }.
why-cannot-beat = Nothing in the hand beats the { COMBINATION($kind, $rank, $size) }.
why-goes-out = It empties the hand, and goes out at once.
why-last-card = The player with the lead may not pass, and this is the last card in the hand, so it goes out.
why-makes-call = It goes out first, and makes the call.
why-wins-double = Partner { $name } is out, so going out now is a double win.
why-would-sink-call = Going out now would sink the call of partner { $name }, who must be first.
why-way-out = It should win the lead ({ why-beaten }), and then the { why-own } goes out.
why-runs-out = The opponents cannot beat this, and can beat at most one of the { $count } plays left. With that one last, the hand goes out before they can play again. The other move does not make sure of that.
why-partner-is-winning = Partner { $name } is already winning this trick. Passing saves these cards to use against the opponents.
why-caller-is-winning = Partner { $name } has called and is winning this trick. Playing over them would take away a lead that they need.
why-caller-still-to-play = Partner { $name } has called and is still to play. The { why-rival } would make the trick harder for them to take.
why-partner-may-go-out = Partner { $name } has one card left and is still to play. The { why-rival } could shut that card out; passing leaves them the chance to go out.
why-leaves-room = Partner { $name } is still to play, and could get rid of cards from { RANK($low) } to { RANK($high) } on this trick. The { why-rival } would shut those out.
why-dragon-trick-comes = The Dragon of { $name } must give this trick and its { why-points } to this team anyway, so the bomb is kept.
why-bomb-too-early = Bombing now would win one lead, with { why-plays } still to make. The bomb is kept for a moment when a lead decides more.
why-bomb-can-wait =
    { $points ->
        [0] This trick holds no points.
       *[other] This trick holds only { why-points }.
    } The bomb is kept for a richer one, or for a lead that matters more.
why-saves-bomb = The other move would spend the bomb, which can win a later trick at any moment.
why-keeps-bomb-whole = The other move would break up the bomb.
why-trick-costs = With the Phoenix in it, this trick costs its winner { why-points }. Passing leaves that to the opponents.
why-saves-special = The other move would spend the { CARD($card) }. This keeps it, to win a later trick.
why-phoenix-needed = The plan needs the Phoenix to complete the { why-own }. The other move would spend it here.
why-keeps-whole = The { why-rival } would break up the { why-own }. This leaves it whole.
why-breaks-up = The { why-rival } would break up the { why-own }, and leave { $instead } plays to make instead of { $count }.
why-breaks-for-nothing = The { why-rival } would break up the { why-own }, so it brings the hand no nearer to going out: { why-plays } would still be left.
why-keeps-shape = Playing would pull the hand apart, and leave { $instead } plays to make instead of { $count }.
why-would-be-beaten = Played now, the { why-rival } would be beaten about { $chance }% of the time. Passing saves it to win a lead later, when fewer cards above it are left.
why-keeps-best = The { why-rival } would leave this hand with only lower cards to fight for a lead, and be beaten about { $chance }% of the time. Passing saves it until more of the higher cards have gone.
why-saves-winner = The { why-rival } can win a lead, and this trick is worth little. With { why-plays } to make after it, passing keeps it for a later lead.
why-aces-apart = Played together, these { $count } Aces win one lead at most. Passing keeps them to be played one at a time, when each can win a lead of its own.
why-lead-comes-anyway = { $name } is out, so if nobody beats their play, the next lead comes to this seat without a card being spent.
why-dragon-gives-trick = The Dragon would win this trick only to give its { why-points } to an opponent. Passing keeps the Dragon for later.
why-stops-double = If { $name } goes out next, the opponents have a double win. Passing could give { $name } the lead; this takes the trick over.
why-stops-runner = { $name } has only { why-cards } left. Passing could give them the lead to go out with; this takes the trick over.
why-stops-caller = { $name } has called, and needs leads. Passing could give them this one; playing fights for it.
why-trick-points = The opponents are winning a trick that holds { why-points }. This may take it from them, and passing cannot.
why-lead-for-call = The call needs leads, and this should win one: { why-beaten }.
why-wins-lead = It should win the lead, which waiting gives up: { why-beaten }.
why-lone-card = The { RANK($rank) } is a lone low card, and this is a chance to get rid of it. Passing would leave it in the hand.
why-fits = It fits the plan for the hand, and leaves { why-plays } to make. Waiting leaves { $instead }.
why-contests = The partner has passed, so passing too would give the opponents the lead cheaply. This makes { $name } play higher or give it up.
why-contests-alone = The partner is out, so nobody else can keep { $name } from the lead. This makes them play higher or give it up.
why-fights-for-caller = Partner { $name } has called. Passing would leave them to take this trick from the opponents alone; playing fights for it too.
why-raises-price = Passing would let { $name } get rid of cards from { RANK($low) } to { RANK($high) } on the { why-rival }. This shuts those out.
why-rare-chance = A chance to follow with { why-cards } at once is rare. This gets rid of them all and leaves no more plays to make than passing does.
why-draws-top-card = No ordinary card beats an Ace, so it either wins the trick or costs the opponents the Phoenix, the Dragon or a bomb. Passing costs them nothing.
why-dog-for-caller = Partner { $name } has called, and the Dog is a sure way to hand them the lead.
why-dog = The Dog can only be led, so this is the chance to be rid of it. It hands the lead to partner { $name }, who has { why-cards }.
why-dog-comes-back = The partner and the player after them are out, so the Dog's lead comes straight back: a free play.
why-dog-needs-lead = The Dog can only be led, so this is the chance to be rid of it.
why-keeps-lead = The Dog would give the lead away while there is a call to make.
why-uses-lead = The Dog would give the lead away at once. This starts a trick that the hand can still fight for.
why-too-many-to-follow = { $name } has { why-cards } left: too few to follow this, but enough for the other play.
why-blocks-exit = { $name } could go out on this about { $chance }% of the time, and on the { why-rival } about { $instead }%.
why-feeds-partner = Partner { $name } has one card left, and can go out more easily on this single than on the other play.
why-fewer-plays = It leaves { why-plays } to make, and the other move would leave { $instead }.
why-likelier-lead = It is likelier to win the trick and the next lead: the opponents can beat it about { $chance }% of the time, against { $instead }% for the { why-rival }.
why-harder-for-them = It is harder to follow: the opponents can beat it about { $chance }% of the time, against { $instead }% for the { why-rival }.
why-presses-caller = { $name } has called, and could get rid of cards from { RANK($low) } to { RANK($high) } on the { why-rival }. This shuts those out.
why-no-cheap-answer = On the { why-rival } the opponents could get rid of cards from { RANK($low) } to { RANK($high) }. This shuts those out.
why-shuts-out-known = The { why-rival } would let { $name } get rid of the { RANK($low) } that they are known to hold. This shuts it out.
why-shuts-out-rank = { $count } { RANK($low) }s are still unseen. One of them would beat the { why-rival }, but not this, so the opponents need a higher card. It costs this hand no extra play.
why-fewer-lone-cards = Lone low cards are the hardest to get rid of. This leaves { $count } of them, and the other move { $instead }.
why-keeps-higher = Either beats the last play, so the lower one goes, and the stronger { why-rival } stays in the hand.
why-mahjong-first = The Mah Jong beats nothing, so it can only be played on a lead like this one. The { why-rival } can wait.
why-keeps-wish = It keeps the Mah Jong, and so its wish, for a later lead, when more is known of the other hands.
why-weak-first = Weak cards go first, while there is a lead to play them on. The { why-rival } is hard to beat, so it can wait.
why-low-first = Low cards go first, while there is a lead to play them on. The higher { why-rival } is easier to play later.
why-lowest-first = It gets rid of lower cards than the { why-rival } does, and the lowest can hardly be played without the lead.
why-lowest-last = A hand's last play need not win its trick, so the weakest card, the { why-rival }, is kept for the end. That frees this lead for the { why-own }.
why-long-first = A longer play gets fewer chances on other people's tricks, so it takes this lead. The { why-rival } can wait.
why-wins-back = If it is beaten, the { why-own } may win the lead back. The hand has no such cover for the { why-rival }.

## Tichu: calls, the exchange, the wish and the gift

why-call-pays = The chance of going out first is { $chance }%, and a call pays above { $bar }%.
why-call-too-risky = The chance of going out first is { $chance }%, and a call needs more than { $bar }%.
why-top-cards =
    { $count ->
        [0] These eight cards hold no Ace, Phoenix or Dragon to win a lead with.
        [one] These eight cards hold only one Ace, Phoenix or Dragon to win a lead with.
       *[other] These eight cards hold { $count } of the Aces, Phoenix and Dragon, which win leads.
    }
why-too-many-low = Only { $tops } of these eight cards are an Ace or better, and { $count } are no higher than a 10 and will need leads to be played.
why-tops-for-plays = The hand goes in { why-plays }, and has { $tops } of the Aces, Phoenix and Dragon to win leads with.
why-call-is-lost = { $name } is already out, so a call can only lose.
why-partner-has-called = Partner { $name } has called, and only one of the two can go out first.
why-call-can-wait = The call stays open until one's first play. Waiting shows more of the round, and calling now only warns the opponents.
why-denies-opponents = The other exchange would hand an opponent the { CARD($card) }.
why-helps-caller = Partner { $name } has called, and needs strong cards: the { CARD($card) } rather than the { CARD($other) }.
why-weak-hand-helps =
    { $count ->
        [0] With no Ace, Phoenix or Dragon,
       *[other] With only one Ace, Phoenix or Dragon,
    } this hand does best to help partner { $name }: the { CARD($card) } rather than the { CARD($other) }.
why-helps-partner = Partner { $name } gets the stronger card: the { CARD($card) } rather than the { CARD($other) }.
why-keeps-winner = It keeps the { CARD($card) } to win tricks with; the other exchange gives it to the partner.
why-dog-kept-for-caller = It keeps the Dog, which can hand the lead to partner { $name }, who has called.
why-dog-to-caller = { $name } has called, and gets the Dog, which will cost them a lead.
why-dog-to-partner = With the Dog, partner { $name } can hand this seat the lead later.
why-dog-given-away = It gives away the Dog, which would cost this hand a lead to play.
why-exchange-breaks-up = The other exchange would break up the { why-own }: the cards kept would need { $instead } plays instead of { $count }.
why-exchange-fewer-plays = The cards kept fit together better: they go in { why-plays }, and after the other exchange in { $instead }.
why-lower-to-opponents = The opponents get nothing above { rank-with-article }; the other exchange gives them the { CARD($other) }.
why-wish-would-bind = A wish for { rank-with-article } could force this hand to play its own.
why-wish-spares-partner = A wish could force partner { $name } to break up their hand.
why-wish-given = { $name } still holds the { RANK($rank) } from the exchange, so this wish can force it out.
why-wish-binds-others = This hand has no { RANK($rank) } left, so the wish can only force the others.
why-gift-not-to-caller = The trick comes back only if its taker finishes last, and { $name }, who has called, is not likely to.
why-gift-more-cards = { $name } has more cards ({ $count } against { $instead }), and whoever finishes last gives their tricks to the first one out.

## Tichu: what the rollouts show

why-more-first = Played out many times, it goes out first about { $chance }% of the time, and the other move { $instead }%.
why-more-partner-first = Played out many times, partner { $name } goes out first about { $chance }% of the time, and after the other move { $instead }%.
why-less-first = Played out many times, { $name } goes out first about { $chance }% of the time, and after the other move { $instead }%.
why-more-double = Played out many times, it ends in a double win about { $chance }% of the time, and the other move { $instead }%.
why-less-double = Played out many times, the opponents get a double win about { $chance }% of the time, and after the other move { $instead }%.
why-more-points = Over { $worlds } ways the unseen cards may lie, it ends { why-points } better on average.
why-suits-the-score = It wins no more points on average, but at this score it is better for the match.

## When a bot is asked, and the seat that its reason names is the asker's

scene-lead-you = Your lead
scene-follow-you = On your { COMBINATION($kind, $rank, $size) }
why-wins-double-you = You are out, so going out now is a double win.
why-would-sink-call-you = Going out now would sink your call.
why-partner-is-winning-you = You are already winning this trick. Passing saves these cards to use against the opponents.
why-caller-is-winning-you = You have called and are winning this trick. Playing over you would take away a lead that you need.
why-caller-still-to-play-you = You have called and are still to play. The { why-rival } would make the trick harder for you to take.
why-partner-may-go-out-you = You have one card left and are still to play. The { why-rival } could shut that card out; passing leaves you the chance to go out.
why-leaves-room-you = You are still to play, and could get rid of cards from { RANK($low) } to { RANK($high) } on this trick. The { why-rival } would shut those out.
why-fights-for-caller-you = You have called. Passing would leave you to take this trick from the opponents alone; playing fights for it too.
why-dog-for-caller-you = You have called, and the Dog is a sure way to hand you the lead.
why-dog-you = The Dog can only be led, so this is the chance to be rid of it. It hands you the lead.
why-feeds-partner-you = You have one card left, and can go out more easily on this single than on the other play.
why-partner-has-called-you = You have called, and only one of two partners can go out first.
why-call-is-lost-you = You are already out, so a call can only lose.
why-helps-caller-you = You have called, and need strong cards: the { CARD($card) } rather than the { CARD($other) }.
why-weak-hand-helps-you = This hand is weak, and does best to help you: the { CARD($card) } rather than the { CARD($other) }.
why-helps-partner-you = You get the stronger card: the { CARD($card) } rather than the { CARD($other) }.
why-dog-kept-for-caller-you = It keeps the Dog, which can hand you the lead for your call.
why-dog-to-partner-you = With the Dog, you can hand this seat the lead later.
why-wish-spares-partner-you = A wish could force you to break up your hand.
why-more-partner-first-you = Played out many times, you go out first about { $chance }% of the time, and after the other move { $instead }%.

## Only in reviews that an earlier version stored

move-wait = Hold back
why-kind =
    { $kind ->
        [single] card
        [pair] pair
        [triple] triple
        [pair_run] run of pairs
        [full_house] full house
       *[straight] straight
    }
why-no-shorter = Waiting costs no play: the hand goes in { why-plays } either way.
why-unbeatable = Nothing unseen beats it.
why-only-a-bomb = No unseen { why-kind } beats it; only a bomb can.
why-saves-rank =
    { $count ->
        [one] It saves the { RANK($rank) } for later.
       *[other] It saves { $count } { RANK($rank) }s for later.
    }
why-harder-to-beat = It is harder to beat: { $count } of the unseen { why-kind }s can, instead of { $instead }.
why-sheds-lowest = It gets rid of the lowest rank in the hand, the { RANK($rank) }.
why-sheds-more = It sheds { why-cards } instead of { $instead }.
why-arms-caller = Partner { $name } has called, and gets a stronger card: the { CARD($card) }.
why-arms-partner = Partner { $name } gets a stronger card: the { CARD($card) }.
why-keeps-card = It keeps the { CARD($card) } in this hand.
why-no-wish = Without a wish, the partner is not forced to play anything.
why-wish-not-held = No { RANK($rank) } is left in this hand ({ $count } unseen), so the wish binds only the others.
