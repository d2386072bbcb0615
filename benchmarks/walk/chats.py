"""The chats and the people in them. Each name says whose it is, so a leak shows wherever it is."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Final

from bot.browser.access import CLASS
from bot.messages.words import languages
from bot.ports import BROWSER, Address, Obstacle, Sender

DISCORD: Final = "discord"
TELEGRAM: Final = "telegram"
TEACHERS_ROLE: Final = "77"
TAG: Final = re.compile(r"Zq[a-z]\d\d")  # begins every name
_SURNAMES: Final = ("", "", " Lee", " Núñez-Ødegård", " " + "😀" * 40, " *_<b>@everyone", " =1+1")


class Role(StrEnum):
    ADMIN = "admin"
    TEACHER = "teacher"  # once an admin has named their role
    PUPIL = "pupil"
    PARENT = "parent"  # plays for a guest too
    OUTSIDER = "outsider"  # brings other chats' buttons, codes and names
    ANONYMOUS = "anonymous"


@dataclass(eq=False)
class Member:
    chat: "Chat"
    role: Role
    user: str  # an account may be in several chats, under a different name in each
    tag: str
    surname: str
    admin: bool

    @property
    def sender(self) -> Sender | None:
        return None if self.role is Role.ANONYMOUS else Sender(self.user, self.tag + self.surname)


@dataclass(eq=False)
class Chat:
    platform: str
    community: str
    language: str | None
    obstacles: tuple[Obstacle, ...]
    channels: list[Address]
    rooms: list[Address] = field(default_factory=list)  # opened by lessons
    members: list[Member] = field(default_factory=list)

    def holds(self, address: Address) -> bool:
        return (address.platform, address.community) == (self.platform, self.community)

    @property
    def is_private(self) -> bool:
        return len(self.members) == 1

    def having(self, *roles: Role) -> list[Member]:
        return [member for member in self.members if member.role in roles]


def some_chats(chance: Random) -> list[Chat]:
    """One that can hold a lesson, and up to three others."""
    school = [(DISCORD, "9001", 2), (BROWSER, f"{CLASS}1", 1)]
    others = [(DISCORD, "9002", 1), (TELEGRAM, "-9003", 2), (TELEGRAM, "-9004", 1)]
    others += [(TELEGRAM, "100", 1), (BROWSER, "room-1", 1)]  # the first is a private chat
    chance.shuffle(school)
    kinds = [school[0], *chance.sample([school[1], *others], chance.randint(1, 3))]
    return [_chat(chance, letter, *kind) for letter, kind in zip("abcd", kinds, strict=False)]


def private_chat(platform: str, user: str) -> Chat:
    """An account's own chat with the bot. Only on Telegram does it have the account's id."""
    community, letter = (user, "t") if platform == TELEGRAM else (f"dm{user}", "u")
    chat = Chat(platform, community, None, (), [Address(platform, community, "")])
    chat.members.append(Member(chat, Role.ADMIN, user, f"Zq{letter}{user[1:]}", "", admin=True))
    return chat


def _chat(chance: Random, letter: str, platform: str, community: str, channels: int) -> Chat:
    language = chance.choice([None, "en-GB", "pt-BR", *languages()])
    obstacles = tuple(each for each in Obstacle if each is not Obstacle.CANNOT_POST)
    obstacles = tuple(each for each in obstacles if chance.random() < 0.2)
    places = [Address(platform, community, place) for place in ("", "2")[:channels]]
    chat = Chat(platform, community, language, obstacles, places)
    roles = [*Role, *[Role.PUPIL] * chance.choice([1, 2, 4, 4, 24])]
    if platform != TELEGRAM:
        roles.remove(Role.ANONYMOUS)
    users = [str(100 + number) for number in range(len(roles))]
    chance.shuffle(users)
    if community == "100":
        roles, users = [Role.ADMIN], [community]
    for number, (role, user) in enumerate(zip(roles, users, strict=True)):
        admin = role is Role.ADMIN or (role is Role.ANONYMOUS and chance.random() < 0.7)
        tag = f"Zq{letter}{number:02}"
        chat.members.append(Member(chat, role, user, tag, chance.choice(_SURNAMES), admin))
    return chat
