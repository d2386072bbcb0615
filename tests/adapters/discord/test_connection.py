"""Starting, staying connected, and stopping."""

import asyncio
import logging

import pytest

from adapters.discord import gateway
from adapters.discord.connection import serve
from adapters.discord.doctor import examine
from bot.commands.catalogue import MENU
from bot.ports import CannotStart, Said
from tests.adapters.discord.rig import (
    RecordingInlet,
    address,
    config_for,
    eventually,
    logged,
    saying,
    serving,
)
from tests.support.lines import seconds_to_notice_death, watch_lines

RULES = [command.name for command in MENU].index("rules")
BAD_FIELD = {str(RULES): {"options": {"0": {"name": {"_errors": [{"message": "Too odd"}]}}}}}


async def refusal_to_start(discord, **changes):
    with pytest.raises(CannotStart) as raised:
        await serve(RecordingInlet(), config_for(discord, **changes), asyncio.Event())
    assert "\n" not in str(raised.value)
    return str(raised.value)


async def test_the_menu_is_synced_with_described_options_and_choices(discord, inlet):
    assert list(discord.commands) == [command.name for command in MENU]
    [game] = discord.commands["rules"]["options"]
    assert [choice["value"] for choice in game["choices"]] == ["plyt", "colonyz"]
    [count] = discord.commands["flip"]["options"]
    assert (count["min_value"], count["max_value"], count["required"]) == (1, 25, False)
    assert count["description"] == "How many to flip"
    assert all(command["integration_types"] == [0] for command in discord.commands.values())


async def test_the_log_has_the_invite_link_and_never_a_token_or_chat(discord, channel, ann, caplog):
    caplog.set_level(logging.DEBUG)
    inlet = RecordingInlet()
    inlet.script = lambda responder: responder.reply(saying("a private reply"))
    async with serving(inlet, discord):
        await inlet.called("connected")
        discord.faults.drop(route="original")
        used = ann.command(channel, "check", calculation="my secret")
        await inlet.next()
    [line] = logged(caplog, "oauth2/authorize")
    assert f"client_id={discord.bot.id}&scope=bot+applications.commands" in line
    assert "permissions=377957239808" in line
    for secret in (discord.token, used.token, "my secret", "a private reply"):
        assert secret not in caplog.text + repr(config_for(discord))


@pytest.mark.parametrize(
    ("discord", "intents", "warnings"),
    [({"content_intent": True}, 37377, 0), ({"content_intent": False}, 4609, 1)],
    indirect=["discord"],
)
async def test_the_content_intent_is_asked_for_only_if_granted(discord, intents, warnings, caplog):
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        discord.gateway.invalidate()
        await inlet.called("connected", "disconnected", "connected")
        assert [session.intents for session in discord.gateway.sessions.values()] == [intents]
    assert discord.gateway.identifies == 2
    assert len(logged(caplog, "Message Content Intent")) == warnings


async def test_play_goes_on_when_the_content_intent_is_taken_away(discord, inlet, channel, caplog):
    discord.content_intent = False
    discord.gateway.close(4014)
    await inlet.called("connected", "disconnected", "connected")
    await inlet.outlet.send(address(channel), saying("still here"), "k")
    assert channel.posts[-1].text == "still here"
    assert len(logged(caplog, "Message Content Intent")) == 1


@pytest.mark.parametrize("token", ["wrong", "two\nlines", "“curly”", ""])
async def test_a_bad_token_names_the_cure(discord, token):
    assert "Reset Token" in await refusal_to_start(discord, token=token)


async def test_a_token_revoked_in_play_names_the_cure(discord):
    inlet = RecordingInlet()
    with pytest.raises(CannotStart, match="Reset Token"):
        async with serving(inlet, discord) as served:
            await inlet.called("connected")
            discord.revoke_token()
            await served
    assert inlet.calls == ["connected", "disconnected", "drained"]


async def test_other_mistakes_name_their_cures(discord):
    assert "/api/v10" in await refusal_to_start(discord, api_url=discord.url)
    assert "need a shard count" in await refusal_to_start(discord, shard_ids=(0,))
    assert "one less" in await refusal_to_start(discord, shard_ids=(2,), shard_count=2)
    for code, cure in ((4011, "shard count"), (4013, "Upgrade"), (4014, "Upgrade")):
        discord.gateway.refusal = code
        assert cure in await refusal_to_start(discord)
    discord.portal["interactions_endpoint_url"] = discord.url
    assert "Interactions Endpoint URL" in await refusal_to_start(discord)


