"""What the operator sees, and who is let in."""

import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import unittest
from contextlib import closing

from cabinet import NO_SETTINGS, PROGRAM, ROOT, spudcade
from rig import LINK_PROGRAM, Link, Rig, bot_entries, eventually, password_of, set_up_broker

COINS = {"credits.mode": "coin", "credits.currency": "GBP", "credits.coin1": "0.20"}


def await_cabinet(rig, login, **wanted):
    def look():
        row = rig.cabinets().get(login, {})
        return wanted.items() <= row.items() and row
    return eventually(look, f"{login} to be {wanted}")


class Fleet(unittest.TestCase):
    def test_it_shows_state_takings_and_faults_and_a_killed_cabinet_as_offline(self):
        jam = "The coin2 switch is jammed."
        with Rig(["crown", "pier"]) as rig:
            with rig.cabinet("crown", COINS) as crown, rig.cabinet("pier") as pier:
                crown.state(*["press coin1"] * 3, "hold coin2", "wait 400")
                pier.state()
                link = rig.link("crown")
                rig.link("pier")
                await_cabinet(rig, "pier", online=True, faults=[])
                row = await_cabinet(rig, "crown", online=True, faults=[jam])
                self.assertEqual((row["name"], row["currency"], row["period"]),
                                 ("The Crown", "GBP", {"money": 60, "plays": 0}))
                self.assertEqual(re.sub(r"\d\.\d\.\d", "1.0.0", rig.fleet().stdout), (
                    "CABINET  NAME       STATE   VERSION  TAKINGS  PLAYS  LIFETIME  TODAY\n"
                    "crown    The Crown  online  1.0.0      £0.60      0     £0.60  £0.60\n"
                    f"  ! {jam}\n"
                    "pier     The Pier   online  1.0.0      $0.00      0     $0.00  $0.00\n"
                    "\n2 of 2 online, 1 with faults\n"))
                link.kill()
                await_cabinet(rig, "crown", online=False, link=False, faults=[jam],
                              lifetime={"money": 60, "plays": 0})
                pier.kill()
                await_cabinet(rig, "pier", online=False, link=True,
                              faults=["The cabinet's program is not running."])
                self.assertRegex(rig.fleet().stdout, "(?s)£0.60 on 2027-01-01.*0 of 2 online")
                crown.kill()

    def test_a_late_will_is_put_right_and_home_assistant_is_told_where_to_look(self):
        with Rig(["crown"]) as rig, rig.cabinet("crown") as crown:
            crown.state()
            rig.link("crown")
            await_cabinet(rig, "crown", online=True)
            rig.publish("crown", "online", b'{"online":false,"link":false}')
            await_cabinet(rig, "crown", online=True)
            messages = rig.retained("operator", "#")
        entities = [body for topic, body in messages.items()
                    if re.fullmatch(r"homeassistant/(binary_)?sensor/crown/\w+/config", topic)]
        self.assertEqual(len({entity["unique_id"] for entity in entities}), 7)
        for entity in entities:
            for path in re.findall(r"value_json\.([\w.]+)", entity["value_template"]):
                value = messages[entity["state_topic"]]
                for key in path.split("."):
                    self.assertIn(key, value)
                    value = value[key]

    def test_a_link_that_cannot_write_stays_online_and_says_so(self):
        with Rig(["crown", "pier"]) as rig:
            link = rig.link("crown")
            eventually(lambda: link.query("SELECT * FROM facts"))
            with closing(sqlite3.connect(link.state_dir / "link/link.db")) as stuck:
                stuck.execute("BEGIN EXCLUSIVE")
                rig.offer("pier", [])
                eventually(lambda: "The link cannot keep its records" in rig.fleet().stdout)
            self.assertTrue(rig.cabinets()["crown"]["link"])

    def test_a_cabinets_words_cannot_steer_the_operators_terminal(self):
        with Rig(["liar"]) as rig:
            rig.publish("liar", "status", {"name": "\x1b[2J\x9b", "faults": ["a\nb", 7]})
            rig.publish("liar", "books", {"currency": "USD", "period": {"money": -1}})
            table = rig.fleet().stdout
            self.assertIsNone(rig.cabinets()["liar"]["period"])
        self.assertIn("  ! a?b\n", table)
        self.assertTrue(table.replace("\n", "").isprintable(), table)


class Access(unittest.TestCase):
    def test_a_cabinet_can_neither_write_anothers_topics_nor_read_its_books(self):
        with Rig(["crown", "pier"]) as rig, rig.cabinet("crown") as crown:
            crown.state()
            rig.link("crown")
            await_cabinet(rig, "crown", online=True)
            for leaf in "books", "scores", "online", "replays/fry-dodger/1":
                self.assertIn("Not authorized", rig.publish("pier", leaf, {}, owner="crown"))
            self.assertEqual(list(rig.retained("pier", "#")), ["spudcade/world/crown/scores"])
            self.assertEqual(rig.cabinets("pier"), {})
            self.assertEqual(rig.cabinets()["crown"]["period"], {"money": 0, "plays": 0})
            rig.link("pier", group="other").await_log("Not authorized")

    def test_wrong_credentials_are_refused_with_the_cause_and_no_password_is_logged(self):
        with Rig(["crown", "pier"]) as rig:
            set_up_broker(rig.folder / "other", "localhost")
            cases = [
                ("refuses this username and password",
                 {"password_file": rig.password_file("pier")}),
                ("certificate is not signed", {"ca_file": rig.folder / "other/ca.crt"}),
                ("certificate is not signed", {"ca_file": ""}),
                ("for another host name", {"broker": f"mqtts://127.0.0.1:{rig.port}"}),
                ("holds no certificate", {"ca_file": rig.password_file("crown")}),
                ("use mqtts://", {"broker": f"mqtt://localhost:{rig.port}"}),
                ("password_file: No such file", {"password_file": password_of("crown")}),
                ("unknown key 'password'", {"password": password_of("crown"), "broker": "none"}),
                ("the login goes in", {"broker": f"mqtts://crown:s3cret@localhost:{rig.port}"}),
            ]
            for cause, changes in cases:
                with self.subTest(cause):
                    link = rig.link("crown", **changes)
                    link.await_log(cause)
                    self.assertEqual(link.stop(), 0)
                    fleet = rig.fleet(login="crown", **changes)
                    self.assertEqual(fleet.returncode, 1)
                    self.assertIn(cause, fleet.stderr)
                    self.assertNotIn("s3cret", link.log + fleet.stderr + fleet.stdout)
                    self.assertNotIn("joined", link.log)


