"""What a host reads aloud. The long form is the short one with more said in each part, and more parts."""

from typing import Final

from hanpan.core.words import say
from hanpan.teach import shown
from hanpan.teach.figures import AnyFigure
from hanpan.teach.material import Material, Text, read
from hanpan.teach.pages import Entry
from hanpan.teach.teaching import Teaching

SHORT: Final = 3
LONG: Final = 10


class Part(Material):
    id: str
    title: Text
    say: Text | None = None
    more: Text | None = None
    figures: tuple[AnyFigure, ...] = ()

    def told_in(self, minutes: int) -> Entry | None:
        texts = [text for text in (self.say, self.more if minutes == LONG else None) if text]
        if not texts:
            return None
        words = Text(en="\n".join(text.en for text in texts), ko="\n".join(text.ko for text in texts))
        return Entry(id=self.id, title=self.title, say=words, figures=self.figures)


class Script(Material):
    part: list[Part]

    def told_in(self, minutes: int) -> list[Entry]:
        return [entry for part in self.part if (entry := part.told_in(minutes))]

    def draw(self) -> dict[str, list[shown.Entry]]:
        return {str(form): [entry.draw() for entry in self.told_in(form)] for form in (SHORT, LONG)}


def _script_for(teaching: Teaching, minutes: int) -> list[Entry]:
    return read(Script, teaching.material / "script.toml", teaching.figures).told_in(minutes)


def script_text(teaching: Teaching, minutes: int, lang: str) -> str:
    lines = [say(lang, "script-heading", game=say(lang, f"ui-{teaching.game.name}"), minutes=minutes)]
    lines.append(say(lang, "script-brackets"))
    for entry in _script_for(teaching, minutes):
        lines += ["", f"[{entry.title.plain(lang)}]"]
        laid = filter(None, (figure.direction(lang) for figure in entry.figures))
        lines += [f"[{say(lang, 'script-show', cards=cards)}]" for cards in laid]
        lines.append(entry.say.plain(lang))
    return "\n".join(lines)