async def test_an_outage_at_start_is_waited_out_with_one_line(discord, caplog):
    inlet = RecordingInlet()
    discord.go_down()
    async with serving(inlet, discord):
        await eventually(lambda: discord.requests["login", 503] > 4)
        discord.come_back()
        await inlet.called("connected")
    [line] = [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING]
    assert "cannot be reached (HTTP 503)" in line


async def test_an_outage_that_begins_after_the_sync_is_waited_out(discord):
    inlet = RecordingInlet()
    sync = discord.faults.hold(route="sync")
    async with serving(inlet, discord):
        await sync.met.wait()
        discord.faults.fail(503, route="login", times=3)
        sync.release()
        await inlet.called("connected")
    assert discord.requests["login", 503] == 3


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        ({"status": 400, "code": 30034}, "tomorrow"),
        ({"status": 400, "code": 50035, "errors": BAD_FIELD}, "/rules options.0.name: Too odd"),
        ({"status": 403, "code": 999999}, "code 999999: A fault on purpose"),
        ({"seconds": 100}, "in 2 minutes"),
    ],
)
async def test_a_refused_sync_names_its_cause_and_does_not_stop_play(
    discord, caplog, refusal, cause
):
    inlet, faults = RecordingInlet(), discord.faults
    (faults.fail if "code" in refusal else faults.rate_limit)(**refusal, route="sync")
    async with serving(inlet, discord):
        await inlet.called("connected")
    [line] = logged(caplog, "would not update the slash commands")
    assert cause in line and "typed" in line and "\n" not in line
    assert ("tomorrow" in line) == (cause == "tomorrow")


async def test_after_a_refused_sync_the_old_commands_are_still_tappable(discord, inlet, caplog):
    discord.faults.fail(400, 30034, route="sync")
    async with serving(later := RecordingInlet(), discord):
        await later.called("connected")
    assert later.outlet.commands == inlet.outlet.commands
    assert logged(caplog, "keeps the old ones")


async def test_an_entry_point_command_is_kept(discord):
    discord.enable_activities()
    async with serving(inlet := RecordingInlet(), discord):
        await inlet.called("connected")
    assert set(discord.commands) == {"launch", *(command.name for command in MENU)}


async def test_what_was_said_in_an_outage_is_replayed(discord, inlet, channel, ann, caplog):
    discord.go_down()
    await inlet.called("connected", "disconnected")
    ann.say(channel, "54")
    await eventually(lambda: logged(caplog, "cannot be reached"))
    discord.come_back()
    assert (await inlet.next()).content == Said("54")
    await inlet.called("connected", "disconnected", "connected")
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    assert len(logged(caplog, "cannot be reached")) == 1


async def test_a_routine_reconnect_is_not_logged(discord, inlet, caplog):
    discord.gateway.ask_to_reconnect()
    await inlet.called("connected", "disconnected", "connected")
    assert discord.gateway.resumes == 1
    assert not caplog.records


async def test_the_last_identifies_of_the_day_are_never_used(discord, caplog):
    discord.gateway.identifies_left = 21
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        discord.gateway.invalidate()
        await eventually(lambda: logged(caplog, "will connect in 60 minutes"))
    assert discord.gateway.identifies == 1


@pytest.mark.parametrize("discord", [{"shards": 3}], indirect=True)
async def test_every_advised_shard_is_run_and_counts_towards_connected(discord, ann):
    channels = [discord.add_guild(shard=shard).add_channel() for shard in range(3)]
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        for channel in channels:
            ann.say(channel, "54")
            assert (await inlet.next()).address == address(channel)
        discord.gateway.drop(shard=1)
        await inlet.called("connected", "disconnected", "connected")
    assert (discord.gateway.identifies, discord.gateway.resumes) == (3, 1)


@pytest.mark.parametrize("discord", [{"shards": 2}], indirect=True)
async def test_a_process_serves_only_its_own_shards(discord, ann):
    theirs, ours = (discord.add_guild(shard=shard).add_channel() for shard in range(2))
    inlet = RecordingInlet()
    async with serving(inlet, discord, shard_ids=(1,), shard_count=2):
        await inlet.called("connected")
        places = (theirs, ann.private_chat, ours)
        assert [inlet.outlet.serves(address(place)) for place in places] == [False, False, True]
        for place in places:
            ann.say(place, "54")
        assert (await inlet.next()).address == address(ours)


