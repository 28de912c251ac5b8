"""What keeps a host out of trouble: the doctor, the lock, backups, the heartbeat and a proxy."""

import asyncio
from contextlib import closing, suppress

from tests.support.process import TOKEN, Seat, launched, query, running, until
from tests.support.reading import text


async def finished(discord, folder, *args, **variables):
    """Run another command beside the bot, and return its exit code and what it said."""
    log = folder / "log"
    log.touch()
    before = len(log.read_text())
    async with launched(discord, folder, *args, **variables) as process:
        code = await process.wait()
    said = log.read_text()[before:]
    assert TOKEN not in said
    assert "Traceback" not in said
    return code, said


async def test_a_second_process_exits_and_the_doctor_does_not(discord, bot, tmp_path):
    log = tmp_path / "log"
    await until(lambda: "is ready" in log.read_text() and "Backed up" in log.read_text())
    code, said = await finished(discord, tmp_path)
    assert (code, said) == (75, "Another hitblow is already using hitblow.db: stop it first.\n")
    code, said = await finished(discord, tmp_path, "doctor")
    assert code == 0
    assert "client_id=4242" in said
    assert "set HITBLOW_CONTACT" in said
    assert len(discord.logins) == 1


async def test_the_doctor_lists_every_fault(discord, tmp_path):
    (tmp_path / "hitblow.db").write_text("not a database" * 100)
    install = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.application["integration_types_config"] = {"0": install}
    wrong = {"IDLE_MINUTES": "x", "TIMEZON": "x", "READ_MESSAGES": "1", "BACKUP_DIR": "log/x"}
    code, said = await finished(
        discord, tmp_path, "doctor", **{f"HITBLOW_{name}": value for name, value in wrong.items()}
    )
    faults = [line for line in said.splitlines() if line.startswith("FAULT")]
    cures = ["IDLE_MINUTES", "TIMEZONE", "restore", "BACKUP_DIR", "Content Intent", "scope bot"]
    assert code == 1
    assert all(cure in fault for cure, fault in zip(cures, faults, strict=True))


async def test_the_doctor_makes_nothing(discord, tmp_path):
    discord.fail("GET", "/users/@me", 401)
    code, said = await finished(discord, tmp_path, "doctor")
    assert (code, said.count("FAULT"), "Reset Token" in said) == (1, 1, True)
    assert [file.name for file in tmp_path.iterdir()] == ["log"]


async def test_a_blocked_address_waits(discord, tmp_path):
    discord.fail("GET", "/users/@me", 429, page="<html>Access denied</html>")
    async with launched(discord, tmp_path) as process:
        await until(lambda: "Waiting" in (tmp_path / "log").read_text())
        process.terminate()
        assert await process.wait() == 0
    assert "blocked this machine's address" in (tmp_path / "log").read_text()
    assert "html" not in (tmp_path / "log").read_text()


async def test_the_first_backup_and_heartbeat_come_at_once(discord, tmp_path):
    url = f"http://127.0.0.1:{discord.port}/monitor/secret"
    options = {"BACKUP_DIR": "copies", "HEARTBEAT_URL": url, "CONTACT": "*me*@example.org"}
    async with running(discord, tmp_path, **{f"HITBLOW_{k}": v for k, v in options.items()}):
        await until(lambda: discord.requests["heartbeat"] and any(tmp_path.glob("copies/h*.db")))
        assert r"problem: \*me\*@example.org" in text(await Seat(discord).slash("help"))
    assert "secret" not in (tmp_path / "log").read_text()


async def test_forget_is_done_by_the_running_bot_which_clears_the_board(discord, bot, tmp_path):
    seat = Seat(discord)
    await seat.slash("start")
    code, said = await finished(discord, tmp_path, "forget", str(seat.user))
    assert (code, "who was in 1 stored game" in said) == (0, True)
    assert query(tmp_path, "SELECT * FROM games") == []
    await until(lambda: "was erased" in text(seat.board))


async def test_a_deleted_database_stops_the_bot_and_no_move_is_lost(discord, tmp_path):
    seat = Seat(discord)
    async with running(discord, tmp_path) as process:
        await seat.slash("start")
        await until(lambda: any(tmp_path.glob("backups/*.db")))
        (tmp_path / "hitblow.db").unlink()
        await seat.answer("4721")
        await until(lambda: process.returncode is not None)
    assert process.returncode == 78
    code, said = await finished(discord, tmp_path)
    assert (code, "hitblow restore" in said) == (78, True)
    assert (await finished(discord, tmp_path, "restore"))[0] == 0
    assert query(tmp_path, "SELECT json_array_length(turns) FROM games") == [(1,)]
    async with running(discord, tmp_path):
        await seat.play_out("4721")


async def test_the_api_and_the_gateway_go_through_a_proxy(discord, tmp_path):
    seen = bytearray()

    async def pipe(reader, writer, record):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                record(data)
                writer.write(data)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", discord.port)
        await asyncio.gather(pipe(reader, far_writer, seen.extend), pipe(far_reader, writer, len))

    async with await asyncio.start_server(relay, "127.0.0.1") as proxy:
        address = f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        async with running(discord, tmp_path, https_proxy=address, no_proxy="127.0.0.1"):
            assert not seen
        async with running(discord, tmp_path, https_proxy=address):
            assert "Is it" in text(await Seat(discord).slash("start"))
    assert all(path in seen for path in (b"/users/@me", b"/socket", b"/callback"))
