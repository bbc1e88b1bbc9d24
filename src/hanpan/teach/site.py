"""The static site: the built client and the content, in a folder that may also hold other people's files.

A list in the folder records each exported file with its SHA-256. A later export replaces or removes only
files that are on that list and unchanged.
"""

import hashlib
import html
import json
import re
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import Final

from pydantic import HttpUrl, TypeAdapter, ValidationError

from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable, quote, refuse
from hanpan.core.text import read_file
from hanpan.teach.wheel import own_wheel

FILE_LIST: Final = ".hanpan-export.json"
_VERSION: Final = 1
_URL: Final = TypeAdapter(HttpUrl)


def export_site(
    client: Path, content: Mapping[str, Callable[[], bytes]], folder: Path, server: str = ""
) -> int:
    """Write the site and return how many files it has. A refusal (`Unreadable`) changes nothing.

    `server` is where "Play with friends" leads.
    """
    if folder.exists() and not folder.is_dir():
        raise Unreadable(refuse("export_not_folder", path=str(folder)))
    if folder.resolve().is_relative_to(client.resolve()):
        raise Unreadable(refuse("export_into_client", path=str(folder)))
    earlier = _read_list(folder / FILE_LIST)
    files = _site_files(client, content, _server_address(server) if server else "")
    digests = {name: _digest(data) for name, data in files.items()}
    for name, digest in digests.items():
        if obstacle := _obstacle(folder, name, {digest, earlier.get(name)}):
            raise Unreadable(refuse("export_in_the_way", path=str(obstacle)))

    # The index goes last, so that a folder that is being served never names a script that is not there yet.
    for name in sorted(files, key=lambda name: name == "index.html"):
        _write(folder / name, files[name])
    for name in earlier.keys() - files.keys():
        if not _obstacle(folder, name, {earlier[name]}):
            (folder / name).unlink(missing_ok=True)
    _write(folder / FILE_LIST, json.dumps({"version": _VERSION, "files": digests}, indent=1).encode())
    return len(files)


def _server_address(typed: str) -> str:
    """Also from a bare domain, or the link to one of its pages."""
    text = typed.strip()
    try:
        url = _URL.validate_python(text if "://" in text else f"https://{text}")
    except ValidationError:
        url = None
    if not url or url.username:
        raise Unreadable(refuse("export_bad_server", text=quote(typed)))
    return re.split("[?#]", str(url))[0].removesuffix("/") + "/"


def _site_files(client: Path, content: Mapping[str, Callable[[], bytes]], server: str) -> dict[str, bytes]:
    if not (client / "index.html").is_file():
        raise Unreadable(refuse("export_no_client"))
    paths = (path for path in sorted(client.rglob("*")) if path.is_file())
    files = {path.relative_to(client).as_posix(): path.read_bytes() for path in paths}
    wheel, packed = own_wheel()
    files[wheel] = packed
    named = f' content="{html.escape(server)}"' if server else ""
    # uvx goes on running what it once installed from a link, even when the file has changed.
    link = f"{wheel}?build={_digest(packed)[:8]}"
    marks = f'</title><meta name="hanpan-static"{named}><meta name="hanpan-wheel" content="{link}">'
    files["index.html"] = files["index.html"].replace(b"</title>", marks.encode(), 1)
    return files | {f"content/{name}": build() for name, build in content.items()}


def _digest(data: bytes) -> str:
    """Line ends do not count: Git and FTP programs change them on the way to a web host."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _read_list(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        fields = Fields.parse(read_file(path))
        version, files = fields.get("version", int), fields.get("files", dict)
    except Unreadable:
        raise Unreadable(refuse("export_list_unreadable", path=str(path))) from None
    if version != _VERSION or not all(_is_inside(name) and isinstance(files[name], str) for name in files):
        raise Unreadable(refuse("export_list_unreadable", path=str(path)))
    return files


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not {*name} & {*"\\:"}


def _obstacle(folder: Path, name: str, ours: set[str | None]) -> Path | None:
    """What stands at `name`, or on the way to it, that is not ours to change. Links are never followed."""
    path = folder
    *folders, file = name.split("/")
    for part in folders:
        path /= part
        if path.is_symlink() or path.is_file():
            return path
    path /= file
    if path.is_symlink() or path.is_dir() or (path.exists() and _digest(path.read_bytes()) not in ours):
        return path
    return None


def _write(path: Path, data: bytes) -> None:
    """All or nothing, so that an interrupted export leaves no half file to stand in the next one's way."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".hanpan-") as scratch:
        draft = Path(scratch) / path.name
        draft.write_bytes(data)
        draft.replace(path)
