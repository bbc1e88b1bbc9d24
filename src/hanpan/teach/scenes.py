"""Plays a lesson through the rules ahead of time, so that a page can run it without them.

A scene is one step as the learner meets it. A step that accepts several moves leads to a scene of the
next step for each of them, and those branches join again wherever a new table is laid.
"""

from copy import deepcopy
from typing import Any

import orjson

from hanpan.core.game import Action, AnyState, Seat
from hanpan.games import GAMES
from hanpan.teach.lesson import LEARNER, Lesson, Step, lay_table, read_action, read_move
from hanpan.teach.material import Json, MaterialError, confirm, inside, right_choice


def compile_lesson(game: str, lesson: Lesson) -> Json:
    stage = _Stage(game, lesson.step)
    stage.add_scene(0, GAMES[game].game.start())
    steps = [step.model_dump(include={"id", "say", "point", "choices", "hint"}) for step in lesson.step]
    return {"title": lesson.title.model_dump(), "steps": steps, "scenes": stage.scenes}


def _as_json(value: object) -> Any:
    return orjson.loads(orjson.dumps(value))


def _look_up(view: Any, path: str) -> Any:
    """The part of a view at a path such as `score.totals.0`."""
    try:
        for name in path.split("."):
            view = view[int(name)] if isinstance(view, list) else view[name]
    except (LookupError, TypeError, ValueError):
        raise MaterialError(f"the view has no {path}") from None
    return view


def _confirm_view(expected: Json, frame: Json) -> None:
    for path, written in expected.items():
        confirm(path, written, _look_up(frame["view"], path))


class _Stage:
    def __init__(self, game: str, steps: list[Step]) -> None:
        self.scenes: list[Json] = []
        self._game = GAMES[game].game
        self._steps = steps
        self._scene_with_table: dict[int, int] = {}

    def add_scene(self, number: int, state: AnyState) -> int:
        """Stage step `number` and all that follows from it. Returns the scene's place."""
        if number in self._scene_with_table:
            return self._scene_with_table[number]
        step, place = self._steps[number], len(self.scenes)
        scene: Json = {"step": number, "frames": [], "moves": [], "mistakes": [], "next": None, "right": None}
        self.scenes.append(scene)
        with inside(step.id):
            if step.table is not None:
                self._scene_with_table[number] = place
                state = lay_table(self._game.name, step.table)
            scene["frames"].append(self._frame(state, []))
            scene["frames"] += [self._make(state, *read_move(self._game.name, move)) for move in step.moves]
            _confirm_view(step.expect, scene["frames"][-1])
            outcomes = [self._try(state, move) for move in step.do]
            scene["mistakes"] = self._mistakes(step, state)
            asks_for_cards = any(move["action"]["do"] in ("play", "pass") for move, _ in outcomes)
            scene["previews"] = self._previews(state) if asks_for_cards else None
        for move, after in outcomes:
            scene["moves"].append(move | {"next": self.add_scene(number + 1, after)})
        if not outcomes and number + 1 < len(self._steps):
            scene["next"] = self.add_scene(number + 1, state)
        if step.choices:
            with inside(step.id):
                ruled = _look_up(self.scenes[scene["next"]]["frames"][-1]["view"], step.answer)
                number_ruled = len(ruled) if isinstance(ruled, list) else ruled
                scene["right"] = right_choice([choice.value for choice in step.choices], number_ruled)
        return place

    def _frame(self, state: AnyState, events: object) -> Json:
        frame = {
            "view": state.view(LEARNER),
            "choices": self._game.choices(state, LEARNER),
            "events": events,
        }
        return dict(_as_json(frame))

    def _make(self, state: AnyState, seat: Seat, action: Action) -> Json:
        return self._frame(state, state.apply(seat, action))

    def _try(self, state: AnyState, move: str) -> tuple[Json, AnyState]:
        """The learner's move with the frame that it causes, and the state after it."""
        action, after = read_action(self._game.name, move), deepcopy(state)
        with inside(move):
            return {"action": _as_json(action), "frame": self._make(after, LEARNER, action)}, after

    def _mistakes(self, step: Step, state: AnyState) -> list[Json]:
        mistakes = []
        for mistake in step.mistakes:
            move, _ = self._try(state, mistake.do)
            _confirm_view(mistake.expect, move["frame"])
            mistakes.append({"action": move["action"], "say": mistake.say.model_dump()})
        return mistakes

    def _previews(self, state: AnyState) -> Json | None:
        """The verdict on every selection. Bit N of a place in `by_selection` is card N of the hand."""
        if "Preview" not in self._game.types:
            return None
        selections: list[list[str]] = [[]]
        for card in state.view(LEARNER).hand:
            selections += [[*selection, card] for selection in selections]
        distinct: dict[bytes, int] = {}
        places = [
            distinct.setdefault(orjson.dumps(self._game.preview(state, LEARNER, cards)), len(distinct))
            for cards in selections
        ]
        return {"distinct": [orjson.loads(preview) for preview in distinct], "by_selection": places}
