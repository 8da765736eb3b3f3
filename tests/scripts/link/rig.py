"""A real Mosquitto on loopback, set up by spudcade-broker, and links to it."""

import base64
import getpass
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from cabinet import NO_SETTINGS, PROGRAM, ROOT, Cabinet, spudcade, uncrashed

LINK_PROGRAM = PROGRAM + "-link"
# The machine's own, or else what tools/unpack-broker left beside the program.
UNPACKED = Path(PROGRAM).parent / "broker" / "usr"
BROKER_PATH = f"{os.environ['PATH']}:/usr/sbin:{UNPACKED}/sbin:{UNPACKED}/bin"
MOSQUITTO = shutil.which("mosquitto", path=BROKER_PATH) or "mosquitto"
# As on a real server, the broker is not the user who sets it up, wherever that can be.
BROKER_USER = "nobody" if os.geteuid() == 0 else getpass.getuser()
PATIENCE_SECONDS = 60


def eventually(look, what="it", patience=PATIENCE_SECONDS):
    """Returns the first true thing that `look` gives."""
    deadline = time.monotonic() + patience
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return found


def set_up_broker(folder, *arguments):
    return subprocess.run(
        [ROOT / "tools/spudcade-broker", "--folder", folder, "--user", BROKER_USER, *arguments],
        capture_output=True, text=True, env=os.environ | {"PATH": BROKER_PATH})


def password_of(login):
    return f"s3cret of {login}"


class Rig:
    """A broker, and a folder for the cabinets that use it."""

    def __init__(self, logins):
        self._temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self._temporary.name)
        self.links = []
        self.broker = None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        for login in "operator", *logins:
            (self.folder / "logins" / login).mkdir(parents=True)
            self.password_file(login).write_text(password_of(login) + "\n")
        self.folder.chmod(0o755)
        self.add_logins(*logins)
        self.start_broker()

    def __enter__(self):
        return self

    def __exit__(self, raised, *_):
        for link in self.links:
            link.process.terminate()
        for link in self.links:
            # Only a link that ends by itself writes its coverage.
            with suppress(subprocess.TimeoutExpired):
                link.process.wait(2)
            link.kill()
        self.stop_broker()
        for link in self.links if raised else ():
            print(f"{link.login} logged:\n{link.log}", file=sys.stderr)
        self._temporary.cleanup()
        crashed = [link.login for link in self.links
                   if link.process.returncode not in (0, 1, 2, -signal.SIGKILL, -signal.SIGTERM)]
        assert raised or not crashed, f"these links crashed: {crashed}"

    def add_logins(self, *logins):
        done = set_up_broker(self.folder, "--port", str(self.port), "localhost", *logins)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr

    def password_file(self, login):
        return self.folder / "logins" / login / "link-password"

    def start_broker(self, unlimited=False):
        """With no retained messages: it keeps nothing over a restart."""
        settings = (self.folder / "conf.d/spudcade.conf").read_text()
        settings = settings.replace(f"listener {self.port}", f"listener {self.port} 127.0.0.1")
        if unlimited:
            settings = settings.replace("max_packet_size", "#")
        (self.folder / "mosquitto.conf").write_text(f"user {BROKER_USER}\n{settings}")
        log = self.folder / "broker.log"
        with log.open("w") as out:
            self.broker = subprocess.Popen([MOSQUITTO, "-c", self.folder / "mosquitto.conf"],
                                           stderr=out)
        # A rig that fails to start is never entered, and so never left.
        with ExitStack() as on_failure:
            on_failure.callback(self.stop_broker)
            eventually(lambda: " running" in log.read_text() or self.broker.poll() is not None)
            said = log.read_text()
            assert self.broker.poll() is None and "Warning: File" not in said, said
            on_failure.pop_all()

    def stop_broker(self):
        self.broker.kill()
        self.broker.wait()

    def settings(self, login, **changes):
        link = {"broker": f"mqtts://localhost:{self.port}", "username": login,
                "password_file": self.password_file(login),
                "ca_file": self.folder / "logins/operator/ca.crt"} | changes
        return {"cabinet.name": f"The {login.title()}"} | {
            f"link.{key}": value for key, value in link.items()}

    def options(self, login, **changes):
        return [f"--config={NO_SETTINGS}",
                *(f"--set={key}={value}" for key, value in self.settings(login, **changes).items())]

    def cabinet(self, login, settings=None, **options):
        return Cabinet(state_dir=self.folder / login,
                       settings=self.settings(login) | (settings or {}), **options)

    def link(self, login, program=(LINK_PROGRAM,), **changes):
        self.links.append(Link(login, self.folder / login, self.options(login, **changes), program))
        return self.links[-1]

    def fleet(self, *flags, login="operator", **changes):
        return uncrashed(subprocess.run(
            [LINK_PROGRAM, "fleet", *flags, *self.options(login, **changes)],
            capture_output=True, text=True))

    def cabinets(self, login="operator"):
        return {row["cabinet"]: row for row in json.loads(self.fleet("--json", login=login).stdout)}

    def client(self, program, login, *arguments, **options):
        return subprocess.run(
            [program, "-h", "localhost", "-p", str(self.port), "--cafile", self.folder / "ca.crt",
             "-V", "5", "-u", login, "-P", password_of(login), "--nodelay", *arguments],
            capture_output=True, **options)

    def publish(self, login, leaf, payload, owner=None):
        """Returns what the client complained of."""
        if not isinstance(payload, bytes):
            payload = json.dumps(payload).encode()
        return self.client("mosquitto_pub", login, "-r", "-q", "1", "-s" if payload else "-n", "-t",
                           f"spudcade/world/{owner or login}/{leaf}", input=payload).stderr.decode()

    def retained(self, login, *filters):
        """The messages that the broker will show that login."""
        topics = [word for topic in filters for word in ("-t", topic)]
        lines = self.client("mosquitto_sub", login, "-v", "-W", "1", *topics, text=True).stdout
        return {topic: json.loads(payload)
                for topic, payload in (line.split(" ", 1) for line in lines.splitlines())
                if payload != "(null)"}

    def offer(self, login, entries, venue=None):
        """Plays the part of a cabinet with these scores."""
        for leaf, payload in messages_for(entries, venue or f"The {login.title()}"):
            self.publish(login, leaf, payload)


