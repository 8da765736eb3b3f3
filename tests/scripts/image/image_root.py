"""A folder laid out as the system image, with stand-ins for the programs that would change it."""

import contextlib
import os
import socket
import subprocess
import threading
from pathlib import Path

from cabinet import CAPS, PROGRAM, uncrashed

HELPER = Path(PROGRAM).with_name("spudcade-system")
VERSION = "2.0.0-202701011200"


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class ImageRoot:
    def __init__(self, folder):
        self.folder = folder
        self.facts = folder / "run/spudcade-image"
        self.ini = folder / "boot/firmware/spudcade.ini"
        self.supplicant = folder / "etc/wpa_supplicant/wpa_supplicant-wlan0.conf"
        self.keys = folder / "etc/ssh/authorized_keys"
        self.memory = folder / "var/lib/spudcade-system/wifi"
        self.with_boot = folder / "usr/lib/spudcade-image/with-boot"
        for file in (self.facts / "version", self.ini, self.supplicant, self.keys, self.memory,
                     self.with_boot):
            file.parent.mkdir(parents=True)
        (self.facts / "version").write_text(VERSION + "\n")
        (self.facts / "compatible").write_text("spudcade-pi\n")
        script(self.with_boot, f'echo with-boot >>"{folder}/calls"; exec "$@"')
        script(folder / "systemctl", f'echo "$2 $3" >>"{folder}/calls"')
        self.environment = os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"}

    def helper(self, command, **options):
        return uncrashed(subprocess.run([*CAPS, HELPER, command, "--root", self.folder],
                                        env=self.environment, **options))

    def boot(self, lines=None):
        """With those lines under [system]. Returns what was run, and keeps what was logged."""
        if lines is not None:
            self.ini.write_text(f"[system]\n{lines}\n")
        self.log = self.helper("apply", stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
        return self.take_calls()

    def take_calls(self):
        calls = self.folder / "calls"
        calls.touch()
        lines = calls.read_text().splitlines()
        calls.unlink()
        return lines

    def network(self):
        """The name and password that wpa_supplicant has been given, or None."""
        if not self.supplicant.exists():
            return None
        said = dict(line.strip().split("=", 1) for line in self.supplicant.open() if "=" in line)
        return tuple(bytes.fromhex(said.get(key, "")).decode() for key in ("ssid", "sae_password"))

    @contextlib.contextmanager
    def listening(self):
        """As systemd does: one helper for each connection."""
        def serve():
            with contextlib.suppress(OSError):
                while True:
                    with listener.accept()[0] as peer:
                        self.helper("answer", stdin=peer, stdout=peer)
        with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
            listener.bind(str(self.facts / "wifi.socket"))
            listener.listen()
            thread = threading.Thread(target=serve)
            thread.start()
            try:
                yield
            finally:
                listener.shutdown(socket.SHUT_RDWR)
                thread.join()
