"""A puzzle played by laying Bugz. None of them moves unless its player types a link."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import Bug, distance, neighbours
from bot.core.colonyz.laid import Laid
from bot.core.colonyz.link import judge
from bot.core.colonyz.placement.budget import Budget, Spent
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.guide import best_move
from bot.core.colonyz.puzzle.laying import lay, tap_of
from bot.core.colonyz.tapping import counted
from bot.core.refusal import Refusal

_MISPLACED: Final = {"touches", "absent", "apart", "loose", "run-loose"}
_MOST_TRIED: Final = 300  # spots, in looking ahead


def lay_by_hand(laid: Laid, calculation: Calculation, play: Play) -> Play:
    """Or raise Refusal, which tells a link that has no room from one that is in the wrong place."""
    try:
        return _as_laid(laid, calculation, play)
    except Refusal as refusal:
        if refusal.cause in _MISPLACED and _needs_room(laid, calculation, play):
            raise Refusal("laid", "no-room").pointing(refusal.pointed) from None
        raise


def new_bugz(before: Play, after: Play) -> tuple[Bug, ...]:
    return tuple(bug for bug in after.links[-1].laid if bug not in before.colony.bugz)


def is_next(bug: Bug, other: Bug, step: int) -> bool:
    return abs((bug.number or 0) - (other.number or 0)) == step


def has_moved(before: Play, after: Play) -> bool:
    return not set(before.colony.bugz) <= set(after.colony.bugz)


def in_place(calculation: Calculation, before: Play, after: Play) -> Play | None:
    """The move that was typed, made without moving a Bug."""
    if not has_moved(before, after):
        return after
    return next(_drops(calculation, before, before, after), None)


def roomy_move(calculation: Calculation, play: Play) -> Play | None:
    """The hint's move without moving a Bug; if it can be, where the next ones will fit too."""
    plan = [play]
    while plan[-1].hand and (move := best_move(calculation, plan[-1])):
        plan.append(move.after)
    if not plan[1:]:
        return None
    if calculation.step:
        with suppress(Spent):
            if first := _followed(calculation, play, plan, Budget(_MOST_TRIED)):
                return first
    elif not has_moved(play, plan[-1]):
        return replace(play, links=plan[-1].links[: len(play.links) + 1])
    return in_place(calculation, play, plan[1])


def _as_laid(laid: Laid, calculation: Calculation, play: Play) -> Play:
    """Like a tap, Bugz that carry on the last run are part of its link."""
    link = counted(judge(laid, calculation, play.hand, play.colony))
    if calculation.step and play.links and not laid.call:
        before, whole = replace(play, links=play.links[:-1]), (*play.links[-1].laid, *laid.bugz)
        with suppress(Refusal):
            longer = counted(judge(Laid(whole), calculation, before.hand, before.colony))
            return replace(play, links=(*before.links, longer))
    return replace(play, links=(*play.links, link))


def _needs_room(laid: Laid, calculation: Calculation, play: Play) -> bool:
    if not laid.call and laid.bugz[1:]:
        return False
    call = laid.call or tap_of(laid.numbers[0], laid.bugz[0].face)
    try:
        after = lay(call, calculation, play)
    except Refusal:
        return False
    with suppress(Refusal):
        if len(judge(call, calculation, play.hand, play.colony).laid) >= len(laid.bugz):
            return False
    return has_moved(play, after)


def _drops(calculation: Calculation, play: Play, before: Play, after: Play) -> Iterator[Play]:
    """Each way to make in `play`, by laying one Bug, the tap that led from `before` to `after`."""
    added = _pieces(after)
    for piece in _pieces(before):
        added.remove(piece)
    if not calculation.step or len(added) != 1:
        return
    [piece], colony = added, play.colony
    starts = (bug for bug in colony.bugz if is_next(bug, piece, calculation.step))
    free = {cell for bug in starts for cell in neighbours(bug.cell)} - colony.at.keys()
    for cell in sorted(sorted(free), key=distance):
        made = _as_laid(Laid((replace(piece, cell=cell),)), calculation, play)
        if len(made.links) <= len(after.links):
            yield made


def _pieces(play: Play) -> list[Bug]:
    """The Bugz that have been laid, without their places."""
    return [replace(bug, cell=(0, 0)) for link in play.links for bug in link.laid]


def _followed(
    calculation: Calculation, play: Play, plan: Sequence[Play], budget: Budget
) -> Play | None:
    """After the first of a plan's taps, if all of them can be laid."""
    ending = set(plan[-1].colony.bugz)  # the bot's own layout has room, so keep to it if we can
    drops = _drops(calculation, play, plan[0], plan[1])
    for made in sorted(drops, key=lambda made: not set(new_bugz(play, made)) <= ending):
        budget.spend()
        if not plan[2:] or _followed(calculation, made, plan[1:], budget):
            return made
    return None
