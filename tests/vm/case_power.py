"""Power cuts, hangs and full disks."""

import json
import os
import random
import subprocess
import time

from devices import Keyboard, Panel
from guest import wait_for
from rig import COIN_MODE, Rig, State, has_fault

POWER_CUTS = int(os.environ.get("SPUDCADE_VM_POWER_CUTS", 20))
STATE = "/var/lib/spudcade"


def _start_on_state_disk(rig: Rig) -> State:
    """The state has a disk to itself, so that a saved guest can stand in for each boot."""
    rig.guest.attach_disk("state", rig.folder / "state.img")
    wait_for("the state disk", lambda: rig.guest.run(
        f"mount /dev/vdb {STATE} && chown spudcade: {STATE} && echo mounted", check=False))
    return rig.start(COIN_MODE)


def _make_state_disk(rig: Rig) -> None:
    subprocess.run(["/sbin/mke2fs", "-q", "-t", "ext4", "-b", "4096", "-m", "0",
                    rig.folder / "state.img", "16M"], check=True, stdout=subprocess.DEVNULL)


def cuts_lose_nothing_that_was_shown(rig: Rig) -> None:
    chance = random.Random(1)
    _make_state_disk(rig)
    shown = dropped = resumed = 0
    settled: State = {}
    for cut in range(POWER_CUTS + 1):
        keys, panel = Keyboard(rig.guest, awaited=False), Panel(rig.guest, awaited=False)
        state = _start_on_state_disk(rig)
        report = rig.guest.run(f"setpriv --reuid spudcade sqlite3 -readonly {STATE}/spudcade.db "
                               "'PRAGMA integrity_check'; spudcade books --json").split("\n", 1)
        assert report[0] == "ok" and not has_fault(state, "damaged"), (report, state["faults"])
        booked = json.loads(report[1])["lifetime"]["money"] // 25
        assert shown <= booked <= dropped, (cut, shown, booked, dropped)
        if settled:
            state = rig.until_screen("pause")
            assert state["score"] >= settled["score"], (cut, state["score"], settled["score"])
            assert state["credits"] == booked - 1, "the one game must have been paid for once"
            resumed += 1
        if cut == POWER_CUTS:
            break

        rig.await_log(keys.name)
        keys.coin()
        credits = state["credits"]
        rig.until("the coin", lambda state: state["credits"] > credits)
        shown = dropped = booked + 1
        if settled:
            rig.click(panel, "resume")
        else:
            rig.begin_game(panel)
        if cut % 10 == 0:  # More moves than this could finish the level.
            rig.swap_by_touch(panel)
        rig.until_screen("play")
        settled = rig.pass_ticks(20)

        # The cut falls while this coin is being written, or thereabouts.
        keys.pulses("coin1", (0.05, 0))
        dropped += 1
        time.sleep(chance.uniform(0, 0.3))
        rig.fresh_guest()
    rig.note(f"{POWER_CUTS} cuts, {resumed} resumed games, {booked} coins booked")


def a_hang_is_ended_and_the_game_resumes(rig: Rig) -> None:
    guest = rig.guest
    guest.run("sed -i /Watchdog/d /etc/systemd/system/spudcade.service.d/slow-machine.conf;"
              "systemctl daemon-reload")
    rig.start()
    panel, pid = Panel(guest), rig.pid()
    rig.begin_game(panel)
    rig.swap_by_touch(panel)
    rig.until_screen("play")
    before = rig.pass_ticks(30)
    # Only the frame loop hangs: the other threads go on, and must not feed the watchdog.
    guest.run(f"strace -qq -o /dev/null -p {pid} -e inject=ppoll:delay_enter=40s "
              ">/dev/null 2>&1 &")
    rig.await_log("Watchdog timeout")
    wait_for("a new process", lambda: guest.call("pid") not in (None, pid))
    after = rig.until_screen("pause")
    assert (after["game"], after["score"]) == (before["game"], before["score"])
    rig.click(panel, "resume")
    assert rig.until_screen("play")["board"]["cells"] == before["board"]["cells"]


def a_full_disk_keeps_coins_in_memory(rig: Rig) -> None:
    guest = rig.guest
    _make_state_disk(rig)
    _start_on_state_disk(rig)
    keys = Keyboard(guest)
    guest.run(f"cat /dev/zero >{STATE}/ballast; sync; cat /dev/zero >>{STATE}/ballast", check=False)
    coins = 0
    while not has_fault(rig.last_state, "Storage"):  # The log may have room for a few.
        keys.coin()
        coins += 1
        assert coins < 20
        rig.until("the credit", lambda state: state["credits"] == coins)
    guest.run(f"rm {STATE}/ballast")
    rig.until("the fault to clear", lambda state: not has_fault(state, "Storage"))
    rig.fresh_guest()
    assert _start_on_state_disk(rig)["credits"] == coins
