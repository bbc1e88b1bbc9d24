## Any game

refusal-no_such_seat = 이 테이블에 { $seat }번 자리는 없어요.
refusal-game_over = 게임이 끝났어요.
refusal-not_your_turn = 아직 내 차례가 아니에요.
refusal-not_in_hand = { CARD($card) } 카드는 손에 없어요.
refusal-card_twice = { CARD($card) } 카드는 한 장뿐인데 두 번 나왔어요.
refusal-players_only = 딜러가 아니라 플레이어만 할 수 있어요.
refusal-dealer_only = 카드를 나누고 트릭을 걷는 건 딜러가 해요.
refusal-round_not_over = 이번 라운드가 끝나야 카드를 다시 나눌 수 있어요.
refusal-round_over = 지금은 진행 중인 라운드가 없어요. 카드를 나눌 때까지 기다려 주세요.
