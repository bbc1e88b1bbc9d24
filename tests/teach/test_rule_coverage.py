"""Each rule, and where it is taught.

A place is `LESSON/STEP` for a step of a lesson or a puzzle, or the id of an entry on the rules page.
Rules marked `FIRST` are needed in a first game, so a lesson must teach them.
"""

import pytest

from hanpan.games import GAMES
from hanpan.teach.content import lesson_files
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import read
from hanpan.teach.pages import Rules

FIRST, LATER = True, False

TICHU = [
    (FIRST, "The aim is to empty one's hand by playing higher", "climbing/first-card climbing/out goal"),
    (FIRST, "56 cards: 2 to A in four suits, and four special cards", "climbing/higher bombs/one-suit cards"),
    (LATER, "Suits have no order, and the Ace is only high", "cards combinations"),
    (FIRST, "Partners sit opposite", "climbing/pass climbing/come-back seats"),
    (FIRST, "Play runs counter-clockwise, to the right", "climbing/higher seats"),
    (FIRST, "Single and pair", "combinations/pair combinations"),
    (FIRST, "Triple", "combinations/triple combinations"),
    (FIRST, "Run of two or more pairs", "combinations/run-of-pairs combinations"),
    (FIRST, "Full house, ranked by its triple", "combinations/full-house following"),
    (FIRST, "Straight of five or more", "combinations/straight combinations"),
    (FIRST, "Follow with the same kind and length, strictly higher", "combinations/same-kind following"),
    (LATER, "A run ranks by its top card", "following"),
    (FIRST, "Four of a kind is a bomb, and beats any other combination", "bombs/four-of-a-kind bombs"),
    (FIRST, "A straight in one suit is always a bomb", "bombs/one-suit bombs"),
    (FIRST, "Between bombs more cards win, then the higher rank", "bombs/one-suit bombs"),
    (FIRST, "8 cards, Grand Tichu, then 6 more", "a-real-round/grand deal"),
    (LATER, "All four decide on Grand Tichu at once, and a call is public", "deal"),
    (FIRST, "One card to each other seat", "a-real-round/exchange exchange"),
    (LATER, "Nobody sees a received card until all have given", "exchange"),
    (FIRST, "The Mah Jong's holder leads, with any combination", "a-real-round/first-lead first-lead"),
    (LATER, "At a real table they show it, if they lead something else", "first-lead"),
    (FIRST, "A leader cannot pass", "combinations/triple first-lead"),
    (FIRST, "Beat the top play or pass", "climbing/pass trick"),
    (FIRST, "A seat that passed may play later in the trick", "climbing/come-back trick"),
    (FIRST, "When all others pass, the owner collects and leads", "climbing/trick trick"),
    (FIRST, "If the owner is out, the next seat with cards leads", "climbing/lead-moves-on trick"),
    (FIRST, "The round ends when a third seat goes out", "points/third-out round-end"),
    (FIRST, "It ends too when partners go out first and second", "points/double-win round-end"),
    (LATER, "The play that ends it cannot be bombed, and takes the trick", "round-end"),
    (FIRST, "A bomb may be played out of turn", "bombs/four-of-a-kind bombs/after-a-bomb bomb-timing"),
    (LATER, "Also after passing, on one's own team, and after the last pass", "bomb-timing"),
    (FIRST, "Passes lapse, and play goes on after the bomber", "bombs/after-a-bomb bomb-timing"),
    (LATER, "On an empty table only the leader may bomb", "bomb-timing"),
    (LATER, "Bombs that race are taken in order of arrival", "bomb-timing"),
    (LATER, "A seat that went out stays out if it is beaten", "round-end"),
    (FIRST, "The Mah Jong is a 1, alone or in a straight", "special-cards/mahjong a-real-round/first-lead"),
    (LATER, "It has no suit and no twin", "mahjong"),
    (FIRST, "Its player may wish for a rank, or for nothing", "special-cards/mahjong mahjong"),
    (FIRST, "The wish stands until that rank is played", "special-cards/wish wish"),
    (FIRST, "Whoever can meet it on their turn must, the wisher too", "special-cards/wish wish"),
    (LATER, "It binds leads, so no Dog", "wish"),
    (LATER, "It can force a bomb, or the Phoenix", "wish/forced-phoenix wish-hard-cases"),
    (LATER, "The Phoenix never counts as the wished rank", "wish/phoenix-is-no-nine wish-hard-cases"),
    (LATER, "A bomb onto a trick need not meet the wish; a led bomb must", "wish-hard-cases"),
    (FIRST, "The Dog is only led, and passes the lead to the partner", "special-cards/dog dog"),
    (LATER, "It may be the first lead or a last card, and cannot be bombed", "dog/made dog"),
    (LATER, "If the partner is out, the next seat after them leads", "dog/partner-out dog"),
    (
        FIRST,
        "The single Phoenix is half a step higher, and beats an Ace",
        "special-cards/phoenix-alone phoenix",
    ),
    (LATER, "Led, it is 1.5", "phoenix"),
    (FIRST, "It never beats the Dragon", "special-cards/dragon phoenix/no-bomb phoenix"),
    (
        FIRST,
        "In a combination it is one card from 2 to A, never in a bomb",
        "special-cards/phoenix-wild phoenix",
    ),
    (LATER, "Of two readings its player chooses; unless told, the higher", "phoenix/two-readings phoenix"),
    (FIRST, "The Dragon is the highest single, and only a single", "special-cards/dragon dragon"),
    (FIRST, "Its trick goes to an opponent of its player's choice", "special-cards/gift dragon"),
    (FIRST, "Its player still leads", "special-cards/still-leading dragon"),
    (LATER, "Also to one who is out, and on the last trick, but not in a double win", "dragon"),
    (LATER, "A bombed Dragon makes no gift", "dragon"),
    (FIRST, "Tichu, 100, until one's own first play", "a-real-round/tichu calls"),
    (FIRST, "Grand Tichu, 200, on the first 8 cards", "a-real-round/grand calls"),
    (LATER, "A call may be out of turn; one a seat, and none is taken back", "calls"),
    (FIRST, "Only the caller going out first wins it", "a-real-round/you-yourself calls/let-partner-out"),
    (LATER, "Partners may both call, and each call is scored by itself", "call-score"),
    (FIRST, "The last seat's hand goes to an opponent", "points/last-player last-cards/hand last-player"),
    (FIRST, "Its tricks go to the first out", "points/last-player last-cards/tricks last-player"),
    (
        FIRST,
        "5s, 10s, Kings, the Dragon and the Phoenix make 100",
        "points/card-points points/hundred card-points",
    ),
    (FIRST, "A double win is 200 to 0", "points/thousand double-win"),
    (LATER, "Calls still count in a double win", "calls/lesson double-win"),
    (FIRST, "The match ends at 1000", "points/thousand match"),
    (LATER, "The higher total wins, and a tie plays on", "match"),
    (LATER, "Options: another target or a number of rounds, one call a team, tournaments", "options"),
    (LATER, "Who shuffles", "deal"),
    (LATER, "Partners may not tell or show what they hold", "table-talk"),
    (LATER, "A misdeal, an illegal play and an ignored wish", "mishaps"),
    (LATER, "Trichu", "three-players"),
    (LATER, "Tientsin and Grand Seigneur", "more-players"),
]

