home-tichu-about = Two against two. Be the first to get rid of your cards.
