## hanpan script

script-line = 행렬 맨 앞부터 { $cards }
