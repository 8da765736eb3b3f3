"""Measures one link in a large group, and prints the table of docs/link.md.

Every simulated cabinet lists ten scores in each game. The ten best of the group in each are bots'
games with true replays, given to cabinets at random; the rest are lower, and have none. A liar
lists ten record scores in each game, and has no replay for them.
"""

import json
import os
import random
import socket
import ssl
import time
from pathlib import Path

from rig import Rig, bot_entries, eventually, messages_for, password_of
from visitor import GAMES

CROWDS = [(100, 0), (1000, 0), (1000, 100)]
BOOKS = {"currency": "USD", "period": {"money": 50, "plays": 1},
         "lifetime": {"money": 5000, "plays": 100}}


def packet(kind, *parts):
    body, length = b"".join(parts), bytearray()
    size = len(body)
    while size > 0x7F:
        length.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([kind, *length, size]) + body


def text(value):
    return len(value).to_bytes(2, "big") + value.encode()


def publish_all(rig, messages):
    """As the operator, over one connection: a process for each message would take minutes."""
    connect, publish_retained, ping = 0x10, 0x31, 0xC0
    trust = ssl.create_default_context(cafile=rig.folder / "ca.crt")
    with trust.wrap_socket(socket.create_connection(("127.0.0.1", rig.port)),
                           server_hostname="localhost") as broker:
        broker.sendall(packet(connect, text("MQTT"), b"\x04\xc2\x00\x00", text("crowd"),
                              text("operator"), text(password_of("operator"))))
        assert broker.recv(4)[-1] == 0
        for topic, payload in messages:
            broker.sendall(packet(publish_retained, text(topic), json.dumps(payload).encode()))
        broker.sendall(packet(ping))
        assert broker.recv(2)


def crowd(count, liars, best):
    chance = random.Random(count)
    lists = [[] for _ in range(count)]
    for entries in best.values():
        for entry in entries:
            chance.choice(lists[liars:]).append(entry)
    for number, own in enumerate(lists):
        for game, entries in best.items():
            low, high = (10**7, 10**8) if number < liars else (1, entries[-1]["score"] - 1)
            for _ in range(10 - sum(entry["game"] == game for entry in own)):
                own.append(entries[0] | {"id": f"{chance.getrandbits(128):032x}", "replay": None,
                                         "score": chance.randint(low, high)})
        name = f"Venue {number}"
        for leaf, payload in [*messages_for(own, name), ("books", BOOKS),
                              ("online", {"online": True, "link": True}),
                              ("status", {"name": name, "version": "1.0.0", "faults": []})]:
            yield f"spudcade/world/cabinet{number}/{leaf}", payload


def cpu_seconds(link):
    fields = Path(f"/proc/{link.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def measure(count, liars, best):
    scores = sorted((entry["score"] for entries in best.values() for entry in entries),
                    reverse=True)
    with Rig(["pier"]) as rig:
        publish_all(rig, crowd(count, liars, best))
        began = time.monotonic()
        link = rig.link("pier")
        eventually(lambda: [row[2] for row in link.world()] == scores
                   and link.query("SELECT count(*) FROM peers") == [(count,)], patience=600)
        seconds, cpu, peak = time.monotonic() - began, cpu_seconds(link), link.peak_kib()
        [(stored, played)] = link.query("SELECT count(*), sum(verdict != 0) FROM claims")
        link.stop()
        disk = sum(file.stat().st_size for file in (link.state_dir / "link").iterdir())
        began = time.monotonic()
        assert len(rig.cabinets()) == count + 1
        fleet = time.monotonic() - began
    return (f"| {count:,} | {liars} | {seconds:.1f} s | {cpu:.1f} s | {peak / 1024:.1f} MiB "
            f"| {stored:,} | {played} | {disk / 2**20:.1f} MiB | {fleet:.2f} s |")


def main():
    best = {game: bot_entries(game, 10, player="casual") for game in GAMES}
    minutes = sum(entry["ticks"] for entries in best.values() for entry in entries) / 3600
    print(f"The true replays hold {minutes:.0f} minutes of play.\n")
    print("| Cabinets | Liars | Full table after | Processor | Peak memory | Scores kept "
          "| Replays played | Database | `fleet` |\n" + "|---" * 9 + "|", flush=True)
    for count, liars in CROWDS:
        print(measure(count, liars, best), flush=True)


if __name__ == "__main__":
    main()
