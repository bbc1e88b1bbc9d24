"""What the client takes from Python: `python -m hanpan.server.schema` prints it for `make schema`."""

import json
from dataclasses import asdict
from functools import reduce
from operator import or_
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import CoreModeRef, DefsRef, GenerateJsonSchema, JsonSchemaMode

from hanpan.games import GAMES
from hanpan.server.api.guests import Arrival, Guest, ReturnAsk
from hanpan.server.api.routes import Site
from hanpan.service.coach.messages import TYPES as COACH_TYPES
from hanpan.service.coach.play_out import PlayOut
from hanpan.service.progress.messages import TYPES as PROGRESS_TYPES
from hanpan.service.sets.messages import TYPES as SET_TYPES
from hanpan.table import answers, messages
from hanpan.table.setup import Settings
from hanpan.teach import shown


class _Namer(GenerateJsonSchema):
    """Names a game's types after it: `TichuPlay`, `ParadePlay`."""

    def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
        path = core_mode_ref[0].split(":")[0].split(".")
        game = path[1].title() if path[1] in GAMES else ""
        name = DefsRef(game + path[-1].removeprefix(game))
        self._prioritized_defsref_choices[name] = [name]
        return name


def _named_types() -> dict[str, Any]:
    named: dict[str, Any] = {"FromPage": messages.FromPage, "FromServer": answers.FromServer}
    kinds = [
        messages.NewTable,
        answers.TableLink,
        answers.OpenTable,
        answers.GameSummary,
        answers.Replay,
        Site,
        Arrival,
        ReturnAsk,
        Guest,
        PlayOut,
        *shown.FILES,
    ]
    named |= {kind.__name__: kind for kind in kinds} | COACH_TYPES | PROGRESS_TYPES | SET_TYPES
    for spec in GAMES.values():
        named |= {spec.name.title() + name: kind for name, kind in spec.game.types.items()}
        if teaching := spec.teaching():
            drawn = (get_type_hints(figure.draw)["return"] for figure in teaching.figures.values())
            named[f"{spec.name.title()}Figure"] = reduce(or_, drawn)
    return named


def schema() -> dict[str, Any]:
    """The JSON Schema of messages, of each game's types, and of the lessons."""
    named = _named_types()
    mode: JsonSchemaMode = "validation"
    inputs = [(name, mode, TypeAdapter(kind)) for name, kind in named.items()]
    roots, shared = TypeAdapter.json_schemas(inputs, schema_generator=_Namer)
    types = {name: root for (name, _), root in roots.items()} | shared["$defs"]
    for definition in types.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
            tags = [key for key, value in definition["properties"].items() if "const" in value]
            definition["required"] = sorted({*definition.get("required", ()), *tags})
    for spec in GAMES.values():  # an option has a default, but a view always has it
        types[f"{spec.name.title()}View"]["required"] += [option.name for option in spec.game.options]
    figures = [f"{spec.name.title()}Figure" for spec in GAMES.values() if spec.teaching()]
    types["DrawnFigure"] = {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in figures]}
    return {"title": "Wire", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named], "$defs": types}


def specs() -> dict[str, Any]:
    """What the pages' forms need of each game."""
    return {
        name: {
            "players": {
                "least": spec.game.players[0],
                "most": spec.game.players[-1],
                "usual": spec.game.usual_players,
            },
            "teams": spec.teams,
            "levels": spec.levels,
            "usual_level": spec.usual_level,
            "has_window": spec.has_window,
            "settings": asdict(Settings()),
            "options": [asdict(option) for option in spec.game.options],
        }
        for name, spec in GAMES.items()
    }


if __name__ == "__main__":
    print(json.dumps({"schema": schema(), "specs": specs()}))
