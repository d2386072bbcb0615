"""The real program's processes, to kill and to stall: one on SQLite, or two on PostgreSQL."""

import asyncio
import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, Final, Self

from benchmarks.relay import Spell

_PAGES: Final = re.compile(
    r"^(\S+ \S+) \S+ (?:The browser table is at \S+:(\d+)|.* lock on Web was lost)",
    re.MULTILINE,
)


class Processes:
    def __init__(self, programs: Sequence[Any]) -> None:
        self.programs = programs
        self.counts: Counter[str] = Counter()
        self.spells: list[Spell] = []

    async def __aenter__(self) -> Self:
        for program in self.programs:
            await program.start()
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, _: object) -> None:
        for program in self.programs:
            await self._end(program)
            if error:
                error.add_note(f"A program's log:\n{program.log}")

    @property
    def crashed(self) -> bool:
        return any(program.process.returncode is not None for program in self.programs)

    @property
    def started(self) -> bool:
        return all("Games are kept in" in program.log for program in self.programs)

    def serving(self) -> tuple[Any, int | None]:
        """The process that last took up the pages, and its port: as a proxy's checks would find."""
        found = [
            (said[-1][0], int(said[-1][1]), number)
            for number, program in enumerate(self.programs)
            if program.process.returncode is None
            and (said := _PAGES.findall(program.log))
            and said[-1][1]
        ]
        if not found:
            return self.programs[0], None
        _, port, number = max(found)
        return self.programs[number], port

    async def restart(self, program: Any) -> None:
        for each in self.programs:
            if each is program or each.process.returncode is not None:
                now = time.time()
                self.counts["kills"] += each.process.returncode is None
                await self._end(each)
                await each.start()
                self.spells.append(Spell("kill", now, time.time()))

    async def stall(self, program: Any, seconds: float) -> None:
        if program.process.returncode is not None:
            await self.restart(program)
            return
        self.counts["stalls"] += 1
        self.spells.append(Spell("stall", time.time(), time.time() + seconds))
        program.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        program.process.send_signal(signal.SIGCONT)

    async def _end(self, program: Any) -> None:
        crashed = program.process.returncode is not None
        await program.kill()
        errors = re.findall(r"(?m)^\S+ \S+ (?:ERROR|CRITICAL) ", program.log)
        self.counts.update(crashes=crashed, errors_logged=len(errors))
        if errors or crashed:
            print(program.log, file=sys.stderr)
