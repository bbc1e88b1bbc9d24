"""A set's tables of results, as one player may see them."""

from collections import Counter, defaultdict
from dataclasses import replace

from hanpan.service.sets.attempts import Attempt, Listed
from hanpan.service.sets.messages import SetCell, SetRow, SetTable
from hanpan.service.sets.terms import Terms


def tables_of(terms: Terms, listed: Listed) -> tuple[SetTable, ...]:
    """One for each of the weights, with this host's first. The results that cannot be ranked come last."""
    deals = range(1, terms.deals + 1)
    # A score gives away something of the cards, to whoever can still begin that deal.
    shown = {deal for deal in deals if listed.is_finished(deal) or listed.knows_cards or terms.closed}
    by_weights = defaultdict[str, list[Attempt]](list)
    for attempt in listed.attempts:
        by_weights[attempt.result.weights].append(attempt)
    present, numbers = terms.spec.weights(), _namesakes(listed.attempts)
    order = sorted(by_weights, key=lambda weights: (weights != present, not weights, weights))
    return tuple(_table(terms, weights, by_weights[weights], shown, numbers) for weights in order)


def _namesakes(attempts: list[Attempt]) -> dict[str, int]:
    """By entrant: which of the players with that name they are, from 1."""
    counts, numbers = Counter[str](), {}
    for each in attempts:
        if each.result.entrant not in numbers:
            counts[each.result.name.casefold()] += 1
            numbers[each.result.entrant] = counts[each.result.name.casefold()]
    return numbers


def _table(
    terms: Terms, weights: str, attempts: list[Attempt], shown: set[int], numbers: dict[str, int]
) -> SetTable:
    sign = -1 if terms.spec.coach().lowest_wins else 1
    deals = range(1, terms.deals + 1)
    pars = {it.result.deal: it.result.par for it in attempts if it.result.deal in shown and weights}
    scores = defaultdict[int, list[int]](list)
    for result in (each.result for each in attempts):
        if result.score is not None and result.deal in pars:
            scores[result.deal].append(sign * result.score)
    best = {deal: sign * max(each) for deal, each in scores.items() if len(each) > 1}

    def cell(attempt: Attempt) -> SetCell:
        result = attempt.result
        score = result.score if result.deal in shown else None
        return SetCell(
            finished=result.score is not None,
            score=score,
            ahead=None if score is None or result.par is None else sign * (score - result.par),
            best=score is not None and score == best.get(result.deal),
            table=attempt.table if attempt.mine else None,
            round=attempt.round,
        )

    by_entrant = defaultdict[str, dict[int, Attempt]](dict)
    for each in attempts:
        by_entrant[each.result.entrant][each.result.deal] = each
    rows = []
    for entrant, own in by_entrant.items():
        first, cells = own[min(own)], tuple(cell(own[deal]) if deal in own else None for deal in deals)
        leads = [each.ahead for each in cells if each and each.ahead is not None]
        rows.append(
            SetRow(
                entrant=entrant,
                name=first.result.name,
                number=numbers[entrant],
                member=first.result.member,
                since=first.result.since,
                mine=first.mine,
                original=first.result.original,
                cells=cells,
                counted=len(leads),
                total=sum(leads) if leads else None,
            )
        )
    return SetTable(
        weights, tuple(pars.get(deal) for deal in deals), _placed(rows) if weights else tuple(rows)
    )


def _placed(rows: list[SetRow]) -> tuple[SetRow, ...]:
    """More deals come first, so that nobody gains by leaving a bad one unfinished."""

    def merit(row: SetRow) -> tuple[int, int]:
        return -row.counted, -(row.total or 0)

    ordered, places = sorted(rows, key=merit), dict[tuple[int, int], int]()
    for place, row in enumerate(ordered, 1):
        places.setdefault(merit(row), place)
    return tuple(replace(row, place=places[merit(row)]) if row.counted else row for row in ordered)
