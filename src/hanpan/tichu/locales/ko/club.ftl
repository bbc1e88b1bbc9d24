## Standings

club-count-tichu_called = 스몰 티츄 선언
club-count-tichu_made = 스몰 티츄 성공
