"""What a table reports of its running. Only a server listens."""


class Meters:
    def move_stored(self, seconds: float) -> None:
        """`seconds` is from the checked move until its frames were queued."""

    def bot_moved(self, seconds_late: float) -> None:
        pass

    def bot_failed(self, level: str) -> None:
        pass
