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

_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp949", "cp1252"),
]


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
    import chardet  # here, so that the rules load only the standard library

    encoding = chardet.detect(_sample(data), include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if encoding is None:
        raise Unreadable(refuse("not_text"))
    # A file that was cut in the middle of its last letter just loses that letter.
    return plain_text(codecs.getincrementaldecoder(encoding)("replace").decode(data))


def _sample(data: bytes) -> bytes:
    """Each name once. Shown a whole record, which is nearly all ASCII, chardet takes Korean for Western."""
    if b"\0" in data:  # UTF-16 or UTF-32
        return data
    letters = islice(re.finditer(rb"\w?[\x80-\xff]+\w?", data), 10_000)
    return b" ".join(dict.fromkeys(found[0] for found in letters))


def plain_text(text: str) -> str:
    """With `\\n` line ends, and without the byte order mark that joined files carry at each seam."""
    text = text.rstrip("\0\x1a").replace("\ufeff", "")
    if "\0" in text:
        raise Unreadable(refuse("not_text"))
    return re.sub(r"\r(?<!\r\r)\r++\n", "\n", text).replace("\r\n", "\n").replace("\r", "\n")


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
