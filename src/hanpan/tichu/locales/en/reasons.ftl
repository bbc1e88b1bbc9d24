## Moves and positions

move-play = Play the { COMBINATION($kind, $rank, $size) }
move-play-wish = { move-play }, wishing for { RANK($wish) }
move-play-phoenix = { move-play } with the Phoenix
move-play-phoenix-wish = { move-play-phoenix }, wishing for { RANK($wish) }
move-pass = Pass
move-wait = Hold back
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

scene-lead-you = Your lead
scene-follow-you = On your { COMBINATION($kind, $rank, $size) }

## The board's headings

heading-first = Out first
heading-own-call = Call made
heading-call = { $name }'s call made
heading-our-double = Double win
heading-their-double = Their double win
heading-last = Out last

## Parts

why-plays =
    { $count ->
        [one] 1 play
       *[other] { $count } plays
    }
why-play = { COMBINATION($kind, $rank, $size) }
why-card =
    { $card ->
        [plain] { RANK($rank) }
       *[special] { CARD($card) }
    }
why-against = { $chance }% of the time, against { $instead }%

## Tichu: endings. Each has its numbers, and an aim that says the same without them.

why-first = The hand goes out first { why-against }.
aim-first = It goes out first more often
why-own-call = The call succeeds { why-against }.
aim-own-call = It makes the call likelier to succeed
why-partner-first = The partner goes out first { why-against }.
aim-partner-first = It gets the partner out first more often
why-partners-call = The partner's call is made { why-against }.
aim-partners-call = It helps the partner's call
why-their-call = { $name }'s call is made { why-against }.
aim-their-call = It stops { $name }'s call more often
why-our-double = The team gets a double win { why-against }.
aim-our-double = It makes a double win likelier
why-their-double = The opponents get a double win { why-against }.
aim-their-double = It guards against the opponents' double win
why-last = The hand finishes last { why-against }.
aim-last = It finishes last less often
why-partner-last = The partner finishes last { why-against }.
aim-partner-last = It leaves the partner last less often
why-card-points = The team's lead in card points is about { $points } greater.
aim-card-points = It takes more card points
why-same-points = Played out many times, neither move clearly brings the team more points.
aim-same-points = Either move brings the team about the same points
why-points-better = It ends about { why-points } better on average.
aim-points = It scores better on average
why-call-pays = The call succeeds { $chance }% of the time, and does better than no call.
aim-call-pays = The call is likely enough to pay
why-call-loses = A call now would succeed { $chance }% of the time, and does worse than no call.
aim-call-loses = A call would not pay now
why-call-even = A call would succeed { $chance }% of the time, and neither choice comes out clearly ahead.
aim-call-even = Calling and not calling are about as good
why-call-later = A call would succeed { $chance }% of the time. It stays open until the first play, so waiting costs little.
aim-call-later = The call can be made now or later

## Tichu: facts about plays. None begins with a name, since it may follow an aim in one sentence.

why-goes-out = It empties the hand.
why-would-sink-call = Going out now would sink the partner's call.
why-runs-out = After it, the opponents cannot stop the hand from going out.
why-saves-bomb = It saves the bomb for a later trick.
why-keeps-bomb-whole = It keeps the bomb whole.
why-partner-is-winning = The partner is already winning this trick, so the cards are saved.
why-dog = The Dog hands the lead to the partner.
why-dog-needs-lead = It gets rid of the Dog, which can only be led.
why-way-out = It is likelier to win the lead, and then the { why-play } goes out.
why-wins-lead = It is likelier to win this seat the lead.
why-partners-lead = The partner is likelier to get the next lead.
why-denies-lead = It is likelier to keep { $name } from the next lead.
why-too-many-to-follow = With only { why-cards } left, { $name } cannot follow it.
why-shuts-out = It keeps { $name } from playing cards from { RANK($low) } to { RANK($high) } here.
why-leaves-room = It leaves the partner room to play cards from { RANK($low) } to { RANK($high) }.
why-partner-can-follow = The partner has only { why-cards } left, too few to follow the other play.
why-keeps-whole = It keeps the { why-play } whole.
why-fewer-plays = It leaves { why-plays } to make, rather than { $instead }.
why-fewer-lone-cards = It leaves fewer lone low cards: { $count } rather than { $instead }.
why-trick-points = It fights for the { why-points } in this trick.
why-trick-costs = With the Phoenix in it, this trick costs its winner { why-points }.
why-dragon-gives-trick = The Dragon would give this trick's { why-points } to an opponent.
why-keeps-high = It saves the { why-card } for a later trick.
why-saves-play = It saves the { why-play } for a later trick.
why-keeps-higher = It parts with a lower card instead of the { why-card }, which can beat more.
why-sheds-low = It gets rid of the { RANK($rank) }, which is hard to play later.
why-contests = It makes { $name } play higher or give up the trick.
why-keeps-together =
    It keeps the { $count ->
        [2] two
        [3] three
       *[4] four
    } { RANK($rank) }s together.
why-harder-to-beat = It is harder to beat than the { why-play }.
why-more-cards = It gets rid of { why-cards } rather than { $instead }.

## Tichu: facts about calls, the exchange, the wish and the gift

why-call-is-lost = Somebody is already out.
why-partner-has-called = The partner has called, and only one of the two can go out first.
why-opponent-has-called = It would have to go out before { $name }, who has called.
why-call-can-wait = The call stays open until the first play.
why-tichu-stays-open = Without it, a Tichu can still be called once the whole hand is known.
why-top-cards =
    { $count ->
        [0] These eight cards hold no Ace, Phoenix or Dragon.
        [one] These eight cards hold only one top card (Ace, Phoenix or Dragon).
       *[other] These eight cards hold { $count } top cards (Ace, Phoenix or Dragon).
    }
why-tops-for-plays =
    The hand needs { why-plays }, and has { $tops ->
        [0] no Ace, Phoenix or Dragon
        [one] one Ace, Phoenix or Dragon
       *[other] { $tops } top cards (Ace, Phoenix or Dragon)
    } to win leads with.
why-has-bomb = The hand has a bomb to win a lead with.
why-denies-opponents = The other exchange hands an opponent the { why-card }.
why-helps-partner = The partner gets a stronger card, the { why-card }.
why-dog-kept = It keeps the Dog, which can hand the partner a lead.
why-dog-to-partner = With the Dog, the partner can hand this seat a lead.
why-dog-to-opponent = It gives { $name } the Dog, which costs a lead to play.
why-wish-known = It wishes for the { RANK($rank) } that { $name } is known to hold.
why-wish-would-bind = A wish for { rank-with-article } could force this hand to play its own.
why-wish-spares-partner = A wish could force the partner to break up their hand.
why-wish-binds = The wish can force out { rank-with-article }.
why-gift-lost-anyway = An opponent went out first, so the points stay with their team either way.
why-gift-more-cards = Whoever finishes last gives up their tricks, and { $name } has more cards: { $count } against { $instead }.

## Tichu: what speaks against a move

why-admits-broken = The other exchange would keep the { why-play }.
why-admits-goes-out = The { why-play } would go out at once.
why-admits-runs-out = With just the right plays after it, the { why-play } would be sure to go out, which the bots can miss.
why-admits-stake = The call's { why-points } are at stake, and this way it is made about { $chance }% of the time.

## Tichu: a move with no alternative

why-makes-call = It goes out first, and makes the call.
why-meets-wish = The wish demands { rank-with-article }.
why-cannot-beat = Nothing in the hand beats the { why-play }.
why-own-trick = This seat is already winning the trick.
