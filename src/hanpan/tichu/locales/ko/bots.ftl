arena-column-tichu_rate = 스몰 티츄
arena-column-tichu_made = 성공
arena-column-grand_rate = 라지 티츄
arena-column-grand_made = 성공
arena-column-double_win_rate = 원투
