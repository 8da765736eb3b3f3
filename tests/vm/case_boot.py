"""The main job: a machine with nobody logged in boots into the cabinet, and is played."""

import re

from devices import KEYS, Keyboard, Panel
from rig import WITH_SOUND, Rig, scoring_swap

WORST_EXPOSURE = 3.0


def _press_once(rig: Rig, keys: Keyboard, button: str) -> None:
    before = rig.state()["tally"]
    keys.press(button)
    rig.until_tally(**{button: before[button] + 1})
    after = rig.pass_ticks(3)["tally"]
    assert [after[name] - before[name] for name in KEYS if name in after] == [
        name == button for name in KEYS if name in after], (button, before, after)


def _swap_by_keys(rig: Rig, keys: Keyboard) -> None:
    board = rig.until_screen("play")["board"]
    first, second = scoring_swap(board)
    columns, cursor = board["columns"], board["cursor"]
    down, right = first // columns - cursor // columns, first % columns - cursor % columns
    steps = [("down", columns)] * down + [("up", -columns)] * -down
    steps += [("right", 1)] * right + [("left", -1)] * -right
    for button, step in steps:
        _press_once(rig, keys, button)
        cursor += step
        assert rig.state()["board"]["cursor"] == cursor
    _press_once(rig, keys, "a")
    _press_once(rig, keys, "right" if second == first + 1 else "down")
    rig.until("the swap to score", lambda state: state["score"] > 0)


def _sign_score(rig: Rig, panel: Panel) -> int:
    score = rig.until_screen("play")["score"]
    for widget in ("pause", "quit", "key.V", "key.M", "done"):
        rig.click(panel, widget)
    rig.until_screen("result")
    return score


def into_a_high_score(rig: Rig) -> None:
    guest = rig.guest
    rig.write_settings(WITH_SOUND | {"display.renderer": "gpu"})
    guest.reboot()
    assert "KMSDRM opengles2" in rig.await_log("display: ")
    rig.await_log("first frame")
    assert guest.run("loginctl list-sessions --no-legend") == ""
    assert guest.run(f"ps -o user= {rig.pid()}").strip() == "spudcade"
    rig.await_picture("title")
    assert rig.state()["screen"] in ("title", "demo", "scores")

    panel = Panel(guest)
    rig.begin_game(panel)
    music = guest.hears_sound()
    rig.swap_by_touch(panel)
    rig.await_picture("play")
    rig.until("music from the sound card", lambda _: music())
    rig.reload({"display.renderer": "auto"})  # Emulated OpenGL takes seconds over a frame.
    score = _sign_score(rig, panel)
    rig.await_picture("result")

    guest.reboot()
    assert [(entry["initials"], entry["score"]) for entry in rig.scores()] == [("VM", score)]
    keys = Keyboard(guest)
    menu = rig.open_menu(keys)
    assert any(f"{score:,}" in text["string"] for text in menu["text"]), menu["text"]
    rig.await_picture("menu-after-reboot")
    _press_once(rig, keys, "a")
    rig.until_screen("intro")
    _press_once(rig, keys, "a")
    _swap_by_keys(rig, keys)
    assert guest.run("systemctl show -P NRestarts spudcade").strip() == "0"


def sandboxed_and_healthy(rig: Rig) -> None:
    guest = rig.guest
    assert rig.start(WITH_SOUND)["faults"] == []
    exposure = float(re.search(r"level for spudcade.service: ([\d.]+)",
                               guest.run("systemd-analyze security spudcade"))[1])
    rig.note(f"systemd-analyze security: {exposure}")
    assert exposure <= WORST_EXPOSURE
    assert "CapEff:\t0000000000000000" in guest.run(f"cat /proc/{rig.pid()}/status")
    assert guest.run("spudcade doctor").endswith("0 faults\n")

    pid = rig.pid()
    rig.reload({"cabinet.footer": "Reloaded", "display.rotation": "sideways"})
    rig.until("the bad line's fault", lambda state: "test.ini:" in " ".join(state["faults"]))
    assert rig.pid() == pid
    rig.stop()
    assert guest.run("systemctl show -P Result -P ExecMainStatus spudcade").split() == [
        "success", "0"]


def on_a_read_only_root_with_no_display_or_sound(rig: Rig) -> None:
    guest = rig.guest
    rig.write_settings(WITH_SOUND | {"attract.sound": "always"})
    guest.write("/etc/fstab", "/dev/vda / ext4 ro 0 0\n")
    guest.reboot("modprobe.blacklist=virtio_gpu,snd_hda_intel")
    assert guest.run("findmnt -no OPTIONS /").startswith("ro")
    assert guest.run("systemctl is-active spudcade") == "active\n"
    pid = rig.pid()
    faults = " ".join(rig.pass_ticks(180)["faults"])
    assert "No picture" in faults and "No sound" in faults and "Storage" in faults, faults
    assert sum("No picture" in line for line in rig.log()) == 1

    sound = guest.hears_sound()
    guest.run("modprobe virtio_gpu && modprobe snd_hda_intel")
    rig.await_picture("late-display")
    panel = Panel(guest)
    rig.begin_game(panel)
    state = rig.swap_by_touch(panel)
    rig.until("sound from the late card", lambda _: sound())
    assert not any(fault.startswith("No ") for fault in state["faults"])
    assert rig.pid() == pid
