"""Reading the networks' weights.

A file has a tensor for each kind of table: the rows, then the readers. It holds bytes, and a second tensor
has a scale for each row. The first format held floats, and fewer facts.
"""

from array import array
from ctypes import sizeof
from functools import cache
from pathlib import Path

from hanpan.kernels.run import resident
from hanpan.kernels.weights import Tensor, read_tensors
from hanpan.parade.bots.features import FACTS, HELD_AND_STAGE, LEAD_AND_STAGE, RIVAL_IN_COLOUR, STAGES
from hanpan.parade.bots.kernel import COLOURS, HAND
from hanpan.parade.bots.network import WIDTH, Network

FORMAT = "hanpan-parade-2"
SHIPPED = Path(__file__).with_name("weights.safetensors")
SCALES = ".scales"

_FIRST_FORMAT = "hanpan-parade-1"
_ROWS = {FORMAT: FACTS + STAGES, _FIRST_FORMAT: LEAD_AND_STAGE + STAGES}
_LIFT = 16.0  # more than a colour's layer ever lies below 0


def to_network(float32s: bytes) -> Network:
    return Network.from_buffer_copy(float32s.ljust(sizeof(Network), b"\0"))


def load_weights(path: Path, only: str | None = None) -> tuple[dict[str, Network], dict[str, str]]:
    """The network for each kind of table, or for `only` one, and the notes saved with them."""
    tensors, notes = read_tensors(path)
    networks, rows = {}, _ROWS.get(notes.get("format", ""))
    if not rows:
        raise ValueError(f"{path} is not in the format {FORMAT}")
    for name, tensor in tensors.items():
        if name.endswith(SCALES) or only not in (None, name):
            continue
        scales = tensors.get(name + SCALES)
        if tensor.shape != (rows, WIDTH) or (notes["format"] == FORMAT) != bool(
            scales and scales.shape == (rows,)
        ):
            raise ValueError(f"{path} has layers of the wrong size")
        networks[name] = to_network(
            (_scaled(tensor, scales) if scales else _from_first_format(tensor)).tobytes()
        )
    return networks, notes


def _scaled(tensor: Tensor, scales: Tensor) -> "array[float]":
    rows = (tensor.values[at : at + WIDTH] for at in range(0, len(tensor.values), WIDTH))
    return array(
        "f", [value * scale for row, scale in zip(rows, scales.values, strict=True) for value in row]
    )


def _from_first_format(tensor: Tensor) -> "array[float]":
    """It had one layer. That is the same as colours' layers so high that rectifying changes nothing."""
    added = [_LIFT] * (RIVAL_IN_COLOUR - LEAD_AND_STAGE) + [0.0] * (HELD_AND_STAGE - RIVAL_IN_COLOUR)
    added += [-_LIFT * COLOURS / (HAND - 1)] * (FACTS - HELD_AND_STAGE)
    rows, readers = tensor.values[: LEAD_AND_STAGE * WIDTH], tensor.values[LEAD_AND_STAGE * WIDTH :]
    return rows + array("f", [value for value in added for _ in range(WIDTH)]) + readers


def table_name(seats: int, two_player_lead: bool) -> str:
    return "2-no-lead" if seats == 2 and not two_player_lead else str(seats)


@cache
def _shipped(name: str) -> Network:
    return resident(load_weights(SHIPPED, name)[0][name])


def shipped_network(seats: int, two_player_lead: bool) -> Network:
    return _shipped(table_name(seats, two_player_lead))
