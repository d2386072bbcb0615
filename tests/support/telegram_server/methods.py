"""The Bot API's methods: each takes the server and the call's parameters."""

import re

from tests.support.telegram_server import content, ephemeral
from tests.support.telegram_server.content import require
from tests.support.telegram_server.entities import units
from tests.support.telegram_server.errors import ApiError, BadRequest, Flood

QUERY_SECONDS = 15
DELETE_SECONDS = 48 * 3600
GIFTS = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"


def get_me(server, _):
    abilities = {"can_join_groups": server.may_join_groups}
    return server.bot.as_json() | abilities | {"can_read_all_group_messages": not server.privacy}


def get_webhook_info(server, _):
    waiting = len(server.updates.unconfirmed)
    return {"url": server.webhook, "has_custom_certificate": False, "pending_update_count": waiting}


def delete_webhook(server, call):
    require(not call.get("drop_pending_updates"), "that would lose players' moves")
    server.webhook = ""
    return True


def set_my_commands(server, call):
    require(len(call["commands"]) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in call["commands"]:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
    scope = call.get("scope", {"type": "default"})["type"]
    language = call.get("language_code")
    require(language is None or re.fullmatch("[a-z]{2}", language), "invalid language code")
    server.menus[(scope, language) if language else scope] = {
        c["command"]: c["description"] for c in call["commands"]
    }
    if server.version >= ephemeral.SINCE and not language:
        marked = [c for c in call["commands"] if c.get("is_ephemeral")]
        server.ephemeral_commands[scope] = {f"/{c['command']}" for c in marked}
    return True


def set_my_settings(server, call):
    server.privacy = not call.get("can_read_all_group_messages", not server.privacy)
    return True


def get_chat(server, call):
    chat = _chat(server, call)
    body = chat.as_json() | {"accent_color_id": 0, "max_reaction_count": 11}
    body |= {"accepted_gift_types": dict.fromkeys(GIFTS.split(), False)}
    body |= {"permissions": chat.permissions}
    return body | ({"slow_mode_delay": chat.slow_mode} if chat.slow_mode else {})


def get_chat_member(server, call):
    chat = _chat(server, call)
    if call["user_id"] not in server.users:
        raise BadRequest("user not found")
    user = server.users[call["user_id"]]
    if chat.hides_members and chat.bot_status != "administrator" and user is not server.bot:
        raise BadRequest("CHAT_ADMIN_REQUIRED")
    return chat.member(user)


def get_chat_administrators(server, call):
    chat = _chat(server, call)
    return [chat.member(user) for user in chat.admins]


def answer_callback_query(server, call):
    require(units(call.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
    own_link = rf"(https://)?t\.me/{server.bot.username}\?start=[A-Za-z0-9_-]{{1,64}}"
    require("url" not in call or re.fullmatch(own_link, call["url"]), "URL_INVALID")
    press, now = server.presses.pop(call["callback_query_id"], None), server.clock.now()
    if press is None or now > press.time + QUERY_SECONDS:
        raise BadRequest("query is too old and response timeout expired or query ID is invalid")
    press.url = call.get("url")
    press.answer(now, call.get("text"), call.get("show_alert", False))
    return True


def send_message(server, call):
    return _send(
        server, call, content.words(call["text"], call.get("parse_mode"), is_caption=False)
    )


def send_photo(server, call):
    words = content.words(call.get("caption", ""), call.get("parse_mode"), is_caption=True)
    return _send(server, call, words | {"photo": content.photo(call["photo"])})


def send_document(server, call):
    name, data = call["file_names"]["document"], call["document"]
    require(isinstance(data, bytes) and data, "file must be non-empty")
    words = content.words(call.get("caption", ""), call.get("parse_mode"), is_caption=True)
    return _send(server, call, words | {"document": server.new_document(name, data)})


def get_file(server, call):
    document = server.documents.get(call["file_id"])
    if document is None or len(document.content) > 20 << 20:
        raise BadRequest("file is too big" if document else "invalid file_id")
    return document.as_json() | {"file_path": server.files_folder + document.id}


def edit_message_text(server, call):
    return _edit(
        server, call, content.words(call["text"], call.get("parse_mode"), is_caption=False)
    )


def edit_message_media(server, call):
    media = call["media"]
    words = content.words(media.get("caption", ""), media.get("parse_mode"), is_caption=True)
    photo = content.photo(call["files"].get(media["media"].removeprefix("attach://")))
    return _edit(server, call, words | {"photo": photo})


def edit_message_caption(server, call):
    words = content.words(call.get("caption", ""), call.get("parse_mode"), is_caption=True)
    return _edit(server, call, words, caption=True)


def edit_message_reply_markup(server, call):
    return _edit(server, call, {})


def edit_ephemeral_message_text(server, call):
    words = content.words(call["text"], call.get("parse_mode"), is_caption=False)
    _change(server, ephemeral.find(_chat(server, call), call), call, words)
    return True


def delete_message(server, call):
    chat = _chat(server, call)
    post = chat.messages.get(call["message_id"])
    if post is None:
        raise BadRequest("message to delete not found")
    require(post.author is server.bot, "message can't be deleted: it is someone else's")
    if server.clock.now() >= post.time + DELETE_SECONDS:
        raise BadRequest("message can't be deleted for everyone")
    chat.delete(post)
    return True


def delete_ephemeral_message(server, call):
    ephemeral.find(_chat(server, call), call).deleted = True
    return True


METHODS = {
    "answerCallbackQuery": answer_callback_query,
    "deleteEphemeralMessage": delete_ephemeral_message,
    "deleteMessage": delete_message,
    "deleteWebhook": delete_webhook,
    "editEphemeralMessageText": edit_ephemeral_message_text,
    "editMessageCaption": edit_message_caption,
    "editMessageMedia": edit_message_media,
    "editMessageReplyMarkup": edit_message_reply_markup,
    "editMessageText": edit_message_text,
    "getChat": get_chat,
    "getChatAdministrators": get_chat_administrators,
    "getChatMember": get_chat_member,
    "getFile": get_file,
    "getMe": get_me,
    "getWebhookInfo": get_webhook_info,
    "sendDocument": send_document,
    "sendMessage": send_message,
    "sendPhoto": send_photo,
    "setMyCommands": set_my_commands,
    "setMySettings": set_my_settings,
}


def _chat(server, call):
    if new := server.migrated.get(call["chat_id"]):
        raise BadRequest("group chat was upgraded to a supergroup chat", migrate_to_chat_id=new)
    chat = server.chats.get(call["chat_id"])
    if chat is None and call["chat_id"] in server.users:
        raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
    if chat is None:
        raise BadRequest("chat not found")
    if chat.bot_status in ("left", "kicked"):
        how = "blocked by the user" if chat.id > 0 else f"kicked from the {chat.kind} chat"
        raise ApiError(403, f"Forbidden: bot was {how}")
    return chat


def _send(server, call, fields):
    chat = _chat(server, call)
    room = chat.rooms.get(call.get("message_thread_id")) if chat.forum else chat.general
    if room is None:
        raise BadRequest("message thread not found")
    if room.closed:
        raise BadRequest("TOPIC_CLOSED")
    receiver = ephemeral.receiver_of(server, chat, call)
    quote = call.get("reply_parameters", {})
    quoted = chat.messages.get(quote.get("message_id"))
    quoted = quoted or chat.ephemeral.get(quote.get("ephemeral_message_id"))
    if quote and not quoted and not quote.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    markup = content.markup(call.get("reply_markup", {}))
    _charge(server, chat, fields)
    fields |= {"markup": markup, "reply_to": quoted, "receiver": receiver}
    post = chat.new_post(room, server.bot, **fields)
    post.silent = call.get("disable_notification", False)
    if not receiver:
        chat.other_bot_spoke_last = False
    if not (receiver and server.loses_ephemeral):
        room.add(post)
        server.on_post(post)
    return post.as_json()


def _edit(server, call, fields, *, caption=False):
    if call["chat_id"] in server.migrated:  # only a send is told the new id
        raise BadRequest("message can't be edited")
    chat = _chat(server, call)
    post = chat.messages.get(call["message_id"])
    if post is None:
        raise BadRequest("message to edit not found")
    require(post.author is server.bot, "message can't be edited: it is someone else's")
    return _change(server, post, call, fields, caption=caption)


def _change(server, post, call, fields, *, caption=False):
    if "force_reply" in post.markup:
        raise BadRequest("message can't be edited")
    if "text" in fields and "photo" not in fields:
        part = "caption" if caption else "text"
        require(caption == bool(post.photo), f"there is no {part} in the message to edit")
    fields |= {"markup": content.markup(call.get("reply_markup", {}), editing=True)}
    _charge(server, post.room.chat, fields)
    if "photo" not in fields and all(getattr(post, name) == new for name, new in fields.items()):
        raise BadRequest("message is not modified: specified new message content is the same")
    vars(post).update(fields, edits=post.edits + 1)
    server.on_post(post)
    return post.as_json()


def _charge(server, chat, fields):
    if "photo" in fields and not chat.bot_may("can_send_photos"):
        raise BadRequest("not enough rights to send photos to the chat")
    if "document" in fields and not chat.bot_may("can_send_documents"):
        raise BadRequest("not enough rights to send documents to the chat")
    if not chat.bot_may("can_send_messages"):
        raise BadRequest("not enough rights to send text messages to the chat")
    if server.flood_control and (wait := server.flood_control.charge(chat, server.clock.now())):
        server.violations.append(f"over a flood limit in chat {chat.id}, by {wait} s")
        raise Flood(wait)
