"""What a club's sheet costs in Chromium, beside a small one: large sheets, and files past each limit.

    python -m benchmarks.sheets

Each file is timed from choosing it to the preview or the refusal, in a browser of its own. The memory is the
most that the page's process ever held, which only Linux tells. The client must be built.
"""

import io
import re
import struct
import tempfile
import time
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.club import harness, site

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def workbook(rows: Iterable[str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as parts:
        sheet = '<sheet name="Results" sheetId="1" r:id="a"/>'
        parts.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="{RELATIONS}"><sheets>{sheet}</sheets></workbook>'
        )
        link = f'<Relationship Id="a" Type="{RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/>'
        parts.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{link}</Relationships>")
        with parts.open("xl/worksheets/sheet1.xml", "w") as part:
            part.write(b"<worksheet><sheetData>")
            part.writelines(row.encode() for row in rows)
            part.write(b"</sheetData></worksheet>")
    return file.getvalue()


def matches(count: int) -> Iterator[list[str]]:
    rng = Random(0)
    yield ["Date", "A1", "A2", "B1", "B2", "Score A", "Score B"]
    for number in range(count):
        day, score = f"{2000 + number // 1000}-{1 + number // 100 % 10:02}-15", 5 * rng.randrange(150)
        yield [day, *(f"Member {each}" for each in rng.sample(range(200), 4)), str(1800 - score), str(score)]


def as_xml(number: int, cells: list[str]) -> str:
    written = (
        f'<c r="{letter}{number}" t="str"><v>{cell}</v></c>'
        for letter, cell in zip("ABCDEFG", cells, strict=True)
    )
    return f'<row r="{number}">{"".join(written)}</row>'


def as_csv(count: int) -> bytes:
    return "\n".join(map(",".join, matches(count))).encode()


def by_member(games: int, members: int) -> bytes:
    rng, rows = Random(0), [[f"M{number}x" for number in range(members)]]
    for _ in range(games):
        seated = rng.sample(range(members), 4)
        rows.append([str(rng.randrange(7, 60)) if each in seated else "" for each in range(members)])
    return "\n".join(map(",".join, rows)).encode()


def files() -> Iterator[tuple[str, bytes]]:
    yield "10 matches", as_csv(10)
    yield "20,000 matches", as_csv(20_000)
    yield "20,000 matches in a workbook", workbook(as_xml(*row) for row in enumerate(matches(20_000), 1))
    yield "5,000 games with a column for each of 200 members", by_member(5000, 200)
    yield "1,000 games with a column for each of 1,000 members", by_member(1000, 1000)
    yield "50,000 rows of one game", b"Game,Name,Score\n" + b"1,Ana,21\n" * 49_999
    yield "a cell of 100,000 spaces", as_csv(10) + b"\nx" + b" " * 100_000 + b"x,1,2"
    yield "a cell at XFD40000", workbook(['<row r="40000"><c r="XFD40000"><v>1</v></c></row>'])
    swollen = workbook(" " * 1_000_000 for _ in range(400))
    yield "400 MB unpacked", swollen
    size = zipfile.ZipFile(io.BytesIO(swollen)).infolist()[-1].file_size
    yield "400 MB that say 1 KB", swollen.replace(struct.pack("<I", size), struct.pack("<I", 1000))
    yield "60,000 rows", as_csv(60_000)
    yield "60,000 rows in a workbook", workbook(as_xml(*row) for row in enumerate(matches(60_000), 1))
    yield "2 million columns", b"1," * 2_000_000
    yield "5 million lines", b"\n" * 5_000_000 + b"x"
    yield "2,000 rows of 1,001 columns", (b"1," * 1000 + b"1\n") * 2000
    yield "an open quotation mark", as_csv(10) + b'\n"' + b'a"' * 2_000_000 + b"a"
    yield "60 MB", b"x" * 60_000_000


def measure(playwright: Playwright, url: str, file: Path) -> tuple[float, float, str]:
    browser = playwright.chromium.launch(executable_path=harness.find_chromium())
    page = browser.new_context(locale="en-US", service_workers="block").new_page()
    page.goto(f"{url}#/clubs")
    page.get_by_test_id("import-sheet").wait_for(state="attached")
    start = time.perf_counter()
    page.get_by_test_id("import-sheet").set_input_files(file)
    answer = page.get_by_test_id("understood").or_(page.get_by_role("alert").filter(has_text=re.compile(".")))
    said = answer.first.inner_text(timeout=120_000)
    seconds = time.perf_counter() - start
    processes: Any = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [
        Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"
    ]
    peak = max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) / 1000
    browser.close()
    return seconds, peak, said


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        site.serving_files(harness.CLIENT) as url,
        sync_playwright() as playwright,
    ):
        file, small = Path(folder) / "sheet", None
        for name, content in files():
            file.write_bytes(content)
            seconds, peak, said = measure(playwright, url, file)
            small = small or (seconds, peak)
            took = f"{seconds:.2f} s ({seconds / small[0]:.1f}x), {peak:.0f} MB ({peak / small[1]:.1f}x)"
            print(f"{name}: {took}: {said.splitlines()[0][:50]}")


if __name__ == "__main__":
    main()
