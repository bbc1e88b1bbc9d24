## A new table

lobby-new = { $game } 테이블 만들기
lobby-company = 누구와 할까요
lobby-with-friends = 친구와 함께
lobby-with-friends-detail = QR 코드나 링크로 초대해요
lobby-with-bots = 나 혼자
lobby-with-bots-detail = 봇과 바로 시작해요
lobby-name = 내 이름
lobby-name-hint = 친구들에게 보일 이름
lobby-open = 테이블 열기
lobby-start = 게임 시작
lobby-level = 봇 실력
lobby-own-bots = 또는 이 서버에 올린 봇
lobby-level-detail =
    { $level ->
        [random] 낼 수 있는 카드를 아무거나 내요.
        [beginner] 갓 배운 사람처럼 실수해요. 처음 할 때 좋아요.
        [casual] 기본기는 갖췄어요. 몇 판 해 본 뒤에 좋아요.
        [expert] 가장 오래 생각해요. 봐주지 않아요.
       *[strong] 제법 잘해요. 이기려면 집중해야 해요.
    }

## Options and settings

lobby-setup = 테이블 설정
lobby-players = 인원
lobby-seats = { $players }명
lobby-other = 직접
lobby-hints = 힌트
lobby-hints-detail = 누구나 코치에게 뭘 내면 좋을지 물어볼 수 있어요.
lobby-hints-on = 힌트 사용 가능
lobby-more = 자세한 설정
lobby-window = 폭탄 기다리는 시간
lobby-window-detail = 마지막 패스 뒤에 이만큼 기다렸다가 트릭을 걷어요.
lobby-window-of = 폭탄 대기 { $time }
lobby-clock = 차례 제한 시간
lobby-clock-detail = 시간이 지나면 봇이 대신 해요. 두 번 연달아 놓치면 돌아올 때까지 봇이 맡아요.
lobby-clock-of = 한 차례에 { $time }
lobby-no-clock = 시간 제한 없음
lobby-off = 없음
lobby-cover = 연결이 끊기면 기다리는 시간
lobby-cover-detail = 그 뒤에는 봇이 대신 해요. 언제든 돌아와서 이어 할 수 있어요.
lobby-when-asked = 맡길 때까지
lobby-pace = 봇 속도
lobby-seconds = { $seconds }초
lobby-minutes = { $minutes }분

## Inviting and joining

lobby-title = { $game } 대기실
lobby-invite = 친구 초대하기
lobby-qr = 이 테이블의 QR 코드
lobby-enlarge = QR 코드 크게 보기
lobby-code = 테이블 코드
lobby-share = 링크 보내기
lobby-invitation = { $game } 한판 같이 해요!
lobby-how-to-join = QR 코드를 찍거나, { $site }에서 코드 6자리를 입력하면 들어와요.
lobby-only-here = 지금은 이 컴퓨터에서만 들어올 수 있어요. 휴대폰으로 함께 하려면 서버를 이렇게 켜 주세요:
lobby-join = 테이블 입장
lobby-finding = 테이블을 찾고 있어요…

## Seats

lobby-sit = 자리에 앉기
lobby-or-watch = 앉지 않고 기다리면 관전할 수 있어요.
lobby-full = 자리가 다 찼어요. 관전은 할 수 있어요.
lobby-watching = 관전 { $count }명
lobby-present = 앉아 있는 사람: { $names }
lobby-free-seat = 빈자리
lobby-who-are-you = 내 이름을 골라 주세요
lobby-not-here = 아직 안 옴
lobby-waiting-for = { $names } 님이 앉기를 기다리고 있어요
lobby-team = { $team }팀
lobby-partners = 마주 앉은 사람이 파트너예요.
lobby-hint-host = 자리를 누르면 봇을 앉히거나 바꿀 수 있어요.
lobby-hint-guest = 빈자리나 봇 자리를 누르면 거기에 앉아요.
lobby-hint-full = 모두 모였어요.
lobby-sit-here = 여기에 앉기
lobby-stand-up = 자리에서 일어나 관전하기
lobby-add-bot = 봇 앉히기
lobby-remove-bot = 봇 빼기
lobby-remove-player = 테이블에서 내보내기
lobby-shuffle = 자리 섞기
lobby-settings = 설정
lobby-waiting = { $name } 님이 시작하기를 기다리고 있어요
lobby-host-away = 방장의 연결이 끊겼어요. 곧 돌아오지 않으면 앉아 있는 사람이 방장이 돼요.
lobby-list = 공개 테이블로 올리기
lobby-list-detail = 이 서버의 첫 화면에 보여서 누구나 와서 앉을 수 있어요.
lobby-listed = 공개 테이블
lobby-no-host = 먼저 앉는 사람이 방장이 돼요.
lobby-seats-free = 아직 { $count }자리가 비어 있어요
lobby-start-with-bots = 봇 { $count }명과 함께 시작
lobby-start-as-we-are = 지금 { $count }명으로 시작
lobby-absent-title = 아직 안 온 사람이 있어요
lobby-absent = { $names } 님이 아직 안 왔어요. 지금 시작하면 올 때까지 봇이 대신할 수 있어요. 봇이 대신한 라운드는 그 사람의 기록에 들어가지 않아요.
lobby-wait = 기다리기
lobby-start-anyway = 그냥 시작하기
