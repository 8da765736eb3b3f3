"""Coin switches, timed by the kernel. Each pulse is worth one credit here."""

from collections.abc import Sequence

from devices import Keyboard, Panel
from guest import wait_for
from rig import COIN_MODE, NO_PICTURE, Rig, has_fault

ATTEMPTS = 25
# In evemu's format: a device with one LED and nothing else.
LAMP = """# EVEMU 1.3
N: Synthetic lamp
I: 0003 0000 0000 0001
P: 00 00 00 00 00 00 00 00
B: 00 01 00 02 00 00 00 00 00
B: 11 08 00 00 00 00 00 00 00
"""


def _credits_from(rig: Rig, keys: Keyboard, milliseconds: Sequence[float], slack: float,
                  during_cascade: Panel | None = None) -> int:
    """Sends a waveform again until the guest has not been held up so long that it became another:
    `slack` is how many milliseconds too long its brief parts may be."""
    for _ in range(ATTEMPTS):
        before = rig.state()["credits"]
        if during_cascade:
            rig.begin_swap(during_cascade)
        spans = keys.pulses("coin1", [time / 1000 for time in milliseconds])
        rig.pass_ticks(30)
        gained = rig.until_screen("play")["credits"] - before
        if all(most * 1000 <= (time + slack if time < 20 else 200)
               for time, (_, most) in zip(milliseconds, spans)):
            return gained
    raise AssertionError(f"the host is too busy to send {milliseconds} in time")


def pulses_spikes_bounce_and_jam(rig: Rig) -> None:
    rig.start(COIN_MODE)
    keys, panel = Keyboard(rig.guest), Panel(rig.guest)
    keys.coin()
    rig.until("a credit", lambda state: state["credits"] == 1)
    rig.begin_game(panel)

    assert _credits_from(rig, keys, [20, 50] * 10, 0, during_cascade=panel) == 10
    assert rig.state()["score"] > 0
    for _ in range(5):
        assert _credits_from(rig, keys, [1, 50] * 2, 7) == 0
    assert _credits_from(rig, keys, [0] * 4 + [50] + [0] * 4 + [50], 5.5) == 1

    credits = rig.state()["credits"]
    keys.pulses("coin1", [10])
    assert has_fault(rig.state(), "jammed")
    keys.set("coin1", False)
    assert rig.pass_ticks(60)["credits"] == credits
    assert rig.books()["lifetime"]["money"] == 25 * (credits + 1)


def closed_at_start_or_unplugged(rig: Rig) -> None:
    keys = Keyboard(rig.guest, awaited=False)
    keys.set("coin1", True)
    rig.start(COIN_MODE | NO_PICTURE)
    rig.until("the jam", lambda state: has_fault(state, "jammed"))
    keys.set("coin1", False)
    assert rig.pass_ticks(30)["credits"] == 0
    keys.coin()
    rig.until("a credit", lambda state: state["credits"] == 1)
    keys.coin_cut_short()
    assert rig.pass_ticks(60)["credits"] == 1
    keys.coin()
    rig.until("another credit", lambda state: state["credits"] == 2)
    keys.set("coin1", True)
    keys.unplug()
    assert rig.pass_ticks(60)["credits"] == 2


def inhibit_follows_the_cabinet(rig: Rig) -> None:
    """The guest has no GPIO, so an input device's LED stands in, with the permission that the udev
    rule gives to an output of the right name."""
    guest = rig.guest
    guest.write("/run/lamp.desc", LAMP)
    guest.run("evemu-device /run/lamp.desc >/dev/null 2>&1 &")
    led = wait_for("the LED", lambda: guest.run(
        "cd /sys/class/leds; grep -l lamp */device/name | cut -d / -f 1").strip())
    path = f"/sys/class/leds/{led}/brightness"
    guest.run(f"chgrp spudcade {path} && chmod g+w {path}")

    def await_led(value: int) -> None:
        wait_for(f"the output to be {value}", lambda: int(guest.run(f"cat {path}")) == value)

    rig.start(COIN_MODE | NO_PICTURE | {"credits.inhibit": led, "credits.max": 1,
                                        "cabinet.versus": "no"})
    await_led(1)
    Keyboard(guest).coin()
    await_led(0)
    rig.reload({"credits.max": 5})
    await_led(1)
    rig.stop()
    await_led(0)


def inhibit_blocks_after_a_crash(rig: Rig) -> None:
    """No LED here can have a name of the right form, so this one is a plain file."""
    path = "/sys/class/leds/spudcade-coins/brightness"
    rig.guest.run("mount -t tmpfs - /sys/class/leds")
    rig.guest.write(path, "1\n")
    rig.guest.write("/run/systemd/system/spudcade.service.d/fake-led.conf",
                    "[Service]\nReadWritePaths=/sys/class/leds\n")
    rig.guest.run(f"chown spudcade {path}; systemctl daemon-reload")
    rig.start(NO_PICTURE)
    rig.guest.run(f"kill -KILL {rig.pid()}")
    wait_for("the output to go dark", lambda: rig.guest.run(f"cat {path}") == "0\n")
