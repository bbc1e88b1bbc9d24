cli-about = 한판: 티츄와 퍼레이드를 배우고, 즐기고, 점수까지 계산해요.
cli-about-serve = 사이트를 열어요. 게임 테이블, 배우기, 점수판을 쓸 수 있어요.
cli-about-judge = 낼 수 있는 카드인지, 점수가 얼마인지 판정해요.
cli-about-replay = 기록과 BrettspielWelt 로그의 모든 수를 검사하고 라운드 점수를 계산해요.
cli-about-analyse = 한 장면에서 둘 수 있는 모든 수를 숫자로 비교해요.
cli-about-review = 끝난 게임에서 승부처를 찾아요.
cli-about-script = 게임을 설명할 때 읽어 줄 대본을 보여 줘요.
cli-about-export = 배우기, 규칙, 점수판을 정적 사이트로 내보내요.
cli-about-arena = 봇끼리 겨루게 해서 실력을 재요.
cli-about-train = 티츄 신경망을 학습시켜요.
cli-about-bench = 엔진이나 서버의 속도를 재요.
cli-about-backup = 데이터베이스를 백업해요. 서버가 켜져 있어도 괜찮아요.
cli-more = 명령마다 “hanpan 명령 --help”로 설명을 볼 수 있어요. 영어로 보려면 --lang en을 붙이세요.
cli-usage = 사용법:
cli-arguments = 인자:
cli-options = 옵션:
cli-commands = 명령:
cli-help = 이 도움말을 보여 줘요.
cli-required = {"[필수]"}
cli-default = {"["}기본값: { $value }]
cli-some-options = {"[옵션]"}
cli-some-command = 명령
cli-lang = 모든 명령에 --lang ko나 --lang en을 붙일 수 있어요.
cli-json = 프로그램이 읽기 좋게 JSON으로 답해요.
cli-warning = 주의: { $text }
cli-bad-lang = --lang에는 ko나 en만 쓸 수 있어요: “{ $text }”
cli-unknown-command = “{ $text }” 명령은 없어요. 쓸 수 있는 명령: { $known }
cli-bad-call =
    { $cause }
    도움말: hanpan { $command } --help
cli-missing-value = { $name } 값이 필요해요.
cli-bad-value = { $name } 값이 올바르지 않아요({ $cause }).
cli-bad-option = { $name } 옵션은 없거나 값이 빠졌어요.
cli-bad-arguments = 명령을 이해할 수 없어요({ $cause }).
cli-system-error = 시스템이 요청을 거절했어요: { $cause }

## replay

cli-replay-files = 한판 기록이나 BrettspielWelt 로그 파일이에요.
cli-replay-round = { $file } { $round }라운드: { $points }

## judge

cli-judge-batch = 한 줄에 하나씩 적은 JSON 질문에 JSON으로 답해요.
cli-judge-file = 질문이 든 파일이에요. -는 표준 입력이에요.
cli-judge-cards = 내려는 카드예요.

## serve

