"""What a host reads aloud. The long form is the short one with more said in each part, and more parts."""

from typing import Final

from hanpan.core.words import say
from hanpan.teach.figures import Figure
from hanpan.teach.material import MATERIAL, Json, Material, Text, read
from hanpan.teach.pages import Entry

SHORT: Final = 3
LONG: Final = 10


class Part(Material):
    id: str
    title: Text
    say: Text | None = None
    more: Text | None = None
    figures: tuple[Figure, ...] = ()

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

    def draw(self, game: str) -> Json:
        return {str(form): [entry.draw(game) for entry in self.told_in(form)] for form in (SHORT, LONG)}


def script_for(game: str, minutes: int) -> list[Entry]:
    return read(Script, MATERIAL / game / "script.toml").told_in(minutes)


def script_text(game: str, minutes: int, lang: str) -> str:
    lines = [say(lang, "script-heading", game=say(lang, f"ui-{game}"), minutes=minutes)]
    lines.append(say(lang, "script-brackets"))
    for entry in script_for(game, minutes):
        lines += ["", f"[{entry.title.plain(lang)}]"]
        shown = filter(None, (figure.direction(lang) for figure in entry.figures))
        lines += [f"[{say(lang, 'script-show', cards=cards)}]" for cards in shown]
        lines.append(entry.say.plain(lang))
    return "\n".join(lines)