PARADE = [
    (LATER, "2 to 6 players, about 45 minutes", "goal"),
    (LATER, "66 cards: 0 to 10 in six colours", "cards"),
    (LATER, "Clockwise, from a random first player", "setup"),
    (FIRST, "Five cards each", "the-line/draw setup"),
    (FIRST, "Six form the line", "the-line/first-card setup"),
    (LATER, "The box marks its front, and it needs room", "setup"),
    (FIRST, "Put a card at the end of the line", "the-line/first-card safe"),
    (FIRST, "As many cards as its value are safe", "the-line/safe safe-cards/count safe"),
    (FIRST, "Of the others, take each of its colour", "the-line/same-colour taking"),
    (FIRST, "And each of its value or less", "the-line/low-numbers the-line/what-stayed taking"),
    (FIRST, "The played card stays", "the-line/own-card-stays taking"),
    (FIRST, "A 0 makes nothing safe", "the-line/zero safe-cards/lesson zero"),
    (LATER, "Taken cards lie face up by colour, and the line closes up", "drawing"),
    (FIRST, "Draw a card", "the-line/draw drawing"),
    (FIRST, "Six colours or the last card set off the end", "the-end/sixth-colour ending"),
    (LATER, "That turn is finished, with its draw", "ending"),
    (FIRST, "One more turn each, without drawing, that player last", "the-end/last-turn ending"),
    (LATER, "A sixth colour in the last round changes nothing", "ending"),
    (FIRST, "Keep two of four, which join the collection", "the-end/keep-two keeping/keep-high keeping"),
    (FIRST, "The most cards of a colour, tied or not, score 1 each", "majorities/majority taking-more/tie"),
    (FIRST, "Everybody else scores face value", "the-line/points majorities"),
    (FIRST, "With two players a majority needs a lead of two", "majorities/two-players two-players"),
    (LATER, "Option: no lead of two", "two-players"),
    (FIRST, "The lowest score wins, then the fewest cards", "the-line/points the-end/winner winner"),
    (LATER, "Then the win is shared", "winner"),
]


def steps_in(game, folder):
    files = lesson_files(GAMES[game].teaching(), folder)
    return {f"{name}/{step.id}" for name, path in files.items() for step in read(Lesson, path).step}


@pytest.mark.parametrize(("game", "table"), [("tichu", TICHU), ("parade", PARADE)])
def test_every_rule_is_taught_and_every_entry_teaches_a_rule(game, table):
    lessons, puzzles = steps_in(game, "lessons"), steps_in(game, "puzzles")
    teaching = GAMES[game].teaching()
    chapters = read(Rules, teaching.material / "rules.toml", teaching.figures).chapter
    entries = {entry.id for chapter in chapters for entry in chapter.entry}

    for needed_at_first, rule, places in table:
        assert set(places.split()) <= lessons | puzzles | entries, rule
        assert not needed_at_first or lessons.intersection(places.split()), rule
    rules = {entry for entry in entries if not entry.startswith("advice-")}
    assert rules <= {place for _, _, places in table for place in places.split()}
