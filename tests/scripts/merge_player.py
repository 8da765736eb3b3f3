"""Plays Merge It from what the `state` line shows, for tests and gallery scenes."""

from cabinet import Cabinet, State

COLUMNS, ROWS = 5, 6
MOST_MOVES = 400
# The rules' phases that a script can wait for.
PLAYING, CHEERING, WON, FINALE, TIME_UP = 1, 4, 5, 6, 7


def numbers(state: State) -> list[int]:
    return [int(cell["kind"]) for cell in state["board"]["cells"]]


def group_of(state: State, cell: int) -> set[int]:
    board, group, pending = numbers(state), {cell}, [cell]
    while pending:
        row, column = divmod(pending.pop(), COLUMNS)
        for y, x in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            other = y * COLUMNS + x
            if (0 <= y < ROWS and 0 <= x < COLUMNS and other not in group
                    and board[other] == board[cell]):
                group.add(other)
                pending.append(other)
    return group


def best_cell(state: State) -> int:
    """The lowest block of the group with the highest number."""
    paired = [cell for cell in range(COLUMNS * ROWS) if len(group_of(state, cell)) > 1]
    return max(paired, key=lambda cell: (numbers(state)[cell], cell))


def spot(state: State, cell: int) -> str:
    return " ".join(str(round(part)) for part in state["board"]["cells"][cell]["at"])


def touch(cabinet: Cabinet, state: State, cell: int) -> None:
    cabinet.send(f"tap {spot(state, cell)}")


def press(cabinet: Cabinet, state: State, cell: int) -> None:
    """Walks the stick's cursor to a cell, and presses A."""
    down = cell // COLUMNS - state["board"]["cursor"] // COLUMNS
    right = cell % COLUMNS - state["board"]["cursor"] % COLUMNS
    ways = ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right
    cabinet.send(*(f"press {way}" for way in ways), "press a")


def begin_level(cabinet: Cabinet, level: int) -> State:
    return cabinet.state(f"play merge-it {level}", "until play 120", "until settled 300")


def win_level(cabinet: Cabinet, by_stick: bool = False) -> State:
    """Merges the highest group until the target is made. Returns the state just after that."""
    for _ in range(MOST_MOVES):
        state = cabinet.state("until settled 300")
        (press if by_stick else touch)(cabinet, state, best_cell(state))
        state = cabinet.state()
        if state["fields"]["phase"] in (CHEERING, FINALE):
            return state
    raise AssertionError("the level was not won")
