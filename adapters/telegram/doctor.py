"""Telegram's part of `sumhill doctor`. It only looks, so it is safe beside a running bot."""

from telegram import User
from telegram.error import InvalidToken, TelegramError

from adapters.telegram import client as api
from adapters.telegram.client import Config, describe, open_client, token_cure
from bot.ports import CannotStart, Finding


async def examine(config: Config) -> list[Finding]:
    try:
        async with open_client(config) as client:
            with api.reading_answer():
                me = await client.get_me()
                webhook = await client.get_webhook_info()
    except CannotStart as error:
        return [Finding(False, str(error))]
    except InvalidToken as error:
        return [Finding(False, token_cure(error, config))]
    except TelegramError as error:
        cure = f"Check {api.what_to_check(config)}"
        return [Finding(False, f"Telegram cannot be reached ({describe(error)}). {cure}.")]
    token = Finding(True, f"Telegram accepts the token. The bot is at {me.link}")
    return [token, _groups(me), _privacy(me), _webhook(is_set=bool(webhook.url))]


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding(True, "The bot may be added to groups.")
    cure = "Send /setjoingroups to @BotFather: Enable."
    return Finding(False, f"The bot may not be added to groups. {cure}")


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding(True, "Privacy mode is off. A group joined before that must re-add the bot.")
    return Finding(
        None,
        "Privacy mode is on, so groups answer in a reply box. For plain typing, make the bot a "
        "group admin; or run `sumhill telegram-privacy-off` (or send /setprivacy to @BotFather), "
        "and re-add the bot.",
    )


def _webhook(*, is_set: bool) -> Finding:
    if not is_set:
        return Finding(True, "No webhook is taking the bot's messages.")
    return Finding(
        None,
        "A webhook is set for this bot, and `sumhill run` will remove it. "
        "If another program needs it, get Sumhill a bot of its own from @BotFather.",
    )
