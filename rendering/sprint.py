"""A sprint's shared mountain, from the side: the class, or its teams, on one zigzag trail."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import dist
from random import Random
from typing import Final

from bot.challenges.sprint.view import Party, SprintView
from bot.challenges.sprint.wording import standing
from bot.core.colours import Colour
from bot.messages.structure import plain
from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.lettering import fitted
from rendering.palette import (
    AMBER,
    EARTH,
    FOREST,
    GOLD,
    INK,
    MEADOW,
    ROCK,
    RUBY,
    SEATS,
    SNOW,
    TRAIL,
    WHITE,
    Rgb,
)
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.seats import draw_token, token
from rendering.shapes import Box, Point, between, placed, polar, spread, star, within
from rendering.sprite import Sprite, kept

_SCENE: Final = 680
_BANNER: Final = 130
_SKY: Final = SEATS[Colour.BLUE].pale
_PEAK: Final = (560, 100)
# Each slope runs from the foot to the peak, and has a corner at the top of each band.
_LEFT: Final = ((-40, 680), (90, 548), (232, 412), (366, 268), (452, 206), _PEAK)
_RIDGE: Final = ((660, 680), (612, 560), (640, 424), (574, 280), (592, 200), _PEAK)
_RIGHT: Final = ((1130, 680), (1010, 540), (872, 406), (748, 270), (664, 190), _PEAK)
_BANDS: Final = (
    (MEADOW[0], MEADOW[2]),
    (MEADOW[3], FOREST[1]),
    (ROCK[0], ROCK[2]),
    (WHITE, SNOW[2]),
)
_TRAIL: Final = ((170, 632), (900, 560), (290, 446), (745, 350), (440, 262), (610, 196), (560, 132))
_ALONG: Final = (0, *accumulate(dist(*leg) for leg in pairwise(_TRAIL)))
_STEPS: Final = 100
_TOKEN: Final = 84
_LIFT: Final = 14  # of a party above the trail
_EVERYONE: Final = (Colour.RED, Colour.YELLOW, Colour.BLUE)


def draw_sprint(view: SprintView, words: Words) -> Canvas:
    canvas = Canvas(INK, height=_SCENE + _BANNER)
    canvas.put(scene(), (WIDTH / 2, _SCENE / 2))
    places = _places(view.parties)
    for footstep in _footsteps()[: int(places[0] / _ALONG[-1] * _STEPS) + 1]:
        canvas.put(_footstep(), footstep)
    won = view.standing in ("summit", "won")
    if won:
        canvas.put(_stars(), (_PEAK[0], _PEAK[1] + 30))
    parties = []
    for party, along in reversed(list(zip(view.parties, places, strict=True))):
        sprite = _party(teams := party.teams or _EVERYONE)
        x, y = _on_trail(along)
        box = canvas.put(sprite, (within(x, WIDTH / 2, (WIDTH - sprite.width) / 2), y - _LIFT))
        step = max(0, round(along / _ALONG[-1] * _STEPS))
        parties.append({"teams": teams, "step": step, "at": box.centre})
    # For a page, on which they hop from where they were.
    canvas.note("parties", parties)
    canvas.note("trail", [(round(x), round(y) - _LIFT) for x, y in _footsteps()])
    ground, ink = (GOLD, INK) if won else (INK, WHITE)
    canvas.fill(Box(0, _SCENE, WIDTH, _SCENE + _BANNER), ground)
    leaders = [token(team, 96, ground) for team in view.leaders]
    said = words.text(f"sprint-picture.{view.standing}", gained=view.gained, goal=view.goal)
    room = WIDTH - 2 * MARGIN - 108 * len(leaders)
    caption = fitted(said, room, _BANNER - 8, 84, ink, ground)
    canvas.put_row([*leaders, caption], (WIDTH / 2, _SCENE + _BANNER / 2), 12)
    return canvas


def describe_sprint(view: SprintView, words: Words) -> str:
    return " ".join((words.text("sprint-picture.alt"), *map(plain, standing(words, view))))


def _places(parties: Sequence[Party]) -> list[float]:
    """How far along the trail each is drawn: moved, if need be, until none hides another."""
    places = [party.share * _ALONG[-1] for party in parties]
    for n in reversed(range(len(parties) - 1)):
        places[n] = min(_ALONG[-1], max(places[n], places[n + 1] + _apart(*parties[n : n + 2])))
    for n in range(1, len(parties)):
        places[n] = min(places[n], places[n - 1] - _apart(*parties[n - 1 : n + 1]))
        # Round a bend, two that are far apart along the trail may still be side by side.
        while places[n] > 0 and any(
            _overlap(parties[n], places[n], parties[m], places[m]) for m in range(n)
        ):
            places[n] -= 10
    return places


def _apart(one: Party, other: Party) -> float:
    return (_width(len(one.teams)) + _width(len(other.teams))) / 2


def _overlap(one: Party, at: float, other: Party, other_at: float) -> bool:
    (x, y), (other_x, other_y) = _on_trail(at), _on_trail(other_at)
    return abs(x - other_x) < _apart(one, other) - 12 and abs(y - other_y) < _TOKEN


def _width(tokens: int) -> float:
    return (_TOKEN - 8) * tokens + 28


def _on_trail(along: float) -> Point:
    leg = max((n for n, start in enumerate(_ALONG[:-1]) if start <= along), default=0)
    part = (along - _ALONG[leg]) / (_ALONG[leg + 1] - _ALONG[leg])
    return between(_TRAIL[leg], _TRAIL[leg + 1], max(0, part))


@cache
def _footsteps() -> tuple[Point, ...]:
    return tuple(_on_trail(n * _ALONG[-1] / _STEPS) for n in range(_STEPS + 1))


@kept
def _party(colours: tuple[Colour, ...]) -> Sprite:
    width, height = _width(len(colours)), _width(1)
    pen = Pen(width, height)
    pen.slab((0, 0), width, height, height / 2, INK)
    pen.slab((0, 0), width - 10, height - 10, height / 2 - 5, WHITE)
    for colour, x in zip(colours, spread(len(colours), _TOKEN - 8), strict=True):
        draw_token(pen, colour, (x, 0), _TOKEN - 6)
    return pen.sprite("party", " ".join(colours))


@kept
def _footstep() -> Sprite:
    pen = Pen(24, 24)
    pen.disc((0, 0), 11, AMBER)
    pen.disc((0, 0), 8, GOLD)
    return pen.sprite("footstep")


@kept
def _stars() -> Sprite:
    pen = Pen(640, 260)
    for x, y, size in (
        (-190, -60, 34),
        (-270, 20, 24),
        (-110, -92, 20),
        (200, -56, 36),
        (280, 30, 24),
        (128, -98, 18),
    ):
        pen.shape(star(size, (x, y)), INK, 5)
        pen.shape(star(size, (x, y)), GOLD, 2)
    return pen.sprite("stars")


@kept
def scene() -> Sprite:
    pen = Pen(WIDTH, _SCENE, middle=(WIDTH / 2, _SCENE / 2))
    _sky(pen)
    pen.shape([*_LEFT, *reversed(_RIGHT)], INK, 4)
    for band, shades in reversed(list(enumerate(_BANDS))):
        _band(pen, band, shades)
    _ornaments(pen)
    pen.line(_TRAIL, 36, EARTH[1])
    pen.line(_TRAIL, 28, TRAIL[0])
    scenery.tent(pen, (64, 640), 64)
    scenery.flag(pen, (_PEAK[0], _PEAK[1] + 4), 92, RUBY[1])
    return pen.sprite("mountain", on=_SKY)


def _sky(pen: Pen) -> None:
    pen.fill(_SKY)
    for ray in range(12):
        pen.line([polar(reach, ray / 12, (120, 112)) for reach in (70, 88)], 8, GOLD)
    pen.disc((120, 112), 54, GOLD)
    for top, size in (((130, 300), 330), ((960, 250), 400)):
        left, right = [(0, 0), (-1, 1.2), (0.1, 1.2)], [(0, 0), (1, 1.2), (0.1, 1.2)]
        cap = [(0, 0), (-0.2, 0.24), (-0.08, 0.2), (0, 0.29), (0.08, 0.2), (0.2, 0.24)]
        for outline, colour in ((left, SNOW[2]), (right, SNOW[3]), (cap, WHITE)):
            pen.shape(placed(outline, top, size), colour)
    for at, size in (((300, 190), 70), ((880, 120), 90)):
        pen.slab(at, 2.2 * size, 0.6 * size, 0.3 * size, WHITE)
        for (x, y), radius in zip(
            placed([(-0.35, -0.25), (0.25, -0.32)], at, size), (0.4, 0.52), strict=True
        ):
            pen.disc((x, y), radius * size, WHITE)


def _band(pen: Pen, band: int, shades: Sequence[Rgb]) -> None:
    """From the foot up to a jagged edge, in sun and in shade. The snow goes up to the peak."""
    top = len(_RIDGE) - 1 if band == len(_BANDS) - 1 else band + 1
    for slope, shade in zip((_LEFT, _RIGHT), shades, strict=True):
        edge = [between(slope[top], _RIDGE[top], n / 8) for n in range(9)]
        if slope[top] != _PEAK:
            edge = [(x, y + 26 * (n % 2)) for n, (x, y) in enumerate(edge)]
        pen.shape([*slope[:top], *edge, *reversed(_RIDGE[:top])], shade)


def _ornaments(pen: Pen) -> None:
    """Scattered over each band, clear of the trail."""
    scatter = Random(4)
    kinds = ((scenery.flower, 44, 26), (scenery.pine, 62, 60), (scenery.crag, 42, 22))
    taken: list[Point] = [(64, 640), (990, 640), (900, 650)]
    for band, (ornament, size, tries) in enumerate(kinds):
        for _ in range(tries):
            up = scatter.uniform(0.15, 0.8)
            left, right = (between(slope[band], slope[band + 1], up) for slope in (_LEFT, _RIGHT))
            at = between(left, right, scatter.uniform(0.05, 0.95))
            if all(dist(at, each) > 44 for each in (*_footsteps(), *taken)):
                ornament(pen, at, size)
                taken.append(at)
    for at in taken[1:3]:
        scenery.sheep(pen, at, 58)
