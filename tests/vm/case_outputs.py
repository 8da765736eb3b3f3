"""The lines of [outputs], against a simulated ticket dispenser."""

import time

from devices import EV_KEY, Dispenser, Keyboard
from rig import COIN_MODE, NO_PICTURE, Rig, has_fault

NO_RESTART = "/run/systemd/system/spudcade.service.d/no-restart.conf"
OWED = 12
NOTCH_KEY = 189
A_PAID_GAME = """press coin1
until menu 120
click game.mash-match
until intro 120
wait 60
click start
until play 120
bot expert
wait 400
bot off
until settled 3600
click pause
click quit
"""


def _running_on_the_lamps_line(rig: Rig) -> Dispenser:
    """On free play the start lamp stays lit, so the motor runs until something stops it."""
    dispenser = Dispenser(rig.guest, stock=10000)
    rig.start(NO_PICTURE | {"outputs.start_lamp": dispenser.led})
    dispenser.until("tickets", lambda status: status["paid"] >= 4)
    return dispenser


def _stopped_by(rig: Rig, dispenser: Dispenser, signal: str) -> None:
    sent = rig.guest.call("signal", signal)
    stopped = dispenser.until("the motor to stop",
                              lambda status: not status["running"] and status["changed"] > sent)
    time.sleep(3)  # Several leases, in which it must not start again.
    assert dispenser.status() == stopped
    rig.note(f"{signal}: the line fell after {stopped['changed'] - sent:.2f} s")


def a_line_falls_when_the_cabinet_hangs_dies_or_stops(rig: Rig) -> None:
    """The unit's ExecStopPost does not know this LED's name, so the lease alone is at work."""
    rig.guest.write(NO_RESTART, "[Service]\nRestart=no\n")
    rig.guest.run("systemctl daemon-reload")
    dispenser = _running_on_the_lamps_line(rig)
    assert rig.state()["outputs"]["start_lamp"] and not has_fault(rig.last_state, "output")
    rig.pass_ticks(180)
    rig.note(f"the line rose {dispenser.status()['starts']} time(s) for a steady request")
    _stopped_by(rig, dispenser, "SIGSTOP")
    rig.guest.call("signal", "SIGCONT")
    for signal in ("SIGKILL", "SIGTERM"):
        dispenser.until("the motor to run", lambda status: status["running"])
        _stopped_by(rig, dispenser, signal)
        rig.start()
    dispenser.until("the motor to run", lambda status: status["running"])
    rig.reload({"outputs.start_lamp": "none"})
    dispenser.until("the motor to stop", lambda status: not status["running"])


def a_line_is_low_until_it_is_wanted(rig: Rig) -> None:
    dispenser = Dispenser(rig.guest, stock=10)
    rig.start(NO_PICTURE | COIN_MODE | {"outputs.start_lamp": dispenser.led,
                                        "outputs.meter": "spudcade-absent"})
    rig.until("only the meter's fault", lambda state: has_fault(state, "meter output")
              and not has_fault(state, "start_lamp"))
    rig.pass_ticks(60)
    assert dispenser.status()["starts"] == 0
    Keyboard(rig.guest).coin()
    dispenser.until("the lamp", lambda status: status["running"])

    rig.stop()  # This is ExecStopPost's doing on a GPIO, and takes the trigger away.
    rig.guest.run(f"echo 0 >/sys/class/leds/{dispenser.led}/brightness")
    rig.start()
    dispenser.until("the lamp again", lambda status: status["running"])


def _owe_tickets(rig: Rig, dispenser: Dispenser) -> None:
    """A script wins OWED tickets on the cabinet's own records, and then the service starts."""
    rig.start(NO_PICTURE | COIN_MODE | {
        "outputs.ticket_motor": dispenser.led, "outputs.max_tickets": OWED,
        "game.mash-match.points_per_ticket": 1})
    rig.stop()
    rig.guest.write("/run/game.script", A_PAID_GAME)
    rig.guest.run("runuser -u spudcade -- spudcade run --headless 480x320 "
                  "--script /run/game.script --state-dir /var/lib/spudcade")
    rig.guest.run("systemctl start spudcade")


def _settles_at(rig: Rig, dispenser: Dispenser, *paid: int) -> None:
    dispenser.until(f"{paid} tickets",
                    lambda status: status["paid"] >= min(paid) and not status["running"])
    rig.pass_ticks(180)
    assert (status := dispenser.status())["paid"] in paid, status


def _all_is_booked(rig: Rig) -> None:
    assert not has_fault(rig.state(), "icket")
    assert rig.books()["lifetime"]["tickets"] == {"won": OWED, "paid": OWED, "cleared": 0}


def tickets_are_paid_out(rig: Rig) -> None:
    dispenser = Dispenser(rig.guest, stock=100)
    _owe_tickets(rig, dispenser)
    _settles_at(rig, dispenser, OWED)
    _all_is_booked(rig)


def _stops_after_five(rig: Rig, dispenser: Dispenser) -> None:
    _owe_tickets(rig, dispenser)
    _settles_at(rig, dispenser, 5)
    rig.until("the fault", lambda state: has_fault(state, f"jammed. Tickets owed: {OWED - 5}."))
    assert not dispenser.status()["running"]
    dispenser.load(100)


def an_empty_dispenser_stops_and_pays_after_a_refill(rig: Rig) -> None:
    dispenser = Dispenser(rig.guest, stock=5)
    _stops_after_five(rig, dispenser)
    Keyboard(rig.guest, more_keys=[NOTCH_KEY]).send(
        [(EV_KEY, NOTCH_KEY, 1)], [(EV_KEY, NOTCH_KEY, 0)], pause=0.05)
    _settles_at(rig, dispenser, OWED)
    _all_is_booked(rig)


def a_jammed_dispenser_stops_and_pays_after_a_restart(rig: Rig) -> None:
    dispenser = Dispenser(rig.guest, stock=100, jam_after=5)
    _stops_after_five(rig, dispenser)
    rig.start()
    _settles_at(rig, dispenser, OWED)
    _all_is_booked(rig)


def killed_in_mid_payout(rig: Rig) -> None:
    """What passes during the rest of the motor's lease goes uncounted, in the player's favour."""
    dispenser = Dispenser(rig.guest, stock=100)
    _owe_tickets(rig, dispenser)
    dispenser.until("a few tickets", lambda status: status["paid"] >= 3)
    rig.guest.call("signal", "SIGKILL")
    _settles_at(rig, dispenser, *range(OWED, OWED + 4))
    _all_is_booked(rig)
    rig.note(f"{dispenser.status()['paid']} tickets came out for {OWED}")
