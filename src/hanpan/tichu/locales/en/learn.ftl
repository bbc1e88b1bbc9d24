## The choice of how to learn

learn-alone-tichu = On your own phone, in about ten minutes

## The film

film-watch-tichu = 3-minute film

## Pictures

figure-hand = Your hand
figure-wish = Wish: { rank }
figure-on-table = On the table
figure-your-play = You play
figure-pass = Pass
figure-cards = Cards
figure-double-win = Double win
figure-call = Call
figure-your-team = Your team
figure-seats-exchange = One card goes from you to each of the other three.

## The rules page

reference-search-tichu = Can I bomb out of turn?
