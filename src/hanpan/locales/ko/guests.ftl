## A friend at a tunnel's new address

guests-return-title = 전에 오신 적이 있나요?
guests-address-changed = 이 서버의 주소가 바뀌었어요. 전에 여기서 게임을 했거나 점수를 적었다면, 내 자리와 점수판, 모임부터 되찾으세요.
guests-was-here = 전에 왔었어요
guests-new-here = 처음 왔어요
guests-tell-number = 서버를 켠 친구에게 이 번호를 알려 주세요. 단톡방에 올려도 괜찮아요.
guests-send-number = 번호 보내기
guests-my-number = 제 한판 번호는 { $number }번이에요. 확인해 주세요.
guests-waiting = 친구가 서버 컴퓨터의 ‘전에 왔던 친구 확인하기’에 번호를 입력하기를 기다리는 중이에요…
guests-are-you = { $name } 님으로 확인됐어요. 본인이 아니라면 번호를 다시 입력해 달라고 해 주세요.
guests-allowed-nameless = 친구가 번호를 확인해 줬어요.
guests-come-back = 저 맞아요
guests-has-seats = 이 주소에서 이미 앉은 테이블이 있어요. 예전 자리를 되찾으면 그 자리에는 앉을 수 없어요.
guests-later = 나중에 할게요
guests-welcome = 다시 만나서 반가워요.
guests-not-all = 자리는 되찾았지만 일부 내용은 복원하지 못했어요. 잃어버리지 않게 백업 파일로 저장해 두세요.
guests-go-on = 계속하기

## Whoever runs the server

guests-title = 전에 왔던 친구 확인하기
guests-how = 친구가 새 주소에서 ‘전에 왔었어요’를 누르면 번호가 나와요. 그 번호를 친구 이름 아래에 입력해 주세요. 친구의 자리와 점수판, 모임이 넘어가니 꼭 본인에게 받은 번호만 입력하세요.
guests-all-back = 예전 주소에서 아직 돌아오지 않은 사람은 없어요.
guests-no-tunnel = --share로 켠 서버에서 쓰는 페이지예요.
guests-nameless = 이름 없음
guests-played = { $game } (함께한 사람: { $names })
guests-pads = 점수판 { $count }개
guests-clubs = 모임 { $count }개
guests-number = 친구가 알려 준 번호
guests-number-of = { $name } 님이 알려 준 번호
guests-allow = 확인
guests-allowed = 됐어요. 이제 친구가 자기 화면에서 ‘저 맞아요’를 누르면 돼요.
