"""A backup is the whole cabinet; its files are private, and stay the service's own."""

import json
import os
import shutil
import sqlite3
import subprocess
import unittest
from contextlib import closing
from pathlib import Path

from cabinet import NO_SETTINGS, PROGRAM, Cabinet, spudcade, uncrashed
from operator_steps import Operator
from test_storage import StateFolder

SHARE = Path(PROGRAM).parent / "share"
EUROS = "[credits]\r\nmode = coin ; ours\r\ncurrency = EUR\r\ncoin1 = 0,50\r\nprice = 1,00\r\n"
CABINET = {
    "etc/spudcade/spudcade.ini": EUROS.encode("utf-16"),
    "etc/spudcade/conf.d/pin.ini": b"[service]\npin = 4711\n",
    "boot/firmware/spudcade.ini": b"[attract]\npicture = /boot/firmware/venue.png\n",
    "boot/firmware/venue.png": bytes(range(256)),
    "boot/firmware/it.po": b'msgid "Free play"\nmsgstr "Gratis"\n',
}


class Card:
    """A machine's own /etc, /boot and /var/lib, as folders."""

    def __init__(self, root, files):
        self.root, self.state = root, root / "var/lib/spudcade"
        for folder in "etc/spudcade/conf.d", "boot/firmware", "var/lib/spudcade":
            (root / folder).mkdir(parents=True)
        for name, content in files.items():
            (root / name).write_bytes(content)
        self.wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                        'for place in boot var/lib etc; do mount -n --bind "$0/$place" /$place'
                        ' || exit; done; exec "$@"', root]
        if subprocess.run([*self.wrapper, "true"], capture_output=True).returncode != 0:
            raise unittest.SkipTest("mounting in a private namespace is not allowed here")

    def run(self, *words):
        return uncrashed(subprocess.run([*self.wrapper, PROGRAM, *words], capture_output=True,
                                        text=True))

    def files(self):
        return {str(file.relative_to(self.root)): file.read_bytes()
                for top in ("etc", "boot") for file in (self.root / top).rglob("*")
                if file.is_file()}

    def kept(self, label):
        return sorted(file.read_bytes() for file in self.state.glob(f"{label}-settings-*/*"))


