cli-about = Hanpan: learn, play and score Tichu and Parade.
cli-about-serve = Serve the site: tables, lessons and score pads.
cli-about-judge = Rule on a play or a score.
cli-about-replay = Check every move of records and BrettspielWelt logs, and score their rounds.
cli-about-analyse = Give every move of a position its numbers.
cli-about-review = Find the turning points of a finished game.
cli-about-script = Print the words that a host reads aloud to teach a game.
cli-about-export = Write the lessons, rules and score pads as a static site.
cli-about-arena = Rate bots against each other.
cli-about-train = Train the Tichu network.
cli-about-bench = Measure the speed of the engine or the server.
cli-about-backup = Copy the database, also while it is being served.
cli-more = “hanpan COMMAND --help” explains a command. Add --lang ko for Korean.
cli-usage = Usage:
cli-arguments = Arguments:
cli-options = Options:
cli-commands = Commands:
cli-help = Show this help.
cli-required = {"[required]"}
cli-default = {"["}default: { $value }]
cli-some-options = {"[OPTIONS]"}
cli-some-command = COMMAND
cli-lang = Every command takes --lang ko or --lang en.
cli-json = Answer in JSON, for programs.
cli-warning = warning: { $text }
cli-bad-lang = --lang takes ko or en, not “{ $text }”.
cli-unknown-command = There is no command “{ $text }”. Choose from: { $known }.
cli-bad-call =
    { $cause }
    See: hanpan { $command } --help
cli-missing-value = { $name } is needed.
cli-bad-value = The value of { $name } cannot be used ({ $cause }).
cli-bad-option = { $name } is no option here, or lacks its value.
cli-bad-arguments = The command cannot be understood ({ $cause }).
cli-system-error = The system refused: { $cause }

## replay

cli-replay-files = Hanpan records or BrettspielWelt logs.
cli-replay-round = { $file }, round { $round }: { $points }

## judge

cli-judge-batch = Answer one JSON question a line with one JSON answer a line.
cli-judge-file = The questions; - is standard input.
cli-judge-cards = The cards to play.

## serve

cli-db = sqlite:///PATH or postgresql://... Otherwise HANPAN_DB, or a file in your data folder.
cli-serve-port = The port to listen on; 0 takes any free one.
cli-serve-lan = Let phones on the same network in, and print a QR code for them.
cli-serve-share = Get a public HTTPS address for friends anywhere, until you stop. It needs the program cloudflared.
cli-serve-address-header = The header in which a proxy in front names the visitor's address, if X-Forwarded-For does not.
cli-serve-host = The address to listen on, instead of this machine alone.
cli-serve-origin = The site's public address, if a proxy in front changes the Host header.
cli-serve-open-metrics = Let other machines read /metrics.
cli-serve-limit = Change a limit, as in sockets=200. It can be repeated.
cli-serve-address = Hanpan is at { $address }
cli-serve-database = Games are kept in { $database }
cli-serve-phones = Phones on the same network can open { $address }
cli-serve-alone = Only this computer can open it. Add --lan for phones on this Wi-Fi, or --share for friends anywhere.
cli-serve-no-network = This computer has no network address, so phones cannot reach it. Join the Wi-Fi and start again.
cli-serve-stop = Press Ctrl+C to stop.
cli-serve-share-alone = --share cannot be used with { $flag }. Everybody comes in by the shared address.
cli-serve-asking = Asking Cloudflare for an address…
cli-serve-friends = Send your friends this address. It works until you stop: { $address }
cli-serve-returning = The address is new at each start. To give friends their seats, pads and clubs back, open { $address }
cli-serve-connected = The tunnel is connected, and friends can come in.
refusal-tunnel_missing =
    --share needs Cloudflare's free program cloudflared, which is not installed. Run this line, and try again in a new terminal:
    { $install }
    Other ways to get it: https://github.com/cloudflare/cloudflared/releases
refusal-tunnel_failed =
    The tunnel could not be opened. Check this computer's internet connection: some offices and schools block tunnels. cloudflared said:
    { $cause }
