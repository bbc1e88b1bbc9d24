## `hanpan review`

review-file = 한판 기록이나 BrettspielWelt 로그 파일이에요.
review-seat = 복기할 자리예요. 0부터 세요.
review-round = 이 라운드만 복기해요. 파일 처음부터 1, 2, 3으로 세요.
review-progress = 복기하는 중: { $total }라운드 중 { $done }라운드 완료
review-seat-name = { $seat }번 자리
review-heading = { $round }라운드: { $result }

## `hanpan analyse`

analyse-file = 기록이나 로그에서 어떤 수를 두기 직전의 장면이에요.
analyse-seat = 수를 고를 자리예요. 0부터 세요.
analyse-move = 그 게임에서 몇 번째 수인지예요. `hanpan review`가 알려 주는 번호와 같아요.
analyse-round = 파일에 게임이 여럿이면, 살펴볼 게임의 아무 라운드나 적어 주세요.

## The board

board-title = 분석
board-moves = 가능한 모든 수
board-move = 수
board-working = 수마다 해 보는 중…
board-help = 그 아래는 최선과의 차이와 95% 범위예요. 안 보이는 카드를 { $fewest }~{ $most }가지로 나눠 놓고 해 본 결과예요.
board-all = { $count }수 모두 보기
board-equal-to = 아래 수와 비슷해요
board-ahead = 아래 수보다 { $size } 좋아요
board-behind = 아래 수보다 { $size } 나빠요
board-why-better = 더 좋은 수:
board-this = 고른 수
board-that = 비교한 수
board-against = 비교 기준
board-pin = 이 수를 기준으로 비교
board-unpin = 최선과 비교
board-try = 이 수로 이어 하기
board-size-points = { $size }점
board-size-outlook = { $size }만큼
board-groups = 손패 묶음
board-unseen = 안 보이는 카드가 있을 만한 곳
board-unseen-about = 그 줄의 카드를 한 장 이상 들고 있을 확률이에요.
board-assumed = 가정한 내용:

## Refusals

refusal-no_such_move = 그 장면에는 이 사람이 둔 수가 없어요.
refusal-no_such_review = 그런 게임이 없어요. 올린 파일은 30일 동안만 보관해요.
refusal-nothing_to_decide = 지금은 정할 것이 없어요.
refusal-hints_off = 이 테이블에서는 힌트를 쓸 수 없어요.
refusal-not_a_bot = 봇에게만 물어볼 수 있어요.
refusal-coach_busy = 코치가 지금 바빠요. 잠시 뒤에 다시 해 주세요.
refusal-coach_limit = 이 네트워크에서 코치를 너무 많이 불렀어요. 나중에 다시 해 주세요.
refusal-upload_too_long = 파일 하나에 게임은 { $games }개까지, 게임마다 { $rounds }라운드까지 올릴 수 있어요. 더 긴 파일은 hanpan review 명령을 써 주세요.

## Hints

coach-hint = 힌트
coach-hint-thinking = 생각하는 중…
coach-hints-on = 힌트를 쓸 수 있는 테이블이에요
coach-hints-always = 차례마다 힌트 보기
coach-hint-instead = 비교
coach-hint-close = 또는
coach-hint-numbers = 숫자로 보기
coach-tracker = 아직 안 나온 카드
coach-tracker-count = { $card }: 못 본 카드 { $count }장.
coach-tracker-held = { $name }에게 한 장 있어요.

## The review

coach-review = 복기
coach-review-whole = 전체 복기 열기
coach-review-going-on = 게임이 아직 진행 중이라, 끝난 라운드의 내 수만 보여 줘요.
coach-continue = 이어 하기
coach-review-looking = 라운드를 살펴보는 중…
coach-review-for = 복기할 사람
coach-progress = { $rounds }라운드 중 { $round }라운드를 살펴보는 중…
coach-graph-help = 한 수 둘 때마다 이 자리에서 내다본 값이에요. 그래프를 누르면 그 수를 분석해요.
coach-graph-summary = { $title }: 처음 { $first }, 마지막 { $last }
coach-mistakes = 실수 { $count }번
coach-finds = 좋은 수 { $count }번
coach-accuracy = 정확도 { $percent }%
coach-all-moves = { $count }수 모두의 평가
coach-round = { $round }라운드
coach-best = 최선
coach-equal = 비슷함
coach-worse = 아쉬움
coach-mistake = 실수
coach-good = 좋은 수
coach-hand = 손패
coach-played = 둔 수
coach-other-mistake = 더 좋은 수
coach-other-good = 비교한 수
coach-why = 이유
coach-by-bot = 이 자리에서 봇이 대신 한 { $count }수는 평가하지 않았어요.
coach-no-turning-points = 다른 수보다 뚜렷하게 나쁘거나 좋았던 수는 없어요.
coach-fair = 카드가 실제로 어떻게 놓였는지가 아니라, 그때 알 수 있었던 것만으로 평가해요.
coach-show-answer = 정답 보기
coach-hide-answer = 정답 가리기
coach-turning-points = 승부처
coach-try-again = 다시 해 보기
coach-see-position = 테이블 보기
coach-challenge = 도전장 보내기
coach-every-move = 한 수씩 보기
coach-move-of = { $count }수 중 { $number }수째
coach-earlier = 이전 수
coach-later = 다음 수
coach-play-from-here = 여기부터 하기
coach-back-to-review = 복기로 돌아가기

## Kinds of mistake

mistake-rash-call = 무리한 선언
mistake-missed-call = 놓친 선언
mistake-sank-call = 파트너의 선언을 망침
mistake-over-partner = 파트너의 패를 밟음
mistake-timid-pass = 소극적인 패스
mistake-needless-play = 기다리지 않고 냄
mistake-broke-hand = 족보를 깸
mistake-lead = 선에서 잘못 냄
mistake-too-low = 너무 낮게 냄
mistake-too-high = 너무 높게 냄
mistake-last-cards = 마지막 두 장을 잘못 고름
mistake-ending = 마지막 라운드 시점을 잘못 잡음
mistake-took-too-much = 점수를 너무 많이 가져옴
mistake-wrong-card = 아껴야 할 카드를 냄

## Uploading

coach-upload = 기록 파일 복기
coach-upload-about = 한판 기록이나 BrettspielWelt 로그를 골라 주세요. 파일은 이 서버에 30일 동안 보관되고, 복기 링크를 아는 사람은 누구나 볼 수 있어요.
coach-upload-about-here = 한판 기록이나 BrettspielWelt 로그를 골라 주세요. 파일은 이 기기에서만 읽고, 어디에도 보내지 않아요.
coach-upload-choose = 파일 고르기
coach-upload-reading = 읽는 중…
coach-upload-line = { $line }번째 줄: { $text }
coach-upload-warnings = 파일에서 이상한 곳을 찾았어요
coach-upload-rounds = { $rounds }라운드
coach-upload-who = 누구의 수를 볼까요?
coach-rounds = { $count }라운드

## Asking a bot

coach-ask-partner = { $name }에게 이유 묻기
coach-ask-bots = 봇에게 이유 묻기
coach-ask-about = 궁금한 수를 눌러 보세요.
coach-ask-nothing = 이 라운드에는 이 봇이 직접 고른 수가 없어요.
coach-ask-who = 물어볼 봇
coach-ask-regret-worse = 아래처럼 하는 편이 조금 더 나았어요.
coach-ask-regret = 그건 제 실수였어요. 아래처럼 하는 편이 나았어요.

## A second try

coach-retry-before = 처음 했을 때
coach-retry-now = 이번에
