"""Every sheet of every service page, and each step of the wizard."""

from cabinet import Cabinet, find_widget, strings
from operator_steps import Operator, touch_targets
from visitor import begin, earn_points, quit_and_sign

SETTINGS = {"credits.mode": "coin", "service.pin": "2468", "audio.volum": "50%", "books.tax": "20",
            "books.venue_share": "40", "credits.coin1_kind": "card"}
OWN_WORDS = "Hi Hié"


def do_some_trade(cabinet: Cabinet) -> None:
    for day, hour, coins in ((2, 13, 2), (2, 20, 5), (4, 18, 3), (6, 19, 4), (8, 21, 6)):
        cabinet.send(f"clock 2027-01-0{day}T{hour}:00", *["press coin2", "wait 5"] * coins)
    cabinet.send("press coin1", "until menu 120", "wait 160")
    begin(cabinet, "fry-dodger")
    earn_points(cabinet)
    quit_and_sign(cabinet, "AMY")


def picture_sheets(operator: Operator, name: str) -> None:
    state = operator.cabinet.state("wait 20")
    count = next((int(text[2:]) for text in strings(state) if text.startswith("1/")), 1)
    for sheet in range(1, count + 1):
        operator.cabinet.send(f"shot {name}-{sheet}.png")
        if find_widget(state, "sheet.next"):
            operator.use("sheet.next")
            operator.cabinet.send("wait 20")


def tour_wizard(operator: Operator, width: int, height: int) -> None:
    cabinet = operator.cabinet
    if find_widget(operator.use("page.wizard"), "language.en"):
        cabinet.send("down 100 100", "wait 95", "up", "wait 20")
    cabinet.send("down 100 100", "wait 50", "shot wizard-upright.png", "wait 50", "up",
                 "wait 20", "shot wizard-targets.png")
    touch_targets(cabinet, width, height)
    cabinet.send("wait 20", "shot wizard-switches.png", *["click next"] * 12, "wait 70",
                 "press coin1", "wait 20", "shot wizard-chord.png", "click next", "wait 20",
                 "shot wizard-tone.png", "click next", "click key.1", "wait 20",
                 "shot wizard-pin.png", "click erase", "click done", "wait 20",
                 "shot wizard-confirm.png")


def tour(cabinet: Cabinet) -> None:
    width, height = map(int, cabinet.size.split("x"))
    operator = Operator(cabinet)
    do_some_trade(cabinet)
    cabinet.send("down 5 5 0", f"down {width - 5} {height - 5} 1", "until pin 400", "up 0", "up 1",
                 "click key.2", "click key.4", "wait 20", "shot pin.png")
    operator.enter()
    cabinet.send("wait 20", "shot first-page.png")
    operator.use("page.cabinet", "cabinet.footer", "key.H", "shift", "key.I")
    cabinet.send("wait 20", "shot keyboard.png", "click accents", "click key.É", "wait 20",
                 "shot keyboard-accents.png")
    operator.use("done", "back", "page.hours", "open.more", "back")
    for page in operator.pages():
        operator.use(page)
        if page == "page.collect":
            operator.use("count", "key.4", "key.2", "key.5")
            cabinet.send("wait 20", "shot count.png")
            operator.use("done", "collect")
            cabinet.send("wait 20", "shot question.png")
            operator.use("yes")
        elif page in ("page.switches", "page.coins"):
            cabinet.send("press coin1", "press left", "press coin2")
        elif page == "page.touch":
            cabinet.send("tap 30 30", "tap 130 30", "down 100 130")
        picture_sheets(operator, page.removeprefix("page."))
        cabinet.send(*["up"] * (page == "page.touch"))
        operator.leave_page(page)
    operator.use("page.hours", "page.schedules", "add")
    picture_sheets(operator, "schedules")
    operator.use("back", "back")
    operator.use("page.books", "page.statements")
    picture_sheets(operator, "statement-open")
    operator.use("statement.less")
    picture_sheets(operator, "statement-closed")
    operator.use("back", "back", "page.charts", "book.more")
    picture_sheets(operator, "charts-lifetime")
    operator.use("back", "page.pricing", "page.inputs")
    picture_sheets(operator, "inputs")
    operator.use("back", "back")
    tour_wizard(operator, width, height)
