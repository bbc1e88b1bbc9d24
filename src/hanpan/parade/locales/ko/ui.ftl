ui-parade = 퍼레이드
