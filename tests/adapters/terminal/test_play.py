"""`sumhill play`, fed from a pipe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from PIL import Image

import rendering
from adapters.cli.main import app
from bot.app import BURST
from tests.support.chat import sketch


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(rendering, "paint", sketch)

    def run(*options, typed=b""):
        script = tmp_path / "script"
        script.write_bytes(typed)
        with script.open() as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            app(["play", *options, "--picture", str(tmp_path / "board.png")], standalone_mode=False)
        return capsys.readouterr().out

    return run


@pytest.mark.slow
def test_the_installed_program_plays_from_a_pipe_and_saves_the_picture(tmp_path):
    picture = tmp_path / "new folder" / "board.png"
    program = [Path(sys.executable).with_name("sumhill"), "play", "plyt", "--picture", picture]
    ran = subprocess.run(program, input=b"/roll\n", capture_output=True, timeout=120, check=True)
    shown = ran.stdout.decode()
    assert shown.index("> /roll") < shown.index("= ?") and f"Picture: {picture}" in shown
    assert b"\x1b" not in ran.stdout and not ran.stderr
    with Image.open(picture) as image:
        assert image.width > 500


def test_two_seats_begin_at_once(play):
    shown = play("colonyz")
    assert "begins! 🔴 Red · 🔵 Blue\n" in shown and shown.count("Flipped:") == 2
    assert "/join" not in shown


def test_a_quick_script_loses_no_line(play):
    shown = play("plyt", typed=b"/help\n" * 2 * BURST)
    assert shown.count("Every command") == 2 * BURST and "isn't a move" not in shown


def test_options_give_seats_levels_and_settings(play):
    levels = ("--level", "full", "--level", "sequence 2", "--level", "", "--level", "sequence 1")
    shown = play(
        "colonyz", "--players", "3", "--computer", "easy", *levels, "--settings", "time 45"
    )
    for seat in "Red (full)", "Blue (steps of 2)", "Green (one function)", "Computer (steps of 1)":
        assert seat in shown
    assert "45 seconds" in shown


def test_a_level_may_name_the_colour_that_a_later_seat_would_have_had(play):
    shown = play("colonyz", "--level", "full blue")
    assert "🔵 Blue (full)" in shown and "🔴 Red (one function)" in shown


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--players", "1"), "2 to 6 seats, not 1"),
        (("--players", "6", "--computer", "hard"), "2 to 6 seats, not 7"),
        (("--level", "count") * 3, "3 levels for 2 seats"),
        (("--level", "times 13"), "times 12"),
        (("--level", "sequence 1"), "multiply 2"),
        (("--settings", "timer 5"), "timer 15"),
    ],
)
def test_a_bad_option_says_what_would_do(play, options, told):
    with pytest.raises(typer.BadParameter, match=told):
        play("plyt", *options)


def test_a_script_from_any_editor_is_read_up_to_quit(play):
    typed = b"\xef\xbb\xbf/roll\r\n\r\n\xff\x1b[2J\r\n/quit\r\n/stop\r\n"
    shown = play("plyt", typed=typed)
    assert "= ?" in shown and "isn't a move" in shown
    assert "\x1b" not in shown and "stopped" not in shown


def test_a_bare_command_takes_the_next_line(play):
    shown = play("plyt", typed=b"/roll\n/answer\n1")
    assert "Your answer (" in shown and shown.count("your turn to /roll") == 2


@pytest.mark.parametrize(("typed", "marker"), [(b"/roll\n", "= ?"), (b"", "your turn")])
def test_a_saved_game_is_shown_once_where_it_was_left(play, tmp_path, typed, marker):
    save = ("--save", str(tmp_path / "our game?.db"))
    [left] = [line for line in play("plyt", *save, typed=typed).splitlines() if marker in line]
    again = play("plyt", *save)
    assert again.count(left) == 1 and "saved game" in again and "begins" not in again
    assert (tmp_path / "our game?.db").exists()


def test_a_file_that_is_no_saved_game_is_refused_untouched(play, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 100)
    with pytest.raises(typer.BadParameter):
        play("plyt", "--save", str(notes))
    assert notes.read_text() == "shopping list\n" * 100


def test_it_ends_quietly_when_its_reader_has_gone(play, monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w", encoding="utf-8") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert play("plyt", typed=b"/roll\n") == ""
