"""What the service menu asks of the real machine."""

from devices import Keyboard, Panel, Point
from guest import HEIGHT, WIDTH, wait_for
from rig import NO_PICTURE, Rig, State, find_widget, has_fault

TARGETS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.5, 0.6))
YEAR_SECONDS = 365 * 24 * 3600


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
    return any(words in text["string"] for text in state["text"])


def the_wizard_mends_a_mirrored_turned_panel(rig: Rig) -> None:
    rig.start({"cabinet.setup": "yes"})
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
    for widget in ["next"] * 13 + ["done", "yes"]:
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


def backup_to_a_usb_stick(rig: Rig) -> None:
    guest = rig.guest
    with open(rig.folder / "stick.img", "wb") as stick:
        stick.truncate(16 << 20)
    guest.attach_disk("blank", rig.folder / "stick.img")
    wait_for("a file system", lambda: guest.run("mkfs.vfat -I --mbr=n /dev/vdb >&2 && sync && "
                                                "echo made", check=False))
    rig.fresh_guest()
    rig.start(NO_PICTURE)
    panel = Panel(guest)
    assert not find_widget(_open_page(rig, panel, Keyboard(guest), "page.backup"), "backup")
    guest.attach_disk("stick", rig.folder / "stick.img", "usb-storage")
    rig.click(panel, "backup")
    rig.until("the backup", lambda state: _says(state, "spudcade-"))

    guest.monitor("device_del", id="stick")  # Pulled out at once, without unmounting.
    rig.until("the stick to go", lambda state: not find_widget(state, "backup"))
    rig.fresh_guest()
    guest.attach_disk("copy", rig.folder / "stick.img")
    wait_for("its contents", lambda: guest.run("mount /dev/vdb /srv && ls /srv", check=False))
    guest.run("spudcade restore --state-dir /run/restored /srv/spudcade-*")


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
