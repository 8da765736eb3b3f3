"""What the service menu asks of the real machine."""

import os
import shutil
import struct
from pathlib import Path

from devices import Keyboard, Panel, Point
from guest import HEIGHT, WIDTH, wait_for
from rig import NO_PICTURE, Rig, State, find_widget, has_fault

TARGETS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.5, 0.6))
YEAR_SECONDS = 365 * 24 * 3600
STICK_BYTES = 16 << 20
# How to make each kind of stick, and to see that it is clean. The FAT one has a partition table.
STICKS = {"fat": ("mkfs.vfat {}-part1", "fsck.vfat -n {}-part1"),
          "exfat": ("mkfs.exfat {}", "fsck.exfat -n {}"),
          "ntfs": ("mkntfs -FQ {}", "ntfsinfo -m {} | grep 'Volume Flags: 0x0000'")}
POSTINST = Path(__file__).resolve().parents[2] / "debian/spudcade.postinst"


class _MiswiredPanel(Panel):
    """Mirrored and turned, and reaching only the middle of its range."""

    def fractions(self, at: Point) -> tuple[float, float]:
        x, y = super().fractions(at)
        return 0.9 - 0.8 * y, 0.95 - 0.85 * x


def _open_page(rig: Rig, panel: Panel, keys: Keyboard, page: str) -> State:
    if rig.state()["screen"] != "service":
        rig.open_menu(keys)
        keys.press("service")
    if not find_widget(rig.until_screen("service"), page):
        rig.click(panel, "back")
    rig.click(panel, page)
    return rig.pass_ticks(2)


def _use(rig: Rig, panel: Panel, *widgets: str) -> None:
    for widget in widgets:
        while not find_widget(rig.pass_ticks(2), widget):
            rig.click(panel, "sheet.next")
        rig.click(panel, widget)


def _says(state: State, words: str) -> bool:
    return words in " ".join(text["string"] for text in state["text"])


def the_wizard_mends_a_mirrored_turned_panel(rig: Rig) -> None:
    rig.start({"cabinet.setup": "yes", "cabinet.language": "en"})
    panel = _MiswiredPanel(rig.guest, rotation=90)
    rig.until_screen("setup")
    panel.tap((240, 400))  # Turns the picture a quarter, which is how this display is mounted.
    rig.until_tally(lifted=1)
    panel.send(panel.landing((240, 400)))
    rig.until("the targets", lambda state: _says(state, "target"))
    panel.send(panel.lifting())
    rig.await_picture("targets")
    for x, y in TARGETS:
        panel.tap((x * HEIGHT, y * WIDTH))
    for widget in ["next"] * 14 + ["done", "yes"]:
        rig.click(panel, widget)
    rig.until("the wizard to end", lambda state: state["screen"] != "setup" and state["settled"])

    rig.guest.reboot()
    assert rig.state()["screen"] != "setup"
    panel = _MiswiredPanel(rig.guest, rotation=90)
    rig.open_menu(panel)
    panel.tap((130, 12))
    rig.until("the tap to land there", lambda state: abs(state["tally"]["x"] - 130) <= 2
              and abs(state["tally"]["y"] - 12) <= 2)
    rig.await_picture("after-reboot")


def a_still_page_is_not_presented_again(rig: Rig) -> None:
    rig.start()
    _open_page(rig, Panel(rig.guest), Keyboard(rig.guest), "page.power")
    rig.until("two seconds without a frame",
              lambda state: state["tally"]["frames"] == rig.pass_ticks(120)["tally"]["frames"])
    rig.await_picture("still")


def _attach_disk(rig: Rig, kind: str) -> str:
    """As a disk that is no USB stick. Returns its device."""
    rig.guest.attach_disk(kind, rig.folder / f"{kind}.img")
    device = f"/dev/disk/by-id/virtio-{kind}"
    wait_for(device, lambda: rig.guest.run(f"udevadm settle; ls {device}", check=False))
    return device


def _make_sticks(rig: Rig, *kinds: str) -> None:
    for kind in kinds:
        with open(rig.folder / f"{kind}.img", "wb") as image:
            if kind == "fat":
                image.write(struct.pack("<450xB3xII48xH", 0x0E, 2048, STICK_BYTES // 512 - 2048,
                                        0xAA55))
            image.truncate(STICK_BYTES)
        rig.guest.run(STICKS[kind][0].format(_attach_disk(rig, kind)) + " && sync")
    rig.fresh_guest()


def _pull(rig: Rig, stick: str) -> None:
    rig.guest.monitor("device_del", id=stick)
    state = rig.until("the stick to go", lambda state: _says(state, "Plug in"))
    assert not _says(state, "Saved as") and not _says(state, "too soon")


def backup_to_a_usb_stick(rig: Rig) -> None:
    guest = rig.guest
    _make_sticks(rig, *STICKS)
    rig.start(NO_PICTURE)
    panel = Panel(guest)
    assert not find_widget(_open_page(rig, panel, Keyboard(guest), "page.backup"), "backup")
    for kind in STICKS:
        guest.attach_disk(kind, rig.folder / f"{kind}.img", "usb-storage")
        rig.click(panel, "backup")
        rig.click(panel, "yes")
        assert _says(rig.until("the backup", lambda state: _says(state, "can come out")), "Saved")
        _pull(rig, kind)

    rig.fresh_guest()
    for kind, (_, check) in STICKS.items():
        device = _attach_disk(rig, kind)
        guest.run(check.format(device))
        guest.run(f"mount -r $(ls {device}* | tail -1) /srv && spudcade restore --state-dir "
                  f"/run/{kind} /srv/*.db && umount /srv")


