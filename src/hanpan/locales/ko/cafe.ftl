cafe-title = 카페 사장님께
cafe-pitch = 게임 설명은 한판에 맡기세요
cafe-step-print = 하우스 룰을 적고, 테이블 카드를 뽑아 테이블마다 놓아요.
cafe-step-scan = 손님이 QR 코드를 찍고 게임을 배워요.
cafe-step-score = 규칙 확인과 점수 계산도 손님이 직접 해요.
cafe-print = 인쇄하기
cafe-rules-detail = 그림과 함께 찾아보는 규칙

## The films on a screen

cafe-loop = 태블릿·TV용 설명 영상
cafe-loop-detail = 두 게임의 설명이 테이블 카드의 QR 코드와 함께 계속 반복돼요
cafe-loop-one = 이 게임 영상만 틀기
cafe-loop-one-detail = 태블릿이나 TV에서 계속 반복돼요
cafe-loop-scan = QR 코드를 찍고 자리에서 배워 보세요

## The script and the player aid

cafe-script = 설명 대본
cafe-script-detail = 그대로 읽으면 되는 3분, 10분 설명
cafe-script-title = { $game } { $minutes }분 설명
cafe-script-length = 길이
cafe-minutes = { $minutes }분
cafe-script-how = 그림에 나온 카드를 꺼내 보여 주면서 그대로 읽으면 돼요.
cafe-aid = 규칙 요약표
cafe-aid-detail = 게임 상자에 넣어 두는 A4 한 장
cafe-aid-title = { $game } 규칙 요약표
cafe-aid-how = 지금 보는 언어로 A4 한 장에 인쇄돼요.
cafe-aid-footer = 한판: 배우고, 즐기고, 점수까지

## Making the table card

cafe-card = 테이블 카드
cafe-card-detail = 카페 이름, 인사말, 하우스 룰을 QR 코드에 담은 카드
cafe-card-how = A4에 인쇄해서 점선을 따라 접어 세우세요. 여러 장 뽑기 전에 폰으로 한 번 찍어 보세요.
cafe-name = 카페 이름
cafe-name-example = 달빛 보드게임
cafe-greeting = 인사말
cafe-greeting-example = 궁금한 게 있으면 벨을 눌러 주세요.
cafe-by-the-book = 원래 규칙대로
cafe-own-rules = 그 밖의 하우스 룰
cafe-own-rules-example = 카드 정리는 진 쪽이 해요.
cafe-own-rules-detail = 적은 그대로 손님에게 보여요.
cafe-own-notes = 설명 대본에 넣을 메모
cafe-own-notes-example = 게임 상자는 3번 선반에 있어요.
cafe-own-notes-detail = 대본은 손님도 열어 볼 수 있어요.
cafe-part-profile = 1. 우리 카페
cafe-other-card = 마지막으로 찍은 카드의 내용이에요. 이 기기에서 만들었던 카드와 달라요. 여기서 고치면 전에 만든 내용은 지워져요.
cafe-own-form = 이 기기에서 만든 카드로 돌아가기
cafe-part-preview = 2. 손님에게 보이는 화면
cafe-part-print = 3. 카드 인쇄
cafe-try = 손님처럼 열어 보기
cafe-copy = 링크 복사
cafe-room = 적은 내용은 모두 QR 코드에 담겨요. 지금 { $percent }% 찼고, 짧을수록 잘 찍혀요.
cafe-too-long = 글이 너무 길어서 QR 코드가 잘 안 찍혀요. 한글 { $letters }자쯤(영문은 { $latin }자쯤) 줄여 주세요.
cafe-save = 인쇄 또는 PDF 저장
cafe-pdf-how = PDF로 받으려면 프린터에서 ‘PDF로 저장’을 고르세요. 아이폰은 공유 버튼을 누르면 돼요. 내용을 바꾸면 카드를 새로 뽑아야 해요.
cafe-address = 사이트 주소
cafe-address-server = 이 주소가 바뀌면 카드를 다시 인쇄해야 해요.
cafe-address-tunnel = 이 주소는 서버를 끄면 사라져요. 카드는 오늘만 쓸 수 있어요.
cafe-address-static = 사이트가 이 주소에 있는 동안은 계속 쓸 수 있어요.
cafe-address-bad = 웹 주소가 아니에요. example.com/games처럼 적어 주세요.
cafe-address-loopback = 이 컴퓨터에서만 열리는 주소예요. “hanpan serve --lan”으로 서버를 켜거나, 손님이 접속할 주소를 적어 주세요.
cafe-address-loopback-static = 이 컴퓨터에서만 열리는 주소예요. 사이트를 올릴 주소를 적어 주세요.
cafe-wifi = 와이파이 QR 코드
cafe-wifi-detail = 서버가 카페 안에 있다면 꼭 넣어 주세요.
cafe-wifi-name = 와이파이 이름
cafe-wifi-password = 와이파이 비밀번호
cafe-wifi-hidden = 숨겨진 네트워크
cafe-wifi-open = 비밀번호 없는 와이파이용 코드예요.
cafe-wifi-none = 비밀번호가 없는 와이파이
cafe-wifi-no-password = 와이파이 비밀번호를 적어 주세요. 저장하지 않아서, 이 화면을 열 때마다 다시 적어야 해요.
cafe-wifi-private = 비밀번호는 카드에 인쇄만 되고, 저장하거나 어디로 보내지 않아요.
cafe-wifi-no-name = 와이파이 이름을 폰에 보이는 그대로 적어 주세요.
cafe-wifi-long-name = 와이파이 이름으로는 너무 길어요. 영문은 32자, 한글은 10자까지예요.
cafe-wifi-bad-password = 와이파이 비밀번호는 8자에서 63자 사이예요.

## The table card has a side in each language, so both catalogues hold both

tent-welcome-en = Fancy a game?
tent-welcome-ko = 한 판 하실래요?
tent-lead-en =
    New to Tichu or Parade?
    Learn in minutes.
tent-lead-ko =
    티츄, 퍼레이드가 처음이세요?
    몇 분이면 배워요.
tent-detail-en =
    Lessons, rules and a score pad on your phone.
    No app, no account.
tent-detail-ko =
    게임 설명부터 점수 계산까지 폰으로 해요.
    설치도 가입도 필요 없어요.
tent-wifi-en = Join the Wi-Fi
tent-wifi-ko = 와이파이 연결
tent-scan-en = Scan to start
tent-scan-ko = 카메라로 찍고 시작
