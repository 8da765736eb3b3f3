"""Mermaid Match: the opening card, play, boosters, a pearl's beam, a win and Try Again."""

from cabinet import Cabinet
from mermaid_player import TouchPlayer, matched_by, ranked_swaps

CELEBRATING = 8  # From the rules' enum.


def show_opening(cabinet: Cabinet) -> None:
    cabinet.send("until title 300", "press start", "until menu 300", "click game.mermaid-match",
                 "until intro 300", "wait 40", "shot opening-card.png",
                 "click help", "until help 120", "wait 40", "shot help.png")


def show_boosters(player: TouchPlayer) -> None:
    cabinet = player.cabinet
    cabinet.send("play mermaid-match", "until settled 300", "wait 50", "shot first-move.png",
                 "press left", "wait 90", "shot first-move-by-stick.png")
    player.swap(ranked_swaps(player.settled())[-1])
    cabinet.send("until settled 3000", "wait 330", "shot hint.png")
    player.pick(27)
    cabinet.send("wait 8", "shot play.png", "click booster.bomb", "wait 20", "shot aiming.png")
    player.pick(27)
    cabinet.send("wait 14", "shot splash.png # moving", "until settled 3000",
                 "click booster.anchor")
    player.pick(13)
    cabinet.send("wait 16", "shot anchor.png # moving", "until settled 3000",
                 "click booster.wheel", "wait 20", "shot wheel.png")


def show_beam(player: TouchPlayer) -> None:
    while True:
        state = player.settled()
        if state["fields"]["moves"] == 0:
            player.cabinet.send("play mermaid-match")
            continue
        swaps = ranked_swaps(state)
        firing = [swap for swap in swaps
                  if any(tile["special"] for tile in matched_by(state, swap))]
        if firing:
            player.cabinet.send("wait 60", "shot pearl.png")
            player.swap(firing[0])
            player.cabinet.send("wait 21", "shot beam.png # moving")
            return
        player.swap(swaps[-1])


def show_win(cabinet: Cabinet) -> None:
    cabinet.send("play mermaid-match", "bot expert")
    while (state := cabinet.state("wait 10"))["fields"]["phase"] != CELEBRATING:
        if state["screen"] == "lost":
            cabinet.send("play mermaid-match", "bot expert")
    cabinet.send("bot off", "wait 90", "shot level-complete.png")


def show_loss(player: TouchPlayer) -> None:
    player.cabinet.send("play mermaid-match 2")
    while player.play_level(well=False)["fields"]["moves"] > 0:
        pass
    player.cabinet.send("until lost 300", "wait 40", "shot try-again.png")


def tour(cabinet: Cabinet) -> None:
    player = TouchPlayer(cabinet)
    show_opening(cabinet)
    show_boosters(player)
    show_beam(player)
    show_win(cabinet)
    show_loss(player)
