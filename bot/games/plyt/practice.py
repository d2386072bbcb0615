"""PLYT by doing: a roll, an extra die and a card, then the rest of the climb as puzzles.

A puzzle is named by how far the learner has come over all their climbs, which gives both their
square and a seed for the dice. `55` is the choice of dice there, and `55+1` a roll with one extra.
`55+1~28` is that roll, once the learner has been asked whether 28 is their answer.
"""

import re
from dataclasses import dataclass, replace
from itertools import count
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.answers import read_answer
from bot.core.maths.calculation import signed
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.computer import slips
from bot.core.plyt.dials import BONUS
from bot.core.plyt.mountain import FOOT
from bot.core.plyt.standards import MOST_DICE, SIDES, Question, Standard
from bot.core.plyt.turn import meant_by
from bot.core.plyt.view import Path, TurnedCard
from bot.core.refusal import Refusal, Unconfirmed
from bot.games.pages import LEARNER, HelpPage, PageButtons, help_row, hint_asked, is_attempt
from bot.games.plyt.examples import MOUNTAIN, alone_on
from bot.games.plyt.hints import hint_lines
from bot.games.plyt.wording import dots
from bot.messages.layout import rows
from bot.messages.structure import Line, Maths, Row

_BONUS: Final = BONUS.read({})
_GENTLE_DICE: Final = (2, 3, 4, 5, 2)
_FIRST_STOP: Final = 7
_CHECK_POINT: Final = 19
_CARD: Final = Card(Way.UP, opponent=False)
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PUZZLE = re.compile(r"([0-9]{1,6})(?:\+([01]))?")


@dataclass(frozen=True)
class _Turn:
    step: str
    standard: Standard
    question: Question
    travelled: int

    @property
    def bonus(self) -> int:
        return _BONUS * (len(self.question.dice) - self.standard.dice)

    @property
    def start(self) -> int:
        return self.travelled % MOUNTAIN.summit

    @property
    def end(self) -> int:
        return min(self.start + self.question.master + self.bonus, MOUNTAIN.summit)


def page(standard: Standard, step: str, reply: str, buttons: PageButtons) -> HelpPage:
    step, _, kept = step.partition("~")
    unconfirmed = int(kept) if _NUMBER.fullmatch(kept) else None
    words, puzzle = buttons.words, _PUZZLE.fullmatch(step)
    if step == "roll":
        return _play(_scripted(step, standard, 0, FOOT, _FIRST_STOP), reply, unconfirmed, buttons)
    if step == "bonus":
        turn = _scripted(step, standard, _room(standard), _FIRST_STOP, _CHECK_POINT)
        return _play(turn, reply, unconfirmed, buttons)
    if step == "card":
        return _card(reply, buttons)
    if puzzle and puzzle[2]:
        extra = min(int(puzzle[2]), _room(standard))
        return _play(_puzzle(standard, int(puzzle[1]), extra), reply, unconfirmed, buttons)
    if puzzle:
        travelled = int(puzzle[1])
        lines = words.lines("practice-plyt-onward") + words.lines("practice-plyt-real")
        view = alone_on(travelled % MOUNTAIN.summit, words)
        return HelpPage(lines, (_rolls(standard, travelled, buttons),), view)
    roll = buttons.onward("practice-roll", "roll")
    return HelpPage(words.lines("practice-plyt-start"), ((roll,),), alone_on(FOOT, words))


def _room(standard: Standard) -> int:
    """Practice offers one extra die, where there is one to spare."""
    return int(standard.dice < MOST_DICE)


def _scripted(step: str, standard: Standard, extra: int, start: int, end: int) -> _Turn:
    rolled = standard.roll(standard.dice + extra, Chance(step))
    red = (rolled.dice[:1] if rolled.fixed else ()) + _GENTLE_DICE
    dice = (*red[: len(rolled.dice) - 1], end - start - extra * _BONUS)
    return _Turn(step, standard, replace(rolled, dice=dice), start)


def _puzzle(standard: Standard, travelled: int, extra: int) -> _Turn:
    """Dice that miss the Check Points, as puzzles have no cards."""
    step = f"{travelled}+{extra}"
    rolls = (standard.roll(standard.dice + extra, Chance(f"{step} {n}")) for n in count())
    turns = (_Turn(step, standard, question, travelled) for question in rolls)
    return next(turn for turn in turns if turn.end not in MOUNTAIN.check_points)


def _play(turn: _Turn, reply: str, unconfirmed: int | None, buttons: PageButtons) -> HelpPage:
    words, question = buttons.words, turn.question
    if not is_attempt(reply):
        hinted = hint_asked(reply)
        return _asking(turn, () if hinted else _invitation(turn, buttons), buttons, hinted)
    try:
        given = meant_by(reply, question, unconfirmed)
    except Refusal as refusal:
        if isinstance(refusal, Unconfirmed) and refusal.number is not None:
            return _confirming(turn, refusal, buttons)
        return _asking(turn, words.refusal(refusal), buttons)
    if given is None:
        return _asking(turn, words.lines("practice-plyt-no-number"), buttons)
    if given != question.answer:
        return _asking(turn, words.lines("practice-plyt-wrong"), buttons, hinted=2)
    return _climbed(turn, buttons)


