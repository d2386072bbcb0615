"""The JSON that Discord sends, with the fields that the library needs."""

import re

EPHEMERAL = 1 << 6
LOADING = 1 << 7
SILENT = 1 << 12
MANAGE_GUILD = 1 << 5
_LONG_AGO = "2024-01-01T00:00:00+00:00"


def user(who):
    return {
        "id": str(who.id),
        "username": f"user{who.id}",
        "global_name": who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who.is_bot,
    }


def member(who, guild):
    roles = [guild.bot_role] if who is guild.server.bot else [guild.admin_role] * who.is_admin
    roles += who.roles.intersection(guild.roles)
    return {"user": user(who), "roles": list(map(str, roles)), "flags": 0, "joined_at": _LONG_AGO}


def application(server):
    return {
        "id": str(server.bot.id),
        "name": server.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(server.bot),
        "verify_key": "",
        "flags": 1 << 19 if server.content_intent else 0,
        "approximate_guild_count": len(server.guilds),  # of the application, bot or no bot
        **server.portal,
    }


def guild(it):
    bot = it.server.bot
    return {
        "id": str(it.id),
        "name": "Server",
        "owner_id": "1",
        "member_count": 30,
        "system_channel_id": it.system_channel and str(it.system_channel.id),
        "features": ["COMMUNITY"] if it.locale else [],
        "preferred_locale": it.locale or "en-US",
        "roles": [
            *(role(id, 0) for id in it.roles),
            role(it.id, it.server.everyone),
            role(it.admin_role, MANAGE_GUILD),
            {**role(it.bot_role, 0), "managed": True, "tags": {"bot_id": str(bot.id)}},
        ],
        "members": [member(bot, it)],
        "channels": [channel(c) for c in it.channels if not c.parent],
        "threads": [channel(c) for c in it.channels if c.parent and not c.archived],
    }


def channel(it):
    if it.guild is None:
        return {"id": str(it.id), "type": 1, "recipients": [user(it.recipient)]}
    common = {
        "id": str(it.id),
        "guild_id": str(it.guild.id),
        "name": it.name,
        "rate_limit_per_user": it.slow_mode,
    }
    if it.parent is None:
        denial = {"id": str(it.server.bot.id), "type": 1, "allow": "0", "deny": str(it.denied)}
        return {**common, "type": it.type, "position": 0, "permission_overwrites": [denial]}
    state = {"archived": it.archived, "locked": it.locked, "archive_timestamp": _LONG_AGO}
    return {
        **common,
        "type": 12 if it.is_private else 11,
        "parent_id": str(it.parent.id),
        "owner_id": str(it.owner.id) if it.owner else "1",
        "last_message_id": str(max(it.messages)) if it.messages else None,
        "message_count": len(it.messages),
        "member_count": 0,
        "thread_metadata": {**state, "auto_archive_duration": 1440},
    }


def where(it):
    return {"channel_id": str(it.id), **({"guild_id": str(it.guild.id)} if it.guild else {})}


def mentioned(post):
    users = post.channel.server.users
    return [users[id] for id in post.pings if id in users]


def message(post, *, readable=True):
    uploads = filter(None, (post.picture, post.file))
    data = {
        "id": str(post.id),
        **where(post.channel),
        "type": 19 if post.reply_to else 0,
        "author": user(post.author),
        "content": post.content if readable else "",
        "components": post.components if readable else [],
        "attachments": [attachment(post.id, each) for each in uploads] if readable else [],
        "mentions": [user(who) for who in mentioned(post)],
        "mention_roles": re.findall(r"<@&(\d+)>", post.content) if "roles" in post.pings else [],
        "flags": post.flags,
    }
    if post.channel.guild:
        data["member"] = member(post.author, post.channel.guild)
    if earlier := post.reply_to:
        data["message_reference"] = {"message_id": str(earlier.id), **where(post.channel)}
        there = earlier.id in post.channel.messages
        data["referenced_message"] = message(earlier, readable=readable) if there else None
    return data


def interaction(it):
    place, server = it.channel, it.channel.server
    data = {
        "id": str(it.id),
        "application_id": str(server.bot.id),
        "type": it.type,
        "token": it.token,
        "version": 1,
        "attachment_size_limit": 10 << 20,
        **where(place),
        "channel": channel(place),
        "app_permissions": str(place.bot_permissions),
        "data": it.data,
        "locale": it.user.locale,
    }
    if place.guild:
        data["guild_locale"] = place.guild.locale or "en-US"
        permissions = (server.everyone & ~it.user.denied) | MANAGE_GUILD * it.user.is_admin
        data["member"] = {**member(it.user, place.guild), "permissions": str(permissions)}
    else:
        data["user"] = user(it.user)
    if it.source:
        data["message"] = message(it.source)
    return data


def role(id, permissions):
    return {"id": str(id), "name": "role", "permissions": str(permissions)}


def attachment(id, upload):
    file = {"filename": upload.name, "size": upload.size, "description": upload.alt}
    return {"id": str(id), **file, "url": upload.url or "", "proxy_url": upload.url or ""}
