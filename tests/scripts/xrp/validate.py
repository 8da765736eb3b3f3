"""Has the `xrpl` npm package judge what spudcade-link exports. `make xrp-validate` runs it."""

import json
import subprocess
import unittest
from pathlib import Path

from cabinet import ROOT, spudcade
from ledger import PLAYER, XRP, address_of
from stall import Stall


class Validation(Stall):
    def test_every_kind_of_export(self):
        self.owe("untagged", 1)
        self.owe("tag 0", 60 * XRP, tag=0)
        self.owe("highest tag", 10**6 * XRP, address_of("exchange"), 2**32 - 1)
        level = ROOT / "assets/mash-match/levels/world-1/01.ini"
        spudcade("shelf", "mash-match", "import", level, f"--state-dir={self.state}", check=True)
        exports = [*self.export("payouts"),
                   *self.export("mint", "--skin=1", "--copies=2", "--price=25", "--royalty=50"),
                   *self.export("mint", "--skin=3", f"--to={PLAYER}", "--uri=" + "é" * 128),
                   *self.export("mint", "--level=1", "--royalty=10", "--price=0.5")]
        self.assertEqual(len(exports), 11)
        subprocess.run(["node", Path(__file__).with_suffix(".js")], input=json.dumps(exports),
                       text=True, check=True)


if __name__ == "__main__":
    unittest.main()