def _invitation(turn: _Turn, buttons: PageButtons) -> tuple[Line, ...]:
    if turn.step == "roll":
        return buttons.words.lines("practice-plyt-first")
    return buttons.words.lines("practice-plyt-ask", bonus=turn.bonus)


def _asking(
    turn: _Turn, lines: tuple[Line, ...], buttons: PageButtons, hinted: int = 0
) -> HelpPage:
    words, question, buttons = buttons.words, turn.question, buttons.under(turn.step)
    if question.counting:
        lines += words.lines("practice-plyt-dots", dots=dots(question.master))
    else:
        lines += ((Maths(words.maths(question.text())),),)
    if hinted:
        lines += hint_lines(hinted, question, words)
    choices = tuple(buttons.choice(signed(number), str(number)) for number in _choices(question))
    view = replace(alone_on(turn.start, words), question=question)
    box = buttons.box("practice-answer-box")
    return HelpPage(lines, (*rows(choices), help_row(buttons, hinted)), view, box)


def _confirming(turn: _Turn, doubt: Unconfirmed, buttons: PageButtons) -> HelpPage:
    asking = _asking(turn, (), buttons)
    yes = buttons.under(turn.step).onward("button-confirm", str(doubt.number), **doubt.facts)
    box = buttons.under(f"{turn.step}~{doubt.number}").box("practice-answer-box")
    lines = asking.lines + buttons.words.refusal(doubt)
    return HelpPage(lines, ((yes,), help_row(buttons.under(turn.step), 0)), asking.view, box)


def _choices(question: Question) -> list[int]:
    """The answer and two believable slips, drawn so that it is not always the middle one."""
    if question.counting:  # every number, as in the game
        return list(range(1, SIDES + 1))
    right = question.answer
    near = {*slips(question), right - 2, right + 2, right + 1}
    wrong = sorted(number for number in near if question.is_conceivable(number))
    return sorted([right, *Chance(str(question)).shuffled(wrong)[:2]])


def _climbed(turn: _Turn, buttons: PageButtons) -> HelpPage:
    words, question = buttons.words, turn.question
    solved = question.text(solved=True)
    lines = words.lines(
        "practice-plyt-right", solved=solved, master=question.master, bonus=turn.bonus, end=turn.end
    )
    room = _room(turn.standard)
    if turn.step == "roll":
        lines += words.lines("practice-plyt-gamble", room=room, bonus=_BONUS)
        row: Row = (buttons.onward("practice-roll-extra" if room else "practice-roll", "bonus"),)
    elif turn.step == "bonus":
        lines += words.lines("practice-plyt-check-point")
        row = (buttons.onward("practice-turn-card", "card"),)
    else:
        if turn.end == MOUNTAIN.summit:
            lines += words.lines("practice-plyt-summit")
        lines += words.lines("practice-plyt-real")
        row = _rolls(turn.standard, turn.travelled + turn.end - turn.start, buttons)
    path = Path(LEARNER, turn.start, turn.end, numbered=question.counting)
    view = replace(alone_on(turn.end, words), answered=question, paths=(path,))
    return HelpPage(lines, (row,), view, finished=turn.step not in ("roll", "bonus"))


def _rolls(standard: Standard, travelled: int, buttons: PageButtons) -> Row:
    usual = buttons.onward("practice-roll", f"{travelled}+0")
    extra = buttons.button("practice-roll-extra", f"{travelled}+1")
    return (usual, extra) if _room(standard) else (usual,)


def _card(reply: str, buttons: PageButtons) -> HelpPage:
    words, master = buttons.words, _CHECK_POINT - _FIRST_STOP - _BONUS
    squares = _CARD.squares(MOUNTAIN, _CHECK_POINT, master)
    try:
        chosen = read_answer(reply)
    except Refusal:
        chosen = None
    if chosen is not None and chosen in squares:
        path = Path(LEARNER, _CHECK_POINT, chosen, by_level=True)
        view = replace(alone_on(chosen, words), paths=(path,), card=TurnedCard(_CARD, master))
        onward = buttons.onward("practice-keep-climbing", str(chosen))
        lines = words.lines("practice-plyt-carded", end=chosen) + words.lines("practice-plyt-real")
        return HelpPage(lines, ((onward,),), view, finished=True)
    buttons = buttons.under("card")
    row = tuple(buttons.button("practice-square", str(square), square=square) for square in squares)
    view = replace(alone_on(_CHECK_POINT, words), card=TurnedCard(_CARD, master, squares))
    lines = words.lines("practice-plyt-card", first=squares[0], second=squares[1])
    return HelpPage(lines, (row,), view, buttons.box("practice-square-box"))
