"""What `/metrics` tells Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

from hanpan.service.live.meters import Meters

tables = Gauge("hanpan_tables", "Tables in memory")
sockets = Gauge("hanpan_sockets", "Open sockets")
moves = Counter("hanpan_moves", "Moves stored by this process")
move_seconds = Histogram("hanpan_move_seconds", "From a checked move until its frames are queued")
bot_late_seconds = Histogram("hanpan_bot_late_seconds", "From when a bot's move was due until it was shown")
delay_seconds = Gauge("hanpan_delay_seconds", "How late the event loop runs")
queue_seconds = Gauge("hanpan_queue_seconds", "How long the move of a bot or dealer waits for its turn")
busy_share = Gauge("hanpan_busy_share", "The share of one core that this process uses")
refusals = Counter("hanpan_refusals", "Refused requests", ["code"])
bot_fallbacks = Counter("hanpan_bot_fallbacks", "Decisions in which a level failed", ["level"])
store_errors = Counter("hanpan_store_errors", "Transactions that failed")


class TableMeters(Meters):
    def move_stored(self, seconds: float) -> None:
        moves.inc()
        move_seconds.observe(seconds)

    def bot_moved(self, seconds_late: float) -> None:
        bot_late_seconds.observe(seconds_late)

    def bot_failed(self, level: str) -> None:
        bot_fallbacks.labels(level).inc()
