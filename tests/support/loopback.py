"""Enough of Discord's HTTP API and gateway, on 127.0.0.1, to run the real process against."""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count
from math import ceil

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.support import payloads

EPHEMERAL = 64
NEW_MESSAGE, THINKING, DEFERRED, EDIT, MODAL = 4, 5, 6, 7, 9
CHANNEL_REQUESTS, CHANNEL_SECONDS = 5, 5  # the rate limit of each kind of request in a channel
REQUESTS_A_SECOND = 50  # to all channels together
NONCE_SECONDS = 300
UNKNOWN_MESSAGE = {"code": 10008, "message": "Unknown Message"}
FOLLOW_UPS = 5  # for each interaction, where the bot is not a member


@dataclass
class Exchange:
    """An interaction, and what the bot has done about it."""

    channel: int
    message_id: int | None  # the message that "@original" means
    hidden: bool = False  # Discord forces every response private
    user: int | None = None
    follow_ups: int = 0
    sent: float = field(default_factory=time.perf_counter)
    acknowledged_in: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)  # the first thing shown


def reply(body, status=200, **headers):
    # discord.py reads JSON only if the type has no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def body_of(request):
    """A request's JSON, which is one part of a form if a file is attached."""
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json()


class Loopback:
    def __init__(self):
        self.application = dict(payloads.APPLICATION)
        self.guilds = {300: [200]}  # the servers that the bot is in, with their channels
        self.foreign = set()  # channels that it can reach through interactions alone
        self.refusing = set()  # the same, though their interactions say that it may post
        self.banned_until = 0  # until then, Cloudflare refuses every request to a channel
        self.gone = set()  # deleted channels
        self.refused = []  # requests that could never have worked
        self.pings = []
        self.unguarded = []  # messages that left it to Discord whom to ping
        self.pinged_by = {}  # the people whom each message notified
        self.channel_edits = defaultdict(list)  # when each was made, by channel
        self.deadline = None  # seconds after which an unanswered interaction is lost
        self.token_seconds = 15 * 60
        self.clock_offset = timedelta()  # how far Discord's clock is ahead of this machine's
        self.rate_limited = 0  # requests that were refused for coming too fast
        self.messages = {}
        self.readers = {}  # the one person who can see each ephemeral message
        self.nonces = {}  # the message that each nonce made, and when
        self.exchanges = {}
        self.commands = []
        self.requests = Counter()  # by method
        self.logins = []
        self.sockets = {}  # by shard
        self.shard_count = 1
        self.close_code = None  # what the gateway says to a login, if it refuses them
        self.in_outage = set()  # servers that are listed at a login, and never arrive
        self.delay = 0  # seconds that an interaction's response takes
        self.ids = self._snowflakes()
        self._sequence = count(1)
        self.held = []  # requests that are being kept waiting
        self._faults, self._holds = [], []
        self._thinking = set()  # placeholders
        self._last_second = deque(maxlen=REQUESTS_A_SECOND)
        self._recent = defaultdict(lambda: deque(maxlen=CHANNEL_REQUESTS))

    def _snowflakes(self):
        for number in count():
            yield time_snowflake(utcnow() + self.clock_offset) + number % (1 << 22)

    async def __aenter__(self):
        app = web.Application(middlewares=[self.with_faults, self._with_limits])
        app.add_routes(
            [
                web.get("/users/@me", self._constant(payloads.BOT)),
                web.get("/oauth2/applications/@me", self._constant(self.application)),
                web.get("/gateway/bot", self._gateway),
                web.get("/monitor/secret", self._heartbeat),
                web.get("/socket", self._socket),
                web.put("/applications/{app}/commands", self._sync),
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{app}/{token}", self._follow_up),
                web.route("*", "/webhooks/{app}/{token}/messages/{message}", self._change),
                web.route("*", "/channels/{channel}/messages/{message}", self._change),
                web.post("/channels/{channel}/messages", self._post),
                web.get("/channels/{channel}", self._channel),
                web.post("/users/@me/channels", self._open_dm),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, method, path, status, code=0, times=1, *, taken=False, wait=0.05, page=None):
        """Fail the next requests whose path holds `path`: if `taken`, after they take effect."""
        body = page or {"code": code, "message": "injected", "retry_after": wait}
        self._faults += [(method, path, status, body, taken)] * times

    def hold(self, method, path, times=1):
        """Keep the next such requests waiting until the event is set."""
        self._holds += [(method, path, release := asyncio.Event())] * times
        return release

    def shown_in(self, channel):
        """The boards that everyone in a channel can see, oldest first."""
        here = [m for _, m in sorted(self.messages.items()) if m["channel_id"] == str(channel)]
        return [
            message for message in here if not (message["content"] or message["flags"] & EPHEMERAL)
        ]

    def news_in(self, channel):
        here = [m for _, m in sorted(self.messages.items()) if m["channel_id"] == str(channel)]
        return [message["content"] for message in here if message["content"]]

    async def dispatch(self, event, data, guild_id):
        await self._send(self.sockets[((guild_id or 0) >> 22) % self.shard_count], event, data)

    async def delete(self, message_id, guild_id=300, *, is_heard=True):
        """Delete a message as a moderator would. The bot is told only if that `is_heard`."""
        message = self.messages.pop(int(message_id))
        if is_heard:
            event = {"id": message["id"], "channel_id": message["channel_id"], "guild_id": guild_id}
            await self.dispatch("MESSAGE_DELETE", event, guild_id)

    async def interact(self, kind, seat, data, message=None, number=None):
        number = number or next(self.ids)
        exchange = Exchange(seat.channel, message and int(message["id"]), seat.hidden, seat.user)
        if seat.group_dm or (seat.guild and seat.guild not in self.guilds):
            self.foreign.add(seat.channel)
        self.exchanges[f"token{number}"] = exchange
        payload = payloads.interaction(number, kind, seat, data)
        if message:
            payload["message"] = message
        await self.dispatch("INTERACTION_CREATE", payload, seat.guild)
        return exchange

    @web.middleware
    async def with_faults(self, request, handler):
        self.requests[request.method] += 1
        for hold in self._holds:
            if hold[0] == request.method and hold[1] in request.path:
                self._holds.remove(hold)
                self.held.append(request.path)
                await hold[2].wait()
                break
        for fault in self._faults:
            method, path, status, body, taken = fault
            if method == request.method and path in request.path:
                self._faults.remove(fault)
                if taken:
                    await handler(request)
                if isinstance(body, str):
                    return web.Response(text=body, status=status, content_type="text/html")
                return reply(body, status, Via="1.1 google")
        return await handler(request)

    @web.middleware
    async def _with_limits(self, request, handler):
        """Refuse a token that is unused or has expired, and a channel's excess requests."""
        names, now = request.match_info, time.perf_counter()
        if request.path.startswith("/webhooks/"):
            exchange = self.exchanges[names["token"]]
            if now - exchange.sent > self.token_seconds:
                self.refused.append(request.path)
                return reply({"code": 50027, "message": "Invalid Webhook Token"}, 401)
            if exchange.acknowledged_in is None:
                return reply({"code": 10015, "message": "Unknown Webhook"}, 404)
        if "channel" in names:
            if refusal := self._refusal_of(request, now):
                return refusal
            recent = self._recent[names["channel"], request.method]
            if len(recent) == CHANNEL_REQUESTS and (wait := recent[0] + CHANNEL_SECONDS - now) > 0:
                self.rate_limited += 1
                return reply({"message": "Too fast", "retry_after": wait}, 429, Via="1.1 google")
            recent.append(now)
        return await handler(request)

    def _refusal_of(self, request, now):
        """Refuse a request to a channel during a ban, past the global limit, or without access."""
        if (wait := self.banned_until - now) > 0:
            self.refused.append(request.path)
            headers = {"Retry-After": str(ceil(wait))}
            return web.Response(text="<html>Banned</html>", status=429, headers=headers)
        recent = self._last_second
        if len(recent) == REQUESTS_A_SECOND and (wait := recent[0] + 1 - now) > 0:
            self.rate_limited += 1
            body = {"message": "Too fast", "retry_after": wait, "global": True}
            return reply(body, 429, Via="1.1 google")
        recent.append(now)
        if int(request.match_info["channel"]) in self.foreign | self.refusing:
            self.refused.append(request.path)
            return reply({"code": 50001, "message": "Missing Access"}, 403)
        return None

    def _constant(self, body):
        async def handler(request):
            return reply(body)

        return handler

    async def _heartbeat(self, request):
        self.requests["heartbeat"] += 1
        return reply({})

    async def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": self._url, "shards": self.shard_count, "session_start_limit": limit})

    @property
    def _url(self):
        return f"ws://127.0.0.1:{self.port}/socket"

    async def _send(self, socket, event, data):
        with suppress(ConnectionError):  # as on Discord, what is sent to a dead process is lost
            await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _socket(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match frame.json():
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2} if self.close_code:
                    await socket.close(code=self.close_code)
                case {"op": 2, "d": login}:
                    await self._greet(socket, login)
                case {"op": 6, "d": {"session_id": shard}}:
                    await self._send(socket, "RESUMED", {})
                    self.sockets[int(shard)] = socket
        return socket

    async def _greet(self, socket, login):
        shard, shards = login.get("shard", [0, 1])
        mine = [guild_id for guild_id in self.guilds if (guild_id >> 22) % shards == shard]
        ready = {
            "user": payloads.BOT,
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in mine],
            "session_id": str(shard),
            "resume_gateway_url": self._url,
            "shard": [shard, shards],
        }
        await self._send(socket, "READY", ready)
        for guild_id in (each for each in mine if each not in self.in_outage):
            guild = payloads.guild(guild_id, self.guilds[guild_id]) | {"unavailable": False}
            await self._send(socket, "GUILD_CREATE", guild)
        self.sockets[shard] = socket
        self.logins.append(login)

    async def _sync(self, request):
        self.commands.append(await request.json())
        return reply([])

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await body_of(request)
        if self.delay:
            await asyncio.sleep(self.delay)
        if exchange.acknowledged_in is not None:
            return reply({"code": 40060, "message": "Already acknowledged"}, 400)
        waited = time.perf_counter() - exchange.sent
        if self.deadline and waited > self.deadline:
            self.refused.append(request.path)
            return reply({"code": 10062, "message": "Unknown interaction"}, 404)
        if body["type"] == EDIT and exchange.message_id not in self.messages:
            return reply(UNKNOWN_MESSAGE, 404)
        exchange.acknowledged_in = waited
        result = {"interaction": {"id": request.match_info["id"], "type": 2}}
        if body["type"] in (NEW_MESSAGE, THINKING):
            exchange.message_id = self._create(exchange, body.get("data") or {})
        if body["type"] in (NEW_MESSAGE, EDIT):
            message = self.show(exchange, exchange.message_id, body["data"])
            result["interaction"]["response_message_id"] = message["id"]
            result["interaction"]["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
            result["resource"] = {"type": body["type"], "message": message}
        elif body["type"] == MODAL:
            exchange.answer.set_result(body["data"])
        return reply(result)

    async def _follow_up(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await body_of(request)
        if exchange.message_id in self._thinking:  # deprecated: it would edit the placeholder
            self.refused.append(request.path)
        exchange.follow_ups += 1
        if exchange.channel in self.foreign and exchange.follow_ups > FOLLOW_UPS:
            self.refused.append(request.path)
            return reply({"code": 40094, "message": "Too many follow-ups"}, 400)
        return reply(self.show(exchange, self._create(exchange, body), body))

    async def _post(self, request):
        body, exchange = await body_of(request), Exchange(request.match_info["channel"], None)
        first, made_at = self.nonces.get(body.get("nonce"), (None, 0))
        if first and body.get("enforce_nonce") and time.perf_counter() - made_at < NONCE_SECONDS:
            is_there = int(first["id"]) in self.messages
            return reply(first) if is_there else reply(UNKNOWN_MESSAGE, 404)
        message = self.show(exchange, self._create(exchange, body), body)
        self.nonces[body.get("nonce")] = message, time.perf_counter()
        return reply(message)

    async def _change(self, request):
        names = request.match_info
        exchange = self.exchanges.get(names.get("token")) or Exchange(names["channel"], None)
        if "channel" in names and request.method == "PATCH":
            self.channel_edits[int(names["channel"])].append(time.perf_counter())
        is_original = names["message"] == "@original"
        message_id = exchange.message_id if is_original else int(names["message"])
        if message_id not in self.messages:
            return reply(UNKNOWN_MESSAGE, 404)
        if request.method == "DELETE":
            del self.messages[message_id]
            return web.Response(status=204)
        return reply(self.show(exchange, message_id, await body_of(request)))

    async def _channel(self, request):
        if int(request.match_info["channel"]) in self.gone:
            return reply({"code": 10003, "message": "Unknown Channel"}, 404)
        return reply(payloads.channel(request.match_info["channel"]) | {"guild_id": "300"})

    async def _open_dm(self, request):
        """A person's DM has the same id as they do."""
        user_id = (await request.json())["recipient_id"]
        return reply({"id": str(user_id), "type": 1, "recipients": [payloads.user(user_id)]})

    def _create(self, exchange, body):
        """Only a new message notifies anyone, and its privacy is fixed for good."""
        message_id = next(self.ids)
        flags = body.get("flags", 0) | (EPHEMERAL if exchange.hidden else 0)
        self.messages[message_id] = payloads.message(message_id, exchange.channel, {"flags": flags})
        self._thinking.add(message_id)
        if flags & EPHEMERAL:
            self.readers[message_id] = exchange.user
        else:
            pinged = list(map(int, body.get("allowed_mentions", {}).get("users", [])))
            self.pings += pinged
            self.pinged_by[message_id] = pinged
            if len(content := body.get("content") or "") > 2000 or (pinged and not content):
                self.refused.append("a ping with no words, or too many")
        return message_id

    def show(self, exchange, message_id, body):
        """Put new contents in a message."""
        self._thinking.discard(message_id)
        if body.get("allowed_mentions", {}).get("parse") != []:
            self.unguarded.append(body)
        message = payloads.message(message_id, exchange.channel, body)
        if message_id in self.messages:
            message["flags"] |= self.messages[message_id]["flags"]
            self.messages[message_id] = message
        if not exchange.answer.done():
            exchange.answer.set_result(message)
        return message