class Running(unittest.TestCase):
    def test_it_is_off_until_a_reload_gives_it_a_broker_and_runs_only_once(self):
        with Rig(["crown"]) as rig:
            file = rig.folder / "crown.ini"
            file.write_text("")
            link = Link("crown", rig.folder / "crown", [f"--config={file}"])
            rig.links.append(link)
            link.await_log("no broker")
            second = subprocess.run(link.command, capture_output=True, text=True)
            self.assertEqual(second.returncode, 1)
            self.assertIn("in use by another spudcade-link", second.stderr)
            file.write_text("[link]\n" + "".join(
                f"{key[len('link.'):]} = {value}\n"
                for key, value in rig.settings("crown").items() if key.startswith("link.")))
            link.process.send_signal(signal.SIGHUP)
            link.await_log("joined the group world as crown")

    def test_a_broker_that_never_answers_does_not_hold_up_a_stop(self):
        with Rig(["crown"]) as rig, socket.create_server(("127.0.0.1", 0)) as mute:
            link = rig.link("crown", broker=f"mqtts://127.0.0.1:{mute.getsockname()[1]}")
            with mute.accept()[0]:
                self.assertEqual(link.stop(), 0)

    def test_a_brokers_address_is_checked(self):
        for text, printed in [("MQTTS://Host.example/", "mqtts://Host.example:8883"),
                              ("mqtt://[::1]:7", "mqtt://[::1]:7"), ("host:1883", None),
                              ("mqtt://host:65536", None), ("mqtt://", None)]:
            done = spudcade("check-config", f"--config={NO_SETTINGS}",
                            f"--set=link.broker={text}")
            self.assertEqual(done.returncode, 0 if printed else 1, text)
            self.assertIn(f"broker = {printed or 'none'}", done.stdout)

    def test_neither_program_has_the_others_libraries(self):
        def needs(program):
            return subprocess.run(["readelf", "--dynamic", "--dyn-syms", "--wide", program],
                                  capture_output=True, text=True, check=True).stdout
        self.assertNotRegex(needs(PROGRAM),
                            r"mosquitto|libcurl|libssl|getaddrinfo|UND (bind|listen)\b")
        self.assertNotRegex(needs(LINK_PROGRAM), r"SDL|libasound|libinput")
        self.assertIn("libmosquitto", needs(LINK_PROGRAM))
        self.assertNotRegex(needs(LINK_PROGRAM), r"lib(freetype|pixman|png|jpeg|qrencode|zstd|drm)")

    def test_the_cabinet_makes_only_local_sockets_and_its_unit_allows_no_other(self):
        code = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("src/**/*.[ch]")
                       if not file.is_relative_to(ROOT / "src/link"))
        self.assertEqual(re.findall(r"\bsocket\(([^,]*)", code), ["AF_UNIX"])
        unit = (ROOT / "systemd/spudcade.service").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r"^(?:RestrictAddressFamilies|IPAddress\w+)=.*", unit, re.M),
                         ["RestrictAddressFamilies=AF_UNIX AF_NETLINK", "IPAddressDeny=any"])

    @unittest.skipUnless(os.geteuid() == 0, "only root can be another user")
    def test_as_its_own_user_it_reads_a_running_a_stopped_and_a_killed_cabinet(self):
        user, group = 64001, 64000
        with Rig(["crown", "pier"]) as rig:
            state = rig.folder / "crown"
            (state / "link").mkdir(parents=True)
            rig.folder.chmod(0o755)
            os.chown(state, 0, group)
            state.chmod(0o2750)
            os.chown(state / "link", user, group)
            # Where that user may be unable to reach the build.
            program = shutil.copy(LINK_PROGRAM, rig.folder)
            shutil.copytree(os.path.dirname(PROGRAM) + "/share", rig.folder / "share",
                            ignore=shutil.ignore_patterns("art", "sound"))
            options = [f"--config={shutil.copy(NO_SETTINGS, rig.folder)}",
                       *rig.options("crown")[1:]]
            link = Link("crown", state, options, [program], user=user, group=group, extra_groups=[])
            rig.links.append(link)
            for money, end in (20, "stop"), (40, "kill"):
                with rig.cabinet("crown", COINS) as crown:
                    crown.state("press coin1", "wait 5")
                    await_cabinet(rig, "crown", online=True, period={"money": money, "plays": 0})
                    link.kill()
                    getattr(crown, end)()
                rig.publish("crown", "books", b"")
                link.start()
                await_cabinet(rig, "crown", online=False, period={"money": money, "plays": 0})
            rig.offer("pier", bot_entries("fry-dodger", 1))
            eventually(link.world)
