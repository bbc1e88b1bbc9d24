## The choice of how to learn

learn-alone-parade = 내 폰으로 직접 내 보면서, 약 4분

## The film

film-watch-parade = 2분 영상

## Pictures

figure-box = 상자
figure-end = 맨 뒤
figure-played = 낸 카드
figure-safe = { $count }장 안전
figure-why-colour = 같은 색
figure-why-value =
    { $value ->
        [0] 같은 0
       *[other] { $value } 이하
    }
figure-flipped = 최다 { $points }점

## The rules page

reference-search-parade = 어떤 카드를 가져와요?
