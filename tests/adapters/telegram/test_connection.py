"""Starting, stopping, and trouble on the line."""

import asyncio
import logging
import math
import socket
import traceback
from dataclasses import replace

import pytest

from adapters.telegram import client, transport
from adapters.telegram.connection import Config
from bot.ports import CannotStart, Said, TryLater
from tests.adapters.telegram.recorder import Recorder, saying
from tests.support.lines import seconds_to_notice_death, watch_lines

POLLS = ("getUpdates",)


def said(caplog, level):
    records = [*caplog.get_records("setup"), *caplog.records]
    return [r.getMessage() for r in records if r.name == "sumhill.telegram" and r.levelno == level]


async def test_it_logs_its_link_and_sets_the_menu(inlet, telegram, caplog):
    assert inlet.calls == ["connected"]
    [line] = said(caplog, logging.INFO)
    assert "https://t.me/SumBot" in line
    players, admins = telegram.menus["all_group_chats"], telegram.menus["all_chat_administrators"]
    assert (len(players), len(telegram.menus["all_private_chats"]), len(admins)) == (15, 14, 19)
    assert {"plyt", "colonyz", "help"} < players.keys() < admins.keys()
    assert set(telegram.updates.allowed) == {"message", "callback_query", "my_chat_member"}


async def test_a_menu_that_cannot_be_set_does_not_stop_play(harness, telegram, caplog):
    telegram.faults.flood(900, methods=("setMyCommands",))
    await harness.start(inlet := Recorder())
    assert inlet.calls == ["connected"]
    assert "menu" in said(caplog, logging.WARNING)[0]


def test_the_config_does_not_show_its_secrets():
    assert "secret" not in repr(Config("1:secret", "http://me:secret@127.0.0.1"))


async def test_the_api_url_governs_files_too(harness, telegram):
    async with client.open_client(Config(telegram.token, telegram.url + "/")) as bot:
        assert bot.base_url == f"{telegram.url}/bot{telegram.token}"
        assert bot.base_file_url == f"{telegram.url}/file/bot{telegram.token}"


@pytest.mark.parametrize("token", ["1:wrong-token", "1:wrong token", "1:wrong/../tökén", ""])
async def test_a_bad_token_gives_one_line_with_the_cure(harness, token):
    harness.config = replace(harness.config, token=token)
    await harness.start(inlet := Recorder())
    with pytest.raises(CannotStart, match=r"^.*@BotFather.*TELEGRAM_TOKEN.*$") as caught:
        await harness.serving
    assert "1:wrong" not in "".join(traceback.format_exception(caught.value))
    assert inlet.calls == []


async def test_a_wrong_api_url_is_named(harness):
    harness.config = replace(harness.config, api_url=harness.config.api_url + "/bot")
    await harness.start(Recorder())
    with pytest.raises(CannotStart, match="TELEGRAM_API_URL"):
        await harness.serving


async def test_a_token_revoked_while_running_stops_the_clocks_and_says_so(inlet, harness, telegram):
    telegram.revoke_token()
    with pytest.raises(CannotStart, match="revoked"):
        await harness.serving
    assert inlet.calls == ["connected", "disconnected"]


@pytest.mark.parametrize("code", [404, 500, 502])
async def test_an_outage_is_logged_once_and_ridden_out(inlet, harness, telegram, ann, caplog, code):
    telegram.faults.error(code, methods=None, times=math.inf)
    await harness.wait(600)
    assert inlet.calls == ["connected", "disconnected"]
    assert telegram.faults.struck["error"] < 30
    [warning] = said(caplog, logging.WARNING)
    assert "cannot be reached" in warning

    async def respond(incoming, responder):
        inlet.calls.append("handled")

    inlet.respond = respond
    ann.say(telegram.private(ann), "54")
    telegram.faults.clear()
    await harness.wait(30)
    assert inlet.calls[2:] == ["handled", "connected"]  # her answer is in before clocks run again


