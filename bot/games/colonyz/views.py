"""The Colonies that /rules and /practice show."""

from dataclasses import replace

from bot.core.colonyz.colony import SET, Bug, Colony, Face
from bot.core.colonyz.play import Play
from bot.core.colonyz.view import ColonyView, Keeper
from bot.core.colours import Colour
from bot.games.pages import LEARNER
from bot.messages.words import Words


def row(*faces: Face) -> Colony:
    """Bugz side by side, as the opening race leaves them."""
    return Colony(tuple(Bug((q, 0), face) for q, face in enumerate(faces, -(len(faces) // 2))))


def keeper(colour: Colour, left: int, flipped: tuple[Face, ...], words: Words) -> Keeper:
    return Keeper(words.text("colour", colour=colour), colour, left, flipped)


def turn_view(play: Play, needed: int, words: Words) -> ColonyView:
    """The learner's turn, with what they have laid not yet safe."""
    return ColonyView(
        play.colony,
        (keeper(LEARNER, len(SET), play.hand, words),),
        LEARNER,
        needed,
        frozenset(bug.cell for link in play.links for bug in link.laid),
        play.links[-1] if play.links else None,
    )


def kept_view(play: Play, words: Words) -> ColonyView:
    """The same turn once it has ended well."""
    learner = keeper(LEARNER, len(SET) - len(play.laid), play.hand, words)
    return replace(turn_view(play, 0, words), keepers=(learner,), provisional=frozenset())
