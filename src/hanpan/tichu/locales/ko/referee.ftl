referee-title-tichu = 티츄 심판

referee-question = 질문
referee-topic-combination = 족보가 맞나요?
referee-topic-beats = 이길 수 있나요?
referee-topic-wish = 소원, 꼭 내야 해요?
referee-topic-score = 점수 계산
referee-place-top = 바닥 카드
referee-place-play = 낼 카드
referee-place-hand = 내 손패
referee-tap-below = 아래에서 골라요
referee-tap-here = 여기를 눌러요
referee-empty-table = 없음(내가 선)
referee-give-top = 바닥 맨 위에 놓인 카드를 눌러 주세요.
referee-give-play = 내려는 카드를 눌러 주세요.
referee-give-hand = 손에 든 카드를 눌러 주세요. 바닥 카드가 있으면 그것도 넣어 주세요.
referee-give-wish = 소원으로 부른 숫자를 골라 주세요.
referee-turn-to-top = 이제 ‘바닥 카드’를 누르고 카드를 골라 주세요.
referee-turn-to-play = 바닥 카드를 다 골랐으면 ‘낼 카드’를 눌러 주세요.
referee-too-many = 카드는 14장까지만 들 수 있어요.
referee-bad-top = 바닥에 놓인 카드가 족보에 맞지 않아요. 바닥 카드부터 확인해 주세요.
referee-wish = 소원
referee-choose = 고르기…
referee-phoenix-alone = 봉황 바로 밑의 카드
referee-phoenix-led = 없음
referee-phoenix-joined = 봉황이 대신한 숫자
referee-give-phoenix-alone = 봉황 바로 밑의 카드에 따라 달라요. 위에서 골라 주세요. 선으로 냈다면 ‘없음’이에요.
referee-give-phoenix-joined = 바닥의 봉황은 두 가지로 볼 수 있어요. 낸 사람이 말한 숫자를, 말이 없었다면 높은 쪽을 골라 주세요.
referee-wish-binds = 네, { JOSA(rank, "을/를") } 낼 수 있으니 꼭 내야 해요.
referee-wish-example = 예: { $example }.
referee-wish-bomb = 네, 폭탄({ $example })을 써서라도 내야 해요.
referee-wish-dog = 네, 개가 넘겨준 선을 받았다면 { JOSA(rank, "을/를") } 꼭 넣어서 내야 해요.
referee-wish-or-bomb = 소원 숫자가 없는 폭탄을 대신 내도 돼요.
referee-wish-unless-met = 누가 이미 소원을 들어줬다면 안 내도 돼요.
referee-wish-met = 아니요. 바닥에 { JOSA(rank, "이/가") } 나와서 소원은 이미 풀렸어요.
referee-wish-free = 아니요. 진짜 { JOSA(rank, "을/를") } 넣어 낼 수 있는 족보가 없어요. 다른 카드를 내거나 패스해도 돼요.
referee-wish-free-lead = 아니요. 진짜 { JOSA(rank, "이/가") } 없으니 원하는 족보를 내세요.
referee-wish-free-dog = 아니요. 진짜 { JOSA(rank, "이/가") } 없으니, 개가 넘겨준 선을 받았다면 원하는 족보를 내세요.
referee-seat-0 = 나
referee-seat-1 = 오른쪽 상대
referee-seat-2 = 파트너
referee-seat-3 = 왼쪽 상대
referee-stake-0 = 선언 없음
referee-stake-100 = 스몰 티츄
referee-stake-200 = 라지 티츄
referee-first = 1등
referee-card-points = 카드 점수
referee-us-them = 우리 { $ours }, 상대 { $theirs }
referee-our-double-win = 우리 팀 원투
referee-their-double-win = 상대 팀 원투
referee-scored = 우리 팀은 { $ours }점, 상대 팀은 { $theirs }점이에요.

## What can I play?

hand-fill-hand =
    { $count ->
        [0] 손에 든 카드를 모두 눌러 주세요. 화면은 혼자만 보세요.
       *[other] { $count }장을 골랐어요. 다시 누르면 빠져요.
    }
hand-fill-top = 마지막에 나온 카드만 눌러 주세요.
hand-is-held = 내 손에 있는 카드라서 바닥에 놓을 수 없어요.
hand-tap-table = 눌러서 앞사람 카드 넣기
hand-clear-table = 바닥 비우기
hand-no-wish = 없음
hand-played-out = 손패에서 { $count }장을 뺐어요.
