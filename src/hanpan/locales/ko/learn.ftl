## The choice of how to learn

learn-title = { $game } 배우기
learn-alone = 혼자 해 보며 배우기
learn-continue = 이어서 배우기
learn-resume = { $game } 이어서 배우기
learn-table = 다 같이 배우기
learn-table-detail = 폰을 가운데 두고 실제 카드로 따라 해요
learn-lessons = 레슨
learn-puzzles = 퍼즐
learn-done = 완료
learn-rules = 규칙과 용어
learn-first-game = 봇과 첫 게임 하기
learn-first-game-short = 봇과 첫 게임 하기 (짧게 { $target }점까지)
learn-started-over = 배운 기록을 지웠어요.
learn-start-over = 기록 지우고 처음부터
# The lessons call these players by name.
learn-player =
    { $seat ->
        [0] 나
        [1] 민수
        [2] 지민
        [3] 소라
        [4] 하준
       *[5] 유나
    }

## A lesson

lesson-heading = 레슨 { $number }/{ $count } · { $title }
lesson-puzzle-heading = 퍼즐 { $number }/{ $count } · { $title }
lesson-right = 좋아요!
lesson-watch = 잠깐 지켜보세요…
lesson-skip = 빨리 넘기기
lesson-tap-next = 위의 ‘다음’을 눌러 주세요.
lesson-tap-glowing = 반짝이는 곳을 눌러 보세요.
lesson-answer-first = 먼저 위의 질문에 답해 주세요.
lesson-restart = 처음부터 다시
lesson-all = 레슨 목록
lesson-all-done = 이제 한 판 할 수 있어요!
lesson-all-done-detail = 첫 게임에 필요한 규칙은 다 배웠어요. 처음에 자주 헷갈리는 부분은 퍼즐로 확인해 보세요.
lesson-to-puzzles = 짧은 퍼즐 { $count }개 풀기
lesson-puzzles-done = 마지막 퍼즐까지 풀었어요
lesson-puzzles-done-detail = 이제 실전이에요.

## The table guide

guide-title = { $game } 다 같이 배우기
guide-for = { $players }인 규칙
guide-read-aloud = 소리 내어 읽어 주기
guide-previous = 이전 단계
guide-check = 잠깐 퀴즈
guide-right = 정답이에요!
guide-wrong = 다시 생각해 보세요
guide-may-sleep = 화면이 저절로 꺼질 수 있어요. 휴대폰 설정에서 자동 잠금 시간을 늘려 주세요.
guide-resumed = 보던 곳부터 이어서 봐요.
guide-from-start = 처음부터
guide-skip = 건너뛰기
guide-to-help = 게임 계속하기
guide-before-next-round = 다음 라운드 전에 { $part } 배우기
guide-to-pad = 점수판 열기
guide-back = 안내로 돌아가기

## The film

film-title = { $game } 설명 영상
film-detail = 보기만 하면 되는 규칙 설명
film-chapters = 목차
film-pause = 일시 정지
film-play = 재생
film-back = 이전 장면
film-forward = 다음 장면
film-again = 다시 보기
film-end = 설명은 여기까지예요
film-end-detail = 이제 카드를 꺼내세요. 첫 판은 이 폰이 하나씩 안내해 드려요.
film-to-guide = 실제 카드로 시작하기

## The round's help

help-title = { $game } 도움말
help-detail = 실제 카드로 하다가 헷갈릴 때 바로 봐요
help-ask = 규칙 물어보기
help-hand = 뭘 낼 수 있나요?
help-hand-scan = ‘뭘 낼 수 있나요?’를 여는 QR 코드
help-hand-detail = 내 카드가 남에게 보이지 않게 각자 자기 폰으로 찍으세요. 손에 든 카드를 누르면 낼 수 있는 것을 알려 드려요.
help-hand-here = 이 폰에서 열기
help-rules = 전체 규칙
help-pad = 점수판
help-done = 알겠어요

## Pictures

figure-points = { $points }점
figure-you = 나
figure-partner = 파트너
figure-opponent = 상대
figure-dealer = 딜러
figure-dummy = 더미
figure-seats-3 = 딜러의 맞은편이 더미이고, 양옆에 상대가 앉아요.
figure-seats-6 = 여섯 명이 두 팀으로 나뉘어 번갈아 둘러앉아요.
figure-seats-none = 맞은편에 파트너, 양옆에 상대가 앉아요.
figure-seats-turn = 차례는 나, 오른쪽, 파트너, 왼쪽 순서로 돌아요.

## The rules page

reference-title = { $game } 규칙
reference-contents = 목차
reference-found =
    { $count ->
        [0] 찾지 못했어요. 다른 말로 물어보세요.
       *[other] 가장 가까운 규칙 { $count }개예요
    }
reference-whole-rule = 규칙 전체 보기
reference-these-cards = 심판에게 카드 보여 주기
reference-glossary = 용어
reference-also = 다른 말: { $words }
reference-referee = 그래도 헷갈리면 심판에게 물어보기