cli-db = sqlite:///경로 또는 postgresql://... 형식이에요. 적지 않으면 HANPAN_DB나 사용자 데이터 폴더의 파일을 써요.
cli-serve-port = 사용할 포트예요. 0이면 비어 있는 포트를 골라요.
cli-serve-lan = 같은 네트워크의 휴대폰도 접속할 수 있게 하고 QR 코드를 보여 줘요.
cli-serve-share = 멀리 있는 친구도 들어올 수 있는 HTTPS 주소를 받아요. 서버를 끌 때까지 쓸 수 있고, cloudflared 프로그램이 필요해요.
cli-serve-address-header = 앞단의 프록시가 X-Forwarded-For가 아닌 헤더로 방문자의 주소를 알려 줄 때, 그 헤더의 이름을 적어요.
cli-serve-host = 접속을 받을 주소를 직접 정해요.
cli-serve-origin = 앞단의 프록시가 Host 헤더를 바꿀 때, 사이트의 공개 주소를 적어요.
cli-serve-open-metrics = 다른 컴퓨터에서도 /metrics를 읽을 수 있게 해요.
cli-serve-limit = sockets=200처럼 한도를 바꿔요. 여러 번 적을 수 있어요.
cli-serve-address = 한판 주소: { $address }
cli-serve-database = 게임 저장 위치: { $database }
cli-serve-phones = 같은 네트워크의 휴대폰에서는 이 주소로 들어오세요: { $address }
cli-serve-alone = 지금은 이 컴퓨터에서만 열 수 있어요. 같은 와이파이의 휴대폰과 하려면 --lan을, 멀리 있는 친구와 하려면 --share를 붙이세요.
cli-serve-no-network = 이 컴퓨터가 네트워크에 연결되어 있지 않아서 휴대폰으로 접속할 수 없어요. 와이파이에 연결한 뒤 다시 실행해 주세요.
cli-serve-stop = 끝내려면 Ctrl+C를 누르세요.
cli-serve-share-alone = --share와 { $flag } 옵션은 함께 쓸 수 없어요. 모두 공유 주소로 들어오면 돼요.
cli-serve-asking = Cloudflare에서 주소를 받는 중이에요…
cli-serve-friends = 친구들에게 이 주소를 보내 주세요. 서버를 끌 때까지 쓸 수 있어요: { $address }
cli-serve-returning = 주소는 켤 때마다 바뀌어요. 전에 왔던 친구에게 자리, 점수판, 모임을 돌려주려면 여기를 여세요: { $address }
cli-serve-connected = 터널이 연결됐어요. 이제 친구들이 들어올 수 있어요.
refusal-tunnel_missing =
    --share를 쓰려면 Cloudflare의 무료 프로그램 cloudflared가 필요해요. 아래 명령으로 설치한 뒤, 터미널을 새로 열어 다시 실행해 주세요.
    { $install }
    다른 설치 방법: https://github.com/cloudflare/cloudflared/releases
refusal-tunnel_failed =
    터널을 열지 못했어요. 이 컴퓨터의 인터넷 연결을 확인해 주세요. 회사나 학교에서는 터널을 막아 두기도 해요. cloudflared의 메시지:
    { $cause }
refusal-tunnel_too_many =
    이 네트워크에서 주소를 너무 자주 받았어요. 몇 분 뒤에 다시 해 주세요. cloudflared의 메시지:
    { $cause }
refusal-tunnel_silent = { $seconds }초를 기다려도 cloudflared가 주소를 주지 않았어요. 이 컴퓨터의 인터넷 연결을 확인하고 다시 해 주세요.
refusal-tunnel_not_connected = 터널이 연결되지 않아서 지금은 친구들이 들어올 수 없어요. 계속 다시 연결하고 있어요. 오래 걸리면 인터넷 연결을 확인하거나, 7844번 포트를 막지 않는 네트워크에서 해 보세요. { $cause }
refusal-tunnel_ended =
    터널이 끊겨서 서버를 껐어요. 게임은 저장되어 있어요. 다시 실행한 뒤 새 주소를 친구들에게 보내 주세요. cloudflared의 메시지:
    { $cause }
refusal-port_in_use = { $port }번 포트를 다른 프로그램이 쓰고 있어요. 그 프로그램을 끄거나, --port { $other }처럼 다른 포트를 골라 주세요.
refusal-port_forbidden = { $port }번 포트를 쓸 권한이 없어요. --port { $other }처럼 다른 포트를 골라 주세요.
refusal-bad_host = “{ $host }”: 이 컴퓨터의 주소가 아니에요. --host를 빼거나 --lan을 써 보세요.
refusal-bad_limit = “{ $text }”: 한도는 이름=숫자(1 이상)로 적어 주세요. 쓸 수 있는 이름: { $known }
refusal-bad_database_url = 데이터베이스는 sqlite:///경로 또는 postgresql://사용자@호스트/이름 형식으로 적어 주세요.
refusal-postgres_extra = PostgreSQL을 쓰려면 드라이버가 필요해요. 한판 폴더에서 실행해 주세요: pip install ".[postgres]"
refusal-database_unwritable = 데이터베이스 { $database }에 쓸 수 없어요({ $cause }). 디스크 공간과 쓰기 권한을 확인하거나, --db sqlite:///경로로 다른 위치를 골라 주세요.
refusal-database_unreachable = 데이터베이스 { $database }에 접속할 수 없어요({ $cause }). PostgreSQL이 켜져 있는지, 데이터베이스가 있는지, 이 사용자에게 쓰기 권한이 있는지 확인해 주세요.
refusal-database_newer = 데이터베이스 { $database }: 더 최신 버전의 한판이나 다른 프로그램이 만든 것이라 건드리지 않았어요. 한판을 업데이트하거나 --db로 다른 것을 골라 주세요.

