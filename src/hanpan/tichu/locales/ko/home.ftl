home-tichu-about = 2 대 2 팀 게임. 손에 든 카드를 먼저 다 내세요.
