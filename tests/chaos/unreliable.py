"""A loopback Discord that refuses, delays and loses requests and replies."""

import asyncio
from collections import Counter

from aiohttp import web

from tests.support.loopback import Loopback, reply

FAULTS = ["503", "429", "401", "failed after acting", "delayed", "lost", "reply lost"]
FAULT_RATE = 0.12


class UnreliableDiscord(Loopback):
    def __init__(self, random):
        super().__init__()
        self.random, self.deadline, self.is_failing = random, 3, True
        self.faults = Counter()
        self.fails_next = set()  # channels whose next request gets a 503, come what may
        self.in_hand = 0  # requests that have not been answered yet
        self.on_show = lambda message, user: None

    def show(self, exchange, message_id, body):
        self.on_show(message := super().show(exchange, message_id, body), exchange.user)
        return message

    @web.middleware
    async def with_faults(self, request, handler):
        if not request.path.startswith(("/interactions/", "/webhooks/", "/channels/")):
            return await handler(request)
        self.requests[request.method] += 1
        self.in_hand += 1
        try:
            await (request.post() if "multipart" in request.content_type else request.read())
            if (channel := int(request.match_info.get("channel", 0))) in self.fails_next:
                self.fails_next.remove(channel)
                return await self._fail("503", request, handler)
            if self.is_failing and self.random.random() < FAULT_RATE:
                return await self._fail(self.random.choice(FAULTS), request, handler)
            response = await handler(request)
            if response.status in (403, 404) and request.path.startswith("/channels/"):
                self.faults[str(response.status)] += 1
            return response
        except ConnectionError:  # the process was killed while it was sending
            return web.Response(status=400)
        finally:
            self.in_hand -= 1

    async def _fail(self, fault, request, handler):
        self.faults[fault] += 1
        if fault == "429":
            return reply({"message": "Too fast", "retry_after": 0.2}, 429, Via="1.1 google")
        if fault == "401":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        if fault == "delayed":  # on its way there, on its way back, or both
            await asyncio.sleep(self.random.choice([0, 0.3, 1]))
            response = await handler(request)
            await asyncio.sleep(self.random.choice([0, 0.3, 1]))
            return response
        if fault in ("failed after acting", "reply lost"):
            await handler(request)
        if fault in ("lost", "reply lost") and request.transport:
            request.transport.abort()
        return reply({"code": 0, "message": "Service Unavailable"}, 503)
