"""Colonyz by doing: the race, a link, the touch rule, Spares and the ★, then numbered puzzles.

The Spares step may take several links. Those made so far travel in the buttons' text, ahead of
the reply (`flip4 1+4=5; 6+4=10`), and are refereed again for each page. One that was laid by
hand travels with its cells.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Link, show_faces
from bot.core.colonyz.finding import tap
from bot.core.colonyz.laid import Laid, lay_text, read_move
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play
from bot.core.colonyz.tapping import counted, told
from bot.core.colonyz.view import ColonyView
from bot.core.maths.calculation import Call
from bot.core.refusal import Refusal
from bot.games.colonyz import puzzles, race
from bot.games.colonyz.examples import kept_view, opening_race, turn_view
from bot.games.colonyz.hints import hint_lines, hint_points, open_lines
from bot.games.colonyz.laying import laying_for
from bot.games.pages import (
    LAST_HINT,
    LEARNER,
    HelpPage,
    PageButtons,
    help_row,
    hint_asked,
    is_attempt,
)
from bot.messages.structure import Box, Button, Laying, Line, Message, Row
from bot.messages.words import Words

_SPARES: Final = 1
_FLIPS: Final = {"flip2": 2, "flip4": 4}
_NEXT: Final = {
    "race": "link",
    "link": "touch",
    "touch": "spares",
    "flip2": "star",
    "flip4": "star",
    "star": "1",
}
_PUZZLE = re.compile(r"[0-9]{1,6}")
_DONE: Final = "done"
_KEYBOARD: Final = str.maketrans("−×÷", "-x/")


@dataclass(frozen=True)
class _Turn:
    step: str
    calculation: Calculation
    play: Play
    sent: tuple[str, ...] = ()  # what makes each of its links again

    @property
    def topic(self) -> str:
        return "flip" if self.step in _FLIPS else self.step if self.step in _NEXT else "puzzle"

    @property
    def kind(self) -> str:
        return "sequence" if self.calculation.step else self.calculation.value

    @property
    def needed(self) -> int:
        """How many more Bugz the step asks for."""
        return self.play.needed(_SPARES) if self.topic == "flip" else int(not self.play.links)

    def after(self, reply: str) -> Iterator["_Turn"]:
        """After each of the reply's links, until one is refused."""
        turn, play = self, self.play
        if reply in (race.TYPED_STAR, show_faces([STAR])):
            reply = tap(self.calculation, STAR, play.hand, play.colony) or reply
        for call in read_move(reply):
            if play.hand and (play.safe.bugz or not play.links):  # the race takes just one
                link = judge(call, self.calculation, play.hand, play.colony)
                play = replace(play, links=(*play.links, counted(link)))
                yield (turn := replace(turn, play=play, sent=(*turn.sent, self._again(call, link))))

    def _again(self, call: Call | Laid, link: Link) -> str:
        if isinstance(call, Laid):
            return lay_text(link.laid, link.used, _typed(link.calculation))
        starred = f" PLYT={call.stars[0]}" if call.stars and self.calculation.step else ""
        return _typed(link.calculation) + starred

    def laying(self, box: Box) -> tuple[Laying, ...]:
        return (laying_for(self.calculation, self.play.hand, self.play.colony, box.data, LEARNER),)

    def lines(self, part: str, words: Words, **facts: int) -> tuple[Line, ...]:
        key = f"practice-{self.topic}-{self.kind}.{part}"
        return words.lines(
            key if words.has(key) else f"practice-{self.topic}.{part}",
            step=self.calculation.step or 0,
            bait=puzzles.BAITS.get(self.calculation, ""),
            flipped=len(self.play.flipped),
            needed=self.needed,
            **facts,
        )


def page(calculation: Calculation, step: str, reply: str, buttons: PageButtons) -> HelpPage:
    if step == "spares":
        flips = tuple(buttons.button("practice-flip-button", s, count=n) for s, n in _FLIPS.items())
        view = kept_view(puzzles.UNFLIPPED, buttons.words)
        return HelpPage(buttons.words.lines("practice-spares"), (flips,), view)
    if _PUZZLE.fullmatch(step):
        number = (int(step) - 1) % puzzles.FURTHER + 1
        turn = _Turn(str(number), calculation, puzzles.further(number, calculation))
    else:
        step, reply = (step, reply) if step in _NEXT else ("race", "")
        turn = _Turn(step, calculation, puzzles.scripted(step, calculation))
    if turn.step == "race" and calculation.step and is_attempt(reply):
        tapped = _pad(turn, reply, buttons)
        if isinstance(tapped, Message):
            box = buttons.under(turn.step).box("practice-sequence-box")
            view = _view(turn, buttons.words)
            return HelpPage(tapped.lines, tapped.buttons, view, box, laying=turn.laying(box))
        reply = tapped
    return _replayed(turn, reply, buttons)


def _pad(turn: _Turn, taps: str, buttons: PageButtons) -> Message | str:
    step, here = turn.calculation.step or 0, buttons.under(turn.step)
    return race.pad(turn.play.hand, step, taps, buttons.words, here.choice)


