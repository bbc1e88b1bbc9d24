## The choice of how to learn

learn-alone-tichu = 내 폰으로 직접 내 보면서, 약 10분

## The film

film-watch-tichu = 3분 영상

## Pictures

figure-hand = 내 카드
figure-wish = 소원 { rank }
figure-on-table = 바닥
figure-your-play = 낼 카드
figure-pass = 패스
figure-cards = 카드
figure-double-win = 원투
figure-call = 선언
figure-your-team = 우리 팀
figure-seats-exchange = 다른 세 사람에게 한 장씩 줘요.

## The rules page

reference-search-tichu = 봉황으로 폭탄 되나요?
