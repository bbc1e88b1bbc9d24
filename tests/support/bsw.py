"""Writes a round of ours as a BrettspielWelt log would tell it, so that the reader is tested on any deal."""

from hanpan import DEALER
from hanpan.tichu import TICHU

SPECIALS = {"mahjong": "Ma", "dog": "Hu", "phoenix": "Ph", "dragon": "Dr"}
RANKS = {11: "B", 12: "D", 13: "K", 14: "A"}


def written(cards):
    return "".join(
        f"{SPECIALS.get(card) or card.suit.upper() + str(RANKS.get(card.rank, card.rank))} " for card in cards
    )


def as_log(record, names=("Ann", "p-2", "", "Zoë!")):
    state, lines = TICHU.start(target=100_000), []
    who = [f"({seat}){name}" for seat, name in enumerate(names)]
    for seat, action, *_ in record.moves:
        before, rounds = state.view(None), len(state.points)
        state.apply(seat, action)
        lines += _lines(seat, action, before, state.view(None), who, names)
        if before.phase == "exchange" and state.phase == "play":
            lines.append("---------------Rundenverlauf------------------")
        if len(state.points) > rounds:
            lines.append("Ergebnis: {} - {}".format(*state.points[-1]))
    return "\n".join(lines) + "\n"


def _lines(seat, action, before, after, who, names):
    if seat == DEALER and action.do == "collect":
        owner = before.trick[-1].seat
        return [] if owner in before.out else [f"{who[owner]} passt."]
    match action.do:
        case "deal":
            return [
                "---------------Gr.Tichukarten------------------",
                *(f"{who[each]} {written(hand[:8])}" for each, hand in enumerate(action.hands)),
                "---------------Startkarten------------------",
                *(f"{who[each]} {written(hand)}" for each, hand in enumerate(action.hands)),
            ]
        case "exchange":
            given = "".join(
                f"{names[(seat + step) % 4]}: {written([card])}- "
                for step, card in enumerate(action.cards, 1)
            )
            return ["Schupfen:"] * (len(before.waiting) == 4) + [f"{who[seat]} gibt: {given}"]
        case "play":
            wish = [f"Wunsch:{RANKS.get(action.wish, action.wish)}"] if action.wish else []
            return [f"{who[seat]}: {written(reversed(action.cards))}", *wish]
        case "gift":
            return [f"Drache an: {who[action.to]}"]
    forms = {"pass": "{} passt.", "call_tichu": "Tichu: {}", "call_grand": "Grosses Tichu: {}"}
    return [forms[action.do].format(who[seat])] if action.do in forms else []
