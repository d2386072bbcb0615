"""Messages in a group that only one member sees, as Bot API 10.3 describes them."""

from tests.support.telegram_server.content import require
from tests.support.telegram_server.errors import BadRequest

SINCE = (10, 3)
REPLY_SECONDS = 15


def receiver_of(server, chat, call):
    """Whom a send is for; None for everyone. The reference gives no words for the refusals."""
    given = call.get("ephemeral_message_parameters") if server.version >= SINCE else None
    quoted = call.get("reply_parameters", {}).get("ephemeral_message_id")
    require(given or not quoted, "a reply to an ephemeral message must be ephemeral")
    if given is None:
        return None
    require(chat.kind != "private", "ephemeral messages are for groups")
    receiver = server.users.get(given["receiver_user_id"])
    require(receiver and not receiver.is_bot, "the receiver must be a person")
    if cause := given.get("callback_query_id") or quoted:
        user, time = chat.causes.get(cause, (None, 0))
        require(user is receiver, "the receiver did not press or send that")
        if server.clock.now() > time + REPLY_SECONDS:
            raise BadRequest("it is too late for an ephemeral reply")
    elif chat.bot_status != "administrator":
        raise BadRequest("not enough rights to send ephemeral messages")
    return receiver


def find(chat, call):
    post = chat.ephemeral.get(call["ephemeral_message_id"])
    if post is None or post.deleted or post.receiver.id != call["receiver_user_id"]:
        raise BadRequest("message not found")
    return post
