"""A data partition that is damaged."""

import subprocess

from cabinet import SETTINGS
from cards import DATA, tool
from rig import NO_PICTURE, has_fault


def it_is_mended_or_left_alone_until_told(cabinet):
    cabinet.flash("pc", SETTINGS | NO_PICTURE)
    guest, card = cabinet.guest, cabinet.card
    guest.background = False
    cabinet.switch_on()
    coins = cabinet.insert_coin()
    assert cabinet.as_cabinet("systemctl start spudcade-wipe")[0], "and it does nothing"
    guest.send("systemctl poweroff")
    guest.await_power_off()

    for harm in ("freei {}", "set_inode_field {} links_count 7"):
        tool("/sbin/debugfs", "-w", "-R", harm.format("/lib/spudcade/spudcade.db"), card.ext4(DATA),
             stderr=subprocess.DEVNULL)
    assert cabinet.switch_on()["credits"] == coins
    assert "MODIFIED" in cabinet.fact("data.log") and cabinet.fact("data-fault") is None
    guest.power_cut()

    card.overwrite(DATA, b"\xa5" * card.extent(DATA)[1])
    ruined = card.digest(DATA)
    state = cabinet.switch_on()
    cabinet.note(f"{cabinet.fact('data-fault')}; {state['faults']}")
    assert cabinet.fact("data-fault") and has_fault(state, "beyond repair")
    assert not any("Insert" in text["string"] for text in cabinet.pass_ticks(120)["text"])
    assert card.digest(DATA) == ruined

    assert cabinet.as_cabinet("systemctl --no-block start spudcade-wipe")[0]
    guest.await_reboot()
    assert cabinet.fact("data-fault") is None and not has_fault(cabinet.state(), "repair")
    assert cabinet.insert_coin() == cabinet.coins_booked()
