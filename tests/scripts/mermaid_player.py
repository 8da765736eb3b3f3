"""Plays Mermaid Match from what the `state` line shows, by touch or by stick."""

from cabinet import Cabinet, CabinetError, State

SIDE = 8
CELLS = range(SIDE * SIDE)
TARGETS = ("starfish", "gem", "turtle")
PUSHES = {1: "right", -1: "left", SIDE: "down", -SIDE: "up"}
SWAPS = ([(cell, cell + 1) for cell in CELLS if cell % SIDE < SIDE - 1]
         + [(cell, cell + SIDE) for cell in CELLS[:-SIDE]])
LINES = [(a, b, 2 * b - a) for a, b in SWAPS if (b, 2 * b - a) in SWAPS]

Swap = tuple[int, int]


def matched_by(state: State, swap: Swap) -> list[State]:
    """The tiles that a swap would line up."""
    tiles = list(state["board"]["cells"])
    tiles[swap[0]], tiles[swap[1]] = tiles[swap[1]], tiles[swap[0]]
    cells = {cell for line in LINES if len({tiles[cell]["kind"] for cell in line}) == 1
             for cell in line}
    return [tiles[cell] for cell in cells]


def ranked_swaps(state: State) -> list[Swap]:
    """The swaps that match, from the least helpful to the most."""
    target = TARGETS[(state["fields"]["level"] - 1) % len(TARGETS)]

    def worth(swap: Swap) -> int:
        return sum(3 if tile["kind"] == target else 1 for tile in matched_by(state, swap))

    return sorted((swap for swap in SWAPS if worth(swap)), key=worth)


class TouchPlayer:
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet

    def press(self, widget_id: str) -> None:
        self.cabinet.send(f"click {widget_id}")

    def pick(self, cell: int) -> None:
        x, y = self.cabinet.state()["board"]["cells"][cell]["at"]
        self.cabinet.send(f"tap {x} {y}")

    def swap(self, swap: Swap) -> None:
        self.pick(swap[0])
        self.pick(swap[1])

    def settled(self) -> State:
        return self.cabinet.state("until settled 3000")

    def play_level(self, well: bool = True) -> State:
        """Swaps until the next level is ready or this one is lost."""
        state = self.settled()
        level = state["fields"]["level"]
        while state["fields"]["level"] == level and state["fields"]["moves"] > 0:
            self.swap(ranked_swaps(state)[-1 if well else 0])
            state = self.settled()
        return state


class StickPlayer(TouchPlayer):
    def press(self, widget_id: str) -> None:
        self.cabinet.choose(widget_id)

    def pick(self, cell: int) -> None:
        self.cabinet.reach("board")
        cursor = self.cabinet.state()["board"]["cursor"]
        down, right = cell // SIDE - cursor // SIDE, cell % SIDE - cursor % SIDE
        ways = ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right
        if self.cabinet.state(*(f"press {way}" for way in ways))["board"]["cursor"] != cell:
            raise CabinetError(f"the stick did not reach cell {cell}")
        self.cabinet.send("press a")

    def swap(self, swap: Swap) -> None:
        self.pick(swap[0])
        self.cabinet.send(f"press {PUSHES[swap[1] - swap[0]]}")
