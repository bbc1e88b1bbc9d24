## The page for any position

position-title = Advice for a hand
position-more = Tell more, for better advice
position-options = House rules
position-unsaid = Not sure
position-clear = Clear these cards
position-elsewhere = The { $card } is in another place. Take it out there first.
position-share = Share
position-play-out = Play it out
position-play-out-detail = You play on against bots. The cards that you did not name are dealt at random.
