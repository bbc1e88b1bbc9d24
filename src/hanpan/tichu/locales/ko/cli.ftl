## judge

cli-judge-tichu =
    티츄에서 낼 수 있는지, 패스할 수 있는지 판정하거나 라운드 점수를 계산해요.
    예: hanpan judge tichu 9 9 --trick "7 7"
cli-judge-hand = 손에 든 카드 전부예요. 패스나 소원을 판정할 때 필요해요.
cli-judge-trick = 바닥에 나온 카드예요. 먼저 나온 것부터 여러 번 적을 수 있어요.
cli-judge-wish = 지금 걸려 있는 소원이에요.
cli-judge-out-of-turn = 이 사람 차례가 아닐 때 붙여요.
cli-judge-double-win = 이 테이블의 원투 점수예요. 기본은 200점이에요.
cli-judge-one-call = 한 팀에 한 명만 선언하는 테이블이에요.
cli-judge-no-grand = 라지 티츄 없이 하는 테이블이에요.
cli-judge-points = 0·2번 팀과 1·3번 팀의 카드 점수예요. 원투는 200 0이에요.
cli-judge-calls = 자리마다 선언한 점수예요(0, 100, 200).
cli-judge-first = 1등으로 나간 자리예요(0~3).
cli-judge-tichu-ask = 낼 카드나 “패스”를 적거나, --points를 붙여 주세요

## analyse

cli-analyse-tichu =
    티츄 패로 둘 수 있는 수를 좋은 순서로 보여 줘요. 나는 0번, 다음 사람은 1번, 파트너는 2번 자리예요.
    예: hanpan analyse tichu --hand "3 9 9 K dragon" --trick "7 7"
cli-position-hand = 손에 든 카드 전부예요.
cli-position-tichu-phase = 무엇을 정할 차례인지예요. 적지 않으면 8장은 라지 티츄, 14장은 교환으로 봐요.
cli-position-by = 맨 위 카드를 낸 자리예요.
cli-position-gone = 지난 트릭에 나온 카드예요. 기억나는 것만 적어도 돼요.
cli-position-given = 1, 2, 3번 자리에 준 카드예요.
cli-position-received = 1, 2, 3번 자리에서 받은 카드예요.
cli-position-counts = 1, 2, 3번 자리에 남은 카드 수예요.
cli-position-out = 이미 나간 자리예요. 나간 순서대로 여러 번 적을 수 있어요.
cli-position-calls = 내 자리부터 차례로 선언한 점수예요(0, 100, 200).
cli-position-score = 이번 라운드 전까지의 점수예요. 우리 팀부터 적어요.
cli-position-target = 목표 점수예요. 기본은 1000점이에요.

## bench

cli-bench-tichu_kernel = 티츄 커널
cli-bench-tichu_kernel_numba = 티츄 커널(Numba)
cli-bench-tichu_rules = 티츄 기본 규칙
cli-bench-tichu_rollouts = 티츄 롤아웃
cli-bench-tichu_rollouts_numba = Numba
