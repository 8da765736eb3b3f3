"""An operator at the service menu, by touch alone or by buttons alone."""

from cabinet import Cabinet, State, find_widget

TARGETS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9), (0.5, 0.6))
MOST_SHEETS = 12


class Operator:
    def __init__(self, cabinet: Cabinet, by_stick: bool = False) -> None:
        self.cabinet = cabinet
        self.by_stick = by_stick

    def _press(self, widget_id: str) -> None:
        if self.by_stick:
            self.cabinet.choose(widget_id)
        else:
            self.cabinet.send(f"click {widget_id}")

    def use(self, *widget_ids: str) -> State:
        """Presses each widget, turning sheets to find it."""
        for widget_id in widget_ids:
            for _ in range(MOST_SHEETS):
                state = self.cabinet.state()
                if find_widget(state, widget_id) or not find_widget(state, "sheet.next"):
                    break
                self._press("sheet.next")
            self._press(widget_id)
        return self.cabinet.state()

    def enter(self) -> State:
        """Opens the menu at its first page."""
        state = self.cabinet.state("press service", "until service 60")
        return state if find_widget(state, "page.books") else self.use("back")

    def pages(self) -> list[str]:
        return [widget["id"] for widget in self.cabinet.state()["widgets"]
                if widget["id"].startswith("page.") and widget["id"] != "page.wizard"]

    def leave_page(self, page: str) -> None:
        if page == "page.patterns":
            while find_widget(self.cabinet.state(), "next"):
                self.use("next")
        elif page == "page.switches" and self.by_stick:
            self.cabinet.send("hold b", "wait 95", "release b")
        else:
            self.use("back")

    def type(self, setting: str, text: str) -> State:
        keys = ["space" if letter == " " else f"key.{letter.upper()}" for letter in text]
        return self.use(setting, "clear", *keys, "done")


def touch_targets(cabinet: Cabinet, width: int, height: int, mirrored: bool = False) -> None:
    for x, y in TARGETS:
        cabinet.send(f"tap {(1 - x if mirrored else x) * width:.0f} {y * height:.0f}")
