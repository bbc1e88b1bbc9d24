"""What a host reads aloud, as text and by the book."""

from hanpan.core.words import say
from hanpan.teach.content import explanation_of, outline_of
from hanpan.teach.teaching import Teaching


def script_text(teaching: Teaching, minutes: int, lang: str) -> str:
    told = explanation_of(teaching)
    book = {option.name: option.default for option in teaching.game.options}
    lines = [say(lang, "script-heading", game=say(lang, f"ui-{teaching.game.name}"), minutes=minutes)]
    lines.append(say(lang, "script-brackets"))
    for chapter in outline_of(teaching).chapter:
        if ids := chapter.read_in(minutes):
            lines += ["", f"[{chapter.title.plain(lang)}]"]
        for step in map(told.step, ids):
            laid = filter(None, (figure.direction(lang) for figure in told.figures_for_host(step)))
            lines += [f"[{say(lang, 'script-show', cards=cards)}]" for cards in laid]
            lines.append(step.say.plain(lang).format_map(book))
    return "\n".join(lines)
