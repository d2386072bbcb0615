"""At `count`, the child counts her climber along the steps, a tap for each.

The move has been made already, so nothing waits for her. The button carries the count.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.maths.calculation import Sign
from bot.core.plyt.events import Answered
from bot.core.plyt.play import Play
from bot.core.plyt.standards import SIDES, Question
from bot.core.plyt.view import MountainView, Path
from bot.core.table.events import Event
from bot.games.pages import HelpPage
from bot.games.plyt.wording import PlytWording, counted_to
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Style

# A seat, the square that it set out from, and how many hops it has made of how many.
_HOPS = re.compile(r"hops ([0-9]{1,9}) ([0-9]{1,3}) ([0-9]{1,2}) ([0-9]{1,2})")


def start(scene: Scene[Play], events: Sequence[Event]) -> HelpPage | None:
    """Never in front of a win, or of a question or a choice whose clock is running."""
    if scene.table.own or scene.table.winners or scene.table.playing.choice:
        return None
    for event in events:
        if isinstance(event, Answered) and event.right and event.question.counting:
            return page(scene, f"hops {event.seat} {event.start} 0 {event.end - event.start}")
    return None


def page(scene: Scene[Play], text: str) -> HelpPage | None:
    said = _HOPS.fullmatch(text)
    if not said:
        return None
    id, start, done, hops = map(int, said.groups())
    seat = next((seat for seat in scene.table.seats if seat.id == id), None)
    words, now, square = scene.words, PlytWording().view(scene), start + done
    if seat is None or done > hops or start + hops > now.mountain.summit:
        return None
    climbers = (replace(c, square=square) if c.colour is seat.colour else c for c in now.climbers)
    paths = (Path(seat.colour, start, square, numbered=True),) if done else ()
    die = Question((hops,), Sign.PLUS) if 0 < hops <= SIDES else None  # a boost can make it more
    view = MountainView(now.mountain, tuple(climbers), seat.colour, answered=die, paths=paths)
    if done == hops:
        return HelpPage(words.lines("plyt-hopped", hops=counted_to(hops), end=square), (), view)
    lines = words.lines("plyt-hop", player=scene.who(seat), count=hops)
    key = Key("board", f"hops {id} {start} {done + 1} {hops}", scene.id)
    hop = button(words.text("button-hop", count=done + 1), key, Style.PRIMARY)
    return HelpPage(lines, ((hop,),), replace(view, step=(square + 1, done + 1)))
