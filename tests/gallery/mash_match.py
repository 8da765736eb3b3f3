"""Mash Match in play: each world, each special firing, a MASH ATTACK, a win and a loss."""

from collections.abc import Callable

from cabinet import Cabinet, CabinetError, State

WORLDS = {"garden": 7, "rocky-fields": 20, "frost": 36, "weed-invasion": 52, "deep": 66}
# From the rules' enums.
CLEARING, LEAVING, RESULT = 6, 11, 1
BY_MATCH, BY_MASHER, BY_ATTACK = 0, 1, 7
BAKED, LOADED = (1, 2), (3,)
MOST_TRIES = 40


def fires(fields: State, specials: tuple[int, ...]) -> bool:
    step = fields["move"]
    fired = [special for cell, special in enumerate(fields["specials"])
             if step["fired"] >> cell & 1]
    return step["cause"] == BY_MATCH and len(fired) == 1 and fired[0] in specials


# What to look for while tiles clear, and how many ticks into the step to take its picture.
EFFECTS: dict[str, tuple[Callable[[State], bool], int]] = {
    "chain": (lambda fields: fields["move"]["depth"] == 3 and not fields["move"]["fired"], 11),
    "baked": (lambda fields: fires(fields, BAKED), 11),
    "loaded": (lambda fields: fires(fields, LOADED), 12),
    "masher": (lambda fields: fields["move"]["cause"] == BY_MASHER, 14),
    "mega-combo": (lambda fields: BY_MASHER < fields["move"]["cause"] < BY_ATTACK, 16),
    "mash-attack": (lambda fields: fields["move"]["cause"] == BY_ATTACK, 36),
}


def show_effects(cabinet: Cabinet) -> None:
    wanted = dict(EFFECTS)
    for _ in range(MOST_TRIES):
        state = cabinet.state("play mash-match 4", "until play 120", "bot expert")
        while wanted and not state["fields"]["ending"]:
            fields = state["fields"]
            age = fields["tick"] - fields["motion"]["start"]
            for name, (found, moment) in list(wanted.items()):
                if fields["phase"] == CLEARING and age < moment and found(fields):
                    cabinet.send(f"wait {moment - age}", f"shot {name}.png # moving")
                    del wanted[name]
                    break
            state = cabinet.state("wait 8")
        if not wanted:
            return
    raise CabinetError(f"the bot never showed {', '.join(wanted)}")


def play_out(cabinet: Cabinet, level: int, bot: str) -> None:
    cabinet.send(f"play mash-match {level}", "until play 120", f"bot {bot}")
    while cabinet.state("wait 30")["fields"]["phase"] != LEAVING:
        pass
    cabinet.send("bot off")


def show_finale(cabinet: Cabinet) -> None:
    cabinet.send("play mash-match 1", "until play 120", "bot expert")
    while not cabinet.state("wait 10")["fields"]["in_finale"]:
        pass
    cabinet.send("bot off", "wait 30", "shot finale.png # moving", "until settled 3600", "wait 300",
                 "shot stop-won.png")


def tour(cabinet: Cabinet) -> None:
    cabinet.send("play mash-match 1", "until settled 600", "wait 85", "shot first-lesson.png",
                 "press left", "wait 20", "shot first-lesson-by-stick.png", "tap 1 1")
    for name, level in WORLDS.items():
        cabinet.send(f"play mash-match {level}", "until settled 600", "wait 85",
                     f"shot {name}-opening.png", "bot expert", "wait 700", "bot off",
                     "until settled 3600", "wait 760", f"shot {name}.png")
    show_effects(cabinet)
    show_finale(cabinet)
    play_out(cabinet, 2, "expert")
    cabinet.send("wait 20", "shot board-pops.png # moving", "wait 300", "shot level-won.png")
    play_out(cabinet, 60, "random")
    cabinet.send("wait 50", "shot wilting.png # moving")
