"""How a game's guide, script and player aid change under each house rule, and which rules it differs from."""

from hanpan.teach import shown
from hanpan.teach.material import Material, Text
from hanpan.teach.pages import Entry


class Rewording(Material):
    """The book's phrases, each with what is said instead."""

    en: dict[str, str]
    ko: dict[str, str]


class HouseRule(Material):
    """It applies while its option differs from the default. `{value}` stands for the option's value."""

    option: str
    say: Text
    book: Text
    entries: tuple[str, ...]
    reword: Rewording
    skip: tuple[str, ...] = ()
    step: tuple[Entry, ...] = ()

    def draw(self) -> shown.HouseRule:
        reword = shown.Rewording(list(self.reword.en.items()), list(self.reword.ko.items()))
        steps = [step.draw() for step in self.step]
        return shown.HouseRule(self.option, self.say, self.book, self.entries, reword, self.skip, steps)


class House(Material):
    rule: list[HouseRule]

    def draw(self) -> shown.House:
        return shown.House([rule.draw() for rule in self.rule])