async def test_stopping_finishes_what_is_in_hand_and_takes_nothing_new(discord, channel, ann):
    inlet, begun, finished, go_on = RecordingInlet(), [], [], asyncio.Event()

    async def slowly(responder):
        begun.append(responder)
        await go_on.wait()
        await responder.reply(saying("finished"))
        finished.append(responder)

    async def drained(platform):
        await inlet.outlet.send(address(channel), saying(f"after {len(finished)}"), "k")

    inlet.script, inlet.drained = slowly, drained
    async with serving(inlet, discord) as served:
        await inlet.called("connected")
        used = ann.command(channel, "help")
        await eventually(lambda: begun)
        served.stop.set()
        await inlet.outlet.send(address(channel), saying("a round trip"), "first")
        ann.say(channel, "too late")
        await inlet.outlet.send(address(channel), saying("a round trip"), "second")
        go_on.set()
    assert len(begun) == 1
    assert channel.posts[-1].text == "after 1"
    assert used.replies[0].text == "finished"
    await eventually(lambda: not discord.gateway.connections)


async def test_being_cancelled_drops_what_is_in_hand(discord, channel, ann):
    """As when another process has taken over, and may have asked other questions since."""
    inlet, handling = RecordingInlet(), []

    async def for_ever(responder):
        handling.append(asyncio.current_task())
        await asyncio.Event().wait()

    inlet.script = for_ever
    async with serving(inlet, discord) as served:
        await inlet.called("connected")
        ann.say(channel, "72")
        ann.command(channel, "answer", number="72")
        await eventually(lambda: len(handling) == 2)
        served.cancel()
        await asyncio.wait([served])
    assert [task.cancelled() for task in handling] == [True, True]


async def test_a_slow_start_does_not_hide_an_outage_or_outlast_a_stop(discord):
    inlet, go_on = RecordingInlet(), asyncio.Semaphore(0)

    async def connected(platform, outlet):
        inlet.calls.append("connecting")
        await go_on.acquire()
        inlet.calls.append("connected")

    inlet.connected = connected
    async with serving(inlet, discord):
        await inlet.called("connecting")
        discord.go_down()
        await inlet.called("connecting", "disconnected")
        go_on.release()
        await inlet.called("connecting", "disconnected", "connected", "disconnected")
        inlet.calls.clear()
        discord.come_back()
        await inlet.called("connecting")
    go_on.release()
    await asyncio.sleep(0)
    assert inlet.calls == ["connecting", "drained", "disconnected"]


async def test_deleted_places_and_a_removal_are_reported(inlet, channel):
    guild, thread = channel.guild, channel.add_thread()
    thread.delete()
    channel.delete()
    guild.remove_bot()
    places = (str(thread.id), str(channel.id), None)
    await inlet.called("connected", *(("removed", str(guild.id), place) for place in places))


async def test_the_doctor_finds_nothing_wrong_and_changes_nothing(discord, channel):
    assert [finding.ok for finding in await examine(config_for(discord))] == [True] * 3
    assert not discord.commands
    assert discord.gateway.identifies == 0


async def test_the_doctor_says_how_to_mend_each_mistake(discord):
    discord.content_intent = False
    discord.portal = {"interactions_endpoint_url": discord.url, "bot_require_code_grant": True}
    discord.gateway.identifies_left = 3
    expected = [
        (True, "accepts the token"),
        (None, "switch on Message Content Intent"),
        (False, "empty the Interactions Endpoint URL"),
        (False, "switch off Requires OAuth2 Code Grant"),
        (False, "what keeps restarting it"),
        (None, "in no server yet"),
    ]
    for finding, (ok, words) in zip(await examine(config_for(discord)), expected, strict=True):
        assert (finding.ok, words in finding.text) == (ok, True)


@pytest.mark.parametrize("scopes", [["applications.commands"], ["applications.commands", "bot"]])
async def test_the_doctor_warns_of_installing_the_commands_without_the_bot(discord, scopes):
    defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    discord.portal = {"integration_types_config": {"0": defaults}}
    discord.add_guild(has_bot="bot" in scopes)
    warnings = [each.text for each in await examine(config_for(discord)) if not each.ok]
    if "bot" in scopes:
        assert warnings == []
    else:
        assert "Add App" in warnings[0] and "in no server yet" in warnings[1]


async def test_the_doctor_tells_a_bad_token_from_an_outage(discord):
    [refused] = await examine(config_for(discord, token="wrong"))
    discord.go_down()
    [unreachable] = await examine(config_for(discord))
    assert (refused.ok, unreachable.ok) == (False, False)
    assert "Reset Token" in refused.text
    assert "Check the network" in unreachable.text


async def test_the_gateways_line_is_probed_when_quiet(discord, monkeypatch):
    lines = watch_lines(monkeypatch, gateway)
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await inlet.called("connected")
        assert [seconds_to_notice_death(line) for line in lines] == [5]
