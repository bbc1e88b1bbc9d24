import json
import re
import shutil
from pathlib import Path

import pytest

from hanpan.content import content_files
from hanpan.teach.site import FILE_LIST

SAMPLE_LIST = Path(__file__).parents[1] / "samples" / "export-list-1.json"


@pytest.fixture
def client(tmp_path):
    folder = tmp_path / "client"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text("<head>\n<title>Hanpan</title>\n</head>")
    (folder / "assets" / "index-1.js").write_text("first")
    return folder


@pytest.fixture
def site(tmp_path):
    return tmp_path / "우리 카페" / "site"


@pytest.fixture
def export(hanpan, client, site, monkeypatch):
    hanpan("export", "--help")  # the module words its help when it is first imported
    monkeypatch.setattr("hanpan.cli.export.CLIENT", client)
    monkeypatch.setattr("hanpan.teach.site.own_wheel", lambda: ("hanpan.whl", b"packed"))
    return lambda folder=site, *options: hanpan("export", "site", folder, *options)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_the_site_is_the_client_marked_as_static_and_all_the_content(export, site):
    code, out, _ = export()
    files = files_in(site)
    assert code == 0
    assert f"Wrote {len(files) - 1} files" in out
    assert b'<meta name="hanpan-static">' in files["index.html"]
    content = {f"content/{path}" for path in content_files()}
    assert files.keys() == {FILE_LIST, "index.html", "assets/index-1.js", "hanpan.whl"} | content


def test_each_build_of_the_wheel_has_a_link_of_its_own(export, site, monkeypatch):
    def link():
        export()
        return re.search(r'"hanpan-wheel" content="(hanpan\.whl.*?)"', (site / "index.html").read_text())[1]

    first, again = link(), link()
    monkeypatch.setattr("hanpan.teach.site.own_wheel", lambda: ("hanpan.whl", b"mended"))
    assert first == again != link()


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        (" play.example.org ", "https://play.example.org/"),
        ("http://192.168.0.7:8000/#/t/abc", "http://192.168.0.7:8000/"),
        ('https://example.org/a"><b', "https://example.org/a%22%3E%3Cb/"),
    ],
)
def test_a_copy_can_name_its_server(export, site, typed, named):
    assert export(site, "--server", typed).code == 0
    assert f'<meta name="hanpan-static" content="{named}">' in (site / "index.html").read_text()


@pytest.mark.parametrize(
    "typed", ["javascript:alert(1)", "ftp://example.org", "my server", "me:pw@example.org"]
)
def test_a_server_that_is_no_web_address_is_refused(export, site, typed):
    code, _, err = export(site, "--server", typed)
    assert (code, site.exists()) == (2, False)
    assert "is not a web address" in err


def test_a_second_export_replaces_only_its_own_files(export, site, client):
    export()
    put(site / "CNAME", "games.example.com")
    put(site / "assets" / "logo.png", "ours")
    (client / "assets" / "index-1.js").rename(client / "assets" / "index-2.js")
    put(client / "index.html", "<title>Newer</title>")

    assert export().code == 0
    files = files_in(site)
    assert (files["CNAME"], files["assets/logo.png"]) == (b"games.example.com", b"ours")
    assert b"Newer" in files["index.html"]
    assert "assets/index-1.js" not in files


def test_a_list_of_version_1_is_understood_and_edited_leftovers_stay(export, site):
    put(site / "assets" / "old.js", "first")
    put(site / "assets" / "edited.js", "first, and my own line")
    shutil.copy(SAMPLE_LIST, site / FILE_LIST)
    assert export().code == 0
    assert {path.name for path in (site / "assets").iterdir()} == {"edited.js", "index-1.js"}


def test_line_ends_changed_on_the_way_to_a_host_are_no_edit(export, site):
    export()
    for path in (site / "index.html", site / FILE_LIST):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert export().code == 0


@pytest.mark.parametrize("exported_before", [False, True])
@pytest.mark.parametrize("name", ["index.html", "content/tichu/rules.json"])
def test_a_file_that_is_not_ours_stops_everything(export, site, name, exported_before):
    if exported_before:
        export()
    put(site / name, "my own work")
    before = files_in(site)
    code, _, err = export()
    assert code == 2
    assert f"{site / name} is in the way" in err
    assert files_in(site) == before


def test_a_file_or_a_link_where_a_folder_belongs_is_left_alone(export, site, tmp_path):
    put(site / "assets", "a file")
    assert "assets is in the way" in export().err
    (site / "assets").unlink()
    (tmp_path / "photos").mkdir()
    (site / "assets").symlink_to(tmp_path / "photos", target_is_directory=True)
    assert "assets is in the way" in export().err
    assert files_in(tmp_path / "photos") == {}


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        json.dumps({"version": 2, "files": {}}),
        json.dumps({"version": 1, "files": {"../a.txt": "0"}}),
    ],
)
def test_a_list_that_cannot_be_trusted_changes_nothing(export, site, text):
    put(site / FILE_LIST, text)
    code, _, err = export()
    assert code == 2
    assert "damaged or from a newer Hanpan" in err
    assert files_in(site).keys() == {FILE_LIST}


def test_a_place_that_cannot_hold_a_site_is_refused(export, client, site):
    assert "is a file" in export(client / "index.html").err
    assert "part of Hanpan itself" in export(client / "assets").err
    assert "Name the folder" in export("").err
    (client / "index.html").unlink()
    assert "not built" in export().err
    assert not site.exists()
