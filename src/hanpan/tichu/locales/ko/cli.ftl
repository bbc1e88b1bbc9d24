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

## bench

cli-bench-tichu_kernel = 티츄 커널
cli-bench-tichu_kernel_numba = 티츄 커널(Numba)
cli-bench-tichu_rules = 티츄 기본 규칙
cli-bench-tichu_rollouts = 티츄 롤아웃
cli-bench-tichu_rollouts_numba = Numba
