"""The JSON Schema of the wire and of each game's types, for the client's type checks."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import CoreModeRef, DefsRef, GenerateJsonSchema, JsonSchemaMode

from hanpan.games import GAMES
from hanpan.server.coach.messages import TYPES as COACH_TYPES
from hanpan.table import messages as wire


class _Namer(GenerateJsonSchema):
    """Names a game's types after it: `TichuPlay`, `ParadePlay`."""

    def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
        path = core_mode_ref[0].split(":")[0].split(".")
        game = path[1].title() if path[1] in GAMES else ""
        name = DefsRef(game + path[-1].removeprefix(game))
        self._prioritized_defsref_choices[name] = [name]
        return name


def schema() -> dict[str, Any]:
    named: dict[str, Any] = {"FromPage": wire.FromPage, "FromServer": wire.FromServer}
    named |= {
        kind.__name__: kind
        for kind in (wire.NewTable, wire.TableLink, wire.GameSummary, wire.Replay, wire.Site)
    }
    for game in GAMES.values():
        named |= {game.name.title() + name: kind for name, kind in game.types.items()}
    named |= COACH_TYPES
    mode: JsonSchemaMode = "validation"
    inputs = [(name, mode, TypeAdapter(kind)) for name, kind in named.items()]
    roots, shared = TypeAdapter.json_schemas(inputs, schema_generator=_Namer)
    types = {name: root for (name, _), root in roots.items()} | shared["$defs"]
    for definition in types.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
            tags = [key for key, value in definition["properties"].items() if "const" in value]
            definition["required"] = sorted({*definition.get("required", ()), *tags})
    types["TableInfo"]["properties"]["settings"] = {"$ref": "#/$defs/Settings"}
    return {"title": "Wire", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named], "$defs": types}


def print_schema() -> None:
    print(json.dumps(schema(), indent=1))
