"""The part of an Inlet that an adapter's tests only need to see called."""

from bot.messages.words import language_for, words_for


class NoteTaker:
    def __init__(self, platform):
        self.platform = platform
        self.outlet = None
        self.language = None  # as chosen with /language
        self.calls = []  # all but `handle` and `words`

    async def words(self, address, suggested=None):
        return words_for(language_for(self.language or suggested or ""))

    async def connected(self, platform, outlet):
        assert platform == self.platform
        self.outlet = outlet
        self.calls.append("connected")

    def disconnected(self, platform):
        self.calls.append("disconnected")

    async def drained(self, platform):
        self.calls.append("drained")

    async def moved(self, platform, community, to):
        self.calls.append(("moved", community, to))

    async def removed(self, platform, community, place=None):
        self.calls.append(("removed", community, place))
