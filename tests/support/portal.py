"""A loopback Discord with a new application, which its bot can edit, and a host's terminal."""

import asyncio
import os
import pty
import sys
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from tests.support import payloads
from tests.support.loopback import Loopback, reply
from tests.support.process import NEW_INTERPRETER, ROOT, TOKEN, clean_environment, launched, until

COMMANDS_ALONE = {"scopes": ["applications.commands"], "permissions": "0"}


class Portal(Loopback):
    def __init__(self):
        super().__init__()
        self.application["integration_types_config"] = {
            "0": {"oauth2_install_params": COMMANDS_ALONE}
        }
        self.user = dict(payloads.BOT)
        self.edits = []  # the body of each request that changed the application or its bot

    @web.middleware
    async def with_faults(self, request, handler):
        is_ours = request.path in ("/users/@me", "/applications/@me")
        return await super().with_faults(request, self._profile if is_ours else handler)

    async def _profile(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        profile = self.user if request.path == "/users/@me" else self.application
        if request.method == "PATCH":
            body = await request.json()
            if "integration_types_config" in body and not self.application["bot_public"]:
                refusal = "Cannot have install fields on a private application."
                return reply({"code": 50035, "message": refusal}, 400)
            self.edits.append(body)
            profile.update(body)
        return reply(profile)


async def command(discord, folder, *args, **variables):
    """Run a command with no terminal, and return its exit code and what it said."""
    (folder / "log").unlink(missing_ok=True)
    async with launched(discord, folder, *args, **variables) as process:
        code = await process.wait()
    said = (folder / "log").read_text()
    assert TOKEN not in said
    assert "Traceback" not in said
    return code, said


class Terminal:
    """What a host sees and types."""

    def __init__(self, handle):
        self._handle, self._shown, self._answered = handle, bytearray(), 0

    @property
    def screen(self):
        with suppress(OSError):  # nothing more for now
            while more := os.read(self._handle, 65536):
                self._shown += more
        return self._shown.decode(errors="replace")

    async def answer(self, prompt, typed):
        await until(lambda: prompt in self.screen[self._answered :])
        self._answered = len(self.screen)
        os.write(self._handle, f"{typed}\n".encode())


@asynccontextmanager
async def in_a_terminal(discord, folder, *args, **variables):
    """Start a command with no token set, and yield the process and its terminal."""
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    process = await asyncio.create_subprocess_exec(
        *[sys.executable, "-m", NEW_INTERPRETER, str(discord.port), *args],
        cwd=folder,
        env=clean_environment(PYTHONPATH=str(ROOT), **variables),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,  # away from the terminal that runs the tests
    )
    try:
        yield process, Terminal(ours)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        os.close(ours)
        os.close(theirs)
