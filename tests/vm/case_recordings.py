"""Recordings of real devices, from github.com/whot/evemu-devices. They are not part of this
repository. `--recordings` must hold them under these names:

    atmel-maxtouch.fast-taps.evemu   Atmel maXTouch Touchscreen: 1-finger-fast-taps
    atmel-maxtouch.drag.evemu        Atmel maXTouch Touchscreen: 1-finger-drag-up-down
    ep0430m09.two-fingers.evemu      EP0430M09: 2-fingers-touch-release
    qemu-usb-tablet.desc             QEMU USB Tablet: its description
    qemu-usb-tablet.scroll.events    QEMU USB Tablet: scroll-up-down
    madcatz-xbox360.evemu            Mad Catz Wired Xbox 360 Controller
    logitech-k400.evemu              Logitech K400 Plus
"""

import re
from collections import Counter

from devices import KEYS
from rig import NO_PICTURE, Rig, Skipped

COUNTS = ("landed", "lifted", "cancelled", *(name for name in KEYS if "coin" not in name))


def _replay(rig: Rig, description: str, events: str | None = None) -> tuple[Counter, dict]:
    """Returns what the cabinet counted, and its tally at the end, before it is unplugged."""
    text = (rig.recordings / description).read_text()
    name = re.search(r"^N: (.*)", text, re.M)[1]
    before, since = rig.state()["tally"], len(rig.log())
    rig.guest.write("/run/device.desc", re.sub(r"^E:.*\n", "", text, flags=re.M))
    pid = rig.guest.run("evemu-device /run/device.desc >/dev/null 2>&1 & echo $!")
    rig.await_log(f"'{name}' at", since)
    rig.guest.call("replay", int(pid), (rig.recordings / (events or description)).read_text())
    after = rig.pass_ticks(20)["tally"]
    rig.guest.run(f"kill {pid}")
    rig.await_log(f"'{name}' has gone", since)
    return +Counter({key: after[key] - before[key] for key in COUNTS}), after


def do_what_they_hold(rig: Rig) -> None:
    if not rig.recordings:
        raise Skipped("no --recordings folder was given")
    rig.start(NO_PICTURE)
    assert _replay(rig, "qemu-usb-tablet.desc", "qemu-usb-tablet.scroll.events")[0] == {}
    assert _replay(rig, "atmel-maxtouch.fast-taps.evemu")[0] == {"landed": 9, "lifted": 9}
    counts, tally = _replay(rig, "atmel-maxtouch.drag.evemu")
    assert counts == {"landed": 1, "lifted": 1} and tally["most_fingers"] == 1
    counts, tally = _replay(rig, "ep0430m09.two-fingers.evemu")
    assert counts == {"landed": 2, "lifted": 2} and tally["most_fingers"] == 2
    assert _replay(rig, "madcatz-xbox360.evemu")[0] == {"down": 1, "up": 2, "b": 1}

    pid = rig.pid()
    counts, tally = _replay(rig, "logitech-k400.evemu")
    assert counts == {"a": 1} and tally["held"] == 1
    rig.until_tally(held=0)
    assert rig.pid() == pid, "Ctrl+C must not end the cabinet"
