"""Discord's messages and interactions as the bot's `Incoming`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

import discord

from adapters.discord.places import address_of, stamp_of
from adapters.discord.uploads import Upload
from bot.commands.catalogue import COMMANDS
from bot.ports import Address, Called, Incoming, Pressed, Said, Sender, Takes

Event = discord.Message | discord.Interaction

_COMMANDS: Final = {command.name: command for command in COMMANDS}
_TYPED_COMMAND: Final = re.compile(r"/([a-z]+)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_MENTION: Final = re.compile(r"<@[!&]?(\d+)>")
_ROLE: Final = re.compile(r"<@&(\d+)>")
# How people stop Discord from turning 2*3*2 into italics.
_PROTECTION: Final = re.compile(r"`|\\(?=[^\w\s])")
_SPOKEN: Final = (discord.MessageType.default, discord.MessageType.reply)


def from_message(client: discord.Client, message: discord.Message) -> Incoming | None:
    """None when there is nothing to read: a picture, a pin, or words hidden from the bot."""
    if message.type not in _SPOKEN or not message.content:
        return None
    text = _without_own_mention(client, message)
    mentioned = text != message.content
    to_bot = mentioned or _is_private(client, message) or _replies_to_bot(client, message)
    content: Said | Called = Said(_PROTECTION.sub("", text).strip(), to_bot)
    typed = _TYPED_COMMAND.fullmatch(content.text)
    # Anything else that starts with a slash is chatter, or is meant for another bot.
    if typed and (to_bot or typed[1].lower() in _COMMANDS):
        content = _typed_command(typed[1].lower(), typed[2] or "")
    return _incoming(message, message.author, content)


def is_unheard_reply(client: discord.Client, message: discord.Message) -> bool:
    """Without the content intent, a reply that does not ping the bot arrives blank."""
    deaf = message.guild is not None and not client.intents.message_content
    return deaf and not (message.content or message.mentions) and _replies_to_bot(client, message)


def is_unheard_mention(client: discord.Client, message: discord.Message) -> bool:
    """A mention of the bot's role, which has the bot's name, arrives blank too."""
    deaf = not (client.intents.message_content or message.content)
    return deaf and message.guild is not None and message.guild.self_role in message.role_mentions


def lacks_bot(interaction: discord.Interaction) -> bool:
    """A server can install the commands alone, and nothing can then be posted there."""
    guild = interaction.guild_id
    return guild is not None and interaction.client.get_guild(guild) is None


def origin_of(data: object) -> tuple[str, str] | None:
    """The channel and the user of a message or an interaction that the library could not parse."""
    match data:
        case (
            {"channel_id": str(channel), "author": {"id": str(user)}}
            | {"channel_id": str(channel), "member": {"user": {"id": str(user)}}}
            | {"channel_id": str(channel), "user": {"id": str(user)}}
        ):
            return channel, user
    return None


def from_interaction(interaction: discord.Interaction) -> Incoming | None:
    data: Mapping[str, Any] = interaction.data or {}
    content: Called | Pressed
    match interaction.type:
        case discord.InteractionType.application_command:
            content = Called(data["name"], _arguments(data))
        case discord.InteractionType.component:
            content = Pressed(data["custom_id"])
        case discord.InteractionType.modal_submit:
            content = Pressed(data["custom_id"], "\n".join(_typed_into(data["components"])))
        case _:
            return None
    return _incoming(interaction, interaction.user, content)


def upload_with(event: Event, called: Called) -> Upload | None:
    """The file that was sent with a command, if it takes one."""
    command = _COMMANDS.get(called.name)
    if command is None or not command.takes_file:
        return None
    if isinstance(event, discord.Message):
        return next((Upload(file.filename, file.url) for file in event.attachments), None)
    data: Mapping[str, Any] = event.data or {}
    files = data.get("resolved", {}).get("attachments", {}).values()
    return next((Upload(file["filename"], file["url"]) for file in files), None)


def language_of(event: Event) -> str | None:
    if event.guild and (own := language_in(event.guild, getattr(event, "guild_locale", None))):
        return own
    return str(event.locale) if isinstance(event, discord.Interaction) else None


def language_in(guild: discord.Guild, locale: discord.Locale | None = None) -> str | None:
    """Only a community server can choose a language. Any other claims American English."""
    locale = locale or guild.preferred_locale
    chosen = "COMMUNITY" in guild.features or locale is not discord.Locale.american_english
    return str(locale) if chosen else None


def place_of(event: Event) -> Address:
    assert event.channel
    return address_of(event.guild.id if event.guild else None, event.channel.id)


def _incoming(event: Event, user: discord.abc.User, content: Said | Called | Pressed) -> Incoming:
    sender, stamp = Sender(str(user.id), user.display_name), stamp_of(event.id)
    address, channel = place_of(event), event.channel
    within = (
        address_of(channel.guild.id, channel.parent_id)
        if isinstance(channel, discord.Thread)
        else None
    )
    return Incoming(str(event.id), address, sender, content, stamp, language_of(event), within)


def _typed_command(name: str, text: str) -> Called:
    command = _COMMANDS.get(name)
    if command and any(option.takes is Takes.ROLE for option in command.options):
        text = _ROLE.sub(r"\1", text)
    return Called(name, text)


def _is_private(client: discord.Client, message: discord.Message) -> bool:
    """A direct message, or one in a thread that was made for someone's own games."""
    channel = message.channel
    if isinstance(channel, discord.Thread):
        return (
            channel.is_private() and client.user is not None and channel.owner_id == client.user.id
        )
    return message.guild is None


def _replies_to_bot(client: discord.Client, message: discord.Message) -> bool:
    earlier = message.reference and message.reference.resolved
    return isinstance(earlier, discord.Message) and earlier.author == client.user


def _without_own_mention(client: discord.Client, message: discord.Message) -> str:
    if "<@" not in message.content:
        return message.content
    # Discord's list of people to mention also offers the role that it made for the bot.
    own_role = message.guild and message.guild.self_role
    own = {str(me.id) for me in (client.user, own_role) if me}
    return _MENTION.sub(lambda mention: "" if mention[1] in own else mention[0], message.content)


def _arguments(data: Mapping[str, Any]) -> str:
    values = {option["name"]: option["value"] for option in data.get("options", ())}
    command = _COMMANDS.get(data["name"])  # a phone may still show an older version's menu
    return command.text(values) if command else ""


def _typed_into(components: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield component["value"] or ""
        elif "component" in component:
            yield from _typed_into([component["component"]])
        else:
            yield from _typed_into(component.get("components", ()))
