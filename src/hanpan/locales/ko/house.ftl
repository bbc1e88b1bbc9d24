house-welcome = 어서 오세요!
house-rules = 하우스 룰
house-rules-at = { $name } 하우스 룰
house-rules-of = { $game } 하우스 룰
house-mark = 하우스 룰
house-book = (원래 규칙: { $rule })
house-with-players = { $players }명일 때: { $rule }
house-guide = 이 안내는 하우스 룰을 따르고, 원래 규칙과 다른 곳마다 표시해 드려요.
house-guide-title = 먼저, 이곳의 규칙이에요
house-lasts = QR 코드를 찍은 뒤 { $hours }시간 동안 이 카페 설정을 따라요.
house-leave = 카페 설정 끄기
house-left = 원래 규칙으로 돌아왔어요. 이미 시작한 점수판과 게임은 그대로예요.
house-notes = 카페 메모

house-unreadable = 카페 주소를 읽을 수 없어요
house-damaged = 주소의 일부가 빠졌거나 바뀌었어요. QR 코드를 다시 찍거나, 직원에게 새 안내 카드를 부탁해 주세요.
house-newer = 더 새로운 한판에서 만든 카드예요. 인터넷에 연결한 뒤 이 페이지를 새로 고쳐 주세요.
house-without = 원래 규칙으로 계속하기
