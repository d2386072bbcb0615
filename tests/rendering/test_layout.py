"""The list that a page is given, put together as a page would, against the chat's picture."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops

import rendering
from bot.core.colours import Colour
from bot.core.maths.calculation import Sign
from bot.core.plyt.standards import Question
from bot.core.plyt.view import Path
from rendering import canvas as canvases
from rendering import draw, paint
from rendering.canvas import FOR_PAGE, Canvas
from rendering.layout import layout_of
from rendering.lettering import Writing, written
from rendering.palette import INK, PAPER, WHITE
from rendering.pen import Pen, slab
from rendering.seats import token
from rendering.shapes import Box
from tests.rendering.looking import unlikeness
from tests.rendering.scenes import WORDS, colony, heap, mountain, question, sheets


def composed(layout):
    """From nothing but its JSON and its files."""
    items = json.loads(json.dumps(layout.items))

    def opened(name):
        return Image.open(BytesIO(layout.files[name].content)).convert("RGBA")

    def add(layer, image, left, top):
        for item in (item for item in items if item["in"] == layer):
            x, y, width, height = item.get("box") or item.get("window") or (0, 0, 0, 0)
            box = x - left, y - top, x - left + width, y - top + height
            if item["is"] == "fill":
                image.paste(item["colour"], box)
            elif item["is"] == "sprite":
                if "tint" in item:
                    image.paste(item["tint"], box, opened(item["mask"]))
                image.paste(sprite := opened(item["file"]), box, sprite)
            elif item["is"] == "layer" and item["window"]:
                inside = image.crop(box).resize(item["view"][2:])
                add(item["id"], inside, *item["view"][:2])
                image.paste(inside.resize((width, height), Image.Resampling.HAMMING), box)
            elif item["is"] == "layer":
                add(item["id"], image, left, top)

    image = Image.new("RGB", (layout.width, layout.height), "magenta")
    add("", image, 0, 0)
    return image


def listed(view):
    return paint(view, WORDS, for_page=True).layout


def by_id(layout):
    return {item["id"]: item for item in layout.items}


VIEWS = {
    "tinted path": lambda: mountain(14, 5, paths=(Path(Colour.RED, 8, 14),)),
    "question": lambda: mountain(3, 5, question=question("multiply 2")),
    "colony": lambda: colony(heap(9), (1, 2, 3)),
    "inlays": lambda: next(each for each in sheets() if len(each.examples) == 4),
}


@pytest.mark.parametrize("name", VIEWS)
def test_the_list_makes_the_picture_that_a_chat_gets(name):
    """But for soft edges, which a chat's picture rounds to the palette."""
    view = VIEWS[name]()
    png, layout = paint(view, WORDS).png, layout_of(draw(view, WORDS), bytes)
    chat, page = Image.open(BytesIO(png)).convert("RGB"), composed(layout)
    assert page.size == chat.size and unlikeness(page, chat) < 1
    assert max(most for _, most in ImageChops.difference(page, chat).getextrema()) < 64
    assert len(by_id(layout)) == len(layout.items)
    assert listed(view).png() == png


@pytest.mark.parametrize("count", [3, 40, 130])
def test_a_page_has_whole_beetles_of_one_size_however_large_the_colony(count):
    items = by_id(listed(colony(heap(count))))
    left, top, across, down = items["board"]["view"]
    boxes = [item["box"] for item in items.values() if item.get("kind") == "bug"]
    assert len(boxes) == count
    for x, y, width, height in boxes:
        assert width == 156 and left <= x <= left + across - width
        assert top <= y <= top + down - height


def test_a_page_is_given_each_flipped_face_to_lay():
    items = by_id(listed(colony(heap(9), (3, 3, 7))))
    loose = [id for id, item in items.items() if item.get("kind") == "loose"]
    assert loose == ["pieces/3", "pieces/7"]


