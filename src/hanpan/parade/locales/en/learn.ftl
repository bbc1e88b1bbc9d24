## The choice of how to learn

learn-alone-parade = On your own phone, in about four minutes

## The film

film-watch-parade = 2-minute film

## Pictures

figure-box = Box
figure-end = End
figure-played = Yours
figure-safe = { $count } safe
figure-why-colour = same colour
figure-why-value =
    { $value ->
        [0] also 0
       *[other] { $value } or less
    }
figure-flipped = most: { $points } pts

## The rules page

reference-search-parade = Which cards do I take?
