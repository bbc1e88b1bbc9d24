"""What a phone sends. `web/src/lib/pad/log.ts` says what an edit means."""

import json
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator

from hanpan.games import GAMES

EDITS_A_REQUEST: Final = 200
VALUE_BYTES: Final = 2048
_MOST_REPLACED: Final = 1000
_YEAR_10000_MS: Final = 253_402_300_800_000

EditId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class Edit(BaseModel):
    model_config = ConfigDict(strict=True)

    id: EditId
    key: str = Field(pattern=r"^[a-z0-9:.]{1,64}$")
    value: JsonValue
    replaces: list[EditId] = Field(max_length=_MOST_REPLACED)
    saw: list[EditId] | None = Field(default=None, max_length=_MOST_REPLACED)
    at: int = Field(ge=0, lt=_YEAR_10000_MS)

    @field_validator("value")
    @classmethod
    def _small(cls, value: JsonValue) -> JsonValue:
        if len(json.dumps(value, allow_nan=False)) > VALUE_BYTES:
            raise ValueError("too large")
        return value


class Delivery(BaseModel):
    version: Literal[1]
    game: str
    edits: list[Edit] = Field(min_length=1, max_length=EDITS_A_REQUEST)


class PadDelivery(Delivery):
    @field_validator("game")
    @classmethod
    def _known(cls, game: str) -> str:
        if game not in GAMES:
            raise ValueError("no such game")
        return game