refusal-tunnel_too_many =
    Cloudflare has given this network too many addresses just now. Try again in a few minutes. cloudflared said:
    { $cause }
refusal-tunnel_silent = cloudflared gave no address in { $seconds } seconds. Check this computer's internet connection, and try again.
refusal-tunnel_not_connected = The tunnel is not connected, so friends cannot come in. It keeps trying. If this lasts, check the internet connection, or try a network that does not block port 7844. { $cause }
refusal-tunnel_ended =
    The tunnel has ended, so the server has stopped. The games are saved. Start again, and send your friends the new address. cloudflared said:
    { $cause }
refusal-port_in_use = Port { $port } is in use. Stop the program that has it, or choose another with --port { $other }.
refusal-port_forbidden = You may not use port { $port }. Choose another with --port { $other }.
refusal-bad_host = “{ $host }” is not an address of this computer. Leave --host out, or use --lan.
refusal-bad_limit = “{ $text }” is not a limit. Write NAME=N with a number above 0. The names are: { $known }.
refusal-bad_database_url = A database is given as sqlite:///PATH or postgresql://USER@HOST/NAME.
refusal-postgres_extra = PostgreSQL needs its driver. In Hanpan's folder, run: pip install ".[postgres]"
refusal-database_unwritable = The database { $database } cannot be written ({ $cause }). Check that the disk has space and that you may write there, or choose another place with --db sqlite:///PATH.
refusal-database_unreachable = The database { $database } cannot be used ({ $cause }). Check that PostgreSQL is running, that the database exists, and that this user may write to it.
refusal-database_newer = The database { $database } was made by a newer Hanpan or by another program, and has been left as it is. Update Hanpan, or choose another with --db.

## backup

cli-backup-to = A new SQLite file, or the address of an empty database.
cli-backup-done = Copied { $rows } rows to { $database }
refusal-database_missing = There is nothing in { $database } yet. Name the server's database with --db.
refusal-database_not_empty = { $database } already holds data, and has been left as it is. Give an empty database.
refusal-backup_exists = { $file } already exists, and has been left as it is. Choose a new name.
refusal-backup_other_version = { $database } was last served by another version of Hanpan. Back it up with that version, or serve it once with this one.
refusal-backup_failed = The copy failed, and nothing was kept of it ({ $cause }).

## bench

cli-bench-engine = Rounds a CPU-second: the kernels and the plain rules, beside OpenSpiel, RLCard and Numba.
cli-bench-server = Start a server on loopback, play many tables on it, and compare it with a bare echo server.
cli-bench-seconds = How long to measure each thing.
cli-bench-tables-option = How many tables, with four sockets and a move every 2 s each.
cli-bench-db = An empty database to use instead of a temporary SQLite file.
cli-bench-processes = How many server processes share the database.
cli-bench-running = Measuring…
cli-bench-absent = not installed
cli-bench-ratio = { $ratio } times { $peer }
cli-bench-engine-title = Rounds a CPU-second
cli-bench-open_spiel_cpp = OpenSpiel
cli-bench-rlcard = RLCard
cli-bench-server-title = From a move to all four seats
cli-bench-tables = Tables
cli-bench-moves = Moves
cli-bench-lost = Lost
cli-bench-p50_ms = Median, ms
cli-bench-p99_ms = 99th percentile, ms
cli-bench-echo_p99_ms = The same for a bare echo, ms
cli-bench-bots = Seat one person and three bots of this level at each table, as in real use.
cli-bench-refused = Tables refused
cli-bench-bot_moves = Bots’ moves
cli-bench-bot_moves_late = Of those, over 100 ms late
cli-bench-weaker_moves = Moves made by a weaker bot
cli-bench-rss_mib = Memory, MiB
refusal-processes_need_postgres = Several processes need PostgreSQL: add --db postgresql://...
refusal-bench_no_server = The benchmark's server did not start. Its own message is above.
