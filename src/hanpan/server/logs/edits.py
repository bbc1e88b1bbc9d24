"""What a phone sends. `web/src/lib/log/edits.ts` says what an edit means."""

import json
from contextlib import suppress
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from hanpan.core.refusal import Denied
from hanpan.server.errors import invalid

EDITS_A_REQUEST: Final = 200
VALUE_BYTES: Final = 4096
MOST_NAMED: Final = 1000
_YEAR_10000_MS: Final = 253_402_300_800_000

KEY: Final = r"^[0-9a-f]{24}$"
Key = Annotated[str, Field(pattern=KEY)]
EditId = Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]


class Edit(BaseModel):
    model_config = ConfigDict(strict=True)

    id: EditId
    key: str = Field(pattern=r"^[a-z0-9:.]{1,64}$")
    value: JsonValue
    replaces: list[EditId] = Field(max_length=MOST_NAMED)
    saw: list[EditId] | None = Field(default=None, max_length=MOST_NAMED)
    order: str | None = Field(default=None, pattern=r"^[a-z0-9]{1,32}$")
    at: int = Field(ge=0, lt=_YEAR_10000_MS)


class Links(BaseModel):
    organiser: Key
    members: Key
    public: Key


class Exchange(BaseModel):
    """One request, which delivers edits and asks for news."""

    cursor: str = Field(default="", pattern=r"^[0-9a-f]{0,16}$")
    edits: list[dict[str, Any]] = Field(default=[], max_length=EDITS_A_REQUEST)
    game: str = ""
    """A pad's."""
    links: Links | None = None
    """The links that an organiser wants the club to have."""
    former: list[Key] = Field(default=[], max_length=100)
    """The links that the organiser knows to have been replaced."""


def read_exchange(body: bytes) -> Exchange:
    """Not with Pydantic's parser, for which one broken character in one edit would spoil them all."""
    try:
        return Exchange.model_validate(json.loads(body))
    except ValidationError as error:
        raise invalid(error.errors()) from None
    except (ValueError, RecursionError):
        raise Denied(422, "bad_message", name="JSON") from None


def read_edits(sent: list[dict[str, Any]]) -> tuple[list[Edit], dict[str, str]]:
    """The edits that are well formed, and by id why each of the others is refused."""
    edits, refused = dict[str, Edit](), dict[str, str]()
    for fields in sent:
        code = "edit_unreadable"
        with suppress(ValueError):
            edit = Edit.model_validate(fields)
            if len(json.dumps(edit.value, allow_nan=False, separators=(",", ":"))) <= VALUE_BYTES:
                edits.setdefault(edit.id, edit)
                continue
            code = "edit_too_large"
        refused[str(fields.get("id"))[:16]] = code
    return list(edits.values()), refused
