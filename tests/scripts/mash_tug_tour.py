"""Pictures a tug of war: the timer, a turn, an attack, a dunking and the win."""

from collections.abc import Callable

from cabinet import Cabinet, State

# From the rules' enums.
CALLING, CHOOSING, PULLING, DUNKING, OVER = 1, 2, 3, 4, 5
EXTRA_MOVE, CLEARING, BY_ATTACK = 1, 6, 7

# What to look for, and how many ticks later to take its picture.
MOMENTS: dict[str, tuple[Callable[[State], bool], int]] = {
    "go-again": (lambda fields: fields["stage"] == CALLING and fields["call"] == EXTRA_MOVE, 16),
    "second-player": (lambda fields: fields["stage"] == CHOOSING and fields["seat"] == 1
                      and fields["turn"] > 2, 36),
    "attack": (lambda fields: fields["phase"] == CLEARING
               and fields["move"]["cause"] == BY_ATTACK, 24),
    "dunked": (lambda fields: fields["stage"] == DUNKING, 100),
}
MOVING = {"attack": " # moving"}


def show_match(cabinet: Cabinet) -> None:
    cabinet.send("versus mash-match", "until settled 600", "wait 50",
                 "shot first-move.png # moving", "wait 410", "shot hurry.png # moving", "wait 165",
                 "shot time-up.png", "wait 100", "shot rivals-first-move.png # moving",
                 "bot casual expert")
    wanted = dict(MOMENTS)
    while (fields := cabinet.state("wait 16")["fields"])["stage"] != OVER:
        if name := next((name for name, (found, _) in wanted.items() if found(fields)), None):
            cabinet.send(f"wait {wanted.pop(name)[1]}", f"shot {name}.png{MOVING.get(name, '')}")
    cabinet.send("wait 70", "shot won.png")
