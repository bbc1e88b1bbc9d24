"""What `/metrics` tells Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

tables = Gauge("hanpan_tables", "Tables in memory")
sockets = Gauge("hanpan_sockets", "Open sockets")
moves = Counter("hanpan_moves", "Moves stored by this process")
move_seconds = Histogram("hanpan_move_seconds", "From a checked move until its frames are queued")
refusals = Counter("hanpan_refusals", "Refused requests", ["code"])
bot_fallbacks = Counter("hanpan_bot_fallbacks", "Decisions that a level left to a quicker one", ["level"])
store_errors = Counter("hanpan_store_errors", "Transactions that failed")
