"""Prints a sheet, and reads it back. With HANPAN_SHOTS set to a folder, the PDFs are kept there."""

import io
import json
import os
import subprocess
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from pypdf import PdfReader

SAMPLE = json.loads(
    (Path(__file__).parents[2] / "web/src/features/house/samples/profile-1.json").read_text("utf-8")
)
"""A printed card's code, with every kind of house rule."""
A4_POINTS = (595, 842)
# Printers cannot reach the edge of the paper.
MARGIN_MM = 5
DOTS_PER_MM = 4


def print_sheet(page, name):
    """The one A4 page that the sheet prints as: its picture and its text."""
    pdf = page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("HANPAN_SHOTS"):
        Path(folder, f"{name}.pdf").write_bytes(pdf)
    (sheet,) = PdfReader(io.BytesIO(pdf)).pages
    assert (sheet.mediabox.width, sheet.mediabox.height) == pytest.approx(A4_POINTS, abs=1.5)
    command = ["pdftoppm", "-gray", "-r", str(25.4 * DOTS_PER_MM), "-"]
    picture = Image.open(
        io.BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout)
    )
    return picture, "".join(sheet.extract_text().split())


def codes_in(picture):
    return sorted(code.text for code in zxingcpp.read_barcodes(picture))


def codes_on_screen(page):
    return codes_in(Image.open(io.BytesIO(page.screenshot())))


def printed_code(visit, host, name):
    """An owner makes the table card and prints it, and a guest's camera reads the paper."""
    owner = visit(host, "/cafe/card")
    owner.get_by_test_id("cafe-name").fill(name)
    owner.locator("[data-qr]").first.wait_for()
    (link,) = set(codes_in(print_sheet(owner, "card")[0]))
    return link


def assert_within_margins(picture):
    left, top, right, bottom = picture.point(lambda shade: shade < 250).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= MARGIN_MM * DOTS_PER_MM
