"""Usage: run_upgrade.py FOLDER

A Debian 12 cabinet takes money with the first release, from FOLDER/share/released. It is then given
the package in FOLDER/share/packages and Debian 13's libraries, and must have lost nothing.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import image
import packages
from devices import Keyboard, Panel
from guest import PATIENCE, wait_for
from rig import COIN_MODE, Rig
from run import HERE, booted_disk, run_case

UPGRADED = "libsqlite3-0 libsdl2-2.0-0 libinput10 libsystemd0 libinih1".split()


def fetch_debian_13(rig: Rig) -> None:
    """What apt would download for that guest, which has no network."""
    share = rig.guest.share
    shutil.rmtree(share / "debian-13", ignore_errors=True)
    (share / "debian-13/partial").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "status").write_text(rig.guest.run("cat /var/lib/dpkg/status"))
        (folder / "sources.list").write_text("\n".join(image.host_sources("trixie")) + "\n")
        (folder / "lists/partial").mkdir(parents=True)
        options = {"Dir::State": folder, "Dir::State::status": folder / "status",
                   "Dir::Etc::SourceList": folder / "sources.list", "Dir::Etc::SourceParts": "-",
                   "Dir::Cache": folder, "Dir::Cache::archives": share / "debian-13",
                   "Acquire::Check-Valid-Until": "false", "APT::Sandbox::User": "root"}
        apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in options.items())]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--download-only", "--no-install-recommends", *UPGRADED,
                        *share.glob("packages/spudcade_*.deb")], check=True)


def takings(rig: Rig) -> list[object]:
    books = rig.books()
    return [books["credits"], *(books[span][name] for span in ("lifetime", "period")
                                for name in ("money", "pulses", "plays", "credits"))]


def keeps_books_scores_and_game(rig: Rig) -> None:
    guest = rig.guest
    guest.run("dpkg --install /mnt/released/spudcade_*.deb")
    guest.write("/etc/systemd/system/spudcade.service.d/slow-machine.conf", packages.SLOW_MACHINE)
    guest.run("systemctl daemon-reload")
    keys, panel = Keyboard(guest, awaited=False), Panel(guest, awaited=False)
    rig.start(COIN_MODE)
    rig.await_log(keys.name)
    for count in range(1, 4):
        keys.coin()
        rig.until("the coin", lambda state: state["credits"] == count)
    rig.begin_game(panel)
    rig.swap_by_touch(panel)
    rig.until_screen("play")
    for widget in ("pause", "quit", "key.V", "key.M", "done"):
        rig.click(panel, widget)
    rig.until_screen("result")
    rig.start()
    rig.begin_game(panel)
    rig.swap_by_touch(panel)
    rig.until_screen("play")
    rig.click(panel, "pause")
    game, books, scores = rig.until_screen("pause"), takings(rig), rig.scores()
    assert books[:2] == [1, 75] and [entry["initials"] for entry in scores] == ["VM"]
    # Otherwise it would give up on the paused game while the packages are unpacked.
    rig.stop()

    fetch_debian_13(rig)
    # The guest boots from the host's copy of the RAM disk, and a new one takes minutes to make.
    guest.write("/etc/initramfs-tools/update-initramfs.conf", "update_initramfs=no\n")
    guest.run("systemd-run --unit=upgrade --remain-after-exit -E DEBIAN_FRONTEND=noninteractive "
              "-p StandardOutput=file:/dev/ttyS0 apt-get -qq -o Dpkg::Options::=--force-unsafe-io "
              "-o Dpkg::Options::=--force-confold -o Dpkg::Use-Pty=0 install "
              "/mnt/debian-13/*.deb /mnt/packages/spudcade_*.deb")
    ending = wait_for("the upgrade", lambda: guest.run(
        "sleep 10; systemctl show -P SubState upgrade | grep -xE 'exited|failed'", check=False),
        6 * PATIENCE)
    assert ending == "exited\n", "apt's output is in console.log"
    guest.reboot()
    state = rig.until("no fault", lambda state: state["faults"] == [])
    assert (state["screen"], state["credits"]) == ("pause", 1)
    assert game["fields"].items() <= state["fields"].items()
    assert (kept := takings(rig)) == books, (kept, books)
    assert (kept := rig.scores()) == [scores[0] | {"rules": 1, "earlier": True}], (kept, scores)
    panel = Panel(guest)
    rig.click(panel, "resume")
    assert rig.until_screen("play")["score"] == game["score"] > 0
    rig.await_picture("upgraded")
    versions = guest.run("dpkg-query --show spudcade libsqlite3-0 libsdl2-2.0-0 systemd")
    assert "\t3.46." in versions and "+deb13" in versions
    rig.note(" ".join(versions.split()))


def main() -> int:
    work, system = Path(sys.argv[1]).resolve(), image.ensure("bookworm")
    shutil.copytree(HERE / "agent", work / "share/agent", dirs_exist_ok=True)
    rig = Rig(system, booted_disk(system, work), work / "share", work / "results", None)
    return run_case("upgrade.keeps_books_scores_and_game", keeps_books_scores_and_game, rig) != "ok"


if __name__ == "__main__":
    sys.exit(main())
