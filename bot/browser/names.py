"""Names for people who have not given one."""

import random
from collections.abc import Collection
from itertools import count

from bot.messages.words import Words


def generated_name(words: Words, account: str, taken: Collection[str]) -> str:
    """The same for an account each time, unless someone else has it."""
    names = [name.strip() for name in words.text("web-names").split(",")]
    random.Random(account).shuffle(names)
    return next((name for name in names if name not in taken), None) or distinct(names[0], taken)


def distinct(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each not in taken)
