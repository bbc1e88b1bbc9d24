## A set

sets-kind-set = 같은 패 대결
sets-kind-daily = 오늘의 한판
sets-kind-weekly = 주간 대결
sets-kind-challenge = 도전장
sets-title-set = { $game } 같은 패 대결
sets-title-daily = 오늘의 { $game }
sets-title-weekly = 이번 주 { $game }
sets-title-challenge = { $name } 님이 보낸 도전장
sets-title-nameless-challenge = 친구가 보낸 도전장
sets-title-own-challenge = 내가 보낸 도전장
sets-deals = { $count }판
sets-seats = { $count }인용
sets-players = { $count }명 참가
sets-bots = { $levels } 봇
sets-with-hints = 힌트 있음
sets-no-hints = 힌트 없음
sets-about = 모두가 같은 자리에서 같은 카드로 같은 봇과 겨뤄요. 기회는 판마다 한 번이고, 그 판을 끝내면 다른 사람들의 점수가 보여요.
sets-bots-changed = 이 대결은 다른 버전의 봇으로 만들어졌어요. 나와 같은 봇을 상대한 사람들끼리만 순위를 매겨요.
sets-name = 순위표에 나올 이름
sets-name-optional = 순위표에 나올 이름 (선택)
sets-start = 카드 받기
sets-play = { $deals }판 중 { $deal }판째 시작
sets-continue =
    { $deals ->
        [1] 이어 하기
       *[other] { $deals }판 중 { $deal }판째 이어 하기
    }
sets-cards-known = 이미 본 카드라서, 직접 해 봐도 순위에는 들지 않아요.
sets-play-too = 순위 없이 이 카드로 해 보기
sets-compare = 점수 비교
sets-next = 다음 판

## Results

sets-deal = { $deal }판째
sets-par = 기준 점수
sets-par-is = 기준 점수는 고수 봇이 내 자리에서 낸 점수예요.
sets-against-par = 기준 대비
sets-best = 가장 좋은 점수
sets-finished = 끝냄
sets-begun = 하는 중
sets-hidden = 내가 끝낸 판의 점수만 보여요.
sets-tap-a-score = 친구의 점수를 누르면 어디서 나와 다르게 했는지 볼 수 있어요.
sets-by-link = 친구의 결과는 친구가 보낸 링크를 열면 들어와요.
sets-par-ahead = 기준 점수보다 { $points }점 앞섰어요
sets-par-behind = 기준 점수보다 { $points }점 뒤졌어요
sets-par-level = 기준 점수와 같아요
sets-lead = { $name } 님이 { $points }점 차로 1위예요
sets-lead-own = 내가 { $points }점 차로 1위예요
sets-lead-shared = 공동 1위예요
sets-other-bots = 봇 버전 { $version }
sets-other-bots-why = 봇이 달라서 기준 점수와 순위를 따로 매겨요.
sets-unranked = 순위 밖 기록
sets-unranked-why = 조건이 달랐던 기록이에요. 다른 사람들과 함께 했거나, 게임 중간의 라운드였거나, 예전 버전의 봇을 상대한 경우가 그래요.
sets-earlier-answers = 이 도전장에 온 답장
sets-friend = 친구
sets-difference-move = { $name } 님이 처음으로 다르게 한 곳
sets-difference-same = { $name } 님도 끝까지 나와 똑같이 했어요.
sets-difference-bots = 둘이 똑같이 하던 중에 다른 자리에서 먼저 다르게 해서, 비교할 수가 없어요.
sets-difference-unknown = 점수만 전달받았어요. 수를 비교하려면 { $name } 님이 직접 보낸 링크를 열어 주세요.
sets-to-board = 분석판에서 비교하기

## Making and sending

sets-new = 친구들과 할 대결 만들기
sets-new-about = 친구들이 각자 편한 때에 같은 자리, 같은 카드로 해 보고 순위를 매겨요. 카드 탓은 할 수 없어요.
sets-game = 게임
sets-how-many = 판 수
sets-table-size = 인원
sets-level = 봇 실력
sets-title = 대결 이름 (선택)
sets-make = 대결 만들기
sets-yours = 내 대결
sets-challenge-about = 친구가 이 자리에서 같은 카드로, 내가 상대한 것과 같은 실력의 봇과 겨뤄요. 점수는 친구가 끝낸 뒤에 보여요.
sets-challenge-make = 도전장 만들기
sets-invite = 친구 초대하기
sets-send-results = 내 결과 보내기
sets-link = 대결 링크
sets-link-to-server = 링크를 연 사람은 누구나 참가할 수 있고, 결과는 여기에 저절로 나와요. 링크만으로는 카드를 알 수 없어요.
sets-link-with-results = 링크에는 대결과 내가 가진 모든 결과가 들어 있어요. 친구도 끝낸 뒤에 같은 방법으로 결과를 보내 주면 돼요.
sets-invitation = 같은 { $game } 카드로 더 잘할 수 있을까요?

## A club's weekly set

sets-weekly-about = 월요일마다 새 카드가 나와요. 회원들은 그 주 안에 각자 휴대폰으로 하면 돼요.
sets-weekly-start = 주간 대결 시작하기
sets-weekly-stop = 이 주간 대결 그만두기
sets-weekly-none = 이 모임에 없는 주간 대결이에요.
sets-weekly-who = 누구로 참가할까요?
sets-weekly-guest = 손님
sets-weekly-open = 이번 주 대결 열기
sets-weekly-weeks = 참가한 주
sets-weekly-points = 승점
sets-weekly-scoring = 한 주가 끝나면 반영돼요. 모든 판을 끝내면 1점, 나보다 뒤진 회원 한 명마다 1점을 받아요. 최근 12주를 합산해요.
