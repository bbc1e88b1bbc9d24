## Results

progress-call-tichu = 스몰 티츄
progress-call-grand = 라지 티츄
