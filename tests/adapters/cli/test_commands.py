"""`run` as far as it gets without a platform, and `doctor` and `backup`."""

import asyncio
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import aiohttp
import pytest

from adapters.cli.main import NEEDS_MENDING, TRY_AGAIN
from storage import open_store
from tests.storage.samples import CHAT, change, history
from tests.support.program import SUMHILL, Program, nowhere, settings_for


def test_the_version_and_the_commands_are_shown(sumhill):
    assert sumhill("--version").output == f"sumhill {version('sumhill')}\n"
    listed = re.findall(r"^\W+(run|play|check|doctor|backup)  ", sumhill("--help").output, re.M)
    assert listed == ["run", "play", "check", "doctor", "backup"]


def test_starting_imports_no_heavy_library():
    code = "import sys, adapters.cli.main; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"discord", "telegram", "sqlalchemy", "PIL", "pydantic", "lark"} & set(imported)


@pytest.mark.slow
async def test_with_no_token_it_serves_the_browser_table_and_says_how_to_get_one(folder):
    async with Program(folder, WEB_PORT="0") as program:
        url = (await program.says(r"To play now, open (http://127\.0\.0\.1:\d+)"))[1]
        await program.says(" play colonyz")
        for wanted in "@BotFather", "Reset Token", str(folder / ".env"), "WEB_HOST=0.0.0.0":
            assert wanted in program.log
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            assert "Play the computer" in await response.text()
        assert await program.stop() == 0


@pytest.mark.parametrize(
    ("settings", "cure"),
    [
        ({"WEB_PORT": "{port}"}, "set WEB_PORT to another number"),
        ({"WEB_PORT": "0", "WEB_HOST": "ü..b"}, "WEB_HOST is not an address"),
    ],
)
def test_pages_that_cannot_be_served_get_one_line(sumhill, caplog, settings, cure):
    port = nowhere().split(":")[1]
    settings = {name: value.format(port=port) for name, value in settings.items()}
    assert sumhill("run", **settings).exit_code == NEEDS_MENDING
    [line] = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert cure in line
    assert cure in sumhill("doctor", **settings).output


def test_the_doctor_says_who_can_open_the_browser_table(sumhill):
    assert "note  Only this machine can open it" in sumhill("doctor", WEB_PORT="0").output
    proxied = sumhill("doctor", WEB_PORT="0", WEB_URL="https://maths.test").output
    assert proxied.endswith("ok    The browser table will be at https://maths.test\n")


def test_beside_a_running_bot_the_doctor_gives_that_ones_address(sumhill, monkeypatch):
    busy = nowhere()
    for module in "config", "doctor":
        monkeypatch.setattr(f"adapters.web.{module}.USUAL_PORT", int(busy.split(":")[1]))
    assert f"running already, open http://{busy}\n" in sumhill("doctor").output
    assert "running already" not in sumhill("doctor", WEB_PORT="0").output


@pytest.mark.parametrize(
    ("settings", "warning"),
    [
        ({}, "Only this container can open"),
        ({"WEB_HOST": "0.0.0.0"}, "this container's own address"),
        ({"WEB_HOST": "0.0.0.0", "WEB_URL": "http://192.168.1.20:8113"}, None),
    ],
)
def test_the_image_warns_of_links_that_nobody_could_open(sumhill, settings, warning):
    dockerfile = (Path(__file__).parents[3] / "Dockerfile").read_text()
    image = dict(re.findall(r"(container)=(\w+)", dockerfile))
    output = sumhill("doctor", WEB_PORT="0", **image, **settings).output
    notes = re.findall("^note .* container.*WEB_URL", output, re.M)
    assert [warning in note for note in notes] == ([True] if warning else [])


def test_a_start_logs_what_the_doctor_would_note(sumhill, folder, caplog):
    database = f"sqlite:///{folder}/games.db?mode=ro"
    sumhill("run", WEB_PORT=nowhere().split(":")[1], DATABASE_URL=database, container="docker")
    assert "no effect on SQLite" in caplog.text
    assert "Only this container" in caplog.text


def test_ctrl_c_while_python_unloads_prints_no_traceback():
    again = "atexit.register(signal.raise_signal, signal.SIGINT)"
    usual = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    code = f"import atexit, signal; {usual}; {again}; {SUMHILL[-1]}"
    ran = subprocess.run([sys.executable, "-c", code, "--version"], capture_output=True, text=True)
    assert (ran.stdout.split()[0], ran.stderr) == ("sumhill", "")


