"""How the core says no."""

from enum import Enum

from bot.core.pointed import Pointed

Fact = int | str | Enum | tuple[int, ...]


class Refusal(Exception):
    """An action that is not allowed. Nothing has changed.

    `reason` is the name that the rules give it, `cause` narrows it down, and `facts` are what
    the explanation needs. Its words are the Fluent message `refused-<reason>[-<cause>]`.
    """

    def __init__(self, reason: str, cause: str = "", /, **facts: Fact) -> None:
        super().__init__(f"{reason}-{cause}" if cause else reason)
        self.reason = reason
        self.cause = cause
        self.facts = facts
        self.pointed = Pointed()

    def pointing(self, pointed: Pointed) -> "Refusal":
        self.pointed = pointed
        return self

    @property
    def name(self) -> str:
        return str(self)


class Unconfirmed(Refusal):
    """A number that may have been meant as the answer. The table keeps it, and the player is asked.

    With None, they have said that the last one was not.
    """

    def __init__(self, number: int | None) -> None:
        if number is None:
            super().__init__("unconfirmed", "withdrawn")
        else:
            super().__init__("unconfirmed", number=str(number).replace("-", "−"))
        self.number = number
