## hanpan script

script-game = tichu(티츄) 또는 parade(퍼레이드).
script-minutes = 소리 내어 읽는 데 걸리는 시간(분).
script-bad-minutes = --minutes에는 3이나 10만 쓸 수 있어요(입력한 값: { $minutes }).
script-heading = { $game } { $minutes }분 설명
script-brackets = {"["}대괄호 안은 읽지 않는 안내예요.]
script-show = 보여 줄 카드: { $cards }

## hanpan export

export-site = 어느 웹 호스팅의 어느 경로에 올려도 되는 정적 사이트를 만들어요.
export-folder = 사이트를 만들 폴더. 원래 있던 다른 파일은 건드리지 않아요.
export-server = ‘친구와 하기’를 누르면 연결할 한판 서버의 주소예요.
export-no-folder = 사이트를 만들 폴더를 적어 주세요. 예: hanpan export site my-site
export-done =
    { $path }에 파일 { $count }개를 만들었어요.
    폴더를 웹 호스팅에 올린 다음, 그 주소의 카페용 페이지에서 테이블 카드를 인쇄해 주세요.
refusal-export_not_folder = { $path }: 폴더가 아니라 파일이에요. 사이트를 만들 폴더를 적어 주세요.
refusal-export_bad_server = “{ $text }”: 웹 주소가 아니에요. 서버 주소를 https://hanpan.example.org처럼 적어 주세요.
refusal-export_into_client = { $path }: 한판 프로그램이 쓰는 폴더예요. 다른 폴더를 적어 주세요.
refusal-export_in_the_way = { $path }: 한판이 만든 파일이 아니거나 그 뒤에 수정된 파일이라 덮어쓰지 않았어요. 바뀐 것은 없어요. 이 파일을 옮기거나 다른 폴더를 적어 주세요.
refusal-export_list_unreadable = { $path }: 내보낸 파일 목록이 손상됐거나 더 최신 버전의 한판에서 만든 거예요. 바뀐 것은 없어요. 빈 폴더에 내보내 주세요.
refusal-export_no_client = 웹 페이지가 빌드되어 있지 않아요. 소스에서 실행 중이라면 web/에서 “npm run build”를 먼저 실행해 주세요.
