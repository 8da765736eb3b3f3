"""Where a language is chosen: by a player, in the service menu and in the wizard."""

from cabinet import Cabinet
from operator_steps import Operator
from visitor import open_menu

SETTINGS = {"cabinet.languages": "all"}


def tour(cabinet: Cabinet) -> None:
    open_menu(cabinet)
    cabinet.send("wait 60", "shot menu.png", "click language", "until language 120", "wait 30",
                 "shot choice.png")
    operator = Operator(cabinet)
    operator.enter()
    operator.use("page.cabinet", "page.language")
    cabinet.send("wait 30", "shot page.png")
    # The wizard does not ask for a language that a file gives.
    operator.use("cabinet.language.more", "cabinet.language.less", "back", "back", "page.wizard")
    cabinet.send("down 5 5", "wait 50", "shot wizard.png")
