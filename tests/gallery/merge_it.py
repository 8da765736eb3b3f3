"""Merge It: the intro, play, a merge frame by frame, the last ten seconds, a win and the ending."""

from cabinet import Cabinet
from merge_player import COLUMNS, ROWS, begin_level, group_of, spot, win_level
from visitor import open_intro, open_menu, pause

# Ticks from each frame of the strip to the next.
STRIP_GAPS = (2, 3, 3, 3, 4, 4, 5, 8)
HURRIED_TICKS = 7 * 60 - 4


def show_merge(cabinet: Cabinet) -> None:
    state = cabinet.state("until settled 300")
    cell = max(range(COLUMNS * ROWS), key=lambda cell: (len(group_of(state, cell)), cell))
    cabinet.send(f"down {spot(state, cell)}")
    for frame, gap in enumerate(STRIP_GAPS, 1):
        cabinet.send(f"wait {gap}", f"shot merge-{frame}.png # moving")
    cabinet.send("up")


def show_loss(cabinet: Cabinet) -> None:
    ticks_left = begin_level(cabinet, 3)["fields"]["ticks_left"]
    while ticks_left > HURRIED_TICKS:
        # A touch on the scenery keeps the cabinet from asking whether anyone is there.
        state = cabinet.state(f"wait {min(ticks_left - HURRIED_TICKS, 1200)}", "tap 4 200")
        ticks_left = state["fields"]["ticks_left"]
    cabinet.send("shot last-seconds.png", f"wait {ticks_left + 40}", "shot time-up.png",
                 "until lost 120", "wait 40", "shot lost.png", "click retry", "until play 120",
                 "until settled 300", "shot extra-time.png")


def tour(cabinet: Cabinet) -> None:
    open_menu(cabinet)
    open_intro(cabinet, "merge-it")
    cabinet.send("shot intro.png", "click help", "wait 70", "shot help.png", "click back",
                 "click start", "until play 120", "wait 20", "shot opening.png # moving",
                 "wait 130", "shot first-move.png")
    win_level(cabinet)
    cabinet.send("wait 30", "shot win-1.png # moving", "until settled 120", "wait 90",
                 "shot win-2.png")
    pause(cabinet)
    cabinet.send("wait 20", "shot pause.png")

    begin_level(cabinet, 8)
    cabinet.send("bot expert", "wait 900", "bot off", "until settled 120", "wait 70",
                 "shot play.png")
    show_merge(cabinet)
    cabinet.send("press left", "wait 200", "shot hint-and-cursor.png")
    show_loss(cabinet)

    begin_level(cabinet, 10)
    win_level(cabinet)
    cabinet.send("wait 150", "shot ending.png")
