"""The ways in which people ask about the rules, each tied to the sentence of the rules that answers it."""

import re

from pydantic import Field

from hanpan.teach import shown
from hanpan.teach.material import Material, MaterialError, Text, inside
from hanpan.teach.pages import Entry, Rules

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


def _sentence(text: str, phrase: str) -> str:
    found = [sentence for sentence in _SENTENCE_END.split(text) if phrase in sentence]
    if len(found) != 1:
        raise MaterialError(f"{phrase!r} must be in one sentence of the rule, and is in {len(found)}")
    return found[0]


class Answer(Material):
    entry: str
    at: Text
    """Words that only the answering sentence has."""
    figures: tuple[int, ...] | None = None
    """The places of the entry's figures that go with the sentence, if not all do."""
    needs: tuple[str, ...] = ()
    """For a special case: words of which a question that is about it has one."""
    asked: tuple[str, ...] = Field(min_length=1)

    def draw(self, entries: dict[str, Entry]) -> shown.RuleAnswer:
        with inside(self.entry):
            if (entry := entries.get(self.entry)) is None:
                raise MaterialError("the rules have no such entry")
            places = tuple(range(len(entry.figures)))
            if unknown := set(self.figures or ()) - set(places):
                raise MaterialError(f"there is no figure {min(unknown)}")
            say = Text(en=_sentence(entry.say.en, self.at.en), ko=_sentence(entry.say.ko, self.at.ko))
        figures = places if self.figures is None else self.figures
        return shown.RuleAnswer(self.entry, say, figures, self.asked, self.needs)


class Questions(Material):
    synonyms: tuple[str, ...] = ()
    """Each lists, with commas, words that the search takes for one."""
    ranks: tuple[str, ...] = ()
    """A synonym with `{rank}` in it stands for itself with each of these."""
    answer: list[Answer]

    def draw(self, rules: Rules) -> shown.Questions:
        entries = {entry.id: entry for chapter in rules.chapter for entry in chapter.entry}
        synonyms = [
            [name for word in words.split(",") for name in self._spelled_out(word.strip())]
            for words in self.synonyms
        ]
        return shown.Questions(synonyms, [answer.draw(entries) for answer in self.answer])

    def _spelled_out(self, word: str) -> list[str]:
        return [word.replace("{rank}", rank) for rank in self.ranks] if "{rank}" in word else [word]
