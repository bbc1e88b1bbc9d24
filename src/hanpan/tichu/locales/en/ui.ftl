ui-tichu = Tichu
ui-card-mahjong = Mah Jong
ui-card-dog = Dog
ui-card-phoenix = Phoenix
ui-card-dragon = Dragon
