refusal-other_parade_run = { $file } 파일은 같은 --rounds, --seed 값으로 돌린 퍼레이드 학습의 결과가 아니에요. 덮어쓰지 않도록 다른 폴더를 골라 주세요.
