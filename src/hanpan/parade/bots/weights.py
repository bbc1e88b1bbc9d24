"""Reading the networks' weights. A file has a tensor for each kind of table: the rows, then the readers."""

from ctypes import sizeof
from functools import cache
from pathlib import Path

from hanpan.kernels.run import resident
from hanpan.kernels.weights import read_tensors
from hanpan.parade.bots.features import FACTS, STAGES
from hanpan.parade.bots.network import WIDTH, Network

FORMAT = "hanpan-parade-1"
SHIPPED = Path(__file__).with_name("weights.safetensors")
SHAPE = (FACTS + STAGES, WIDTH)


def to_network(float32s: bytes) -> Network:
    return Network.from_buffer_copy(float32s.ljust(sizeof(Network), b"\0"))


def load_weights(path: Path) -> tuple[dict[str, Network], dict[str, str]]:
    """The network for each kind of table, and the notes saved with them."""
    tensors, notes = read_tensors(path)
    if notes.get("format") != FORMAT or any(tensor.shape != SHAPE for tensor in tensors.values()):
        raise ValueError(f"{path} is not in the format {FORMAT}")
    return {name: to_network(tensor.values.tobytes()) for name, tensor in tensors.items()}, notes


def table_name(seats: int, two_player_lead: bool) -> str:
    return "2-no-lead" if seats == 2 and not two_player_lead else str(seats)


@cache
def _shipped() -> dict[str, Network]:
    return {name: resident(network) for name, network in load_weights(SHIPPED)[0].items()}


def shipped_network(seats: int, two_player_lead: bool) -> Network:
    return _shipped()[table_name(seats, two_player_lead)]
