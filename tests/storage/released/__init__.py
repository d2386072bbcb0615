"""A database from each release, with games in progress. Never change one; add the next release's:

python -m tests.storage.released tests/storage/released/0.2.db
"""

from bot.ports import Address


def at(name):
    """Each situation has a chat of its own."""
    return Address("test", name, "games")
