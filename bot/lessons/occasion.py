"""What a lesson and a sprint have in common, so that they settle levels and end in one way."""

from typing import Protocol

from bot.core.table.dials import Choices


class Occasion(Protocol):
    @property
    def game(self) -> str: ...

    @property
    def seed(self) -> str: ...

    @property
    def tag(self) -> str:
        """Names it, among its class's past lessons."""

    @property
    def teacher(self) -> int: ...

    @property
    def pupils(self) -> tuple[int, ...]: ...

    @property
    def opened_at(self) -> float: ...

    @property
    def choices(self) -> Choices: ...

    @property
    def level(self) -> Choices:
        """For pupils who have none of their own."""
