arena-column-tichu_rate = Tichu
arena-column-tichu_made = made
arena-column-grand_rate = Grand
arena-column-grand_made = made
arena-column-double_win_rate = Double win
