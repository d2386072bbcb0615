"""What a teacher sees of the register, and the names that a pupil picks theirs from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final
from zlib import crc32

from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, page_arrows, page_of, rows
from bot.messages.names import shortened
from bot.messages.structure import Button, Line, Message, Row, Style
from bot.messages.words import Words
from bot.ports import Person
from bot.roster.register import Matter, Register, Status, is_stand_in

_LISTED: Final = 12  # matters on the first page; with names of _NAME they fit any message
_WITH_BUTTONS: Final = 3
_NAME: Final = 20
_PAGE: Final = 9  # names, three across


def shown(register: Register, matter: Matter) -> list[Person]:
    """Those whom the first page lists for it."""
    return [person for each, person in register.matters[:_LISTED] if each is matter]


def tag(people: Sequence[Person], register: Register) -> str:
    """On a button for several, so that it never acts on what the teacher has not seen."""
    seen = [(each.id, each.name, register.says(each)) for each in people]
    return f"{crc32(repr(seen).encode()):x}"


def names_to_claim(
    words: Words, heading: Sequence[Line], free: Sequence[Person], page: int
) -> Message:
    picks = [button(each.name, Key("claim", f"P{each.id}")) for each in free]
    none = button(words.text("register-button.not-listed"), Key("claim", "none"))
    lines = (*heading, *words.lines("claim-which"))
    return Message(lines, (*_paged_picks(picks, Key("claim", "page"), page), (none,)))


@dataclass(frozen=True)
class RegisterPages:
    words: Words
    register: Register
    in_browser: bool

    def first(self, news: Sequence[Line] = ()) -> Message:
        words, register = self.words, self.register
        matters, state = register.matters, "closed" if register.closed else "open"
        lines = [*news, GAP] if news else []
        lines += words.lines(f"register-heading.{state}", count=len(register.pupils))
        if matters or register.gone:
            lines += [GAP, *(self._about(*each) for each in matters[:_LISTED])]
        if more := len(matters[_LISTED:]):
            lines += words.lines("register-more", count=more)
        if register.gone:
            lines += words.lines("register-gone", count=register.gone)
        if not (matters or self.in_browser):
            lines += [GAP, *words.lines("register-adding", count=len(register.unclaimed))]
        switch = self._button("open" if register.closed else "close")
        last = (self._button("names", 1), switch) if register.people else (switch,)
        each = (self._answers(*each) for each in matters[:_WITH_BUTTONS])
        return Message(tuple(lines), tuple(filter(None, (*each, self._for_several(), last))))

    def names(self, page: int) -> Message:
        register = self.register
        people = [*register.pupils, *register.those(Status.WAITING, Status.TURNED_AWAY)]
        picks = [
            button(f"{self._sign(each)} {each.name}".strip(), Key("register", f"show P{each.id}"))
            for each in people
        ]
        turning = _paged_picks(picks, Key("register", "names"), page)
        lines = self.words.lines("register-names.browser" if self.in_browser else "register-names")
        return Message(lines, (*turning, self._back()))

    def person(self, person: Person) -> Message:
        status = self.register.status(person)
        for matter, each in self.register.matters:
            if each == person:
                answers = self._answers(matter, person)
                return Message((self._about(matter, person),), (answers, self._back()))
        if status is not Status.PUPIL:
            key, verbs = "turned-away", ["in"]
        elif self.in_browser:
            key, verbs = "browser", []
        elif is_stand_in(person):
            key, verbs = "listed", ["erase"]
        elif person.account_name is not None:
            key, verbs = "matched", ["undo", "remove"]
        else:
            key, verbs = "pupil", ["match", "remove"] if self.register.unclaimed else ["remove"]
        facts = {"name": person.name, "account": person.account_name or ""}
        row = tuple(self._button(verb, f"P{person.id}", name=person.name) for verb in verbs)
        lines = self.words.lines(f"register-person.{key}", **facts)
        return Message(lines, (row, self._back()) if row else (self._back(),))

    def matching(self, person: Person, page: int) -> Message:
        picks = [
            button(each.name, Key("register", f"is P{person.id} P{each.id}"))
            for each in self.candidates(person)
        ]
        turning = _paged_picks(picks, Key("register", f"match P{person.id}"), page)
        return Message(self.words.lines("register-who", name=person.name), (*turning, self._back()))

    def candidates(self, person: Person) -> list[Person]:
        """In the browser a pupil who has lost their code can be any of the class."""
        if self.in_browser:
            return self.register.pupils if self.register.status(person) is Status.WAITING else []
        named = is_stand_in(person) or person.account_name is not None
        return [] if named else self.register.unclaimed

    def erasing(self, person: Person) -> Message:
        sure = self._button("erased", f"P{person.id}", Style.DANGER)
        lines = self.words.lines("register-erase", name=person.name)
        return Message(lines, ((*self._back(), sure),))

    def _about(self, matter: Matter, person: Person) -> Line:
        says = self.register.says(person) if matter is Matter.WAITING else None
        names = {"name": person.name, "account": person.account_name, "says": says and says.name}
        facts = {key: shortened(name or "?", _NAME) for key, name in names.items()}
        return self.words.line(f"register-matter.{'says' if says else matter}", **facts)

    def _answers(self, matter: Matter, person: Person) -> Row:
        who, name = f"P{person.id}", shortened(person.name, _NAME)
        if matter is Matter.ERASING:
            return self._button("erase", who, name=name), self._button("keep", who)
        if matter is Matter.CLAIMED:
            return self._button("right", who, name=name), self._button("undo", who)
        says = self.register.says(person)
        if says:
            letting = self._button(
                "is", f"{who} P{says.id}", name=name, says=shortened(says.name, _NAME)
            )
        else:
            letting = self._button("in", who, name=name)
        matching = [self._button("match", who)] if self.candidates(person) else []
        return letting, *matching, self._button("away", who)

    def _for_several(self) -> Row:
        register = self.register
        wanted = {Matter.WAITING: ("all-in", "all-away"), Matter.CLAIMED: ("all-right",)}
        row = [
            self._button(verb, tag(those, register), count=len(those))
            for matter, verbs in wanted.items()
            if len(those := shown(register, matter)) > 1
            for verb in verbs
        ]
        return (*row, self._button("seen")) if register.gone else tuple(row)

    def _sign(self, person: Person) -> str:
        signs = {Status.WAITING: "🚪", Status.TURNED_AWAY: "🚫"}
        listed = is_stand_in(person) and not self.in_browser
        return signs.get(self.register.status(person), "✏️" if listed else "")

    def _back(self) -> Row:
        return (button(self.words.text("button-back"), Key("register")),)

    def _button(
        self, verb: str, about: object = "", style: Style = Style.PLAIN, **facts: str | int
    ) -> Button:
        label = self.words.text(f"register-button.{verb}", **facts)
        return button(label, Key("register", f"{verb} {about}".strip()), style)


def _paged_picks(picks: Sequence[Button], turn: Key, page: int) -> tuple[Row, ...]:
    shown, page, pages = page_of(picks, _PAGE, page)
    return (*rows(shown, most_rows=3), *page_arrows(turn, page, pages))
