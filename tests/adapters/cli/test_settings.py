import re
from pathlib import Path

import pytest

from adapters.cli.settings import KNOWN, load
from adapters.web.config import Config
from bot.ports import CannotStart
from storage.urls import shown

pytestmark = pytest.mark.usefixtures("folder")

ROOT = Path(__file__).parents[3]
TELEGRAM = "123456789:AAExampleExampleExampleExample_-123"
DISCORD = "ExampleExampleExample123.Exampl.exampleexampleexampleexample"
LINES = f"TELEGRAM_TOKEN={TELEGRAM}\n# Zoë's class\nDISCORD_TOKEN={DISCORD}\n"


def loaded(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load()


def tokens(setup):
    assert setup.problems == []
    return [value for each in setup.platforms for name, value in each if name.endswith("token")]


SAVED = {
    "plain": LINES,
    "notepad": LINES.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad-unicode": LINES.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("\ufeff" + LINES).encode("utf-16-be"),
    "utf-16-no-mark": LINES.encode("utf-16-le"),
    "utf-32": LINES.encode("utf-32"),
    "ansi": LINES.encode("cp1252"),
    "powershell-appended": b"# Tokens\r\n" + LINES.encode("utf-16-le"),
    "old-mac": LINES.replace("\n", "\r"),
    "dos-end-mark": LINES + "\x1a",
    "no-last-newline": LINES.strip(),
    "spaces": re.sub(r"(\w+)=(.*)", r"  \1 =\t\2  ", LINES),
    "no-break-spaces": re.sub(r"=(.*)", "\xa0=\xa0\\1\xa0", LINES),
    "zero-width": LINES.replace("=", "=\u200b").replace("\n", "\u200e\n"),
    "double-quotes": re.sub(r"=(.*)", r'=" \1 "', LINES),
    "single-quotes": re.sub(r"=(.*)", r"='\1'", LINES),
    "curly-quotes": re.sub(r"=(.*)", r"=“\1”", LINES),
    "brackets": re.sub(r"=(.*)", r"=<\1>", LINES),
    "comments": re.sub(r"=(.*)", r"=\1  # keep secret", LINES),
    "export": re.sub(r"(\w+=)", r"export \1", LINES),
    "lower-case": re.sub(r"\w+=", lambda name: name[0].lower(), LINES),
    "prefixes": f"DISCORD_TOKEN=Bot {DISCORD}\nTELEGRAM_TOKEN=bot{TELEGRAM}",
    "above-the-example": LINES + (ROOT / ".env.example").read_text(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    setup = loaded(SAVED[how])
    assert tokens(setup) == [DISCORD, TELEGRAM]
    assert setup.env_file.notes == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("comment", ["", "# Réglages de l’école", "# ¡Año!", "# Schlüssel, Größe"])
@pytest.mark.parametrize("name", ["José", "Zoë", "Begoña", "François", "Weiß"])
def test_an_accented_path_is_read_as_it_was_typed(name, comment, encoding):
    url = f"sqlite:///C:/Users/{name}"
    setup = loaded(f"{comment}\r\nDATABASE_URL={url}".encode(encoding))
    assert setup.env_file.values == {"database_url": url}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_cyrillic_path_is_read_as_it_was_typed(encoding):
    setup = loaded("# Настройки\nDATABASE_URL=sqlite:///Юля.db".encode(encoding))
    assert setup.env_file.values == {"database_url": "sqlite:///Юля.db"}


def test_a_cyrillic_comment_in_its_code_page_does_no_harm():
    content = LINES.replace("Zoë's class", "Настройки класса").encode("cp1251")
    assert tokens(loaded(content)) == [DISCORD, TELEGRAM]


def test_a_letter_that_cannot_be_read_is_not_guessed():
    appended = b"# Tokens\r\n" + "DATABASE_URL=sqlite:///Zoë.db".encode("utf-16-le")
    with pytest.raises(CannotStart, match=r"^Line 2 of .env .* Save the file as UTF-8"):
        loaded(appended)


def test_a_bad_line_is_reported_once_and_a_dollar_is_no_variable(caplog):
    assert loaded("WEB_HOST=a${B}").env_file.values == {"web_host": "a${B}"}
    with pytest.raises(CannotStart, match=r"^Line 3 "):
        loaded('\n  # a comment\nWEB_HOST="open')
    assert caplog.records == []


def test_notepads_txt_is_read_unless_there_is_a_real_one():
    Path(".env.txt").write_text(f"TELEGRAM_TOKEN={TELEGRAM}")
    assert tokens(load()) == [TELEGRAM]
    assert loaded("").env_file.notes == [".env.txt is ignored: .env is used."]


def test_a_token_in_the_example_is_pointed_out():
    Path(".env.example").write_text((ROOT / ".env.example").read_text())
    assert load().env_file.notes == []
    Path(".env.example").write_text(LINES)
    assert "Rename it to .env" in load().env_file.notes[0]


def test_a_virtual_environment_called_env_is_no_settings_file():
    Path(".env").mkdir()
    assert load().env_file.path is None


def test_the_environment_wins_even_when_it_is_blank(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("TELEGRAM_TOKEN", '"1:other"\r')
    assert tokens(loaded(LINES)) == ["1:other"]


EVERY = {
    **{"TELEGRAM_TOKEN": TELEGRAM, "DISCORD_TOKEN": DISCORD, "DISCORD_SHARDS": "0-1/2"},
    **{"WEB_PORT": "1", "WEB_HOST": "0.0.0.0", "WEB_URL": "https://maths.test", "KEEP_DAYS": "9"},
    **{"MONITOR_PORT": "2", "MONITOR_HOST": "::1", "LOG_LEVEL": "debug"},
    **{"TELEGRAM_API_URL": "http://127.0.0.1:3", "DISCORD_API_URL": "http://127.0.0.1:4/api/v10"},
    **{"DISCORD_GATEWAY_URL": "ws://127.0.0.1:5", "DATABASE_URL": "sqlite:///a#b.db"},
}


@pytest.mark.parametrize(
    "form", ['"{}"', "'{}'", "“{}”", " {} \r", "{} # it's 4B", '"{}" # "4B"', "'{}'#4B", " # {}"]
)
def test_every_setting_means_the_same_as_docker_passes_it_on(folder, monkeypatch, form):
    values = {name: form.format(value) for name, value in EVERY.items()}
    if form.startswith("{} #"):
        del values["DATABASE_URL"]  # see the next test
    from_file = loaded("\n".join(f"{name}={value}" for name, value in values.items()))
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    passed_on = loaded("")
    assert (passed_on.settings, passed_on.platforms) == (from_file.settings, from_file.platforms)
    assert passed_on.problems == passed_on.env_file.notes == []


@pytest.mark.parametrize("url", ["sqlite:///games.db", "postgresql://me:a #b@127.0.0.1/games"])
def test_a_comment_after_the_database_never_begins_a_new_one(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    assert load().settings.database == url
    monkeypatch.setenv("DATABASE_URL", f"{url} # class 4")
    with pytest.raises(CannotStart, match=r"^DATABASE_URL .* Move the comment"):
        load()


def test_games_already_kept_under_a_comments_name_are_not_left_behind(folder, monkeypatch):
    (folder / "games.db # class 4").touch()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///games.db # class 4")
    setup = load()
    assert shown(setup.settings.database) == str(folder / "games.db # class 4")
    assert "already kept" in setup.env_file.notes[0]


def test_a_misspelt_variable_is_noted_while_its_setting_is_missing(monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TELEGRAM)
    assert load().env_file.notes == [
        "TELEGRAM_BOT_TOKEN in the environment is ignored. Did you mean TELEGRAM_TOKEN?"
    ]
    assert loaded(LINES).env_file.notes == []


def test_the_defaults_serve_no_monitor_and_keep_games_in_the_data_folder(folder):
    for setup in load(), loaded((ROOT / ".env.example").read_text()), loaded("LOG_LEVEL= # later"):
        assert tokens(setup) == []
        assert (setup.settings.monitor_port, setup.settings.monitor_host) == (None, "127.0.0.1")
        assert shown(setup.settings.database) == str(folder / "data" / "sumhill.db")


@pytest.mark.parametrize(
    ("content", "web"),
    [
        ("", Config("127.0.0.1", None)),
        (LINES, None),
        ("TELEGRAM_TOKEN=with a space", None),
        (f"{LINES}WEB_URL=https://maths.test", None),
        (f"{LINES}WEB_PORT=0\nWEB_HOST=[::1]", Config("::1", 0)),
        ("WEB_URL=HTTPS://Mathé.test:443/", Config(url="https://xn--math-epa.test")),
    ],
)
def test_the_browser_table_is_on_with_no_token_or_with_a_port(content, web):
    assert loaded(content).web == web


def test_keep_days_is_a_number_of_days():
    assert [loaded(f"KEEP_DAYS={days}").settings.keep_days for days in ("", 1, 90)] == [400, 1, 90]


def test_the_data_folder_may_have_any_name(folder, monkeypatch):
    odd = folder / "Zoë? 100%25 #1"
    monkeypatch.setattr("adapters.cli.settings.user_data_path", lambda *_, **__: odd)
    assert shown(load().settings.database) == str(odd / "sumhill.db")


@pytest.mark.parametrize("page", [".env.example", "docs/running.md"])
def test_every_setting_is_explained(page):
    text = (ROOT / page).read_text()
    assert [name for name in KNOWN if name.upper() not in text] == []


@pytest.mark.parametrize(("text", "shards"), [("2/8", (2,)), ("0 - 2 / 8", (0, 1, 2))])
def test_shards_are_one_or_a_range(text, shards):
    assert loaded(f"{LINES}DISCORD_SHARDS={text}").platforms[0].shards == (shards, 8)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (TELEGRAM, "Line 2 of .env should look like NAME=value"),
        (f"TELEGRAM_TOKEN: {TELEGRAM}", "Line 2 of .env should look like NAME=value"),
        (f'TELEGRAM_TOKEN="{TELEGRAM}\nLOG_LEVEL="info"', "Line 2 .* quotes in pairs"),
        (f"LOG_LEVEL={TELEGRAM}", "^LOG_LEVEL should be debug, info, warning or error.$"),
        ("MONITOR_PORT=70000", "^MONITOR_PORT should be a number up to 65535"),
        ("WEB_PORT=http", "^WEB_PORT should be a number up to 65535"),
        ("WEB_URL=maths.test", "^WEB_URL should be an address such as https://"),
        ("WEB_URL=https://school.test/maths", "^WEB_URL should be only a site's name"),
        ("KEEP_DAYS=0", "^KEEP_DAYS should be a whole number of days"),
        ("MONITOR_PORT=-1", "^MONITOR_PORT should be a number up to 65535"),
        (r'DATABASE_URL="sqlite:///C:\new\table.db"', "^DATABASE_URL .* with / instead"),
    ],
)
def test_a_bad_setting_gets_one_line_without_its_value(line, cure):
    with pytest.raises(CannotStart, match=cure) as refusal:
        loaded(f"\n{line}\n")
    assert "\n" not in str(refusal.value)
    assert "Example" not in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (f"DISCORD_TOKEN={TELEGRAM}", "Move it to TELEGRAM_TOKEN"),
        (f"DISCORD_TOKEN={DISCORD} {DISCORD}", "DISCORD_TOKEN has a space"),
        ("DISCORD_TOKEN=Example…", "stray character"),
        ("DISCORD_API_URL=127.0.0.1:80/api/v10", "DISCORD_API_URL should be an address"),
        ("DISCORD_API_URL=http://127.0.0.1:port", "DISCORD_API_URL should be an address"),
        ("DISCORD_GATEWAY_URL=http://127.0.0.1", "such as wss://"),
        *((f"DISCORD_SHARDS={bad}", "0-3/8") for bad in ("4", "8/8", "3-1/8", "0/0", "0/99999")),
    ],
)
def test_one_platforms_bad_setting_leaves_the_other(line, cure):
    setup = loaded(LINES + line)
    [problem] = setup.problems
    assert cure in problem
    assert "Example" not in problem
    assert [each.telegram_token for each in setup.platforms] == [TELEGRAM]


def test_swapped_tokens_go_to_neither_platform():
    setup = loaded(f"DISCORD_TOKEN={TELEGRAM}\nTELEGRAM_TOKEN={DISCORD}")
    assert setup.platforms == []
    assert setup.problems == [
        "DISCORD_TOKEN holds the other platform's token. Move it to TELEGRAM_TOKEN.",
        "TELEGRAM_TOKEN holds the other platform's token. Move it to DISCORD_TOKEN.",
    ]


def test_likely_slips_are_noted():
    setup = loaded("TELEGRAM_BOT_TOKEN=a\nLOG_LEVEL=info\nLOG_LEVEL=Warn\nEDITOR=vi")
    assert setup.settings.log_level == "WARNING"
    assert setup.env_file.notes == [
        "Line 1 of .env is ignored. Did you mean TELEGRAM_TOKEN?",
        "Line 3 of .env sets LOG_LEVEL again, and is the one used.",
    ]


def test_secrets_are_known_in_each_spelling_and_are_in_no_repr():
    setup = loaded(LINES + "DATABASE_URL=postgres://me:p%40ss${word}@127.0.0.1/db?password=other")
    spellings = {DISCORD, TELEGRAM, TELEGRAM.replace(":", "%3A"), "p@ss${word}", "other"}
    assert spellings <= setup.secrets()
    assert not [secret for secret in spellings if secret in repr(setup)]
