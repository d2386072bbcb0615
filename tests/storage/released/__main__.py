import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from storage import open_store
from tests.storage.formats import current_format, write_format
from tests.storage.released import Release
from tests.storage.released.browser import play_in_browser
from tests.storage.released.draws import next_draws
from tests.storage.released.maker import Maker
from tests.storage.released.past import over_days, play_past
from tests.storage.released.present import play_present
from tests.storage.released.restoring import restarted


async def fill(url):
    """Returns the secrets."""
    async with open_store(url) as store:
        chat = Maker(store)
        await over_days(await chat.start())
        await chat.close()
        secrets = await play_in_browser(store, chat.clock)
        await play_past(await chat.start())
        secrets |= await play_present(chat)
        await chat.close()
    return secrets


async def make(release, folder):
    path = folder / "sumhill.db"
    secrets = await fill(f"sqlite:///{path}")
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM INTO ?", (str(release.path),))
    async with restarted(release, f"sqlite:///{folder / 'copy.db'}") as chat:
        notes = secrets | {"draws": await next_draws(chat, release)}
    release.notes_path.write_text(json.dumps(notes, indent=1, ensure_ascii=False) + "\n", "utf-8")
    write_format(release.format_path, current_format())


if __name__ == "__main__":
    release = Release(Path(sys.argv[1]).resolve())
    if any(path.exists() for path in (release.path, release.notes_path, release.format_path)):
        sys.exit(f"{release} has been made already, and what was released must not change.")
    with TemporaryDirectory() as folder:
        asyncio.run(make(release, Path(folder)))
    if gaps := release.gaps():
        sys.exit(
            f"{release} has no {', '.join(gaps)}. Delete its three files, and add to the maker."
        )
