# Progress and puzzles. `$unit` is `round`, or `game` for a game that has no rounds.

progress-title = 내 실력
progress-game = 게임
progress-none = 게임을 하면 전적, 봇과 견준 실력, 자주 하는 실수를 여기에서 볼 수 있어요.
progress-play = { $game } 하기
progress-about = 이 기록은 이 브라우저에만 저장돼요. 연습 게임, 같은 패 대결, 다시 해 본 판은 넣지 않아요.
progress-no-storage = 브라우저가 저장을 막고 있거나 저장 공간이 가득 찼어요.
progress-reviewing = 코치가 복기하고 있어요. { $count }{ progress-unit } 남았어요.
progress-review-older = 예전 { $count }{ progress-unit }도 복기하기
progress-unit =
    { $unit ->
        [game] 판
       *[round] 라운드
    }

## Level

progress-level = 봇과 견준 실력
progress-you = 나
progress-level-about = { $level } 봇과 비슷해요
progress-level-between = { $low } 봇과 { $high } 봇 사이예요
progress-level-from = { $low } 봇에서 { $high } 봇 정도예요
progress-level-above = { $level } 봇보다 잘해요
progress-level-below = 아직 { $level } 봇에는 못 미쳐요
progress-level-unsure = 아직 판단하기 일러요
progress-level-detail = 숫자는 내 자리에 { $level } 봇이 앉았을 때와 비교한 { progress-unit }당 점수예요. 혼자 봇과 한 최근 { $count }{ progress-unit } 기준이에요. 띠는 95% 범위이고, 많이 할수록 좁아져요.
progress-level-wanted = 혼자 봇과 { $count }{ progress-unit }만 더 하면 실력을 어림해 드려요.

## Results

progress-results = 전적
progress-against = 상대
progress-games-won = 이긴 게임
progress-rounds = 라운드
progress-edge = 점수 차
progress-edge-detail = 점수 차는 한 { progress-unit }에 상대보다 평균 몇 점을 더 잘했는지예요.
progress-mixed = 그 밖의 봇
progress-people = 사람과 함께
progress-calls = 내 선언
progress-calls-made = 횟수
progress-calls-won = 성공

## Mistakes

progress-accuracy = 정확도
progress-accuracy-about = 최선보다 뚜렷하게 나쁜 수가 없으면 100%예요.
progress-losses = 실수 때문에 본 손해
progress-lost-points = 한 { progress-unit }에 { $size }점
progress-lost-outlook = 한 { progress-unit }에 형세 { $size }
progress-size-points = { $size }점
progress-size-outlook = { $size }
progress-size-percent = { $size }%
progress-lately = 복기한 최근 { $count }{ progress-unit } 평균이에요.
progress-before = 그 전 { $count }{ progress-unit } 평균: { $size }
progress-bar = 막대 하나에 { $count }{ progress-unit }
progress-mistakes = 내 실수
progress-no-mistakes = 코치가 연습할 만한 실수를 찾지 못했어요.
progress-kind = 자주 하는 실수
progress-times = 횟수
progress-cost = 평균 손해

## Puzzles

progress-puzzles = 복습 문제
progress-puzzles-about = 내 게임에서 코치가 찾은 실수가 여기에 문제로 나와요.
progress-puzzles-due = 오늘의 복습 { $count }문제 풀기
progress-puzzles-next = 다음 복습: { $day }
progress-puzzles-count = 실수한 장면은 두 번 연속 맞힐 때까지 문제로 다시 나와요. 끝낸 문제는 { $solved }개, 남은 문제는 { $open }개예요.
progress-puzzles-done = 오늘 풀 문제는 더 없어요
progress-puzzle-from = { $day } 게임 · { $count }문제 남음
progress-puzzle-task = 좋은 수를 찾아보세요
progress-puzzle-right = 좋은 수예요
progress-puzzle-wrong = 더 좋은 수가 있어요
progress-puzzle-answer = 정답
progress-puzzle-yours = 내 답
progress-puzzle-then = 그때 둔 수
progress-puzzle-returns =
    { $days ->
        [1] 이 문제는 내일 다시 나와요.
       *[other] 이 문제는 { $days }일 뒤에 한 번 더 나와요.
    }
progress-puzzle-solved = 두 번 연속 맞혔어요. 이 문제는 끝이에요.
progress-puzzle-next = 다음
progress-puzzle-gone = 이 문제가 나온 게임을 여기에서는 열 수 없어요.
progress-puzzle-elsewhere = 아직 끝나지 않은 게임의 문제라 여기에서는 열 수 없어요. 하던 기기에서 게임을 끝낸 뒤 기록을 다시 가져와 주세요.
progress-puzzle-later = 다른 문제 풀기
progress-puzzle-drop = 이 문제 빼기

## The file

progress-backup = 백업과 복원
refusal-progress_damaged = 파일의 { $place } 부분이 손상돼서 가져오지 않았어요.
refusal-progress_level = 파일의 { $place }에 알 수 없는 봇 난이도({ $level })가 있어서 가져오지 않았어요. { $known } 중 하나여야 해요.
