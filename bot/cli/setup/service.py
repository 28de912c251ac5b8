"""Installing the bot as a systemd service, with an account and a folder of its own."""

import os
import shutil
import subprocess
from pathlib import Path

from bot.cli.setup import service_file
from bot.cli.setup.files import is_root, write_unless_edited
from bot.cli.setup.service_file import ACCOUNT
from cogs.hitblow.settings import load_settings
from cogs.hitblow.system.faults import SetupError

FOLDER = Path("/var/lib/hitblow")
_SYSTEMD_IS_RUNNING = Path("/run/systemd/system")  # the test that sd_booted(3) documents


def can_install() -> bool:
    """Say whether this is root under systemd, and not in the folder of another bot."""
    is_another_bot = Path(".env").exists() and Path.cwd() != FOLDER
    return is_root() and _SYSTEMD_IS_RUNNING.is_dir() and not is_another_bot


def install() -> int:
    """Set the bot up in its own folder, and start it if the checks pass. Return the exit code."""
    _make_account_and_folder()
    os.chdir(FOLDER)
    os.environ["HOME"] = str(FOLDER)  # which is what ~ in a setting will mean to the service
    # Root writes the unit, since whoever can change it can become root.
    if write_unless_edited(service_file.INSTALLED, service_file.unit(load_settings()), "# {}"):
        _run("systemctl", "daemon-reload")
    if code := _setup_as_the_account():
        print("The service was not started. Mend what is wrong, and run setup again.")
        return code
    _run("systemctl", "enable", "--now", "--quiet", "hitblow")
    print("\nThe service is on, and starts at every boot. For its log: journalctl -u hitblow")
    print("After you change a setting, or link the privacy policy: systemctl restart hitblow")
    return 0


def _make_account_and_folder() -> None:
    if subprocess.call(["id", ACCOUNT], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        home, shell = f"--home-dir={FOLDER}", "--shell=/usr/sbin/nologin"
        _run("useradd", "--system", "--user-group", home, shell, ACCOUNT)
        print(f"Made the user {ACCOUNT}.")
    if not FOLDER.exists():
        FOLDER.mkdir(0o700)
        print(f"Made {FOLDER}.")
    shutil.chown(FOLDER, ACCOUNT, ACCOUNT)


def _setup_as_the_account() -> int:
    """Run the rest of `setup` as the service's user, so that its checks hold for the service."""
    command = [*service_file.command(), "setup"]
    try:
        return subprocess.call(command, user=ACCOUNT, group=ACCOUNT, extra_groups=[])
    except PermissionError:
        raise SetupError(
            f"The user {ACCOUNT} may not run {command[0]}: install hitblow where every user can "
            "read it, such as /opt/hitblow."
        ) from None


def _run(*command: str) -> None:
    if subprocess.call(command):
        raise SetupError(f"This failed, for the reason above: {' '.join(command)}")
