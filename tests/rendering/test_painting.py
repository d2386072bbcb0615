"""The bytes, the caches and the threads."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from rendering import draw, paint
from rendering.canvas import Canvas
from rendering.palette import INK, PAPER
from rendering.png import encode, encode_raster
from rendering.shapes import Box
from rendering.sprite import SHELVES, Shelf, Sprite, cells, passing
from tests.rendering.scenes import NAMES, WORDS, climbs, colonies, colony, heap, mountain, sheets


def test_the_png_is_the_picture_and_is_small():
    for view in (*climbs()[::15], colony(heap(150)), *sheets()[-2:]):
        png = paint(view, WORDS).png
        Image.open(BytesIO(png)).verify()
        decoded, drawn = Image.open(BytesIO(png)), draw(view, WORDS).image
        assert decoded.convert("RGB").tobytes() == drawn.convert("RGB").tobytes()
        assert len(png) <= 200_000


def test_what_is_put_on_bare_ground_wipes_out_nothing(monkeypatch):
    views = [colony(heap(19)), colony(heap(150), names=NAMES), mountain(3, 9, 9)]
    quick = [draw(view, WORDS).image.tobytes() for view in views]
    put = Canvas.put
    monkeypatch.setattr(Canvas, "put", lambda *args, bare=False, **more: put(*args, **more))
    assert quick == [draw(view, WORDS).image.tobytes() for view in views]


def test_a_window_that_runs_off_the_picture_shows_only_its_own_part():
    canvas = Canvas(PAPER, 4, 3)
    with canvas.layer("", Box(2, 1, 9, 9), Box(100, 100, 107, 108)):
        canvas.fill(Box(0, 101, 200, 200), INK)
    rows = [[PAPER] * 4, [PAPER] * 4, [PAPER, PAPER, INK, INK]]
    for png in encode_raster(canvas.raster), encode(canvas.image):
        decoded = Image.open(BytesIO(png)).convert("RGB")
        assert [[decoded.getpixel((x, y)) for x in range(4)] for y in range(3)] == rows


def test_an_unknown_view_is_refused():
    with pytest.raises(TypeError, match="no picture for a str"):
        paint("board", WORDS)


def test_a_shelf_drops_what_was_used_longest_ago():
    shelf, drawn = Shelf(3 * Sprite("", "", Image.new("L", (100, 100))).weight), []

    @shelf
    def square(label):
        drawn.append(label)
        return Sprite("square", label, Image.new("L", (100, 100)))

    for label in "abcadab":
        square(label)
    assert drawn == list("abcdb")


def test_endless_names_neither_grow_the_caches_nor_push_out_the_bugz():
    passing.sprites.clear()
    draw(colony(heap(9)), WORDS)
    bugz = set(cells.sprites)
    for n in range(70):
        draw(mountain(*range(6), names=[f"Player {n} {seat}" for seat in range(6)]), WORDS)
    assert passing.sprites.maxsize * 0.9 < passing.sprites.currsize <= passing.sprites.maxsize
    assert bugz and set(cells.sprites) == bugz
    assert sum(shelf.sprites.maxsize for shelf in SHELVES) <= 60 * 2**20


def test_threads_that_fill_the_caches_together_paint_what_one_thread_does():
    views = [*climbs()[:12], *colonies()[:6]]
    alone = [paint(view, WORDS) for view in views]
    for shelf in SHELVES:
        shelf.sprites.clear()
    with ThreadPoolExecutor(4) as pool:
        together = pool.map(lambda view: paint(view, WORDS), [v for v in views for _ in range(2)])
    assert list(together) == [picture for picture in alone for _ in range(2)]
