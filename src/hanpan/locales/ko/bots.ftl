refusal-unknown_level = “{ $name }” 난이도의 봇은 없어요. { $known } 중에서 골라 주세요.
refusal-unknown_bot = “{ $name }” 봇은 없어요. { $known } 중 하나를 고르거나, 파이썬 클래스는 module:Class, 프로그램은 exec:COMMAND 꼴로 적어 주세요.
refusal-bot_command = “{ $name }”: “exec:” 뒤에 명령을 적고, 따옴표는 모두 닫아 주세요.
refusal-bot_no_program = “{ $name }” 프로그램이 없거나 실행할 수 없어요. 스크립트라면 "exec:python bot.py"처럼 인터프리터도 함께 적어 주세요.
refusal-bot_not_loaded = “{ $name }” 봇을 불러오지 못했어요: { $cause }
refusal-bot_raised = { $cause }
refusal-bot_exited = 프로그램이 끝나 버렸어요(종료 코드 { $status }).
refusal-bot_hung = { $seconds }초 안에 답이 없었어요. 한 줄을 쓸 때마다 출력을 flush해야 해요. 시간은 --timeout으로 늘릴 수 있어요.
refusal-bot_not_json = JSON이 아닌 줄이 왔어요: “{ $text }”. 답이 아닌 내용은 표준 오류로 출력해 주세요.
refusal-bot_no_move = 수도 아니고 legal 목록의 번호도 아닌 답이 왔어요: “{ $text }”
refusal-needs_extra = 한판의 선택 기능이 필요해요. 이렇게 설치해 주세요: pip install "hanpan[{ $extra }]"
refusal-arena_no_scheduler = “{ $address }”에서 Dask 스케줄러가 응답하지 않아요. “dask scheduler”로 시작한 뒤, 거기에 나온 주소를 적어 주세요.
refusal-arena_no_workers = “{ $address }”의 Dask 스케줄러에 워커가 없어요. “dask worker { $address }” 명령으로 시작해 주세요.
refusal-arena_worker_lost = 워커에 문제가 생겼어요({ $cause }). 모든 워커에 같은 버전의 한판과 넉넉한 메모리가 있어야 해요.
refusal-bad_own_bot = “{ $text }” 부분은 NAME=SPEC 꼴이어야 해요. Mine=eager:Eager처럼 { $most }자까지의 이름 뒤에 module:Class나 exec:COMMAND를 적어요.
refusal-own_bot_twice = 이름이 “{ $name }”인 봇이 둘이에요. 서로 다른 이름을 붙여 주세요.
refusal-own_bot_plays_nothing = “{ $name }” 봇이 어느 게임에서도 처음 몇 수를 두지 못했어요({ $causes }). hanpan arena로 먼저 시험해 보세요.

serve-bot = 직접 만든 봇을 이 이름으로 대기실에서 고를 수 있게 해요. SPEC은 module:Class나 exec:COMMAND예요. 여러 번 적을 수 있어요.
serve-bot-offered = 대기실에서 “{ $name }” 봇을 고를 수 있어요: { $games }

arena-game = tichu 또는 parade.
arena-bots = random, beginner, casual, strong, expert, module:Class, exec:COMMAND. 티츄는 팀마다 하나씩 둘, 퍼레이드는 자리마다 하나씩 적어요.
arena-deals = 패를 몇 번 돌릴지 정해요. 같은 패를 자리를 바꿔 가며 한 번씩 쳐요. 적지 않으면 { $usual }번이에요.
arena-matches = 라운드 대신 티츄 경기를 끝까지 이만큼 해요.
arena-seed = 시드가 같으면 패도 결과도 같아요.
arena-jobs = 이 컴퓨터의 코어를 몇 개 쓸지 정해요.
arena-scheduler = 이 주소의 Dask 클러스터에 나눠서 돌려요.
arena-timeout = module:Class 봇과 exec: 봇이 한 수에 쓸 수 있는 시간(초)이에요.
arena-records = 게임마다 기록을 이 폴더에 저장해요.
arena-worst = 첫 번째 봇이 가장 못한 패 { $count }개를 hanpan review로 복기할 수 있게 이 폴더에 저장해요.
arena-worst-unsaved = { $name } 봇이 가장 못한 패: { $numbers }. --worst 폴더를 붙이면 복기할 수 있게 저장해요.
arena-worst-saved = { $name } 봇이 가장 못한 패와, 같은 카드를 받은 상대와의 게임당 점수 차예요.
arena-bot-a-team = { $game }에는 팀마다 하나씩, 봇 { $teams }개가 필요해요. 지금은 { $count }개예요. 공백이 있는 exec: 명령은 따옴표로 묶어 주세요.
arena-bot-a-seat = { $game }에는 자리마다 하나씩, 봇이 { $least }~{ $most }개 필요해요. 지금은 { $count }개예요.
arena-no-matches = { JOSA($game, "은/는") } 한 번 나눈 패가 곧 한 게임이에요. --matches 대신 --deals를 써 주세요.
arena-deals-or-matches = --deals와 --matches 중 하나만 적어 주세요.
arena-bad-timeout = --timeout은 0초보다 길고 3600초 이하여야 해요.
arena-folder-used = { $folder } 폴더에 이미 대전 기록이 있어요. 덮어쓰지 않도록 다른 폴더를 골라 주세요.
arena-playing = 대전 중
arena-fault = { $place }번 봇({ $name })이 { $kind ->
        [crashed] 오류로 멈춰서
        [hung] 답을 하지 않아서
       *[illegal] 규칙에 어긋난 수를 내서
    } random이 { $count }번 대신했어요. { $deal }번째 패에서 처음 그랬어요: { $cause }
arena-speeds = 한 수에 걸린 시간: { $speeds }
arena-column-bot = 봇
arena-column-points = 평균 점수
arena-column-wins = 승률
arena-column-fallbacks = 대신한 수
arena-margin = { $name }: { $rounds }라운드 동안 라운드당 { $margin }점이에요(95% 신뢰구간).
arena-match-wins = { $name }: { $matches }경기 승률은 { $share }예요.
arena-too-close = 아직 우열을 가리기 어려워요. 패를 네 배로 늘리면 구간이 절반으로 줄어요.
arena-games = { $games }게임의 결과와 95% 신뢰구간이에요. 실력이 같다면 승률은 { $chance }예요.
