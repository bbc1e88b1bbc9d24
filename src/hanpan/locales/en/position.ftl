## The page for any position

position-title = Advice for a hand
position-more = Tell more, for better advice
position-options = House rules
position-unsaid = Not sure
position-clear = Clear these cards
position-elsewhere = The { $card } is in another place. Take it out there first.
position-undrawn = The link has “{ $word }”, which this page cannot show as a card. Tap the cards in again.
position-share = Share
position-play-out = Play it out
position-play-out-detail = You play on against bots. The cards that you did not name are dealt at random.
