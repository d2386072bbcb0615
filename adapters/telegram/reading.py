"""What a message says to the bot, if anything."""

import re

import telegram
from telegram import MessageEntity, User

from adapters.telegram.ephemeral import ephemeral_id
from adapters.telegram.responder import Prompts
from bot.commands.catalogue import COMMANDS
from bot.ports import Called, Pressed, Said

_OURS = frozenset(command.name for command in COMMANDS)


def read(message: telegram.Message, me: User, prompts: Prompts) -> Said | Called | Pressed | None:
    if message.left_chat_member and not message.left_chat_member.is_bot:
        return Called("leave")  # whoever leaves the group leaves its table
    text, user = message.text or (message.document and message.caption), message.from_user
    if not text or not user or message.forward_origin or (user.is_bot and not message.sender_chat):
        return None
    first = next(iter(message.entities or message.caption_entities), None)
    if first and first.type == MessageEntity.BOT_COMMAND and first.offset == 0:
        return _command(message, text[1 : first.length], text[first.length :].strip(), me)
    if message.document:
        return None
    quoted = _quoted(message)
    if quoted and (data := prompts.get((message.chat.id, quoted.id, user.id))):
        return Pressed(data, text)
    rest, mentions = re.subn(rf"(?<!\w)@{me.username}\b[,:]?", "", text, flags=re.IGNORECASE)
    replied = bool(quoted and quoted.from_user and quoted.from_user.id == me.id)
    return Said(rest.strip(), to_bot=replied or mentions > 0 or message.chat.id > 0)


def needs_privacy_off(message: telegram.Message) -> bool:
    """Whether this message's arrival suggests that the bot hears everything in its chat."""
    for_us = message.entities or message.via_bot or _quoted(message) or ephemeral_id(message)
    return bool(message.text) and not for_us


def _command(message: telegram.Message, word: str, rest: str, me: User) -> Called | None:
    name, _, addressee = word.lower().partition("@")
    if addressee:
        ours = addressee == (me.username or "").lower()
    else:  # in a group, a command that we do not have is most likely another bot's
        ours = name in _OURS or message.chat.id > 0
    return Called(name, rest) if ours else None


def _quoted(message: telegram.Message) -> telegram.Message | None:
    """In a topic, a message that replies to nothing seems to reply to the topic's creation."""
    quoted = message.reply_to_message
    return quoted if quoted and not quoted.forum_topic_created else None