def sticks_that_take_no_backup_say_why(rig: Rig) -> None:
    guest, folder = rig.guest, rig.folder
    _make_sticks(rig, "fat", "ntfs")
    os.truncate(folder / "ntfs.img", STICK_BYTES * 3 // 4)
    (folder / "blank.img").write_bytes(bytes(STICK_BYTES))
    shutil.copy(folder / "fat.img", folder / "locked.img")
    rig.start(NO_PICTURE)
    panel, keys = Panel(guest), Keyboard(guest)
    _open_page(rig, panel, keys, "page.backup")

    guest.attach_disk("blank", folder / "blank.img", "usb-storage")
    rig.until("its fault", lambda state: _says(state, "blank or damaged"))
    assert guest.run("setpriv --reuid spudcade --regid spudcade --clear-groups systemctl start "
                     "--no-ask-password spudcade-stick@sda 2>&1", check=False).count("ssert") == 1
    _pull(rig, "blank")

    guest.attach_disk("damaged", folder / "ntfs.img", "usb-storage")
    rig.click(panel, "backup")
    rig.click(panel, "yes")
    rig.until("its fault", lambda state: _says(state, "ntfs file system cannot be read")
              and find_widget(state, "backup"))
    _pull(rig, "damaged")

    guest.attach_disk("locked", folder / "locked.img", "usb-storage", read_only=True)
    state = rig.until("its fault", lambda state: _says(state, "write-protected"))
    assert not find_widget(state, "backup") and not _says(state, "cannot be read")
    _open_page(rig, panel, keys, "page.shelf")
    rig.click(panel, "import.mash-match")
    rig.until("the import", lambda state: _says(state, "on the stick: 0."))


def boot_lines_outlast_a_power_cut(rig: Rig) -> None:
    guest = rig.guest
    _make_sticks(rig, "fat")
    guest.run(f"mount {_attach_disk(rig, 'fat')}-part1 /srv && echo arm_boost=1 >/srv/config.txt "
              "&& echo rootwait >/srv/cmdline.txt && sync && "
              "spudcade boot-lines --boot-dir /srv --set cabinet.board=hdmi-tv")
    rig.fresh_guest()
    guest.run(f"mount {_attach_disk(rig, 'fat')}-part1 /srv")
    assert "vc4-kms-v3d" in guest.run("cat /srv/config.txt")
    assert guest.run("cat /srv/cmdline.txt").startswith("rootwait quiet")
    assert guest.run("cat /srv/*.backup-1") == "rootwait\narm_boost=1\n"


def the_log_outlasts_a_power_cut(rig: Rig) -> None:
    guest, link = rig.guest, "/etc/systemd/journald.conf.d/70-spudcade.conf"
    guest.run("sh -s configure 1.0", POSTINST.read_text())
    assert guest.run(f"ls {link}", check=False) == "", "a log on the disk is left as it is"
    guest.write("/usr/lib/systemd/journald.conf.d/40-rpi-volatile-storage.conf",
                "[Journal]\nStorage=volatile\n")
    guest.run("sh -s configure 1.0", POSTINST.read_text())
    guest.run("rm -rf /var/log/journal; systemctl restart systemd-journald && journalctl --flush")
    rig.write_settings(NO_PICTURE)
    guest.run("systemctl start spudcade && systemctl disable spudcade && journalctl --sync && sync")
    guest.power_cut()
    guest.power_on()
    assert "Started" in guest.run("journalctl --merge --unit=spudcade")


def hours_follow_a_new_time_zone(rig: Rig) -> None:
    guest = rig.guest
    guest.run("timedatectl set-timezone America/New_York && date -s '2027-01-04 10:00 UTC' && "
              "install -D -o spudcade /dev/null /run/spudcade/clock-trusted")
    rig.start(NO_PICTURE | {"hours.monday": "09:00-17:00"})
    rig.until("it to close", lambda state: state["screen"] == "closed")
    guest.run("timedatectl set-timezone Europe/Berlin")
    rig.until("it to open", lambda state: state["screen"] != "closed")


def clock_and_restart(rig: Rig) -> None:
    guest = rig.guest
    guest.run("date -s '400 days'")  # Now the hardware clock disagrees, as a flat one would.
    wrong = int(guest.run("date +%s"))
    rig.start(NO_PICTURE | {"hours.monday": "00:00-23:59"})
    rig.until("the clock's fault", lambda state: has_fault(state, "clock has not been set"))
    panel, keys = Panel(guest), Keyboard(guest)
    _open_page(rig, panel, keys, "page.clock")
    _use(rig, panel, "year.less", "set")
    rig.until("the clock to be trusted", lambda state: not has_fault(state, "clock"))
    assert abs(int(guest.run("date +%s")) - wrong + YEAR_SECONDS) < 2 * 24 * 3600

    for forbidden in ("hostnamectl set-hostname x", "systemctl restart dbus"):
        assert guest.run(f"setpriv --reuid spudcade --regid spudcade --clear-groups {forbidden} "
                         "--no-ask-password || echo refused") == "refused\n"

    _open_page(rig, panel, keys, "page.power")
    _use(rig, panel, "restart")
    rig.tap_widget(panel, "yes")
    guest.await_power_off()
    assert "reboot: Restarting system" in (rig.folder / "console.log").read_text()


def shut_down(rig: Rig) -> None:
    rig.start(NO_PICTURE)
    panel = Panel(rig.guest)
    _open_page(rig, panel, Keyboard(rig.guest), "page.power")
    _use(rig, panel, "shut_down")
    rig.tap_widget(panel, "yes")
    rig.guest.await_power_off()
    assert "reboot: Power down" in (rig.folder / "console.log").read_text()
