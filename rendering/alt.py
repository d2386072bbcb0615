"""What a picture shows, in words. An open question's answer is never among them."""

from collections.abc import Iterable, Iterator
from typing import Final

from bot.core.colonyz.colony import STAR, Colony, Face, in_order, neighbours, show_faces
from bot.core.colonyz.view import ColonyView
from bot.core.colours import Colour
from bot.core.plyt.mountain import FOOT
from bot.core.plyt.view import MountainView
from bot.core.sheet import Sheet
from bot.messages.words import Words
from rendering.seats import Player, say

MOST_ALT: Final = 1024
_MOST_NAME: Final = 24


def describe(view: MountainView | ColonyView | Sheet, words: Words) -> str:
    if isinstance(view, Sheet):
        sentences = _sheet(view, words)
    elif isinstance(view, MountainView):
        sentences = _mountain(view, words)
    else:
        sentences = _colony(view, words)
    return _shortened(" ".join(sentences), MOST_ALT)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _names(players: Iterable[Player], words: Words) -> dict[Colour, str]:
    """With each one's colour, which tells apart two players of one name."""
    names = {}
    for player in players:
        colour = say(words, "colour", colour=player.colour)
        name = _shortened(" ".join(player.name.split()), _MOST_NAME)
        known = name and name.casefold() != colour.casefold()
        names[player.colour] = say(words, "alt-player", name=name, hue=colour) if known else colour
    return names


def _mountain(view: MountainView, words: Words) -> Iterator[str]:
    names = _names(view.climbers, words)
    summit = view.mountain.summit
    yield from (say(words, "alt-winner", name=names[colour]) for colour in view.winners)
    if view.question and view.question.counting:
        yield say(words, "alt-count", dots=" ".join("●" * view.question.master))
    elif view.question:
        yield say(words, "alt-question", question=words.maths(view.question.text()))
    elif view.answered and not view.answered.counting:
        yield say(words, "alt-answered", question=words.maths(view.answered.text(solved=True)))
    yield say(words, "alt-mountain", summit=summit)
    for climber in sorted(view.climbers, key=lambda climber: -climber.square):
        key = {FOOT: "alt-at-foot", summit: "alt-at-summit"}.get(climber.square, "alt-on-square")
        yield say(words, key, name=names[climber.colour], square=str(climber.square))
    if view.turn in names:
        yield say(words, "alt-turn", name=names[view.turn])
    if view.card:
        card = view.card.card
        whose = "alt-card-opponent" if card.opponent else "alt-card"
        yield say(words, whose, way=card.way, master=view.card.master)
        if view.card.squares:
            yield say(words, "alt-squares", squares=", ".join(map(str, view.card.squares)))
    for path in view.paths:
        if path.colour in names:
            name = names[path.colour]
            yield say(words, "alt-path", name=name, start=path.start, end=str(path.end))


def _colony(view: ColonyView, words: Words) -> Iterator[str]:
    names = _names(view.keepers, words)
    yield from (say(words, "alt-winner", name=names[colour]) for colour in view.winners)
    yield say(words, "alt-colony", count=len(view.colony.bugz))
    if view.turn in names:
        yield say(words, "alt-turn", name=names[view.turn])
    for keeper in view.keepers:
        if keeper.flipped:
            faces = show_faces(keeper.flipped)
            yield say(words, "alt-flipped", name=names[keeper.colour], faces=faces)
    if view.needed:
        yield say(words, "alt-needed", needed=view.needed)
    for played in view.played:
        kept = in_order(bug.face for bug in played.kept)
        flipped = show_faces(in_order((*kept, *played.returned)))
        key = "alt-played" if kept else "alt-played-none"
        yield say(words, key, name=names[played.colour], flipped=flipped, kept=show_faces(kept))
    if view.newest and not view.played:
        yield say(words, "alt-newest", calculation=view.newest.calculation)
        for one in (*view.newest.used, *view.newest.laid):
            if one.face == STAR and one.named is not None:
                yield say(words, "alt-star", number=str(one.named))
    if not view.colony.bugz:
        return
    if view.provisional:
        yield say(words, "alt-provisional", count=len(view.provisional))
    if view.spots:
        yield say(words, "alt-spots", letters=", ".join(letter for letter, _ in view.spots))
    yield say(words, "alt-open", faces=show_faces(in_order(_open_faces(view.colony))))
    for keeper in view.keepers:
        yield say(words, "alt-left", name=names[keeper.colour], left=keeper.left)


def _open_faces(colony: Colony) -> set[Face]:
    faces = set()
    for one in reversed(colony.bugz):
        if one.face not in faces and not all(map(colony.at.__contains__, neighbours(one.cell))):
            faces.add(one.face)
    return faces


def _sheet(sheet: Sheet, words: Words) -> Iterator[str]:
    yield say(words, "alt-sheet", title=sheet.title)
    for example in sheet.examples:
        key = "alt-example" if example.allowed else "alt-counter-example"
        yield say(words, key, caption=example.caption.rstrip("."))
