"""What a table may choose. A new option comes last, since printed cards know them by their places."""

from dataclasses import dataclass

from hanpan.core.options import switch


@dataclass(frozen=True, kw_only=True)
class ParadeOptions:
    two_player_lead: bool = switch(True, only_for_players=2)
