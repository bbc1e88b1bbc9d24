"""A game's house rules in words, and the rules and lessons that each differs from."""

from hanpan.teach import shown
from hanpan.teach.material import Material, Text


class HouseRule(Material):
    """It applies while its option differs from the default."""

    option: str
    say: Text
    book: Text
    entries: tuple[str, ...]
    lessons: tuple[str, ...] = ()

    def draw(self) -> shown.HouseRule:
        return shown.HouseRule(self.option, self.say, self.book, self.entries, self.lessons)


class House(Material):
    rule: list[HouseRule]

    def draw(self) -> shown.House:
        return shown.House([rule.draw() for rule in self.rule])
