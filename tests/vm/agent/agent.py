"""Runs inside the guest, as root, with nobody logged in, and does what guest.py asks of it.

Each request is a line of JSON on a virtio serial port: a method of Agent, and its arguments.
"""

import ctypes
import fcntl
import json
import os
import signal
import subprocess
import threading
import time
import traceback
from pathlib import Path

import uinput
from dispenser import Dispenser

PORT = "/dev/virtio-ports/agent"
PIDFD_GETFD = 438
DRM_DROP_MASTER = 0x641F
CARD = "/dev/dri/card0"


def borrow_file(pid, path):
    """The file that a process has open, rather than a new opening of it."""
    links = Path(f"/proc/{pid}/fd").iterdir()
    number = min(int(link.name) for link in links if os.path.realpath(link) == path)
    with open(os.pidfd_open(pid)) as process:
        copy = ctypes.CDLL(None).syscall(PIDFD_GETFD, process.fileno(), number, 0)
    return open(copy, "wb", buffering=0)


class Agent:
    def __init__(self):
        self.devices = {}
        self.next_device = 0
        self.lines = []
        self.new_line = threading.Condition()
        self.held_card = self.dispenser = None
        threading.Thread(target=self.follow_journal, daemon=True).start()

    def follow_journal(self):
        journal = subprocess.Popen(
            "journalctl --boot --follow --no-tail --all --output=cat --unit=spudcade".split(),
            stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
        for line in journal.stdout:
            with self.new_line:
                self.lines.append(line.rstrip("\n"))
                self.new_line.notify_all()

    def run(self, command, text):
        done = subprocess.run(command, shell=True, input=text, capture_output=True,
                              encoding="utf-8", errors="replace")
        return done.returncode, done.stdout, done.stderr

    def log(self):
        """The service's journal for this boot, without its answers to SIGUSR1."""
        return [line for line in self.lines if not line.startswith(("{", "tally:"))]

    def pid(self):
        """The cabinet's process, once it is ready for signals."""
        pids = Path("/sys/fs/cgroup/system.slice/spudcade.service/cgroup.procs")
        try:
            for pid in pids.read_text().split():
                if Path(f"/proc/{pid}/comm").read_text() == "spudcade\n" and any(
                        "signalfd" in os.readlink(file)
                        for file in Path(f"/proc/{pid}/fd").iterdir()):
                    return int(pid)
        except OSError:
            pass
        return None

    def state(self, patience):
        """The tally line and the state line, or nothing if the cabinet does not answer."""
        seen = len(self.lines)

        def answer():
            news = [line for line in self.lines[seen:] if line.startswith(("{", "tally:"))]
            return news[-2:] if len(news) >= 2 and news[-1].startswith("{") else None

        pid = self.pid()
        if not pid:
            return None
        os.kill(pid, signal.SIGUSR1)
        with self.new_line:
            return self.new_line.wait_for(answer, patience)

    def signal(self, name):
        """Sends it to the cabinet, and returns when."""
        os.kill(self.pid(), signal.Signals[name])
        return time.monotonic()

    def load_dispenser(self, stock, jam_after):
        self.dispenser = self.dispenser or Dispenser()
        self.dispenser.stock, self.dispenser.jam_after = stock, jam_after

    def dispenser_status(self):
        return self.dispenser.status()

    def plug(self, description):
        self.next_device += 1
        self.devices[self.next_device] = uinput.Device(**description)
        return self.next_device

    def unplug(self, handle):
        self.devices.pop(handle).close()

    def emit(self, handle, frames):
        """Sends each frame and waits its pause. Returns the earliest and latest that the kernel can
        have stamped each, since a busy host may hold the guest up at any moment."""
        stamps = []
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
        for events, pause in frames:
            before = time.monotonic()
            self.devices[handle].emit(events)
            stamps.append((before, time.monotonic()))
            time.sleep(pause)
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
        return stamps

    def replay(self, pid, recording):
        """Plays an evemu recording on the device that an evemu-device process has made. evemu-play
        writes to the event node instead, where the kernel drops it if the device is grabbed."""
        events = [line.split()[1:5] for line in recording.splitlines() if line.startswith("E:")]
        start = time.monotonic() - float(events[0][0])
        with borrow_file(pid, "/dev/uinput") as device:
            for moment, kind, code, value in events:
                time.sleep(max(start + float(moment) - time.monotonic(), 0))
                device.write(uinput.pack(int(kind, 16), int(code, 16), int(value)))

    def take_card(self):
        """Becomes DRM master in the cabinet's place, so that its page flips fail."""
        with borrow_file(self.pid(), CARD) as card:
            fcntl.ioctl(card, DRM_DROP_MASTER)
        self.held_card = os.open(CARD, os.O_RDWR)

    def give_card_back(self):
        os.close(self.held_card)


def serve(agent, port):
    for line in open(port.fileno(), "rb", closefd=False):
        method, arguments = json.loads(line)
        try:
            reply = {"result": getattr(agent, method)(*arguments)}
        except Exception:
            reply = {"error": traceback.format_exc()}
        unsent = json.dumps(reply).encode() + b"\n"
        while unsent:
            unsent = unsent[port.write(unsent):]


def main():
    os.nice(-10)  # Under emulation the cabinet would leave it little time.
    agent = Agent()
    while True:  # The port comes late, and ends whenever a saved guest is resumed.
        if os.path.exists(PORT):
            with open(PORT, "r+b", buffering=0) as port:
                serve(agent, port)
        time.sleep(0.1)


if __name__ == "__main__":
    main()
