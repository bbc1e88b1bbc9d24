## My games

games-title = 내 게임
games-open = 하던 게임
games-finished = 끝난 게임
games-none = 아직 게임 기록이 없어요
games-none-detail = 게임을 하면 여기에서 이어 하거나 다시 볼 수 있어요.
games-play = { $game } 한판
games-this-browser = 계정 없이, 이 브라우저에서 한 게임을 보여 드려요.
games-server-away = 서버에 있는 게임은 다시 연결되면 나타나요.
games-lobby = 시작 전
games-playing = 진행 중
games-won = 승리
games-drawn = 무승부
games-lost = 패배
games-over = 끝남
games-given-up = 그만둠
games-played-part =
    { $played ->
        [0] 참여 안 함
       *[other] { $rounds }라운드 중 { $played }라운드 참여
    }
games-daily = 오늘의 한판
games-challenge = 도전장
games-set = 같은 패 대결
games-weekly = 주간 대결
games-position = 이어서 해 보기
games-to-position = 처음 상황
games-retry = 다시 해 보기
games-result = 결과
games-first-try = 처음 한 판
games-uploads = 복기한 파일
games-review = 복기
games-review-file = 기록 파일 복기
games-continue = 이어서 하기
games-rounds = { $count }라운드

## Replay

games-step-back = 한 수 뒤로
games-step-forward = 한 수 앞으로
games-autoplay = 자동 재생
games-pause = 일시 정지
games-move = 진행 위치
games-round = { $round }라운드
games-choose-round = 라운드 고르기
games-hands = 모두의 손패
games-hands-detail = 사람을 누르면 그 자리에서 본 화면으로 바뀌어요.
games-no-cards = 카드가 없어요