@pytest.mark.parametrize(
    ("settings", "code", "cure"),
    [
        ({"LOG_LEVEL": "loud"}, NEEDS_MENDING, "LOG_LEVEL should be"),
        ({"DATABASE_URL": "games.db"}, NEEDS_MENDING, "DATABASE_URL should look like"),
        ({"DATABASE_URL": "postgres://me:hunter2@{}/db"}, TRY_AGAIN, "cannot be reached"),
        ({"MONITOR_PORT": "{port}"}, NEEDS_MENDING, "change MONITOR_PORT"),
    ],
)
def test_a_start_that_cannot_work_ends_with_one_line(sumhill, settings, code, cure):
    port = nowhere().split(":")[1]
    settings = {name: value.format(nowhere(), port=port) for name, value in settings.items()}
    result = sumhill("run", TELEGRAM_TOKEN="1:x", **settings)
    [line] = result.output.splitlines()
    assert (result.exit_code, cure in line, "hunter2" in line) == (code, True, False)


def test_systemd_does_not_restart_what_needs_mending():
    unit = Path(__file__).parents[3] / "deploy" / "sumhill.service"
    assert f"RestartPreventExitStatus={NEEDS_MENDING}\n" in unit.read_text()


async def test_the_doctor_passes_a_sound_set_up(sumhill, folder, telegram, discord):
    discord.add_guild()
    result = await asyncio.to_thread(sumhill, "doctor", **settings_for(folder, telegram, discord))
    assert result.exit_code == 0
    for checked in "database", "font", "Discord accepts", "Intent is on", "Privacy mode is off":
        assert re.search(f"^ok .*{checked}", result.output, re.M)
    assert list(folder.iterdir()) == []


async def test_the_doctor_names_every_cure_at_once(sumhill, folder, telegram, discord, monkeypatch):
    telegram.privacy = True
    (folder / "sumhill.db").write_text("Not a database. " * 20)
    (folder / ".env").write_text("MONITOR_PROT=1")
    (folder / ".env").chmod(0o644)
    monkeypatch.setitem(sys.modules, "rendering.font", None)
    settings = settings_for(folder, telegram, discord) | {"DISCORD_TOKEN": "not.the.right.token"}
    result = await asyncio.to_thread(sumhill, "doctor", **settings)
    assert result.exit_code == 1
    for cure in (
        "note .*chmod 600",
        "note .*Did you mean MONITOR_PORT",
        "MEND .*restore a backup",
        "MEND .*force-reinstall",
        "MEND .*Reset Token",
        "note .*/setprivacy",
    ):
        assert re.search(f"^{cure}", result.output, re.M)
    assert "not.the.right.token" not in result.output


async def test_a_backup_taken_amid_moves_is_one_moment_of_the_game(sumhill, folder):
    async with open_store(f"sqlite:///{folder}/sumhill.db") as store:
        table = await store.open_table(await store.place(CHAT), "plyt", change("1"))
        backing_up = asyncio.create_task(asyncio.to_thread(sumhill, "backup"))
        moves = 1
        while not backing_up.done():
            await store.commit(table, moves, change(str(moves + 1)))
            moves += 1
    [copy] = folder.glob("sumhill-2*")
    assert backing_up.result().output == f"Saved {copy}\n"
    assert copy.stat().st_mode & 0o077 == 0
    async with open_store(f"sqlite:///{copy}") as restored:
        saved = await restored.load(table)
        assert await history(restored, table) == [str(n + 1) for n in range(saved.version)]
        assert saved.state == str(saved.version)


@pytest.mark.parametrize(
    ("to", "url", "cure"),
    [
        ("precious.db", "sqlite:///sumhill.db", "exists already and was left alone"),
        ("no/such/folder.db", "sqlite:///sumhill.db", "No such file or directory"),
        ("backups/", "sqlite:///sumhill.db", "There is no folder backups/"),
        ("new.db", "sqlite:///missing.db", "There is no database at"),
        ("new.db", "sqlite:///precious.db", "not a SQLite database"),
        ("new.db", "postgresql://127.0.0.1/games", "use pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_changes_nothing(sumhill, folder, to, url, cure):
    with closing(sqlite3.connect("sumhill.db")) as database:
        database.execute("CREATE TABLE t (c)")
    (folder / "precious.db").write_text("Precious. " * 30)
    result = sumhill("backup", to, DATABASE_URL=url)
    assert (result.exit_code, cure in result.output) == (NEEDS_MENDING, True)
    assert sorted(path.name for path in folder.iterdir()) == ["precious.db", "sumhill.db"]
    assert (folder / "precious.db").read_text() == "Precious. " * 30
