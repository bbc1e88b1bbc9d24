"""Text files as people really save them."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from hanpan.core.refusal import Unreadable, refuse

LARGEST_FILE = 16 * 2**20
LONGEST_JSON_LINE = 2**20
MOST_STRAY_LINES = 10_000
"""Titles, markers and other lines that a reader passes over. A file with more is of some other kind."""

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_file(path: Path) -> str:
    """The file's text. One over the limit is refused by its size alone."""
    try:
        if path.is_dir():
            raise Unreadable(refuse("file_is_folder"))
        if path.stat().st_size > LARGEST_FILE:
            raise _too_large()
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise Unreadable(refuse("file_missing")) from None
    except OSError as error:
        raise Unreadable(refuse("file_closed", cause=error.strerror or "")) from None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise _too_large()
    return decode(data)


def _too_large() -> Unreadable:
    return Unreadable(refuse("file_too_large", limit=LARGEST_FILE // 2**20))


def decode(data: bytes) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16, UTF-32, CP949 or Windows-1252."""
    text = _decode(data).rstrip("\0\x1a")
    if "\0" in text:
        raise Unreadable(refuse("not_text"))
    # Files that were joined carry a byte order mark at each seam.
    text = re.sub(r"\r(?<!\r\r)\r++\n", "\n", text.replace("\ufeff", ""))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _decode_whole_letters(data, encoding, "replace")
    start = data[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4 > min(even, odd) * 2:
        return _decode_whole_letters(data, "utf-16-le" if odd > even else "utf-16-be", "replace")
    data = data.replace(codecs.BOM_UTF8, b"")
    try:
        return _decode_whole_letters(data, "utf-8", "strict")
    except UnicodeDecodeError:
        return _as_korean(data) or data.decode("cp1252", "replace")


def _decode_whole_letters(data: bytes, encoding: str, errors: str) -> str:
    """A file that was cut in the middle of its last letter just loses that letter."""
    return codecs.getincrementaldecoder(encoding)(errors).decode(data)


def _as_korean(data: bytes) -> str | None:
    """Western letters often pass for CP949 too, but not for the common syllables of EUC-KR."""
    try:
        text = data.decode("cp949")
    except UnicodeDecodeError:
        return None
    foreign = [found[0] for found in islice(re.finditer(r"[^\x00-\x7f]", text), 10_000)]
    common = sum(min(letter.encode("cp949")) >= 0xA1 for letter in foreign)
    return text if common * 2 > len(foreign) else None


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, stripped, with the numbers that an editor gives them."""
    number, counted = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", counted, line.start())
        counted = line.end()
        yield number, line[0].rstrip()


def check_strays(count: int, line: int) -> None:
    if count > MOST_STRAY_LINES:
        raise Unreadable(refuse("too_many_strays", limit=MOST_STRAY_LINES), line)


def stream_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """Like `numbered_lines`, but each as soon as it arrives, so that a program can ask and wait."""
    number = 0
    while line := stream.readline(LARGEST_FILE + 1):
        if b"\0" in line and number == 0:  # UTF-16 and UTF-32 cannot be cut into lines byte by byte
            line += stream.read(LARGEST_FILE + 1)
        if len(line) > LARGEST_FILE:
            raise _too_large()
        text = decode(line)
        yield from ((number + place, each) for place, each in numbered_lines(text))
        number += text.count("\n")
