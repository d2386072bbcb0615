"""/register: a teacher's say over who is in the class. Each button is a word and whom it is for."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from bot.browser.access import SIGN_IN
from bot.commands.claiming import WAITS_FOR
from bot.commands.command import command, teacher
from bot.commands.teachers import own
from bot.core.refusal import Refusal
from bot.messages.structure import Line, Message
from bot.ports import BROWSER, Option, Person
from bot.request import Request
from bot.roster import claims, register
from bot.roster.register import CLAIMED, ERASING, SAYS, STATUS, Matter, Register, Status
from bot.roster.register_pages import RegisterPages, shown, tag

_FOR_SEVERAL: Final = {
    "all-in": (Matter.WAITING, "in"),
    "all-away": (Matter.WAITING, "away"),
    "all-right": (Matter.CLAIMED, "right"),
}


@command("register", Option("change", ("close", "open")), who=teacher)
async def register_(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    verb, *rest = request.text[:100].casefold().split() or [""]
    changes = await _Changes.of(request)
    pages, tagged = changes.pages, {f"p{each.id}": each for each in changes.listed.people}
    people = [tagged[word] for word in rest if word in tagged and not tagged[word].teacher]
    page = next((int(word) for word in rest if word.isdecimal()), 1)
    match verb, people:
        case "", _:
            message = pages.first()
        case "names", _:
            message = pages.names(page)
        case "show", [person]:
            message = pages.person(person)
        case "match", [person]:
            message = pages.matching(person, page)
        case "erase", [person]:
            await own(request, await request.asker.class_())
            message = pages.erasing(person)
        case _:
            message = await _change(changes, verb, people, rest)
    request.replies.show(message, replacing=request.turns_page)


async def _change(changes: "_Changes", verb: str, people: list[Person], rest: list[str]) -> Message:
    request = changes.request
    # The next pupil's button takes the place of the one that was tapped.
    with request.switching("register"):
        if verb in _FOR_SEVERAL:
            news = await changes.for_several(verb, rest)
        else:
            news = await (changes.for_one(verb, *people[:2]) if people else changes.for_class(verb))
    request.lessons.redraw(changes.community)
    unclear = request.words.lines("register-stale" if request.pressed else "register-unclear")
    return (await _Changes.of(request)).pages.first(unclear if news is None else news)


@dataclass(frozen=True)
class _Changes:
    """Each returns what to tell the teacher, or None if it does not fit how things stand."""

    request: Request
    community: int
    listed: Register

    @classmethod
    async def of(cls, request: Request) -> "_Changes":
        community = await request.asker.community()
        return cls(request, community, await register.load(request.store, community))

    @property
    def pages(self) -> RegisterPages:
        in_browser = self.request.address.platform == BROWSER
        return RegisterPages(self.request.words, self.listed, in_browser)

    async def for_class(self, verb: str) -> tuple[Line, ...] | None:
        newest = str(max((each.id for each in self.listed.people), default=0))
        notes = {
            "close": {
                register.CLOSED_AFTER: self.listed.options.get(register.CLOSED_AFTER, newest)
            },
            "open": {register.CLOSED_AFTER: ""},
            "seen": {register.GONE: ""},
        }
        if verb not in notes:
            return None
        await register.note(self.request.store, self.community, None, notes[verb])
        return ()

    async def for_several(self, verb: str, rest: list[str]) -> tuple[Line, ...] | None:
        matter, each = _FOR_SEVERAL[verb]
        those = shown(self.listed, matter)
        if rest != [tag(those, self.listed)]:
            return None
        wanted = [self.listed.says(person) for person in those]
        done = 0
        for person, says in zip(those, wanted, strict=True):
            if each != "in" or says is None:
                await self.for_one(each, person)
            elif wanted.count(says) == 1:  # of two who say the same, the teacher must pick
                await self.for_one("is", person, says)
            else:
                continue
            done += 1
        return self.request.words.lines(f"register-done.{verb}", count=done)

    async def for_one(
        self, verb: str, person: Person, other: Person | None = None
    ) -> tuple[Line, ...] | None:
        request, pages, status = self.request, self.pages, self.listed.status(person)
        asked = (Matter.ERASING, person) in self.listed.matters
        listed = register.is_stand_in(person) and not pages.in_browser
        match verb:
            case "in" if status is not Status.PUPIL:
                self.listed.need_room(1)
                await self._let_in(person)
            case "is" if other and other in pages.candidates(person):
                await (self._sign_in_as if pages.in_browser else self._match)(person, other)
            case "away" if status is Status.WAITING and pages.in_browser:
                await self._erase(person)  # there is nothing to know a device by next time
            case "away" if status is Status.WAITING:
                await self._note(person, {STATUS: Status.TURNED_AWAY, SAYS: "", WAITS_FOR: ""})
            case "remove" if status is Status.PUPIL and not (listed or pages.in_browser):
                await self._note(person, {STATUS: Status.TURNED_AWAY})
                for stored in request.lessons.of(self.community):
                    await stored.remove_pupil(person.id)
            case "right" if person.account_name is not None:
                await self._note(person, {CLAIMED: ""})
            case "undo" if person.account_name is not None:
                await claims.undo(request.store.names, self.listed, person)
                await request.tables.evict_people([person.id])
            case "erased" if asked or listed:
                await own(request, await request.asker.class_())
                await self._erase(person)
            case "keep" if asked:
                await self._note(person, {ERASING: register.DECLINED})
            case _:
                return None
        facts = {"account": person.account_name or "", "other": other.name if other else ""}
        return request.words.lines(f"register-done.{verb}", name=person.name, **facts)

    async def _let_in(self, person: Person) -> None:
        """They are seated in the lesson that they asked to join. A page asks again for itself."""
        waits_for = self.listed.notes(person).get(WAITS_FOR)
        await self._note(person, {STATUS: Status.PUPIL, SAYS: "", WAITS_FOR: ""})
        for stored in self.request.lessons.of(self.community):
            if stored.lesson.tag == waits_for:
                with suppress(Refusal):  # it is full, or ending
                    await stored.change(lambda lesson: lesson.joined_by(person.id))

    async def _match(self, person: Person, listed: Person) -> None:
        await claims.match(self.request.store.names, self.listed, person, listed, by_teacher=True)
        await self.request.tables.evict_people([person.id])
        await self._let_in(person)

    async def _sign_in_as(self, waiter: Person, pupil: Person) -> None:
        request = self.request
        hall = await request.chats.place(replace(request.address, place=""))
        for signed in await request.store.passes(SIGN_IN, hall, request.now):
            if signed.subject == waiter.user:
                await request.store.issue(replace(signed, subject=pupil.user))
        await self._erase(waiter)

    async def _erase(self, person: Person) -> None:
        retention = self.request.services.retention
        await retention.erase_account(self.request.address.platform, person.user)

    async def _note(self, person: Person, notes: dict[str, str]) -> None:
        await register.note(self.request.store, self.community, person.id, notes)
