"""The staff's page, the USB page with a stick in, and the audit trail that they leave."""

from pathlib import Path

from cabinet import Cabinet
from operator_steps import Operator

SETTINGS = {"credits.mode": "coin", "service.staff_pin": "1357",
            "cabinet.name": "The Waggon and Horses, Market Street"}
OWN_WORDS = "db"


def prepare(state_dir: Path) -> None:
    (state_dir / "stick").mkdir()


def tour(cabinet: Cabinet) -> None:
    width, height = map(int, cabinet.size.split("x"))
    operator = Operator(cabinet)

    def picture(name: str, *widget_ids: str) -> None:
        for widget_id in widget_ids:
            operator.use(widget_id)
            cabinet.send("wait 20")
        cabinet.send(f"shot {name}.png")

    cabinet.send("down 5 5 0", f"down {width - 5} {height - 5} 1", "until pin 400", "up 0", "up 1")
    operator.use("key.1", "key.3", "key.5", "key.7", "done")
    picture("staff", "credit.add", "audio.volume.less")
    operator.use("back")
    operator.enter()
    picture("backup-question", "page.backup", "backup")
    picture("exported", "yes", "export", "yes")
    picture("set-ups", "page.setup", "save", "yes", "back", "page.setup")
    picture("set-up-question", "load.1")
    picture("backups", "no", "back", "page.restore")
    picture("restore-question", "restore.1")
    operator.use("yes")
    cabinet.send("wait 90", "shot restored.png # moving")
    operator.enter()
    picture("audit", "page.changes", "page.audit")
