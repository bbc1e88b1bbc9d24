refusal-bad_checkpoint = { $file } 파일은 이 버전에서 읽을 수 있는 체크포인트가 아니에요. 새로 시작하려면 다른 폴더를 고르세요.
refusal-checkpoint_seed = { $file } 파일은 다른 시드로 학습한 거예요. 이어서 하려면 --seed { $seed } 옵션을 붙이세요.
