"""A large Colony can be played from its picture on a phone."""

from dataclasses import replace
from functools import cache
from math import dist

import pytest
from PIL import ImageChops

from bot.core.colonyz.colony import SET, STAR, Bug, Colony, neighbours, show_faces
from bot.core.colonyz.openings import open_numbers, spots
from bot.core.colonyz.view import Played
from bot.core.colours import Colour
from rendering import draw, paint
from rendering.canvas import WIDTH
from rendering.colonyz.bugz import Look, shell_of
from rendering.colonyz.cells import GROUND, READABLE
from rendering.colonyz.tiles import LEAST_ROW, _blank, tile
from rendering.font import CAP_HEIGHT
from tests.rendering.looking import (
    EYES,
    PHONE,
    around,
    brightness,
    inside,
    recompressed,
    shown,
)
from tests.rendering.scenes import NAMES, WORDS, colony, heap
from tests.support.games import Match

LEAST = 14  # pixels from the top of a digit to its foot, on a phone
STAR_HEIGHT = 0.85  # as a part of its type size
TABLES = {
    "mixed": ("one", "full", "sequence 1", "one", "full", "sequence 2"),
    "one": ("one",) * 6,  # sprawls, and walls nothing in
}


@cache
def last_turns(table):
    match = Match("colonyz", [{"calculation": level} for level in TABLES[table]], seed=36)
    return [match.view() for _ in match.steps()][-13:-1]


def block(columns, rows):
    cells = [(q - r // 2, r) for r in range(rows) for q in range(columns)]
    return Colony(tuple(Bug(cell, SET[n % len(SET)]) for n, cell in enumerate(cells)))


def in_reading_order(placed):
    return sorted(placed, key=lambda each: each.box.centre[::-1])


def by_cell(canvas, view):
    cells = sorted(view.colony.at, key=lambda cell: cell[::-1])
    return dict(zip(cells, in_reading_order(shown(canvas, "bug")), strict=True))


def assert_readable(view):
    canvas = draw(view, WORDS)
    bugz = by_cell(canvas, view)
    numbered = shown(canvas, "flipped")
    for cell, placed in bugz.items():
        assert placed.sprite.label == show_faces([view.colony.at[cell].face])
        if not all(near in bugz for near in neighbours(cell)):
            numbered.append(placed)
    for sprite, box in numbered:
        tall = STAR_HEIGHT if sprite.label == "★" and sprite.type_size < READABLE else CAP_HEIGHT
        scale = PHONE / WIDTH  # as it was drawn, before any shrinking
        assert inside(canvas, box) and sprite.type_size * tall * scale >= LEAST, sprite.label
    assert max(canvas.image.size) <= 1280


@pytest.mark.parametrize("table", TABLES)
def test_six_players_can_read_every_open_number_to_the_last_turn(table):
    for view in last_turns(table):
        assert len(view.colony.bugz) >= 60
        assert_readable(view)


@pytest.mark.parametrize("shape", [(9, 9), (11, 11), (21, 3), (2, 26), (19, 22)])
@pytest.mark.parametrize("flipped", [0, 6, 11, 25])
def test_so_can_they_in_a_long_or_lopsided_colony_under_any_hand(shape, flipped):
    assert_readable(colony(block(*shape), SET[:flipped], NAMES))


def test_and_with_lettered_places_or_five_computers_turns():
    view = last_turns("one")[-1]
    played = tuple(Played(each, view.colony.bugz[-6:], (1, 2)) for each in list(Colour)[1:])
    for more in (replace(view, spots=spots(view.colony)), replace(view, played=played)):
        assert_readable(more)
        assert len(paint(more, WORDS).png) <= 200_000


@pytest.mark.parametrize("look", [Look(1), Look(7), Look(11), Look(STAR), Look(STAR, 144)])
def test_the_ink_on_the_smallest_tile_really_is_that_tall(look):
    blank = _blank(shell_of(look), 48, LEAST_ROW, GROUND, dashed=False, badge=bool(look.named))
    greys = (sprite.image.convert("L") for sprite in (blank, tile(look, 48, LEAST_ROW)))
    _, top, _, bottom = ImageChops.difference(*greys).point(lambda by: 255 * (by > 60)).getbbox()
    assert (bottom - top) * PHONE / WIDTH >= LEAST


def test_a_walled_in_tile_has_no_number():
    view = colony(heap(127))
    bugz = by_cell(draw(view, WORDS), view)
    numbered = {cell for cell, placed in bugz.items() if placed.sprite.type_size}
    assert numbered == {cell for cell in bugz if not all(n in bugz for n in neighbours(cell))}
    assert len(numbered) == 36


@pytest.mark.parametrize("table", TABLES)
def test_every_open_pair_is_joined_by_bright_lines_that_any_eye_sees(table):
    view = last_turns(table)[-1]
    canvas = draw(view, WORDS)
    pictures = [eye(recompressed(canvas.image)) for eye in EYES.values()]
    bugz = by_cell(canvas, view)
    pairs = set()
    for _, box in shown(canvas, "socket"):
        near = [c for c, bug in bugz.items() if dist(bug.box.centre, box.centre) < 1.15 * box.width]
        if len(near) != 2:
            continue
        numbers = (view.colony.at[cell].number for cell in near)
        pairs.add(frozenset(STAR if number is None else number for number in numbers))
        for cell in near:
            ends = zip(box.centre, bugz[cell].box.centre, strict=True)
            line = around([mine + (its - mine) * 0.42 for mine, its in ends], 2)
            assert min(brightness(picture.crop(line)) for picture in pictures) > 130
    assert pairs == set(map(frozenset, open_numbers(view.colony).pairs))
    assert len(pairs) > 6
