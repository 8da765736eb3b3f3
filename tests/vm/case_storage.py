"""Storage that a reboot will empty."""

from devices import Keyboard
from rig import COIN_MODE, Rig, Skipped, has_fault

STATE = "/var/lib/spudcade"
LAYERS = "/var/tmp/layers"


def _cover_state(rig: Rig, in_memory: bool) -> None:
    """As raspi-config's overlay does to the root. Its layers end up out of sight."""
    guest = rig.guest
    rig.stop()
    if "overlay" not in guest.run("modprobe overlay; cat /proc/filesystems", check=False):
        raise Skipped("the guest's kernel has no overlay file system")
    kind = "-t tmpfs" if in_memory else "--bind"
    guest.run(f"mkdir -p {LAYERS} && mount {kind} {LAYERS} {LAYERS}"
              f" && install -d -m 750 -o spudcade -g spudcade {LAYERS}/upper {LAYERS}/work"
              f" && mount -t overlay overlay {STATE}"
              f" -o lowerdir={STATE},upperdir={LAYERS}/upper,workdir={LAYERS}/work"
              f" && umount -l {LAYERS}")


def _storage_report(rig: Rig) -> str:
    return rig.guest.doctor().split("Storage")[1]


def an_overlay_in_memory_asks_for_no_coins(rig: Rig) -> None:
    rig.start(COIN_MODE)
    Keyboard(rig.guest).coin()
    rig.until("the coin", lambda state: state["credits"] == 1)

    _cover_state(rig, in_memory=True)
    state = rig.start()
    assert has_fault(state, "raspi-config") and state["credits"] == 0, state["faults"]
    assert "reboot will empty" in _storage_report(rig)

    rig.stop()
    rig.guest.run(f"umount {STATE}")
    state = rig.start()
    assert not has_fault(state, "Storage") and state["credits"] == 1, state["faults"]
    assert "reboot will empty" not in _storage_report(rig)


def an_overlay_on_a_disk_is_no_fault(rig: Rig) -> None:
    _cover_state(rig, in_memory=False)
    state = rig.start(COIN_MODE)
    assert not has_fault(state, "Storage"), state["faults"]


def commands_under_sudo_leave_the_service_its_files(rig: Rig) -> None:
    guest = rig.guest
    rig.stop()
    guest.run(f"rm -rf {STATE}/spudcade.db* {STATE}/backups && spudcade shelf mash-match import"
              " /usr/share/spudcade/mash-match/levels/world-2/03.ini")
    assert not has_fault(rig.start(COIN_MODE), "Storage")
    Keyboard(guest).coin()
    rig.until("the coin", lambda state: state["credits"] == 1)
    guest.run("spudcade backup /var/tmp/backup.db")
    rig.stop()
    guest.run("rm /etc/spudcade/conf.d/test.ini && spudcade restore /var/tmp/backup.db"
              " && grep coin /etc/spudcade/conf.d/test.ini && systemctl start spudcade")
    assert not has_fault(rig.state(), "Storage")
    assert rig.books()["lifetime"]["money"] == 25
    assert not guest.run(f"find {STATE} -type f '(' ! -user spudcade -o -perm /007 ')'").strip()
