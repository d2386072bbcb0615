"""Turning cards, from landing on a Check Point until the chain ends or there is a choice."""

from dataclasses import replace

from bot.core.chance import Chance
from bot.core.plyt.cards import PACK, Card
from bot.core.plyt.dials import CLIMB
from bot.core.plyt.events import CardPutAside, CardUsed
from bot.core.plyt.play import Choice, Hop, Play
from bot.core.table.events import Event
from bot.core.table.game import Step, Then
from bot.core.table.state import Table


class Chain:
    def __init__(self, table: Table[Play], play: Play, chance: Chance, *events: Event) -> None:
        self._table = table
        self._mountain = CLIMB.read(table.settings)
        self._play = play
        self._chance = chance
        self._events = list(events)

    def landed(self, square: int) -> Step[Play]:
        return self._turn_card() if square in self._mountain.check_points else self._end()

    def offer(self, card: Card) -> Step[Play]:
        options = self._options(card)
        if len(options) > 1:
            play = replace(self._play, choice=Choice(card, options))
            return Step(play, Then.FRESH_CLOCK, tuple(self._events))
        if options:
            return self.use(card, options[0])
        self._put_aside(card, CardPutAside(card, self._play.master))
        return self._turn_card()

    def use(self, card: Card, hop: Hop, *, by_default: bool = False) -> Step[Play]:
        used = CardUsed(card, self._play.master, hop.seat, hop.start, hop.end, by_default)
        self._put_aside(card, used)
        self._play = self._play.moved(hop)
        return self.landed(hop.end)

    def _turn_card(self) -> Step[Play]:
        play = self._play
        if play.turned == len(PACK):
            return self._end()
        if not play.pile:
            play = replace(play, pile=tuple(self._chance.shuffled(play.aside)), aside=())
        self._play = replace(play, pile=play.pile[1:], turned=play.turned + 1)
        return self.offer(play.pile[0])

    def _options(self, card: Card) -> tuple[Hop, ...]:
        play, player = self._play, self._table.turn
        return tuple(
            Hop(seat.id, play.squares[seat.id], end, card)
            for seat in self._table.seats
            if (seat.id != player) == card.opponent
            for end in card.squares(self._mountain, play.squares[seat.id], play.master)
        )

    def _put_aside(self, card: Card, event: Event) -> None:
        self._play = replace(self._play, aside=(*self._play.aside, card), choice=None)
        self._events.append(event)

    def _end(self) -> Step[Play]:
        return Step(self._play, Then.NEXT_TURN, tuple(self._events))


def default_option(play: Play, choice: Choice, player: int) -> Hop:
    """The best for the player, or the worst for the leading opponent."""
    if not choice.card.opponent:
        return max(choice.options, key=lambda hop: hop.end)

    def opponents(hop: Hop) -> list[int]:
        squares = play.moved(hop).squares
        return sorted((squares[seat] for seat in squares if seat != player), reverse=True)

    return min(choice.options, key=opponents)
