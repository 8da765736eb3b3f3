"""[system]: the time zone, Wi-Fi and SSH, from the settings file and from the service menu."""

import base64
import contextlib
import random
import sqlite3
import string
import struct
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, centre, find_widget, spudcade, strings
from image_root import ImageRoot, script
from operator_steps import Operator

PASSWORD = "tr0ub4dor&3-horse"
WIFI = f"wifi_name = The Spud\nwifi_password = {PASSWORD}"
RESTART_WIFI, STOP_WIFI = (f"{verb} wpa_supplicant@wlan0.service" for verb in ("restart", "stop"))


def public_key(kind, *sizes):
    fields = [kind.encode(), *(random.Random(size).randbytes(size) for size in sizes)]
    blob = b"".join(struct.pack(">I", len(field)) + field for field in fields)
    return f"{kind} {base64.b64encode(blob).decode()}"


KEY = public_key("ssh-ed25519", 32)


class OnImage(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = ImageRoot(self.scratch / "root")

    def check(self, lines=None):
        if lines is not None:
            self.root.ini.write_text(f"[system]\n{lines}\n")
        return spudcade("check-config", self.root.ini)

    def cabinet(self, **options):
        self.root.ini.touch()
        return Cabinet(state_dir=self.scratch / "state", config=[self.root.ini],
                       **{"image": self.root.facts} | options)

    def holders_of(self, secret):
        return {file for file in self.scratch.rglob("*") if file.is_file() and any(
            secret.encode(encoding) in file.read_bytes() for encoding in ("utf-8", "utf-16-le"))}


class FromTheFile(OnImage):
    def test_with_nothing_said_nothing_is_started_or_written(self):
        self.assertEqual(self.root.boot(""), [])
        self.assertFalse(any(file.exists() for file in (self.root.supplicant, self.root.keys,
                                                        self.root.memory)))

    def test_the_key_is_the_standards_and_only_root_has_it(self):
        self.root.boot("wifi_name = IEEE\nwifi_password = password\nwifi_country = uk")
        self.assertIn("psk=f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e\n",
                      self.root.supplicant.read_text())
        self.assertIn("country=GB\n", self.root.supplicant.read_text())
        for file in (self.root.supplicant, self.root.memory):
            self.assertEqual(file.stat().st_mode & 0o777, 0o600)

    def test_the_password_leaves_the_file_in_place_however_it_was_saved(self):
        text = f"\ufeff[System]\r\n  WiFi_\u200bPassword\u00a0= {PASSWORD} # é\r\nwifi_name=Café"
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            with self.subTest(encoding):
                self.root.ini.write_bytes(text.encode(encoding))
                before = self.root.ini.stat()
                self.root.boot()
                after = self.root.ini.stat()
                self.assertEqual((after.st_ino, after.st_size), (before.st_ino, before.st_size))
                self.assertRegex(self.root.ini.read_bytes().decode(encoding),
                                 "^\ufeff.System.\r\n  wiFi_.Password.= [*]{8} +\r\n"
                                 "wifi_name=Café$")
                self.assertEqual(self.check().stderr, "")
                self.assertEqual(self.root.boot(), [])
                self.assertEqual(self.root.network(), ("Café", PASSWORD))
        self.assertEqual(self.holders_of(PASSWORD), {self.root.memory})

    def test_passwords_as_people_type_them(self):
        seed_like = "s" + "Potato" * 4 + "1234"
        for typed, meant in (("two words here", None), ("#hash#tag#", None), ("it's;a=b\\c", None),
                             ('say "hi" to me', None), ("number #1 spud", None), (seed_like, None),
                             ("pässwörd", None), ('" spaces "', " spaces "),
                             ("'a #b \"c\" ;d'", 'a #b "c" ;d'), ("“curled up”", "curled up"),
                             ("password1  # on the router", "password1")):
            with self.subTest(typed):
                checked = self.check(f"wifi_name = 'Joe\"s #bar '\nwifi_password = {typed}")
                self.assertEqual(checked.stderr, "")
                self.assertNotIn(meant or typed, checked.stdout)
                self.root.boot()
                self.assertEqual(self.root.network(), ('Joe"s #bar ', meant or typed))

    def test_a_doubtful_password_is_reported_unquoted_and_changes_nothing(self):
        self.root.boot(WIFI)
        for line, cause in (("wifi_password = zq7x", "8 to 63"),
                            ("wifi_password = " + "zq7x" * 16, "8 to 63"),
                            ("wifi_password = my own #zq7x", "in quotes"),
                            ("wifi_password = ;zq7xzq7xzq7x", "in quotes"),
                            ("wifi_pasword = zq7xzq7x", "nearest is 'wifi_password'"),
                            ("wifi_password zq7xzq7x=1", "unknown key"),
                            ("wifi_password zq7xzq7x", "expected 'key = value'")):
            with self.subTest(line):
                checked = self.check(f"wifi_name = Another\n{line}")
                self.assertRegex(checked.stderr, f"spudcade.ini:3: .*{cause}")
                self.assertNotIn("zq7x", checked.stdout + checked.stderr)
                self.assertEqual(self.root.boot(), [])
                self.assertIn(line, self.root.ini.read_text())
                self.assertEqual(self.root.network(), ("The Spud", PASSWORD))

    def test_a_power_cut_at_any_byte_of_the_erasure_loses_nothing(self):
        self.root.boot(WIFI)
        erased, chance = self.root.ini.read_bytes(), random.Random(1)
        typed = f"[system]\n{WIFI}\n".encode()
        marked, blank = (text.replace(b"wifi_pass", b"#ifi_pass") for text in (typed, erased))
        torn = [bytes(map(chance.choice, zip(marked, blank))) for _ in range(12)]
        for left in (typed, marked, *torn, blank):
            self.root.ini.write_bytes(left)
            self.root.boot()
            self.assertEqual((self.root.network(), self.root.ini.read_bytes()),
                             (("The Spud", PASSWORD), erased))

    def test_the_password_stays_until_it_is_held_for_good(self):
        (self.root.facts / "data-fault").touch()
        self.assertEqual(self.root.boot(WIFI), [RESTART_WIFI])
        (self.root.facts / "data-fault").unlink()
        self.root.memory.unlink()
        self.root.memory.with_suffix(".part").mkdir()
        self.root.boot()
        self.assertIn(PASSWORD, self.root.ini.read_text())
        self.assertNotIn(PASSWORD.encode(), self.root.log)

    def test_a_card_that_will_not_give_it_up_is_a_fault(self):
        script(self.root.with_boot, "exit 1")
        self.root.boot(WIFI)
        with self.cabinet() as cabinet:
            self.assertRegex(cabinet.state()["faults"][0], "cannot be taken out of spudcade.ini")

    def test_later_edits(self):
        self.assertEqual(self.root.boot(WIFI), ["with-boot", RESTART_WIFI])
        self.root.boot("wifi_name = The Spud")
        self.assertEqual(self.root.network(), ("The Spud", PASSWORD))
        self.root.boot("wifi_name = Spelt Right\nwifi_password = ********")
        self.assertEqual(self.root.network(), ("Spelt Right", PASSWORD))
        self.root.boot("wifi_name = Spelt Right\nwifi_password = a new one\nwifi_password = ****")
        self.assertEqual(self.root.network(), ("Spelt Right", "a new one"))
        self.root.boot("wifi_name = Open House")
        self.assertIn("key_mgmt=NONE", self.root.supplicant.read_text())
        self.assertEqual((self.root.boot(""), self.root.network()), ([STOP_WIFI], None))

    def test_asterisks_on_a_new_card_ask_for_the_password(self):
        self.assertEqual(self.root.boot("wifi_name = The Spud\nwifi_password = ********"), [])
        with self.cabinet() as cabinet:
            self.assertRegex(cabinet.state()["faults"][0], "type it again")

    def test_ssh_keys_come_and_go(self):
        longest = public_key("ssh-rsa", 3, 2049)
        self.assertEqual(self.check(f"ssh_key = {KEY} me@home\nssh_key = \"{longest}\"").stderr, "")
        self.assertEqual(self.root.boot(), ["restart ssh.service"])
        self.assertEqual(self.root.keys.read_text(), f"{KEY}\n{longest}\n")
        self.assertEqual(self.root.boot(), [])
        self.assertEqual(self.root.boot(""), ["stop ssh.service"])
        self.assertFalse(self.root.keys.exists())

    def test_what_is_no_public_key_is_refused_unquoted_and_never_backed_up(self):
        body = base64.encodebytes(random.Random(2).randbytes(400)).decode()
        private = "-----BEGIN OPENSSH {0}-----\n{1}-----END OPENSSH {0}-----".format("PRIVATE KEY",
                                                                                     body)
        for key, cause in ((KEY[:-4], "cut short"), (KEY.split()[1], "begins with"),
                           (f'command="sh" {KEY}', "begins with"),
                           (private.replace("\n", " "), "private key"), (private, "private key")):
            with self.subTest(key):
                checked = self.check(f"ssh_key = {key}\ntimezone = Paris")
                self.assertRegex(checked.stderr, f"^[^\n]*:2: [^\n]*{cause}[^\n]*\n$")
                self.assertNotIn(KEY[20:40], checked.stderr)
                self.assertNotIn(body[:10], checked.stderr)
                self.assertIn("timezone = Europe/Paris", checked.stdout)
                self.assertEqual(self.root.boot(), [])
        self.back_up()
        self.assertEqual(self.holders_of(body.split()[2]), {self.root.ini})
        self.assertIn(self.scratch / "backup.db", self.holders_of("timezone = Paris"))

    def back_up(self):
        with self.cabinet() as cabinet:
            self.assertNotIn(PASSWORD, str(cabinet.state()) + cabinet.log)
        spudcade("backup", self.scratch / "backup.db", f"--state-dir={self.scratch}/state",
                 f"--config={self.root.ini}", check=True)

    def test_no_backup_has_a_password_that_is_still_in_the_file(self):
        for encoding in ("utf-8", "utf-16"):
            self.root.ini.write_text(
                f"[system]\n{WIFI}\n;wifi_password = {PASSWORD}\nWiFi pasword: {PASSWORD}\n"
                f"wifi_\u200bpa\u200bssword = {PASSWORD}\n"
                f"[link]\nwifi_password {PASSWORD}\npassword_file = /etc/login\n", encoding)
            self.back_up()
            self.assertEqual(self.holders_of(PASSWORD), {self.root.ini})
            self.assertIn(self.scratch / "backup.db", self.holders_of("= /etc/login"))

    def test_nothing_that_goes_to_a_stick_has_the_password(self):
        stick = self.scratch / "stick"
        stick.mkdir()
        self.check(f"{WIFI}\nssh_key = {KEY}")
        with self.cabinet(usb=stick) as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            for widgets in (("page.backup", "export", "yes"), ("backup", "yes"),
                            ("page.setup", "save", "yes")):
                for widget in widgets:
                    operator.use(widget)
                    cabinet.send("wait 10")
        self.assertTrue(list(stick.rglob("setup.ini")) and list(stick.rglob("*.db")))
        self.assertEqual(self.holders_of(PASSWORD), {self.root.ini})

    def test_a_backup_keeps_every_other_setting_as_it_is(self):
        sample = spudcade("check-config", "--sample").stdout
        self.root.ini.write_text(sample + sample.replace("\n;", "\n"))
        self.back_up()
        with contextlib.closing(sqlite3.connect(self.scratch / "backup.db")) as backup:
            self.assertEqual(backup.execute("SELECT data FROM files").fetchall(),
                             [(self.root.ini.read_bytes(),)])

    def test_another_system_is_left_alone_and_told_so(self):
        (self.root.facts / "version").unlink()
        self.root.keys.write_text("the owner's")
        self.assertEqual(self.root.boot(f"{WIFI}\nssh_key = {KEY}"), [])
        self.assertEqual((self.root.network(), self.root.keys.read_text()), (None, "the owner's"))
        with self.cabinet() as cabinet:
            self.assertRegex(cabinet.state()["faults"][0], "only to Spudcade's system image")
            Operator(cabinet).enter()
            sheets = [Operator(cabinet).use("page.cabinet")]
            sheets += [cabinet.state("click sheet.next") for _ in range(3)]
        self.assertFalse(any(find_widget(sheet, "page.wifi") for sheet in sheets))

    def test_time_zones_as_people_type_them(self):
        for typed, meant in (("europe/london", "Europe/London"), ("NEW YORK", "America/New_York"),
                             ("America/Los Angeles", "America/Los_Angeles"), ("utc", "UTC"),
                             ("US/Eastern", "America/New_York"), ("Asia/Calcutta", "Asia/Kolkata")):
            self.assertIn(f"timezone = {meant}\n", self.check(f"timezone = {typed}").stdout)
        for typed, cause in (("Europe/Londn", "nearest is Europe/London"), ("EST", "such as"),
                             ("GMT+2", "such as"), ("../../etc/passwd", "such as")):
            self.assertRegex(self.check(f"timezone = {typed}").stderr, f":2: .*{cause}")


class FromTheMenu(OnImage):
    def type(self, operator, field, text):
        """By touch, since a script cannot name every key."""
        state = operator.use(field, "clear")
        for letter in text:
            for switch in ("shift", "symbols", "shift", "accents", "shift", "accents") * 2:
                keys = [widget for widget in state["widgets"]
                        if widget["label"] == (letter.strip() or "Space")]
                if keys:
                    break
                state = operator.use(switch)
            operator.cabinet.send("tap {:.0f} {:.0f}".format(*centre(keys[0])))
        self.assertNotIn(text, str(operator.cabinet.state()) if field == "password" else "")
        return operator.use("done")

    def join(self, password):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.cabinet", "page.wifi")
            self.type(operator, "name", "Back Bar")
            self.type(operator, "password", password)
            self.type(operator, "country", "de")
            state = operator.use("join")
        self.assertNotIn(password, cabinet.log + str(state))
        return " ".join(strings(state))

    def test_any_password_can_be_typed_and_only_the_helper_keeps_it(self):
        with self.root.listening():
            for password in (f" {string.punctuation} ", string.ascii_letters + string.digits,
                             "Öl für Käse"):
                self.assertIn("Connected to Back Bar.", self.join(password))
                self.assertEqual(self.root.network(), ("Back Bar", password))
                self.assertEqual(self.holders_of(password), {self.root.memory})
        self.assertIn("country=DE", self.root.supplicant.read_text())

    def test_the_latest_edit_wins(self):
        self.root.boot(WIFI)
        with self.root.listening():
            self.join("from the menu")
            self.root.boot()
            self.assertEqual(self.root.network(), ("Back Bar", "from the menu"))
            self.root.boot(WIFI)
            self.assertEqual(self.root.network(), ("The Spud", PASSWORD))
            with self.cabinet() as cabinet:
                Operator(cabinet).enter()
                state = Operator(cabinet).use("page.cabinet", "page.wifi", "off", "yes")
        self.assertIn("Wi-Fi is off.", strings(state))
        self.root.boot()
        self.assertEqual((self.root.network(), self.holders_of(PASSWORD)), (None, set()))

    def test_a_short_password_stays_on_the_keyboard_and_a_silent_helper_is_shown(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.cabinet", "page.wifi")
            state = self.type(operator, "password", "zq7x")
            self.assertIn("Wi-Fi passwords have 8 to 63 characters", strings(state))
            self.assertTrue(find_widget(state, "done"))
        self.assertIn("the system did not answer", self.join("long enough"))

    def test_the_helper_refuses_what_is_no_network(self):
        def request(name=b"Bar", password=b"long enough", country=b""):
            return struct.pack("33s65s3s", name, password, country)
        for sent in (b"", request()[:-1], request() + b"\0", request(name=b"n" * 33),
                     request(password=b"p" * 65), request(name=b"a\nb"), request(name=b"\xff"),
                     request(password=b"a line\nmore"), request(country=b"\n}"),
                     request(country=b"GBR"), request(password=b"********")):
            done = self.root.helper("answer", input=sent, capture_output=True)
            self.assertEqual((done.returncode, self.root.take_calls()), (1, []), sent)
        self.assertEqual(self.root.helper("answer", input=request(), capture_output=True).stdout,
                         b"ok")

    def test_the_longest_request_is_taken_and_an_endless_one_is_not_read(self):
        longest = struct.pack("33s65s3s", b"n" * 32, b"p" * 63, b"GB")
        self.assertEqual(self.root.helper("answer", input=longest, capture_output=True).stdout,
                         b"ok")
        with open("/dev/zero") as endless:
            done = self.root.helper("answer", stdin=endless, capture_output=True)
        self.assertEqual((done.returncode, done.stdout), (1, b"that is no network"))
        self.assertEqual(self.root.network(), ("n" * 32, "p" * 63))

    def test_the_time_zone_is_chosen_or_typed_and_kept(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.clock", "page.zone")
            self.assertIn("21:00", strings(operator.type("system.timezone", "tokyo")))
            state = operator.use("city.less", "use")
            self.assertLessEqual({"Asia/Thimphu", "18:00"}, set(strings(state)))
            self.assertIn("Atlantic", strings(operator.use("region.more")))
        self.assertIn("timezone = Asia/Thimphu", spudcade(
            "check-config", self.root.ini, f"--state-dir={self.scratch}/state").stdout)
