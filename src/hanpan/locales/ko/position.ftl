## The page for any position

position-title = 내 패 분석
position-more = 더 알려 주면 더 정확해요
position-options = 하우스 룰
position-unsaid = 모름
position-clear = 이 카드 비우기
position-elsewhere = { $card } 카드는 다른 곳에 있어요. 거기서 먼저 빼 주세요.
position-undrawn = 링크에 카드로 보여 줄 수 없는 말이 있어요: “{ $word }”. 카드를 다시 눌러 넣어 주세요.
position-share = 공유
position-play-out = 이어서 해 보기
position-play-out-detail = 봇과 끝까지 해 봐요. 알려 주지 않은 카드는 무작위로 나눠요.
