train-game = tichu 또는 parade.
train-folder = 학습 결과를 보관할 폴더예요. 하던 학습이 있으면 이어서 해요.
train-rounds = 자가 대국을 모두 몇 라운드 할지 정해요. 기본값은 배포된 가중치를 만들 때와 같아요.
train-seed = 시드가 같으면 학습 결과도 같아요.
train-progress = 학습 중
train-done = 학습 결과를 { $folder } 폴더에 저장했어요.
train-needs-extra = 학습하려면 { $name } 패키지가 필요해요. 한판 폴더에서 실행하세요: pip install ".[train]"
train-cannot-write = { $folder } 폴더에 학습 결과를 저장할 수 없어요({ $cause }).