def _view(turn: _Turn, words: Words) -> ColonyView:
    if turn.step == "race":
        return opening_race(words, turn.play.hand)
    return turn_view(turn.play, turn.needed, words)


def _replayed(turn: _Turn, reply: str, buttons: PageButtons) -> HelpPage:
    words, pieces = buttons.words, [piece.strip() for piece in reply.split(";")]
    stopped = pieces[-1].lower().lstrip("/") == _DONE
    try:
        for piece in filter(is_attempt, pieces[:-1] if stopped else pieces):
            for linked in turn.after(piece):
                turn = linked
    except Refusal as refusal:
        if turn.needed:
            lines = words.refusal(refusal)
            if turn.topic == "touch" and refusal.name in ("no-link-crowded", "laid-touches"):
                lines += turn.lines("met", words)
            return replace(_asking(turn, lines, buttons), pointed=refusal.pointed)
    if not turn.needed:
        return _finished(turn, buttons)
    if stopped and turn.topic == "flip":
        return _lost(turn, buttons)
    if hinted := hint_asked(pieces[-1]):
        about = turn.calculation, turn.play.hand, turn.play.colony
        lines, more = (hint_lines(n, *about, words, no_padding=True) for n in (hinted, hinted + 1))
        asking = _asking(turn, lines, buttons, hinted=LAST_HINT if more == lines else hinted)
        return replace(asking, pointed=hint_points(hinted, *about, no_padding=True))
    if turn.play.links:
        return _asking(turn, _linked(turn, words) + turn.lines("more", words), buttons)
    bait = puzzles.BAITS.get(turn.calculation) if turn.topic == "touch" else None
    return _asking(turn, turn.lines("ask", words), buttons, bait=bait)


def _asking(
    turn: _Turn,
    lines: tuple[Line, ...],
    buttons: PageButtons,
    *,
    hinted: int = 0,
    bait: str | None = None,
) -> HelpPage:
    words, play = buttons.words, turn.play
    view = _view(turn, words)
    lines += words.lines("practice-flipped", faces=show_faces(play.hand))
    if turn.calculation.step or turn.topic != "link":
        lines += open_lines(play.colony, turn.calculation, words)
    so_far = "".join(f"{sent};" for sent in turn.sent)
    here = buttons.under(f"{turn.step} {so_far}")
    if not here.fits(f"hint{LAST_HINT}"):
        again = buttons.button("practice-again", turn.step)
        return HelpPage(lines + words.lines("practice-all-at-once"), ((again,),), view)
    stop = (here.button("practice-stop", _DONE),) if play.links else ()
    rows: tuple[Row, ...] = (help_row(here, hinted) + stop,)
    offered = {bait: _typed(bait)} if bait else _offered(turn)
    if offered and all(map(here.fits, offered.values())):
        rows = (tuple(here.choice(*each) for each in offered.items()), *rows)
    box = here.box(f"practice-{turn.kind}-box")
    return HelpPage(lines, rows, view, box, laying=turn.laying(box))


def _offered(turn: _Turn) -> dict[str, str]:
    """What each button sends, by its label. A sequence is tapped a Bug at a time, as in a game."""
    if not turn.calculation.step:
        return {text: _typed(text) for text in puzzles.choices(turn.calculation, turn.play)}
    sends = race.so_far if turn.step == "race" else race.typed
    return {show_faces([face]): sends([face]) for face in turn.play.hand}


def _typed(calculation: str) -> str:
    """As short as it can be, in signs that are on every keyboard."""
    text = calculation.translate(_KEYBOARD)
    return text.replace(" ", "") if "=" in text else text


def _linked(turn: _Turn, words: Words) -> tuple[Line, ...]:
    link = turn.play.links[-1]
    lines = words.lines("practice-linked", link=told(link), count=len(link.laid))
    for bug in (*link.laid, *link.used):
        if bug.named is not None:
            lines += words.lines("practice-star-stood", number=str(bug.named))
    return lines


def _finished(turn: _Turn, buttons: PageButtons) -> HelpPage:
    words, play = buttons.words, turn.play
    lines = _linked(turn, words)
    lines += turn.lines("right", words, kept=len(play.laid), spare=len(play.hand))
    after = _NEXT.get(turn.step) or str(int(turn.step) % puzzles.FURTHER + 1)
    row: tuple[Button, ...]
    if after.isdigit():
        lines += words.lines("practice-colonyz-real")
        row = (buttons.onward("practice-puzzle-button", after),)
    else:
        row = (buttons.onward("rules-next", after),)
    if turn.topic == "flip":
        row = (buttons.button("practice-flip-again", "spares"), *row)
    return HelpPage(lines, (row,), kept_view(play, words), finished=after.isdigit())


def _lost(turn: _Turn, buttons: PageButtons) -> HelpPage:
    lines = turn.lines("lost", buttons.words, kept=len(turn.play.laid))
    again = buttons.onward("practice-again", turn.step)
    row = (again, buttons.button("rules-next", _NEXT[turn.step]))
    return HelpPage(lines, (row,), kept_view(puzzles.UNFLIPPED, buttons.words))