## backup

cli-backup-to = 새로 만들 SQLite 파일이나, 비어 있는 데이터베이스의 주소예요.
cli-backup-done = { $rows }행을 복사했어요: { $database }
refusal-database_missing = { $database }에는 아직 아무것도 없어요. --db로 서버가 쓰는 데이터베이스를 알려 주세요.
refusal-database_not_empty = { $database }에 이미 데이터가 있어서 건드리지 않았어요. 비어 있는 데이터베이스를 알려 주세요.
refusal-backup_exists = { $file } 파일이 이미 있어서 건드리지 않았어요. 다른 이름을 골라 주세요.
refusal-backup_other_version = { $database }: 다른 버전의 한판이 쓰던 데이터베이스예요. 그 버전으로 백업하거나, 이 버전으로 서버를 한 번 켠 뒤에 해 주세요.
refusal-backup_failed = 복사하지 못해서 아무것도 남기지 않았어요({ $cause }).

## bench

cli-bench-engine = CPU 1초에 라운드를 몇 판 두는지 재요. 커널과 기본 규칙을 OpenSpiel, RLCard, Numba와 비교해요.
cli-bench-server = 이 컴퓨터에 서버를 따로 띄워 많은 테이블을 돌리고, 단순한 에코 서버와 비교해요.
cli-bench-seconds = 항목마다 몇 초 동안 잴지 정해요.
cli-bench-tables-option = 테이블 수예요. 테이블마다 소켓 4개를 열고 2초에 한 번씩 둬요.
cli-bench-db = 임시 SQLite 파일 대신 쓸, 비어 있는 데이터베이스예요.
cli-bench-processes = 데이터베이스를 함께 쓸 서버 프로세스 수예요.
cli-bench-running = 재는 중이에요…
cli-bench-absent = 설치되지 않음
cli-bench-ratio = { $peer }의 { $ratio }배
cli-bench-engine-title = CPU 1초당 라운드 수
cli-bench-open_spiel_cpp = OpenSpiel
cli-bench-rlcard = RLCard
cli-bench-server-title = 수를 둔 뒤 네 자리에 모두 닿기까지
cli-bench-tables = 테이블
cli-bench-moves = 둔 수
cli-bench-lost = 잃어버린 수
cli-bench-p50_ms = 중앙값(ms)
cli-bench-p99_ms = 99번째 백분위수(ms)
cli-bench-echo_p99_ms = 에코 서버의 같은 값(ms)
cli-bench-bots = 실제로 쓸 때처럼 테이블마다 사람 한 명과 이 난이도의 봇 셋을 앉혀요.
cli-bench-refused = 받지 않은 테이블
cli-bench-bot_moves = 봇이 둔 수
cli-bench-bot_moves_late = 그중 100ms 넘게 늦은 수
cli-bench-weaker_moves = 더 약한 봇이 대신 둔 수
cli-bench-rss_mib = 메모리(MiB)
refusal-processes_need_postgres = 프로세스를 여러 개 쓰려면 PostgreSQL이 필요해요. --db postgresql://...을 붙여 주세요.
refusal-bench_no_server = 측정용 서버가 켜지지 않았어요. 위에 나온 메시지를 확인해 주세요.