class Link:
    def __init__(self, login, state_dir, options, program=(LINK_PROGRAM,), **identity):
        self.login, self.state_dir, self.identity = login, state_dir, identity
        self.command = [*program, "run", f"--state-dir={state_dir}", *options]
        self.log_file = state_dir.with_suffix(".log")
        self.log_file.write_text("")
        self.start()

    def start(self):
        with self.log_file.open("a") as out:
            self.process = subprocess.Popen(self.command, stdout=out, stderr=out, **self.identity)

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    def await_log(self, text):
        eventually(lambda: text in self.log, repr(text))

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE_SECONDS)

    def query(self, sql):
        try:
            with closing(sqlite3.connect(f"file:{self.state_dir}/link/link.db?mode=ro",
                                         uri=True)) as database:
                return database.execute(sql).fetchall()
        except sqlite3.OperationalError:
            return []

    def world(self):
        return self.query("SELECT initials, venue, score FROM world ORDER BY score DESC")

    def await_world(self, rows):
        eventually(lambda: self.world() == rows, rows)

    def peak_kib(self):
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status")
                             .read_text())[1])


class Header:
    """Walks the numbers and blocks that a replay starts with."""

    def __init__(self, replay):
        self.replay, self.at = replay, len("SPUDPLAY")
        self.number()
        self.block()
        self.rules = f"{self.number()}-{self.number() % 2**64:016x}"
        self.block()
        self.ticks_at = self.at
        self.ticks = self.number()

    def number(self):
        value = shift = 0
        while True:
            byte = self.replay[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value >> 1 ^ -(value & 1)

    def block(self):
        size = self.number()
        self.at += size


def bot_entries(game, count, seed=100, player="random"):
    """True scores, best first."""
    entries = []
    with tempfile.TemporaryDirectory() as folder:
        lines = spudcade("simulate", game, "--player", player, "--runs", count, "--seed", seed,
                         "--record", folder, check=True).stdout.splitlines()
        for run in map(json.loads, lines):
            replay = Path(folder, f"{game}-{run['seed']}.replay").read_bytes()
            entries.append({"game": game, "id": f"{run['seed']:032x}", "initials": "BOT",
                            "score": run["score"], "reached": run["reached"], "utc": 1800000000,
                            "seed": run["seed"], "rules": Header(replay).rules, "replay": replay,
                            "ticks": run["ticks"]})
    return sorted(entries, key=lambda entry: -entry["score"])


def messages_for(entries, venue):
    games = {}
    for entry in entries:
        listed = games.setdefault(entry["game"], [])
        listed.append({key: entry[key] for key in entry.keys() - {"game", "replay", "ticks"}}
                      | {"place": len(listed) + 1})
        if entry["replay"]:
            yield (f"replays/{entry['game']}/{len(listed)}",
                   {"id": entry["id"], "replay": base64.b64encode(entry["replay"]).decode()})
    yield "scores", {"venue": venue, "games": games}
