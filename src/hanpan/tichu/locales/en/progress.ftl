## Results

progress-call-tichu = Tichu
progress-call-grand = Grand Tichu
