"""Views to draw, and languages to draw them in."""

from functools import cache

from benchmarks.frames import colony_frames, mountain_frames
from bot.core.chance import Chance
from bot.core.colonyz.colony import SET, Bug, Colony, distance
from bot.core.colonyz.view import ColonyView, Keeper
from bot.core.colours import Colour
from bot.core.plyt.dials import STANDARD
from bot.core.plyt.mountain import FULL_CLIMB
from bot.core.plyt.view import Climber, MountainView
from bot.core.sheet import Sheet
from bot.messages.words import ENGLISH, Words, words_for
from tests.bot.games.reader import every_page
from tests.support.games import NAMES

WORDS = words_for()


class Wordy(Words):
    """English, with every phrase in a picture longer than a translation is likely to be."""

    PHRASES = {  # noqa: RUF012
        "picture-turn": "Сейчас очередь игрока по имени {name}, ждём хода",
        "picture-question": "{name}, rechne jetzt bitte die folgende Aufgabe aus",
        "picture-count": "{name}, сосчитай, сколько здесь нарисовано точек?",
        "picture-over": "Das Spiel ist jetzt leider für alle Mitspielenden zu Ende",
        "picture-wins": "{name} und {other} haben gemeinsam gewonnen!",
        "picture-race": "Wer schafft es als Erstes, eine Verbindung zu legen?",
        "picture-link": "Нужно присоединить ещё {needed} жучков",
        "picture-die-master": "Meisterwürfel",
        "picture-die-fixed": "Постоянный",
        "picture-card-way": "Hacia adelante",
        "picture-card-amount": "на один уровень",
    }

    def text(self, key, /, **arguments):
        if key in self.PHRASES:
            return self.PHRASES[key].format(**arguments)
        return super().text(key, **arguments)


WORDY = Wordy(ENGLISH)


def mountain(*squares, names=NAMES, climb=FULL_CLIMB, **more):
    """A climber on each square, with red to play."""
    climbers = tuple(map(Climber, names, Colour, squares))
    return MountainView(climb, climbers, **{"turn": Colour.RED} | more)


def question(standard, dice=None, seed=0):
    standard = STANDARD.values[standard]
    return standard.roll(dice or standard.dice, Chance(str(seed)))


def heap(count):
    """A Colony packed round its centre."""
    cells = sorted(((q, r) for q in range(-8, 9) for r in range(-8, 9)), key=distance)
    return Colony(tuple(Bug(cell, SET[n % len(SET)]) for n, cell in enumerate(cells[:count])))


def colony(bugz, flipped=(), names=NAMES[:2], **more):
    """With red to play, holding `flipped`."""
    keepers = tuple(
        Keeper(name, colour, 20 - n, () if n else tuple(flipped))
        for n, (name, colour) in enumerate(zip(names, Colour, strict=False))
    )
    return ColonyView(bugz, keepers, **{"turn": Colour.RED} | more)


def race(names=NAMES):
    fives = [SET[4 * n : 4 * n + 5] for n in range(len(names))]
    return ColonyView(Colony(), tuple(map(Keeper, names, Colour, [25] * 6, fives)))


@cache
def climbs():
    """Frames of two whole games."""
    return [*mountain_frames(2, 6), *mountain_frames(3, 2, "short")]


@cache
def colonies():
    return list(colony_frames(2, 3))


@cache
def sheets():
    pages = every_page("rules ", lambda data: data.startswith("rules")).values()
    return list({view: None for each in pages if isinstance(view := each.page.view, Sheet)})
