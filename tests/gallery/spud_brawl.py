"""Spud Brawl: every card and boss, deploying, a battle, loot, a full shop and the result."""

from cabinet import Cabinet
from visitor import begin, open_intro, open_menu, type_keys, wait_while

BATTLE, VERDICT, LOOT = 2, 3, 4
BOSS_ROUNDS = (5, 10, 15, 20)


def bot_plays_until(cabinet: Cabinet, stage: int, skill: str = "expert") -> None:
    cabinet.send(f"bot {skill}")
    while cabinet.state("wait 20")["fields"]["stage"] != stage:
        pass
    cabinet.send("bot off")


def show_lobby(cabinet: Cabinet) -> None:
    open_intro(cabinet, "spud-brawl")
    cabinet.send("shot intro.png", "click help", "wait 90", "shot help.png", "press b",
                 "until intro 120", "click cards", "wait 10", "click card.3", "wait 20",
                 "shot cards-bronze.png", "click tier", "wait 5", "click tier", "click card.14",
                 "wait 20", "shot cards-gold.png", "click back", "wait 10", "click back",
                 "until menu 120")


def show_first_run(cabinet: Cabinet) -> None:
    begin(cabinet, "spud-brawl")
    cabinet.send("until settled 200", "shot first-round.png", "click hand.1", "wait 20",
                 "shot first-card.png", "click slot.1", "press right", "wait 20",
                 "shot first-by-stick.png", "click hand.2", "click slot.2", "click hand.3",
                 "click slot.3", "wait 40", "shot first-fight.png", "click pause",
                 "until pause 60", "wait 30", "shot pause.png",
                 "click resume", "until play 60", "bot random")
    while (fields := cabinet.state("wait 40")["fields"])["hearts"] > 2:
        pass
    assert fields["stage"] == VERDICT
    cabinet.send("bot off", "wait 90", "shot defeat.png", "bot random")
    wait_while(cabinet, "play")
    cabinet.send("bot off", "until lost 120", "wait 90", "shot lost.png", "click quit",
                 "until initials 120")
    type_keys(cabinet, "SPD")
    cabinet.send("until result 120", "wait 180", "shot result.png")


def show_a_late_round(cabinet: Cabinet) -> None:
    cabinet.send("play spud-brawl 12", "until settled 200", "click hand.1", "click slot.2",
                 "wait 5", "click fight", "wait 20", "shot question.png", "click stay", "wait 5",
                 "click hand.2", "wait 40", "shot deploying.png")
    bot_plays_until(cabinet, BATTLE)
    cabinet.send("wait 196", "shot battle.png # moving")
    bot_plays_until(cabinet, VERDICT)
    cabinet.send("wait 90", "shot verdict.png", "click next", "wait 60", "shot loot.png",
                 "click loot.points", "click take", "wait 60", "shot shop.png", "click deck.1",
                 "wait 20", "shot shop-selling.png", "click combine", "wait 90",
                 "shot combining.png")


def show_bosses(cabinet: Cabinet) -> None:
    for number in BOSS_ROUNDS:
        cabinet.send(f"play spud-brawl {number}", "until play 120", "wait 100",
                     f"shot boss-{number}-entrance.png", "until settled 200", "click enemy.2",
                     "wait 20", f"shot boss-{number}.png")


def tour(cabinet: Cabinet) -> None:
    open_menu(cabinet)
    show_lobby(cabinet)
    show_first_run(cabinet)
    show_a_late_round(cabinet)
    show_bosses(cabinet)
