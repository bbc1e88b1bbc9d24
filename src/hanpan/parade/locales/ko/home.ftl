home-parade-about = 2~6명. 행렬에 카드를 놓고, 되도록 적게 가져오세요.