class WholeCabinet(StateFolder):
    def backup_from_the_service_menu(self):
        card = Card(self.scratch / "old", CABINET)
        (card.root / "etc/spudcade/conf.d/pin.ini").chmod(0o640)
        stick = self.scratch / "stick"
        stick.mkdir()
        with Cabinet(state_dir="/var/lib/spudcade", config=(), usb=stick,
                     program=[*card.wrapper, PROGRAM]) as cabinet:
            cabinet.send("press coin1")
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.backup", "backup", "yes")
            cabinet.state("wait 5")
        [backup] = stick.iterdir()
        return card, backup

    def test_a_blank_card_becomes_the_same_cabinet_and_loses_no_file(self):
        old, backup = self.backup_from_the_service_menu()
        own = {"etc/spudcade/spudcade.ini": b"# the package's\n",
               "etc/spudcade/conf.d/z.ini": b"[credits]\nmode = free\n"}
        new = Card(self.scratch / "new", own)
        done = new.run("restore", backup)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(new.files(), CABINET)
        self.assertEqual(new.kept("replaced"), sorted(own.values()))
        self.assertIn("removed /etc/spudcade/conf.d/z.ini", done.stderr)
        self.assertEqual((new.root / "etc/spudcade/conf.d/pin.ini").stat().st_mode & 0o777, 0o640)
        settings = new.run("check-config").stdout
        self.assertIn("currency = EUR", settings)
        self.assertEqual(settings, old.run("check-config").stdout)
        books = json.loads(new.run("books", "--json").stdout)
        self.assertEqual((books["currency"], books["lifetime"]["money"]), ("EUR", 50))

    def test_a_look_at_a_backup_elsewhere_leaves_the_machines_settings_alone(self):
        _, backup = self.backup_from_the_service_menu()
        new = Card(self.scratch / "new", {})
        self.assertEqual(new.run("restore", backup, f"--state-dir={self.folder}").returncode, 0)
        self.assertEqual(new.files(), {})
        new.state = self.folder
        self.assertEqual(new.kept("restored"), sorted(CABINET.values()))

    def test_a_backup_cannot_choose_where_root_writes(self):
        _, backup = self.backup_from_the_service_menu()
        with closing(sqlite3.connect(backup)) as database, database:
            for serial, path in enumerate(("/etc/motd", "/etc/spudcade/conf.d/../../a.ini",
                                           "/boot/firmware/config.txt", "/boot/cmdline.txt",
                                           "/boot/../etc/a.png")):
                database.execute("UPDATE files SET path = ? WHERE serial = ?", (path, serial))
        new = Card(self.scratch / "new", {})
        new.run("restore", backup)
        self.assertEqual(sorted(new.files()),
                         [f"etc/spudcade/conf.d/restored-0{number}.ini" for number in range(3)])

    def test_no_kept_file_takes_the_place_of_another(self):
        ours, backup = self.scratch / "it.po", self.scratch / "backup"
        ours.write_text("# ours")
        options = f"--config={self.scratch / 'a.ini'}", f"--state-dir={self.folder}"
        Cabinet(state_dir=self.folder).stop()
        spudcade("backup", backup, f"--config={NO_SETTINGS}", options[1], check=True)
        with closing(sqlite3.connect(backup)) as database, database:
            database.execute("DELETE FROM files")
            database.executemany("INSERT INTO files VALUES (?, ?, ?, 0, ?)", [
                (0, "/a/it.po", 3, b"# first"), (1, "/b/it.po", 3, b"# second"),
                (2, "/a/b-c.png", 1, b"picture"), (3, "/a-b/c.png", 2, b"logo")])
        spudcade("restore", backup, *options, check=True)
        self.assertEqual(sorted(file.read_text() for file in self.folder.glob("re*-settings-1/*")),
                         ["# first", "# ours", "logo", "picture"])

    def test_a_named_settings_file_is_written_and_the_old_one_kept(self):
        ours, theirs, backup = (self.scratch / name for name in ("a.ini", "b.ini", "backup"))
        ours.write_bytes(EUROS.encode())
        theirs.write_text("[credits]\nmode = free\n")
        Cabinet(state_dir=self.scratch / "a", config=[ours]).stop()
        spudcade("backup", backup, f"--config={ours}", f"--state-dir={self.scratch / 'a'}",
                 check=True)
        for _ in range(2):
            spudcade("restore", backup, f"--config={theirs}", f"--state-dir={self.folder}",
                     check=True)
        self.assertEqual(theirs.read_bytes(), ours.read_bytes())
        [kept] = self.folder.glob("replaced-settings-*/*")
        self.assertIn("free", kept.read_text())

        done = spudcade("restore", backup, f"--config={self.scratch}", f"--state-dir={self.folder}")
        self.assertEqual(done.returncode, 1)
        [unpacked] = self.folder.glob("restored-settings-1/*")
        self.assertEqual(unpacked.read_bytes(), ours.read_bytes())


class Owners(StateFolder):
    def test_nothing_stored_is_readable_by_everyone_even_if_it_was(self):
        for _ in "new", "as release 1.0 left them":
            with self.cabinet() as cabinet:
                cabinet.state("press coin1")
                files = [file for file in self.folder.rglob("*") if file.is_file()]
                self.assertEqual({file.stat().st_mode & 0o777 for file in files}, {0o640})
                cabinet.kill()
            (self.scratch / "backup").touch(0o644)
            self.command("backup", self.scratch / "backup", check=True)
            self.assertEqual((self.scratch / "backup").stat().st_mode & 0o777, 0o600)
            self.command("restore", self.scratch / "backup", check=True)
            for file in self.folder.rglob("*.db*"):
                file.chmod(0o644)

    @unittest.skipUnless(os.geteuid() == 0, "only root can be another user")
    def test_every_command_of_roots_leaves_the_service_its_files(self):
        user, group = 64001, 64000
        self.scratch.chmod(0o755)
        self.folder.mkdir(0o750)
        os.chown(self.folder, user, group)
        backup = self.scratch / "backup"
        level = shutil.copy(SHARE / "mash-match/levels/world-2/03.ini", self.scratch)
        run = ["run", "--headless=800x480", "--script=-"]
        for words in (["shelf", "mash-match", "import", level], ["books"], ["scores"], ["doctor"],
                      run, ["backup", backup], ["restore", backup], "damage", run,
                      ["shelf", "mash-match", "delete", 1]):
            if words == "damage":
                self.database.write_text("mashed")
                continue
            done = spudcade(*words, f"--config={NO_SETTINGS}", f"--state-dir={self.folder}",
                            input="press coin1\n", umask=0o077,
                            env=os.environ | {"SUDO_UID": "64002"})
            self.assertTrue(done.returncode == 0 or words == ["doctor"], done.stderr)
            found = {(status.st_uid, status.st_gid, status.st_mode & 0o666)
                     for status in map(os.stat, self.folder.rglob("*"))}
            self.assertEqual(found, {(user, group, 0o640)}, words)
        self.assertEqual(backup.stat().st_uid, 64002)