def test_a_layer_has_no_bounds_and_may_be_shrunk():
    canvas = Canvas(PAPER, 400, 400)
    with canvas.layer("board", Box(100, 100, 300, 300), Box(-5000, -200, -4600, 200)):
        canvas.fill(Box(-9000, 100, 9000, 9000), INK)
        canvas.put(token(Colour.RED, 80), (-4800, 0), key="mine")
        canvas.note("cells", [[1, 2]])
    canvas.shrink(200, 200)
    layout = layout_of(canvas, bytes)
    assert canvas.placed[0].box == (90, 90, 110, 110)
    assert by_id(layout)["board/mine"]["box"] == [-4840, -40, 80, 80]
    assert by_id(layout)["board/note cells"]["data"] == [[1, 2]]
    page = composed(layout)
    assert [page.getpixel((100, y)) for y in (60, 140, 160)] == [PAPER, INK, PAPER]
    assert unlikeness(page, canvas.image.convert("RGB")) < 1


def test_nothing_is_flattened_for_a_page_and_its_painter_knows(monkeypatch):
    known = []

    def painter(view, words):
        known.append(FOR_PAGE.get())
        return Canvas(PAPER)

    monkeypatch.setitem(rendering.PAINTERS, str, (painter, lambda *_: ""))
    listed("view").png()
    assert known == [True, False] and not FOR_PAGE.get()
    views = [make() for make in VIEWS.values()]
    for view in views:
        listed(view)  # a sprite may be made on a small canvas, once
    monkeypatch.setattr(canvases, "flatten", None)
    monkeypatch.setattr(rendering, "encode_raster", None)
    assert {paint(view, WORDS, for_page=True).png for view in views} == {b""}


def test_a_climber_and_a_bug_keep_their_ids():
    before, after = (by_id(listed(mountain(square, 40))) for square in (3, 9))
    for items, square in (before, 3), (after, 9):
        x, y, width, height = items["board/token red"]["box"]
        centre = items["board/note squares"]["data"][square]
        assert [x + width / 2, y + height / 2] == pytest.approx(centre, abs=1.5)
    items = by_id(listed(colony(heap(9))))
    grid, (x, y, width, height) = items["pieces/note sizes"]["data"], items["board/bug 0,1"]["box"]
    centre = grid["width"] / 2, grid["row"]
    assert (x + width / 2, y + height / 2) == pytest.approx(centre, abs=1)


def public(layout):
    return {name for name, file in layout.files.items() if not file.private}


@pytest.mark.parametrize(
    "view",
    [
        lambda names: mountain(3, 5, names=names),
        lambda names: mountain(3, 5, names=names, winners=(Colour.RED,)),
        lambda names: colony(heap(9), (1, 2), names=names),
        lambda names: colony(heap(0), (1, 2), names=names, turn=None),
    ],
)
def test_no_address_depends_on_a_name(view):
    one, other = (listed(view(names)) for names in (("Ada", "Ben"), ("4071", "Zoë")))
    assert one.items != other.items
    assert public(one) == public(other) != set()


def test_any_word_makes_a_sprite_private():
    blank, pen = slab("plate", 90, 40, 4, WHITE, PAPER), Pen(90, 40)
    pen.text((0, 0), "Ada", 20, INK)
    assert pen.sprite("plate").private
    assert written(blank, "", Writing((0, 0), "Ada", 20, INK)).private
    assert not written(blank, "", Writing((0, 0), "12", 20, INK)).private


def test_a_face_down_master_is_nowhere_in_the_list():
    """Only the number that is divided tells two such questions apart."""
    views = (mountain(3, 5, question=Question((2, n), Sign.DIVIDE, True)) for n in (7, 8))
    one, other = (by_id(listed(view)) for view in views)
    assert one["headline/die master ?"]["label"] == "master ?"
    differing = {id for id in {*one, *other} if one.get(id) != other.get(id)}
    assert differing == {"headline/text 14", "headline/text 16"}
