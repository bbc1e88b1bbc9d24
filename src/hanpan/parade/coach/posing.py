"""From a typed position to a game: what follows from it, and a stated default for the rest."""

from dataclasses import replace
from functools import partial
from random import Random

from hanpan.coach.findings import Phrase
from hanpan.coach.posed import ASKER, Posed, read_number, read_phase, require_known
from hanpan.core.card import first_repeat
from hanpan.core.fields import Fields
from hanpan.core.game import DEALER
from hanpan.core.options import Options
from hanpan.core.record import Move, Record
from hanpan.core.refusal import IllegalMove, Unreadable, refuse
from hanpan.parade.rules.actions import PreparedDeal
from hanpan.parade.rules.cards import DECK, Card, cards
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.position import faults_of_line
from hanpan.parade.rules.state import HAND_SIZE, LINE_SIZE, has_every_colour

_FIELDS = ("hand", "phase", "line", "collections", "players", "pile", "last_turns", "options")
Cards = tuple[Card, ...]


def pose(asked: Fields) -> Posed:
    require_known(asked, _FIELDS)
    assumed: list[Phrase] = []
    hand, line = cards(asked.phrase("hand")), cards(asked.phrase("line")) if "line" in asked else ()
    collections = _collections(asked, assumed)
    players = len(collections)
    named = [card for group in (hand, line, *collections) for card in group]
    if repeated := first_repeat(named):
        raise Unreadable(refuse("card_twice", card=repeated))
    if not hand:
        raise Unreadable(refuse("no_hand"))
    pile = read_number(asked, "pile", 0, len(DECK))
    last_turns = _last_turns(asked, hand, collections, assumed)
    free = [card for card in DECK if card not in named]
    if not line and last_turns != 0:
        line = tuple(Random(0).sample(free, min(LINE_SIZE, len(free))))
        free = [card for card in free if card not in line]
        assumed.append(Phrase("assumed-line"))
    spare = len(free) - HAND_SIZE * (players - 1)
    most_turns = max(1, players + min(spare, 0))  # whoever has had their last turn holds four
    is_too_many = last_turns is not None and last_turns > most_turns and "last_turns" not in asked
    if is_too_many or (last_turns is None and (spare <= 0 or pile == 0)):
        last_turns = most_turns
        assumed.append(Phrase("assumed-last-turns", {"count": last_turns}))
    counts = [HAND_SIZE - (last_turns is not None and seat >= last_turns) for seat in range(1, players)]
    room = min(len(free) - sum(counts), len(DECK) - LINE_SIZE - HAND_SIZE * players)
    if room < 0:
        raise IllegalMove(refuse("too_few_for_hands", players=players))
    if pile is None:
        ran_out = last_turns is not None and not any(map(has_every_colour, collections))
        pile = 0 if ran_out else room
        assumed += [Phrase("assumed-pile", {"count": pile})] if last_turns is None else []
    elif pile > room:
        raise IllegalMove(refuse("pile_too_large", most=room))
    if missing := len(free) - sum(counts) - pile:
        assumed.append(Phrase("assumed-missing", {"count": missing}))

    state = PARADE.start_from(players, asked.get("options", dict, {}))
    known = PreparedDeal((hand,), line, (), ASKER, collections=collections, last_turns=last_turns)
    dealt = partial(_dealt, known, state.options, free, counts, pile)
    state.apply(DEALER, dealt(0).moves[0].action)
    view = state.view(ASKER)
    # Real tables make mistakes, and the advice holds for the line as it lies.
    faults = [fault for fault in faults_of_line(view) if fault.code == "line_not_cleared"]
    assumed += [Phrase("assumed-line-stands", fault.params) for fault in faults[-1:] if "line" in asked]
    names = (
        Phrase("position-parade-you"),
        *(Phrase("position-parade-seat", {"after": seat}) for seat in range(1, players)),
    )
    return Posed(view, state.legal(ASKER), tuple(assumed), names, dealt)


def _collections(asked: Fields, assumed: list[Phrase]) -> tuple[Cards, ...]:
    texts = asked.phrases("collections") if "collections" in asked else []
    players = asked.maybe("players", int)
    if players is None:
        players = len(texts) if len(texts) > 1 else PARADE.usual_players
        assumed += [Phrase("assumed-players", {"count": players})] if len(texts) <= 1 else []
    PARADE.start(players)
    if len(texts) > players:
        raise Unreadable(refuse("field_length", name="collections", count=players))
    if len(texts) < players:
        assumed.append(Phrase("assumed-others-collect-nothing" if texts else "assumed-no-collections"))
    return (*map(cards, texts), *[()] * (players - len(texts)))


def _last_turns(
    asked: Fields, hand: Cards, collections: tuple[Cards, ...], assumed: list[Phrase]
) -> int | None:
    """How many turns are left, the asker's included, if it is known to be the last round."""
    told, phase = read_number(asked, "last_turns", 0, len(collections)), read_phase(asked, ("play", "keep"))
    keeps = len(hand) == HAND_SIZE - 1
    if len(hand) != HAND_SIZE - keeps or phase not in (None, "keep" if keeps else "play"):
        raise IllegalMove(refuse("five_cards_each"))
    if told is not None:
        return told
    if keeps:
        assumed += [] if phase else [Phrase("assumed-keep")]
        return 0
    # Whoever got six colours first has the last turn of all.
    return next((seat + 1 for seat, taken in enumerate(collections) if has_every_colour(taken)), None)


def _dealt(
    known: PreparedDeal, options: Options, free: list[Card], counts: list[int], pile: int, seed: int
) -> Record:
    deck = Random(seed).sample(free, len(free))
    hands = tuple(tuple(deck.pop() for _ in range(count)) for count in counts)
    deal = replace(known, hands=known.hands + hands, pile=tuple(deck[:pile]))
    return Record(PARADE, len(deal.hands), options, [Move(DEALER, deal)])
