"""Nothing depends on colour alone, or is lost to JPEG or to a small screen."""

from itertools import combinations

import pytest
from PIL import Image

from bot.core.colonyz.colony import Bug, Colony, Link
from bot.core.colours import Colour
from bot.core.maths.calculation import Sign
from bot.core.plyt.standards import Question
from rendering import draw
from rendering.seats import token
from tests.rendering.looking import (
    EYES,
    around,
    brightness,
    contrast,
    on_a_phone,
    recompressed,
    shown,
    unlikeness,
)
from tests.rendering.scenes import NAMES, WORDS, climbs, colonies, colony, heap, mountain

ANY_EYE = pytest.mark.parametrize("eye", EYES.values(), ids=EYES)


def seen(canvas, eye):
    return eye(recompressed(canvas.image))


def test_every_climber_has_a_shape_of_their_own():
    outlines = [token(colour, 44).image.getchannel("A") for colour in Colour]
    assert min(unlikeness(*pair) for pair in combinations(outlines, 2)) > 20


@ANY_EYE
@pytest.mark.parametrize("square", [0, 43, 102])
def test_six_climbers_on_one_square_can_each_be_recognised_on_a_phone(eye, square):
    canvas = draw(mountain(*[square] * 6), WORDS)
    picture, crowd = seen(canvas, eye), shown(canvas, "token")[:6]
    known = {}
    for sprite, box in crowd:
        alone = Image.new("RGB", picture.size, "white")
        alone.paste(sprite.image, box, sprite.image)
        known[sprite.label] = on_a_phone(eye(alone), box.inset(4))
    for sprite, box in crowd:
        found = on_a_phone(picture, box.inset(4))
        (best, colour), (second, _), *_ = sorted((unlikeness(found, known[c]), c) for c in known)
        assert colour == sprite.label and second > 1.5 * best


@ANY_EYE
@pytest.mark.parametrize("state", ["question", "answered"])
def test_the_master_is_much_darker_than_the_other_dice(eye, state):
    canvas = draw(mountain(3, **{state: Question((8, 8, 8), Sign.PLUS)}), WORDS)
    picture = seen(canvas, eye)
    faces = [picture.crop(box.inset(box.width // 5)) for _, box in shown(canvas, "die")]
    *reds, master = map(brightness, faces)
    assert min(reds) - master > 40


@ANY_EYE
@pytest.mark.parametrize("apart", [2, 8], ids=["beetles", "tiles"])
def test_safe_provisional_and_newest_bugz_look_different(eye, apart):
    bugz = tuple(Bug((apart * n, 0), 4) for n in range(3))
    cells = frozenset(bug.cell for bug in bugz[1:])
    view = colony(Colony(bugz), provisional=cells, newest=Link("4 = 4", bugz[2:], ()))
    canvas = draw(view, WORDS)
    looks = [on_a_phone(seen(canvas, eye), box) for _, box in shown(canvas, "bug")]
    assert min(unlikeness(*pair) for pair in combinations(looks, 2)) > 20


@ANY_EYE
def test_numbers_and_words_keep_their_contrast_on_a_phone(eye):
    for view in (colony(heap(150), (6, 9), NAMES), mountain(3, 9, question=climbs()[1].question)):
        canvas = draw(view, WORDS)
        picture = seen(canvas, eye)
        for sprite, box in shown(canvas, "bug", "flipped", "die", "text"):
            if sprite.kind == "bug" and sprite.type_size is None:  # walled in
                continue
            x, y = box.centre
            middle = box if sprite.kind == "text" else around((x, y + 6), box.width // 4)
            assert contrast(on_a_phone(picture, middle)) >= 3, (sprite.kind, sprite.label)


def test_jpeg_barely_changes_a_picture_on_a_phone():
    for view in (climbs()[1], climbs()[20], colonies()[-3], colony(heap(150))):
        image = draw(view, WORDS).image
        assert unlikeness(on_a_phone(image), on_a_phone(recompressed(image))) < 3
