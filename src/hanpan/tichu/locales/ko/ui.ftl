ui-tichu = 티츄
ui-card-mahjong = 참새
ui-card-dog = 개
ui-card-phoenix = 봉황
ui-card-dragon = 용
