"""Plays a lesson through the rules ahead of time, so that a page can run it without them.

A scene is one step as the learner meets it. A step that accepts several moves leads to a scene of the
next step for each of them, and those branches join again wherever a new table is laid.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import orjson

from hanpan.core.game import Action, AnyState, Seat
from hanpan.teach import shown
from hanpan.teach.lesson import LEARNER, Lesson, Step, lay_table, read_action, read_move
from hanpan.teach.material import Json, MaterialError, confirm, inside, right_choice
from hanpan.teach.teaching import Teaching


def compile_lesson(teaching: Teaching, lesson: Lesson) -> shown.Lesson:
    builder = _SceneBuilder(teaching, lesson.step)
    builder.add_scene(0, teaching.game.start())
    steps = [
        shown.Step(
            step.id, step.say, step.hint, step.point, [shown.Choice(each.say) for each in step.choices]
        )
        for step in lesson.step
    ]
    return shown.Lesson(lesson.title, steps, builder.scenes, lesson.untaught)


def _look_up(frame: shown.LessonFrame, path: str) -> Any:
    """The part of the view's JSON at a path such as `score.totals.0`."""
    part = orjson.loads(orjson.dumps(frame.view))
    try:
        for name in path.split("."):
            part = part[int(name)] if isinstance(part, list) else part[name]
    except (LookupError, TypeError, ValueError):
        raise MaterialError(f"the view has no {path}") from None
    return part


def confirm_view(expected: Json, frame: shown.LessonFrame) -> None:
    for path, written in expected.items():
        confirm(path, written, _look_up(frame, path))


class _Tried(NamedTuple):
    """A move of the learner's, with the frame that it causes and the state after it."""

    action: Action
    frame: shown.LessonFrame
    after: AnyState


class _SceneBuilder:
    def __init__(self, teaching: Teaching, steps: list[Step]) -> None:
        self.scenes: list[shown.LessonScene] = []
        self._teaching, self._game, self._steps = teaching, teaching.game, steps
        self._scene_with_table: dict[int, int] = {}

    def add_scene(self, number: int, state: AnyState) -> int:
        """Add step `number` and all that follows from it. Returns the scene's place."""
        if number in self._scene_with_table:
            return self._scene_with_table[number]
        step, place = self._steps[number], len(self.scenes)
        scene = shown.LessonScene(number, [], [], [], None, None, None)
        self.scenes.append(scene)
        with inside(step.id):
            if step.table is not None:
                self._scene_with_table[number] = place
                state = lay_table(self._teaching, step.table)
            scene.frames.append(self._frame(state, []))
            scene.frames += [self._make(state, *read_move(self._game, move)) for move in step.moves]
            confirm_view(step.expect, scene.frames[-1])
            accepted = [self._try(state, move) for move in step.do]
            scene.mistakes = self._mistakes(step, state)
            if any(tried.action.do in ("play", "pass") for tried in accepted):
                scene.previews = self._previews(state)
        for action, frame, after in accepted:
            scene.moves.append(shown.LessonMove(action, frame, self.add_scene(number + 1, after)))
        if not accepted and number + 1 < len(self._steps):
            scene.next = self.add_scene(number + 1, state)
        if step.choices and scene.next is not None:
            with inside(step.id):
                ruled = _look_up(self.scenes[scene.next].frames[-1], step.answer)
                number_ruled = len(ruled) if isinstance(ruled, list) else ruled
                scene.right = right_choice([choice.value for choice in step.choices], number_ruled)
        return place

    def _frame(self, state: AnyState, events: Sequence[object]) -> shown.LessonFrame:
        return shown.LessonFrame(state.view(LEARNER), self._game.choices(state, LEARNER), list(events))

    def _make(self, state: AnyState, seat: Seat, action: Action) -> shown.LessonFrame:
        return self._frame(state, state.apply(seat, action))

    def _try(self, state: AnyState, move: str) -> _Tried:
        action, after = read_action(self._game, move), deepcopy(state)
        with inside(move):
            return _Tried(action, self._make(after, LEARNER, action), after)

    def _mistakes(self, step: Step, state: AnyState) -> list[shown.Mistake]:
        mistakes = []
        for mistake in step.mistakes:
            tried = self._try(state, mistake.do)
            confirm_view(mistake.expect, tried.frame)
            mistakes.append(shown.Mistake(tried.action, mistake.say))
        return mistakes

    def _previews(self, state: AnyState) -> shown.Previews | None:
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
        return shown.Previews([orjson.loads(preview) for preview in distinct], places)
