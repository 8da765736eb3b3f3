"""A group and its messages at their limits and past them, as docs/limits.md states them."""

import json
import subprocess
import unittest

from cabinet import CAPS, uncrashed
from crowd import BOOKS, publish_all
from rig import LINK_PROGRAM, Rig, eventually

MOST_CABINETS = 2000
MOST_BYTES = 256 << 10


def fleet(rig):
    return uncrashed(subprocess.run([*CAPS, LINK_PROGRAM, "fleet", "--json",
                                     *rig.options("operator")], capture_output=True, text=True))


def cabinets(numbers):
    for number in numbers:
        yield f"spudcade/world/bar{number}/books", BOOKS
        yield f"spudcade/world/bar{number}/scores", {"venue": "Bar", "games": {}}


def status(size):
    """Makes a message of that size, with its topic and MQTT's header."""
    header = len("spudcade/world/crown/status") + 9
    return json.dumps({"name": str(size)}).encode().ljust(size - header)


class Limits(unittest.TestCase):
    def test_a_full_group_is_whole_and_one_more_is_reported(self):
        with Rig(["pier"]) as rig, rig.cabinet("pier") as pier:
            pier.state()
            publish_all(rig, cabinets(range(MOST_CABINETS - 1)))
            link = rig.link("pier", program=(*CAPS, LINK_PROGRAM))
            eventually(lambda: link.query("SELECT count(*) FROM peers") == [(MOST_CABINETS,)])
            done = fleet(rig)
            self.assertEqual((done.returncode, len(json.loads(done.stdout))), (0, MOST_CABINETS))
            self.assertNotIn("left out", link.log)

            publish_all(rig, cabinets([MOST_CABINETS]))
            link.await_log("bar2000 is left out: a group has at most 2000 cabinets")
            done = fleet(rig)
            self.assertEqual((done.returncode, len(json.loads(done.stdout))), (1, MOST_CABINETS))
            self.assertIn("at most 2000 cabinets", done.stderr)
            self.assertEqual(link.stop(), 0)

    def test_the_largest_message_arrives_and_no_broker_passes_on_a_larger_one(self):
        with Rig(["crown"]) as rig:
            def names_after(size):
                rig.publish("crown", "status", status(size))
                done = fleet(rig)
                self.assertEqual(done.returncode, 0, done.stderr)
                return [row["name"] for row in json.loads(done.stdout)]

            self.assertEqual(names_after(MOST_BYTES), [str(MOST_BYTES)])
            self.assertEqual(names_after(MOST_BYTES + 8), [str(MOST_BYTES)])
            rig.stop_broker()
            rig.start_broker(unlimited=True)
            self.assertEqual(names_after(MOST_BYTES), [str(MOST_BYTES)])
            self.assertEqual(names_after(MOST_BYTES + 8), [])
