import pytest

from hanpan.cli.dispatch import run


@pytest.fixture(scope="session")
def exported_site(tmp_path_factory, serve_files):
    """The address of what `hanpan export site` writes, under a sub-path of a plain file server."""
    root = tmp_path_factory.mktemp("web-host")
    assert run(["export", "site", str(root / "our-cafe" / "games")]) == 0
    with serve_files(root) as url:
        yield f"{url}our-cafe/games/"
