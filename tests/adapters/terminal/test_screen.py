"""What the terminal shows and saves."""

import pytest

from adapters.terminal.chat import Chat
from adapters.terminal.screen import Screen
from bot.messages.structure import Button, File, Message, Picture, Text
from bot.messages.words import words_for
from tests.support.chat import running_bot
from tests.support.clock import FakeClock
from tests.support.player import next_move


@pytest.fixture
def screen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Screen(words_for(), tmp_path / "board.png")


def test_labels_stand_in_a_column_clear_of_the_longest_command(screen, capsys):
    typed = {"dots": "/level #1 standard count", "Go": "/begin", "1": "/flip 1", "2": "/flip 2"}
    screen.show(Message((), (tuple(Button(label, "", text) for label, text in typed.items()),)))
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  /level #1 standard count    dots",
        "  /begin                      Go",
        "  /flip 1 | 2",
    ]


def test_text_is_never_taken_for_markup(screen, capsys):
    screen.show(Message(((Text("[bold][5]+7=12 :smile:"),),)))
    assert "[bold][5]+7=12 :smile:" in capsys.readouterr().out


def test_a_file_is_saved_in_the_working_folder_and_replaces_nothing(screen, capsys, tmp_path):
    for name, content in ("report.csv", b"first"), ("elsewhere/report.csv", b"second"):
        screen.show(Message((), file=File(name, content)))
    saved = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert saved == {tmp_path / "report.csv": b"first", tmp_path / "report-2.csv": b"second"}
    assert capsys.readouterr().out.split()[2::3] == [
        str(tmp_path / name) for name in ("report.csv", "report-2.csv")
    ]


def test_what_cannot_be_saved_is_said_and_play_goes_on(screen, capsys, tmp_path):
    (tmp_path / "board.png").mkdir()
    screen.show(Message((), picture=Picture(b"", ""), file=File("x" * 300, b"")))
    shown = capsys.readouterr().out
    assert "with --picture" in shown and "can't be saved in this folder" in shown


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_a_game_against_the_computer_is_played_from_the_text_alone(screen, capsys, game):
    clock = FakeClock()
    async with running_bot(clock=clock) as bot:
        chat = Chat(bot, screen)
        await chat.connect()
        for line in f"/{game}", "/settings plyt climb short", "/computer hard":
            await chat.quietly(line)
        await chat.type("/begin")
        for _ in range(1000):
            shown = capsys.readouterr().out
            assert "isn't a move" not in shown
            if "🏆" in shown:
                return
            move = next_move(shown)
            await (chat.type(move.text) if move else clock.advance(3, bot.settled))
    pytest.fail(f"no winner: {shown}")