@pytest.mark.parametrize("method", ["getMe", "getUpdates"])
@pytest.mark.parametrize("result", [{"something": "new"}, [{"no": "id"}], 7])
async def test_answers_that_cannot_be_read_are_an_outage(harness, telegram, caplog, method, result):
    telegram.faults.answer(result, methods=(method,), times=math.inf)
    await harness.start(inlet := Recorder())
    await harness.wait(20)
    [warning] = said(caplog, logging.WARNING)
    assert "cannot be read" in warning
    telegram.faults.clear()
    await harness.until(lambda: inlet.calls == ["connected"])


async def test_nothing_listening_at_the_start_is_not_fatal(harness, caplog):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        harness.config = replace(harness.config, api_url=url)
        await harness.start(inlet := Recorder())
        await harness.wait(100)
        await harness.stop()
    [warning] = said(caplog, logging.WARNING)
    assert "TELEGRAM_API_URL" in warning
    assert inlet.calls == []


async def test_one_dropped_poll_holds_the_clocks_quietly(inlet, harness, telegram, ann, caplog):
    telegram.faults.drop_answer(methods=POLLS)
    ann.say(telegram.private(ann), "54")
    await harness.wait(1)
    assert inlet.contents == [Said("54", to_bot=True)]
    assert inlet.calls == ["connected", "disconnected", "connected"]
    assert not said(caplog, logging.WARNING)


async def test_a_send_that_gets_no_answer_times_out(harness, telegram, room, monkeypatch):
    await harness.start(inlet := Recorder())
    monkeypatch.setattr(inlet.outlet._client.request, "_seconds", 0.01)
    telegram.faults.delay(1000)
    with pytest.raises(TryLater):
        await inlet.send(room, saying("hello"))


async def test_a_second_copy_is_reported_once(inlet, harness, telegram, caplog):
    for _ in range(5):
        telegram.updates.rival()
        await harness.wait(20)
    assert inlet.calls == ["connected", "disconnected"]
    [error] = said(caplog, logging.ERROR)
    assert "Another copy" in error
    await harness.until(lambda: inlet.calls[-1] == "connected")


async def test_an_old_webhook_is_removed_but_a_new_one_is_a_rival(harness, telegram, caplog):
    telegram.webhook = "https://example.org/old"
    await harness.start(inlet := Recorder())
    await harness.until(lambda: inlet.calls == ["connected"])
    assert "webhook" in said(caplog, logging.WARNING)[0]
    telegram.webhook = "https://example.org/new"
    await harness.wait(60)
    assert telegram.webhook
    assert "Another copy" in said(caplog, logging.ERROR)[0]


async def test_stopping_finishes_and_confirms_what_is_in_flight(inlet, harness, telegram, ann):
    async def respond(incoming, responder):
        await harness.clock.sleep(3)
        inlet.calls.append("stored")
        await responder.reply(saying("bye"))

    inlet.respond, room = respond, telegram.private(ann)
    ann.say(room, "first")
    await harness.settle()
    harness.stopping.set()
    late = ann.say(room, "late")
    await harness.stop()
    assert inlet.calls == ["connected", "stored", "drained", "disconnected"]
    assert telegram.updates.unconfirmed == [late.update]
    assert room.last.text == "bye"


async def test_stopping_leaves_unconfirmed_what_could_not_finish(inlet, harness, telegram, ann):
    inlet.respond = lambda *_: asyncio.Event().wait()
    stuck = ann.say(telegram.private(ann), "54")
    await harness.settle()
    await harness.stop()
    assert telegram.updates.unconfirmed == [stuck.update]


async def test_a_proxy_in_the_environment_is_used(harness, telegram, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        harness.config = replace(harness.config, api_url=url)
        monkeypatch.setenv("http_proxy", telegram.url)
        monkeypatch.setenv("no_proxy", "")
        await harness.start(inlet := Recorder())
    assert inlet.calls == ["connected"]


async def test_the_polling_line_is_probed_when_quiet(harness, monkeypatch):
    lines = watch_lines(monkeypatch, transport)
    await harness.start(Recorder())
    assert {seconds_to_notice_death(line) for line in lines} == {5}
