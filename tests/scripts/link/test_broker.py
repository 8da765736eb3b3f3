"""spudcade-broker. The other link tests all run on a broker that it has set up."""

import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from rig import LINK_PROGRAM, Rig, eventually, set_up_broker


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


class Broker(unittest.TestCase):
    def test_a_cabinet_added_later_gets_in_with_its_folder_and_the_others_stay(self):
        with Rig(["crown"]) as rig:
            added = set_up_broker(rig.folder, "localhost", "crown", "pier")
            self.assertIn("crown has a login already", added.stdout)
            rig.broker.send_signal(signal.SIGHUP)
            handout = rig.folder / "logins/pier"
            settings = handout / "link.ini"
            settings.write_text(settings.read_text().replace("/etc/spudcade", str(handout)))
            fleet = [LINK_PROGRAM, "fleet", f"--config={settings}"]
            eventually(lambda: subprocess.run(fleet, capture_output=True).returncode == 0)
            self.assertEqual(rig.fleet(login="crown").returncode, 0)

    def test_the_operator_watches_the_route_from_their_folder_as_it_was_made(self):
        with Rig(["crown"]) as rig:
            fleet = subprocess.run([LINK_PROGRAM, "fleet", "--config", "link.ini"], text=True,
                                   cwd=rig.folder / "logins/operator", capture_output=True)
            self.assertEqual(fleet.returncode, 0, fleet.stderr)

    def test_passwords_differ_and_only_their_owners_can_read_secrets(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            done = set_up_broker(folder, "--group", "coast", "127.0.0.1", "crown")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            passwords = {path.read_text().strip() for path in folder.glob("logins/*/link-password")}
            self.assertEqual([len(password) for password in passwords], [32, 32])
            for password in passwords:
                self.assertNotIn(password, done.stdout + (folder / "passwords").read_text())
            for secret in "ca.key", "broker.key", "passwords", "logins":
                self.assertEqual((folder / secret).stat().st_mode & 0o077, 0, secret)
            set_up_broker(folder, "127.0.0.1", "pier")
            self.assertIn("group = coast", (folder / "logins/pier/link.ini").read_text())

    def test_a_slip_is_named_and_changes_nothing(self):
        with tempfile.TemporaryDirectory() as folder:
            set_up_broker(folder, "localhost", "crown")
            before = contents(folder)
            for cause, arguments in (("another name", ["localhots", "pier"]),
                                     ("another name", ["pier"]),
                                     ("login 'the pier'", ["localhost", "quay", "the pier"]),
                                     ("login '../x'", ["localhost", "../x"]),
                                     ("login '--group'", ["localhost", "--group", "coast"]),
                                     ("up to 31", ["localhost", "p" * 32]),
                                     ("not a host name", ["mqtts://localhost"]),
                                     ("port must be", ["--port", "many", "localhost"]),
                                     ("Usage", [])):
                done = set_up_broker(folder, *arguments)
                self.assertNotEqual(done.returncode, 0, arguments)
                self.assertIn(cause, done.stderr)
                self.assertEqual(contents(folder), before)
