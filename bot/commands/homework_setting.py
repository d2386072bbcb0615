"""Setting homework. Whatever a teacher has not typed is asked for with buttons."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from typing import Final

from bot.challenges import homework_wording as wording
from bot.challenges.assignment import WEEK, Assignment
from bot.challenges.hall import day_name
from bot.challenges.homework import HOMEWORK, Homework
from bot.commands.homework_reading import OWN, Draft, read_draft
from bot.commands.opening import settle_in_hall
from bot.commands.own_place import hall_of
from bot.core.refusal import Refusal
from bot.games.registry import GAMES, games_for, level_dial
from bot.messages.button_data import Key
from bot.messages.layout import button, joined, rows
from bot.messages.pickers import Picker
from bot.messages.structure import Button, Line, Message, Style
from bot.messages.words import Words
from bot.ports import Obstacle
from bot.request import Request

NEW: Final = "new"
MOST_OPEN: Final = 10  # in a class; a weekly repeat is posted even so
FURTHEST: Final = timedelta(60)
_SURE: Final = " ok"  # ends the text of the last button
_DAYS_OFFERED: Final = (*range(8), 14)
_RECENT: Final = 200  # among which the open ones are looked for


async def homework_of(request: Request, community: int) -> list[Homework]:
    """Open or not, the newest first."""
    return await request.challenges.latest(community, HOMEWORK, _RECENT)


async def today_in(request: Request) -> date:
    return (await request.chats.local_time(await request.asker.community(), request.now)).date()


async def set_homework(request: Request) -> None:
    words, today, text = request.words, await today_in(request), request.text.removesuffix(_SURE)
    read = await request.memory.allowances.small.run(read_draft, text, words, today)
    draft = _checked(words, read, today)
    is_sure = not draft.doubt and (text != request.text or not request.pressed)
    if is_sure and draft.game and draft.level and draft.amount and draft.days:
        level, [due] = None if draft.level == OWN else draft.level, draft.days
        # The same if the platform delivers this request again.
        series = sha256(request.incoming.id.encode()).hexdigest()[:16]
        work = Assignment(draft.game, level, draft.amount, today, due, series, weekly=draft.weekly)
        page = await _set(request, work)
    else:
        page = _question(words, draft, today)
    request.replies.show(page, replacing=request.turns_page)


def _checked(words: Words, draft: Draft, today: date) -> Draft:
    """Without an impossible amount or day, so that it is asked for again."""
    most = GAMES[draft.game].on_their_own.amounts[-1] if draft.game else None
    if draft.amount is not None and not 1 <= draft.amount <= (most or draft.amount):
        doubt = Refusal("homework", "amount", most=most) if most else None
        draft = replace(draft, amount=None, doubt=draft.doubt or doubt)
    named = [day_name(words, day) for day in draft.days]
    possible = tuple(day for day in draft.days if today <= day <= today + FURTHEST)
    if named[1:]:
        doubt = Refusal("homework", "which-day", one=named[0], other=named[1])
    elif named and draft.days[0] < today:
        doubt = Refusal("homework", "past", day=named[0])
    elif named and not possible:
        doubt = Refusal("homework", "far", day=named[0], most=FURTHEST.days)
    elif named and draft.weekly and possible[0] > today + WEEK:
        doubt = Refusal("homework", "weekly-far")
    else:
        return draft
    return replace(draft, days=(), doubt=doubt, meant=possible if named[1:] else ())


def _question(words: Words, draft: Draft, today: date) -> Message:
    """About the first thing that is missing; or whether to set it."""

    def choice(label: str, chosen: Draft, ending: str = "") -> Button:
        key = Key("homework", f"{chosen}{ending}" or NEW)
        return button(label, key, Style.PRIMARY if ending else Style.PLAIN)

    game, back = draft.game, words.text("button-back")
    lines = (*(words.refusal(draft.doubt) if draft.doubt else ()), _so_far(words, draft))
    if game is None:
        names = {each: words.text(f"homework-game.{each}") for each in games_for(HOMEWORK.name)}
        picks = [choice(name, replace(draft, game=each)) for each, name in names.items()]
        return Message(lines + words.lines("homework-ask.game"), rows(picks))
    if draft.level is None:
        dial, rest = level_dial(game), replace(draft, game=None)
        own = choice(words.text("homework-button.own"), replace(draft, level=OWN))
        foot = own, choice(back, replace(draft, amount=None) if draft.group else Draft())
        picker = Picker(words, Key("homework", str(rest)), lines, [dial], {}, ticks=False)
        return picker.values_page(dial, draft.group, foot)
    if draft.amount is None:
        amounts = GAMES[game].on_their_own.amounts
        picks = [choice(str(each), replace(draft, amount=each)) for each in amounts]
        ask, before = "amount", replace(draft, level=None)
    elif not draft.days:
        offered = (ahead for ahead in _DAYS_OFFERED if ahead <= WEEK.days or not draft.weekly)
        days = sorted({*draft.meant, *(today + timedelta(ahead) for ahead in offered)})
        picks = [choice(day_name(words, day), replace(draft, days=(day,))) for day in days]
        ask, before = "day", replace(draft, amount=None)
    else:
        ways = {"once": False, "weekly": True} if draft.days[0] <= today + WEEK else {"once": False}
        picks = [
            choice(words.text(f"homework-button.{name}"), replace(draft, weekly=weekly), _SURE)
            for name, weekly in ways.items()
        ]
        ask, before = "sure", replace(draft, days=())
    return Message(
        lines + words.lines(f"homework-ask.{ask}"), (*rows(picks), (choice(back, before),))
    )


def _so_far(words: Words, draft: Draft) -> Line:
    game, level = draft.game, None if draft.level == OWN else draft.level
    return joined(
        (
            words.line("homework-new"),
            wording.amount_name(words, game, draft.amount) if game and draft.amount else "",
            wording.level_name(words, game, level) if game and draft.level else "",
            *(words.line("homework-standing.due", due=day_name(words, d)) for d in draft.days),
        )
    )


async def _set(request: Request, work: Assignment) -> Message:
    words, today, hall = request.words, work.set_on, await hall_of(request)
    every = await homework_of(request, hall.community)
    open = [each for each in every if not each.state.ending_by(today)]
    same = next((each.state for each in open if _what(each.state) == _what(work)), None)
    if same:
        lines = words.lines("homework-set.already") + wording.heading(words, same, today)
    else:
        if len(open) >= MOST_OPEN:
            raise Refusal("homework", "too-many", most=MOST_OPEN)
        obstacles = await request.responder.obstacles()
        if Obstacle.CANNOT_POST in obstacles:
            raise Refusal("homework", "cannot-post")
        await settle_in_hall(request, obstacles)
        await request.challenges.add(hall, HOMEWORK, work.series, work)
        lines = words.lines("homework-set", due=day_name(words, work.due))
        lines += () if await request.chats.zone(hall.community) else words.lines("zone-assumed")
    return Message(lines, ((button(words.text("homework-button.all"), Key("homework")),),))


def _what(work: Assignment) -> object:
    return work.game, work.level, work.amount, work.due
