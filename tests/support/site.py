import functools
import http.server
import threading
from contextlib import contextmanager

import pytest

from hanpan.cli.dispatch import run


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.note(self.path)

    def log_message(self, *_):
        pass


@contextmanager
def serving_files(folder, note=lambda path: None):
    """A plain file server on a free port. Yields its address, and tells `note` each path asked for."""
    handler = functools.partial(QuietFiles, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        files.note = note
        threading.Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{files.server_port}/"
        finally:
            files.shutdown()


@pytest.fixture(scope="session")
def serve_files():
    """`with serve_files(folder) as url:` serves a folder as any web host would."""
    return serving_files


@pytest.fixture(scope="session")
def exported_site(tmp_path_factory, serve_files):
    """The address of what `hanpan export site` writes, under a sub-path of a plain file server."""
    root = tmp_path_factory.mktemp("web-host")
    assert run(["export", "site", str(root / "our-cafe" / "games")]) == 0
    with serve_files(root) as url:
        yield f"{url}our-cafe/games/"


@pytest.fixture(params=["server", "static"])
def host(request):
    """The product's address. A test that asks for it runs twice: on a server, and on the exported site."""
    if request.param == "server":
        return request.getfixturevalue("server").url
    return request.getfixturevalue("exported_site")
