"""The templates that `setup` starts from, and writing files without losing a host's work."""

import os
import tempfile
import zlib
from pathlib import Path

import bot


def template(name: str) -> str:
    """Return the text of a file that the wheel carries, given its path in the repository."""
    package = Path(bot.__file__).parent
    root = package / "templates" if (package / "templates").is_dir() else package.parent
    return (root / name).read_text("utf-8")


def write_whole(path: Path, text: str, mode: int) -> None:
    """Write a file completely or not at all, with no moment at which it has a looser mode."""
    exists = path.exists()
    path = path.resolve() if exists else path.absolute()  # a link to the file stays a link
    owner = (path if exists else path.parent).stat()
    handle, draft = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(handle)
            if is_root():  # or else the user who runs the bot could not read it
                os.fchown(handle, owner.st_uid, owner.st_gid)
        Path(draft).chmod(mode)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def write_unless_edited(path: Path, text: str, comment: str) -> bool:
    """Bring a generated file up to date, say so, and return whether it was written.

    Its last line, in the form of `comment`, holds a checksum of the rest. That tells a file that is
    out of date from one that the host has edited, which is left alone.
    """
    wanted = _with_checksum(text, comment)
    if path.exists():
        found = path.read_text("utf-8", errors="replace")
        if found == wanted:
            return False
        if found != _with_checksum("".join(found.splitlines(keepends=True)[:-1]), comment):
            print(f"Kept your own {path.absolute()}. For a new one, delete it and run setup again.")
            return False
    write_whole(path, wanted, 0o644)
    print(f"Wrote {path.absolute()}.")
    return True


def _with_checksum(text: str, comment: str) -> str:
    note = f"hitblow setup updates this file, unless you edit it. {zlib.crc32(text.encode()):08x}"
    return f"{text}{comment.format(note)}\n"


def is_root() -> bool:
    return os.name == "posix" and os.geteuid() == 0
