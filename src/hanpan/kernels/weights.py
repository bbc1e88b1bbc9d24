"""Reading weights from a safetensors file with the standard library alone, as a browser must."""

import json
import struct
from array import array
from math import prod
from pathlib import Path
from typing import NamedTuple


class Tensor(NamedTuple):
    shape: tuple[int, ...]
    values: "array[float]"
    """As float32s, row after row."""


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, str]]:
    """The tensors of a file, and its metadata. Raises `ValueError` if it is damaged."""
    data = path.read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    try:
        header = json.loads(data[8:start])
        metadata, tensors = dict(header.pop("__metadata__", {})), {}
        for name, tensor in header.items():
            code = {"F16": "e", "F32": "f", "I8": "b"}[tensor["dtype"]]
            first, last = (start + offset for offset in tensor["data_offsets"])
            *rows, width = tensor["shape"]
            # Row by row, since a browser never gets back the memory that a whole tensor of floats would take.
            values = array("f")
            for row in struct.iter_unpack(f"<{width}{code}", data[first:last]):
                values.extend(row)
            if len(values) != prod(rows) * width:
                raise ValueError
            tensors[name] = Tensor(tuple(tensor["shape"]), values)
    except (AttributeError, KeyError, TypeError, ValueError, struct.error):
        raise ValueError(f"{path} is not a file of weights") from None
    return tensors, metadata
