"""The JSON that Discord sends, cut down to what discord.py reads."""

BOT_ID, ROLE_ID = 4242, 4243
# View Channel, Attach Files, and Send Messages in the channel and in its threads.
MAY_POST = 1 << 10 | 1 << 15 | 1 << 11 | 1 << 38


class Channel(str):
    """A channel's id, as a command's option."""


_OPTION_TYPES, _USER = {str: 3, int: 4, bool: 5, Channel: 7}, 6


def user(user_id):
    name = f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(BOT_ID) | {"bot": True}
APPLICATION = {
    "id": str(BOT_ID),
    "name": "hitblow",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "integration_types_config": {"0": {}, "1": {}},
}


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def thread(thread_id, parent_id):
    details = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01"}
    counts = {"owner_id": "1", "message_count": 0, "member_count": 0, "thread_metadata": details}
    return channel(thread_id) | {"type": 11, "parent_id": str(parent_id)} | counts


def guild(guild_id, channel_ids):
    own_role = {"id": str(ROLE_ID), "name": "hitblow", "tags": {"bot_id": str(BOT_ID)}}
    channels = list(map(channel, channel_ids))
    return {"id": str(guild_id), "name": "server", "channels": channels, "roles": [own_role]}


def message(message_id, channel_id, body):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": BOT,
        "type": 0,
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
    }


def subcommand(name, options):
    """An option that is a player's seat stands for that user."""
    users = {k: str(v.user) for k, v in options.items() if type(v) not in _OPTION_TYPES}
    values = [
        {"name": k, "type": _OPTION_TYPES.get(type(v), _USER), "value": users.get(k, v)}
        for k, v in options.items()
    ]
    chosen = {"name": name, "type": 1, "options": values}
    resolved = {"users": {user_id: user(user_id) for user_id in users.values()}}
    channels = [v for v in options.values() if isinstance(v, Channel)]
    resolved["channels"] = {each: channel(each) | {"permissions": "0"} for each in channels}
    return {"id": "1", "name": "hitblow", "type": 1, "options": [chosen], "resolved": resolved}


def typed(message_id, seat, content, **more):
    sent = message(message_id, seat.channel, {"content": content}) | {"author": user(seat.user)}
    sent |= {"mentions": [], "mention_roles": []}
    return sent | ({"guild_id": str(seat.guild)} if seat.guild else {}) | more


def interaction(interaction_id, kind, seat, data):
    payload = {
        "id": str(interaction_id),
        "token": f"token{interaction_id}",
        "application_id": str(BOT_ID),
        "type": kind,
        "version": 1,
        "attachment_size_limit": 0,
        "locale": seat.locale,
        "data": data,
    }
    if not seat.guild:
        context, kind = (2, 3) if seat.group_dm else (1, 1)
        place = {"id": str(seat.channel), "type": kind, "recipients": [user(seat.user)]}
        return payload | {"context": context, "channel": place, "user": user(seat.user)}
    member = {"user": user(seat.user), "roles": [], "flags": 0, "permissions": str(seat.may)}
    place = thread(seat.channel, seat.parent) if seat.parent else channel(seat.channel)
    payload["app_permissions"] = str(0 if seat.channel in seat.discord.foreign else MAY_POST)
    return payload | {"context": 0, "guild_id": str(seat.guild), "channel": place, "member": member}
