"""What only the system image has: updates, Wi-Fi and the time zone, and its faults."""

from pathlib import Path

from cabinet import Cabinet
from operator_steps import Operator

SETTINGS = {"credits.mode": "coin"}
FACTS = {"version": "2.0.0-202701011200", "compatible": "spudcade-pi", "trial": "",
         "rolled-back": "2.1.0-202702011200", "wifi-name": "The Wandering Wombat Guest Wi-Fi",
         "wifi-password": "********", "wifi-country": "GB"}
BUNDLE = "spudcade-pi-2.1.1-202703011200.raucb"
OWN_WORDS = "Anchorage The Wandering Wombat Guest Wi-Fi"


def prepare(state_dir: Path) -> None:
    for folder, files in (("image", FACTS), ("stick", {BUNDLE: "Signature size is 0"})):
        (state_dir / folder).mkdir()
        for name, text in files.items():
            (state_dir / folder / name).write_text(text)


def tour(cabinet: Cabinet) -> None:
    operator, folder = Operator(cabinet), Path(cabinet.state_dir)

    def shoot(name: str, *widgets: str, ticks: int = 20) -> None:
        operator.use(*widgets)
        cabinet.send(f"wait {ticks}", f"shot {name}.png")
        cabinet.state()

    shoot("trial", ticks=120)
    (folder / "image/trial").unlink()
    operator.enter()
    shoot("rolled-back", "page.faults")
    shoot("update", "dismiss", "back", "page.backup", "page.update")
    shoot("installing", "install", "yes", ticks=60)
    shoot("refused", ticks=60)
    (folder / "stick" / BUNDLE).write_text("")
    shoot("installed", "install", "yes", ticks=120)
    shoot("zone", "back", "back", "page.clock", "page.zone", "region.more", "city.more", "use")
    shoot("wifi", "back", "back", "page.cabinet", "page.wifi", "country", "done")
    shoot("symbols", "name", "symbols")
