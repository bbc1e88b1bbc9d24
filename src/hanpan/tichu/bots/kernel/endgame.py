"""Exact play once only two seats hold cards. Each then knows the other's hand, so alpha-beta can solve it."""

from ctypes import Structure, c_int16, c_int64

from hanpan.kernels.declare import Ints, copy, entry, inner, signed, unsigned
from hanpan.tichu.bots.kernel.plays import MAX_MOVES
from hanpan.tichu.bots.kernel.round import OVER, TURN, Round, list_moves, step

UNSOLVED = -1
_BEYOND = 10_000  # more than any value
_DEEPEST, _MOVE_ROOM, _REMEMBERED = 64, 2048, 2048


class Node(Structure):
    _fields_ = (
        ("game", Round),
        ("first", c_int64),  # where its moves begin
        ("left", c_int64),  # how many are still to be tried
        ("key", c_int64),  # 0 unless it is a lead
        ("low", c_int64),  # the window in which its value matters
        ("high", c_int64),
        ("best", c_int64),  # so far
    )


class EndgameSpace(Structure):
    """Scratch space: the line that is being tried, and the bounds found for leads."""

    _fields_ = (
        ("nodes", Node * _DEEPEST),
        ("moves", c_int64 * _MOVE_ROOM),
        ("keys", c_int64 * _REMEMBERED),
        ("bounds", c_int16 * 2 * _REMEMBERED),
        ("steps_left", c_int64),
    )


@entry
def solve(
    game: Round, first_moves: Ints, moves: Ints, most_steps: int, space: EndgameSpace
) -> tuple[int, int]:
    """After `first_moves`: the place of the first of seat 0's best `moves`, or `UNSOLVED`, and its value.

    A value is twice its team's lead in points, and 1 more if it goes out.
    """
    space.keys[:] = 0
    space.steps_left = most_steps
    choice, best = 0, -_BEYOND
    for place in range(len(moves)):
        copy(space.nodes[0].game, game)
        for move in first_moves:
            step(space.nodes[0].game, move)
        step(space.nodes[0].game, moves[place])
        value = _search(space, best)
        if space.steps_left < 0:
            return UNSOLVED, 0
        if value > best:
            choice, best = place, value
    return choice, best


@inner
def _search(space: EndgameSpace, floor: int) -> int:
    """The value of the first node, if it is above `floor`; otherwise some value that is not."""
    depth = 0
    _open(space, space.nodes[0], 0, floor, _BEYOND)
    while True:
        node = space.nodes[depth]
        ours = node.game.actor & 1 == 0
        if node.left and (node.best < node.high if ours else node.best > node.low):
            space.steps_left -= 1
            if depth == _DEEPEST - 1 or node.first + node.left + MAX_MOVES > _MOVE_ROOM:
                space.steps_left = -1
            if space.steps_left < 0:
                return 0
            node.left -= 1  # from the end: long plays first, and the pass last
            depth += 1
            child = space.nodes[depth]
            copy(child.game, node.game)
            step(child.game, space.moves[node.first + node.left])
            low = max(node.low, node.best) if ours else node.low
            _open(space, child, node.first + node.left, low, node.high if ours else min(node.high, node.best))
            continue
        _remember(space, node)
        if depth == 0:
            return int(node.best)
        depth -= 1
        parent = space.nodes[depth]
        parent.best = min(parent.best, node.best) if parent.game.actor & 1 else max(parent.best, node.best)


@inner
def _open(space: EndgameSpace, node: Node, first: int, low: int, high: int) -> None:
    """List a node's moves, after making any forced ones. It has none if its value is known."""
    game, moves, n = node.game, space.moves[first:], 0
    node.first, node.low, node.high, node.left, node.key = first, low, high, 0, 0
    while game.phase != OVER:
        n = list_moves(game, moves)
        if n > 1:
            break
        step(game, moves[0])
    if game.phase == OVER:
        node.best = 2 * (game.score[0] - game.score[1]) + (game.hands[0] == 0)
        return
    if game.phase == TURN and not game.top:
        key = _key_of(game)
        slot = key >> 32 & _REMEMBERED - 1
        least, most = space.bounds[slot, 0], space.bounds[slot, 1]
        if space.keys[slot] == key and (least >= high or most <= low or least == most):
            node.best = least if least >= high else most
            return
        node.key = key
    node.left, node.best = n, _BEYOND if game.actor & 1 else -_BEYOND


@inner
def _key_of(game: Round) -> int:
    """Within one search, the cards left say who holds them."""
    key = unsigned(game.hands[0] | game.hands[1] | game.hands[3] | game.actor << 56 | game.wish << 58)
    for seat in range(4):
        key = (key ^ key >> unsigned(29)) * unsigned(0xBF58476D1CE4E5B9) + unsigned(game.taken[seat])
    return signed((key ^ key >> unsigned(29)) * unsigned(0x94D049BB133111EB)) | 1


@inner
def _remember(space: EndgameSpace, node: Node) -> None:
    if not node.key:
        return
    slot = node.key >> 32 & _REMEMBERED - 1
    if space.keys[slot] != node.key:
        space.keys[slot], space.bounds[slot, 0], space.bounds[slot, 1] = node.key, -_BEYOND, _BEYOND
    if node.best > node.low:
        space.bounds[slot, 0] = node.best
    if node.best < node.high:
        space.bounds[slot, 1] = node.best
