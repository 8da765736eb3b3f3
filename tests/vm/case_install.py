"""An install from source, as `make install` leaves it."""

import os
import subprocess
from pathlib import Path

from devices import Keyboard
from guest import wait_for
from rig import COIN_MODE, Rig

PROJECT = Path(__file__).resolve().parents[2]


def _uninstall_commands(rig: Rig) -> str:
    """The guest has no sources, so make prints what it would run there. It must not inherit the
    variables of the make that runs the tests, such as SUITE."""
    root = str((rig.guest.share / "root").resolve())
    return subprocess.check_output(
        ["make", "--dry-run", "uninstall", "PREFIX=/usr", "IS_LIVE=yes", f"DESTDIR={root}"],
        cwd=PROJECT, env={"PATH": os.environ["PATH"]}, text=True).replace(root, "")


def uninstalling_gives_back_the_console_and_keeps_the_books(rig: Rig) -> None:
    guest = rig.guest
    rig.start(COIN_MODE)
    Keyboard(guest).coin()
    rig.until("the coin", lambda state: state["credits"] == 1)

    guest.run("sh -e", _uninstall_commands(rig))
    assert guest.run("pgrep -x spudcade; command -v spudcade; systemctl cat spudcade; "
                     "ls /etc/systemd/system/*.wants/spudcade*", check=False) == ""
    wait_for("the login prompt", lambda: "login:" in guest.run("cat /dev/vcs1"))

    guest.run("cp -rn --no-preserve=ownership /mnt/root/usr / && systemctl daemon-reload")
    assert rig.books()["lifetime"]["money"] == 25
