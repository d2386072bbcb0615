"""A puzzle in words and buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core.colonyz.colony import STAR, show_faces
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.events import Kept, Moved, Solved
from bot.core.colonyz.hints import Hint
from bot.core.colonyz.openings import spots
from bot.core.colonyz.play import Play
from bot.core.colonyz.pointing import at_link
from bot.core.colonyz.puzzle.by_hand import in_place, is_next, new_bugz, roomy_move
from bot.core.colonyz.puzzle.fewest import star_names
from bot.core.colonyz.puzzle.game import ALL, puzzles_set
from bot.core.colonyz.puzzle.guide import Move, best_move
from bot.core.colonyz.puzzle.laying import shown
from bot.core.colonyz.view import Keeper, PuzzleView
from bot.core.maths.arithmetic import numbers
from bot.core.pointed import Pointed
from bot.core.table.events import Event
from bot.core.table.state import Seat, Stage
from bot.games.colonyz.hints import example_of, worded_hint
from bot.games.colonyz.laying import layings
from bot.games.colonyz.wording import bug_buttons, link_line
from bot.games.pages import LAST_HINT
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Box, Button, Line, Maths, Message, Row, Style
from bot.messages.words import Words


class PuzzleWording:
    def tell(self, scene: Scene[Play], events: Sequence[Event]) -> Iterator[Line]:
        """The prompt lists the links that stand, so making one and taking it back are no news."""
        for event in dict.fromkeys(events):
            match event:
                case Moved():
                    yield scene.words.line("puzzle-moved")
                case Solved(links):
                    yield scene.words.line("puzzle-solved", links=links)
                case Kept(links):
                    yield scene.words.line("puzzle-kept", links=links)

    def standings(self, scene: Scene[Play]) -> Line:
        return ()

    def prompt(self, scene: Scene[Play]) -> Message:
        if scene.table.stage is Stage.OVER:
            return Message(_ending(scene))
        return _linking(scene) if scene.table.playing.hand else _offer(scene)

    def box(self, scene: Scene[Play]) -> Box | None:
        words, play = scene.words, scene.table.playing
        title = words.text("puzzle-hand", faces=show_faces(play.hand or play.flipped))
        link = example_of(CALCULATION.read(scene.table.current.choices))
        example = words.text("box-link.example", example=link)
        return scene.box("link", title, example, several_lines=True)

    def by_tapping(self, scene: Scene[Play]) -> bool:
        return bool(_step(scene)) or not scene.table.playing.hand

    def hint(self, scene: Scene[Play], seat: Seat, step: int) -> tuple[Line, ...]:
        words, play, calculation = scene.words, scene.table.playing, CALCULATION.read(seat.choices)
        if not play.hand:
            return words.lines("puzzle-hint-again")
        if not (move := best_move(calculation, play)):
            return words.lines("puzzle-hint-undo")
        cramped = play.progress.by_hand and not in_place(calculation, play, move.after)
        room = words.lines("puzzle-hint-no-room") if cramped else ()
        if calculation.step:
            return _tap_hint(move, play, calculation.step, step, words) + room
        link = move.after.links[-1]
        own, used = (tuple(sorted(bug.face for bug in some)) for some in (link.laid, link.used))
        return worded_hint(step, Hint(move.call.said, own, used, ()), calculation, words) + room

    def view(self, scene: Scene[Play], show: str = "") -> PuzzleView:
        play, seat = scene.table.playing, scene.table.seat(1)
        view = puzzle_view(play, Keeper(scene.name(seat), seat.colour, len(play.hand), play.hand))
        return replace(view, spots=spots(play.colony)) if show == "spots" else view


def hinted_bugz(scene: Scene[Play], seat: Seat, step: int) -> Pointed:
    play, calculation = scene.table.playing, CALCULATION.read(seat.choices)
    if not (after := roomy_move(calculation, play)):
        return Pointed()
    link = replace(after.links[-1], laid=new_bugz(play, after))
    if not calculation.step:
        return at_link(link, play.hand, where=step >= LAST_HINT)
    [bug], run = link.laid, (*after.links[-1].laid, *link.used)
    # As in `_tap_hint`: the number before it, if the run has that.
    beside = (other for other in run if is_next(bug, other, calculation.step))
    link = replace(link, used=(min(beside, key=lambda b: b.number or 0),))
    return at_link(link if step > 1 else replace(link, laid=()), play.hand, where=True)


def puzzle_view(play: Play, keeper: Keeper) -> PuzzleView:
    return PuzzleView(
        play.colony,
        (keeper,),
        keeper.colour,
        needed=len(play.hand),
        provisional=frozenset(bug.cell for link in play.links for bug in link.laid),
        winners=() if play.hand else (keeper.colour,),
        newest=play.links[-1] if play.links and play.hand else None,
        links=play.links,
        is_best=len(play.links) <= play.progress.best,
    )


def _step(scene: Scene[Play]) -> int | None:
    return CALCULATION.read(scene.table.current.choices).step


def _is_daily(scene: Scene[Play]) -> bool:
    return scene.table.own is not None and scene.table.own.kind == "daily"


def _links(scene: Scene[Play]) -> Iterator[Line]:
    for number, link in enumerate(scene.table.playing.links, 1):
        yield scene.words.line("puzzle-link", number=number, link=link_line(scene.words, link))


def _ending(scene: Scene[Play]) -> tuple[Line, ...]:
    words, table, progress = scene.words, scene.table, scene.table.playing.progress
    if not table.winners:
        links = len(progress.shortest)
        kept = words.lines("puzzle-kept", links=links) if links else ()
        return kept + words.lines("puzzle-closed" if table.last_round else "puzzle-stopped")
    if _is_daily(scene):
        return (*_links(scene), *words.lines("daily-solved"))
    return (*_links(scene), words.line("puzzle-all-done", count=progress.finished))


def _keep_button(scene: Scene[Play]) -> Button:
    label = scene.words.text("button-puzzle-keep", links=len(scene.table.playing.progress.shortest))
    return scene.move(label, "done")


def _offer(scene: Scene[Play]) -> Message:
    words, play = scene.words, scene.table.playing
    best = play.progress.best
    lines = (*_links(scene), *words.lines("puzzle-could-be", links=len(play.links), best=best))
    again = scene.move(words.text("button-puzzle-try", links=best), "undo", ALL, Style.PRIMARY)
    return Message(lines, ((again, _keep_button(scene)),))


def _linking(scene: Scene[Play]) -> Message:
    words, play, step = scene.words, scene.table.playing, _step(scene)
    progress, count = play.progress, puzzles_set(scene.table)
    aim = "puzzle-aim.again" if progress.shortest else "puzzle-aim.first"
    title = words.text("puzzle-title", number=progress.finished + 1, count=count)
    lines = [words.line(aim, title=title, best=progress.best)]
    if not (play.links or progress.finished or progress.shortest):
        lines += _how(scene)
    lines += _links(scene)
    lines.append(words.line("puzzle-colony", faces=Maths(show_faces(sorted(shown(play))))))
    lines.append(words.line("puzzle-hand", faces=Maths(show_faces(play.hand))))
    taps = bug_buttons(scene, play.hand) if step else []
    if progress.naming and step:
        lines.append(words.line("puzzle-name-star"))
        names = star_names(step, play.hand, shown(play))
        stars = [scene.move(f"★ {name}", "link", f"{name} PLYT={name}") for name in names]
        taps = [*stars, *bug_buttons(scene, tuple(face for face in play.hand if face != STAR))]
    elif progress.stuck:
        lines.append(words.line("puzzle-stuck"))
    elif step:
        lines.append(words.line("puzzle-count", step=step))
    if _asks_level(scene):
        lines.append(words.line("puzzle-which-level"))
    buttons = (*rows(taps, most_rows=3), *_controls(scene))
    return Message(tuple(lines), buttons, laying=layings(scene))


def _asks_level(scene: Scene[Play]) -> bool:
    """Here, and not in the chat, so that nobody sees who goes for the easier one."""
    play, has_one = scene.table.playing, CALCULATION.name in scene.table.current.choices
    return _is_daily(scene) and not (has_one or play.links or play.progress.shortest)


def _how(scene: Scene[Play]) -> tuple[Line, ...]:
    words, calculation = scene.words, CALCULATION.read(scene.table.current.choices)
    if not calculation.step:
        return words.lines(f"puzzle-how.{calculation}", example=example_of(calculation))
    star = words.lines("colonyz-star") if STAR in scene.table.playing.hand else ()
    return words.lines("puzzle-how.sequence") + star


def _controls(scene: Scene[Play]) -> tuple[Row, ...]:
    words, play = scene.words, scene.table.playing
    typing = scene.box_button("link", Style.PLAIN if _step(scene) else Style.PRIMARY)
    others = []
    if play.links:
        style = Style.PRIMARY if play.progress.stuck else Style.PLAIN
        others.append(scene.move(words.text("button-undo"), "undo", style=style))
        others.append(scene.move(words.text("button-start-again"), "undo", ALL))
    if play.progress.shortest:
        others.append(_keep_button(scene))
    elif _asks_level(scene):
        for name, level in (("easier", "sequence 1"), ("harder", "full")):
            key = Key("daily", f"level {level}", once=f"{scene.id}.{scene.version}")
            others.append(button(words.text(f"button-puzzle-{name}"), key))
    elif _is_daily(scene) and not play.links:
        others.append(button(words.text("button-daily-level"), Key("daily", "level")))
    return tuple(filter(None, ((typing, *scene.hint_buttons()), tuple(others))))


def _tap_hint(move: Move, play: Play, stride: int, step: int, words: Words) -> tuple[Line, ...]:
    """First where to count from, and then the Bug."""
    [number] = (each.value for each in numbers(move.call.said))
    if step > 1 and move.call.stars:
        return words.lines("puzzle-hint-star", number=number)
    if step > 1:
        return words.lines("colony-hint-tap", face=str(number))
    link = move.after.links[-1]
    run = {bug.number for bug in (*link.laid, *link.used)}
    start = number - stride if number - stride in run else number + stride
    way = "up" if start < number else "down"
    return words.lines(f"colony-hint-count.{way}", step=stride, shape=f"{start} ▢")
