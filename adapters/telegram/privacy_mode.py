"""Turning privacy mode off, for whoever runs the bot."""

from contextlib import suppress
from typing import Final

from telegram.error import BadRequest, EndPointNotFound, InvalidToken, TelegramError

from adapters.telegram import client as api
from adapters.telegram.client import Config, describe, open_client, token_cure
from bot.ports import CannotStart

_NEXT: Final = (
    "Restart Sumhill. Then remove the bot from each group that it is already in, and add it "
    "again; that closes the group's games. A group where it is an admin needs nothing."
)
_BY_HAND: Final = "Send /setprivacy to @BotFather, and choose Disable."


async def turn_off(config: Config) -> str:
    """What happened and what remains to do. If it is not known to be off, `CannotStart` says so."""
    try:
        async with open_client(config) as client:
            with api.reading_answer():
                if (me := await client.get_me()).can_read_all_group_messages:
                    return (
                        f"Privacy mode was already off for {me.name}. "
                        "A group that added the bot while it was on must add it again."
                    )
                # From a server before Bot API 10.5. Asking afterwards tells what is true.
                with suppress(BadRequest, EndPointNotFound, InvalidToken):
                    settings = {"can_read_all_group_messages": True}
                    await client.do_api_request("setMySettings", settings)
                me = await client.get_me()
    except InvalidToken as error:
        raise CannotStart(token_cure(error, config)) from None
    except TelegramError as error:
        raise CannotStart(
            f"Telegram cannot be reached ({describe(error)}), so privacy mode may still be on. "
            f"Check {api.what_to_check(config)}, and run this again."
        ) from None
    if not me.can_read_all_group_messages:
        raise CannotStart(
            "Privacy mode is still on: this Telegram server did not change it, which takes "
            f"Bot API 10.5. {_BY_HAND} {_NEXT}"
        )
    return f"Privacy mode is now off for {me.name}, so it hears plain typing in groups.\n{_NEXT}"
