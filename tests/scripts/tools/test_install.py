"""`make install` and `make uninstall`, under a DESTDIR."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from cabinet import PROGRAM, ROOT


class InstallTest(unittest.TestCase):
    def test_uninstalling_leaves_just_the_books_and_the_settings(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))

        def make(goal):
            build = os.path.relpath(Path(PROGRAM).parent, ROOT)
            return subprocess.run(["make", "--old-file=all", goal, f"BUILD={build}",
                                   f"DESTDIR={root}", "PREFIX=/usr/local"], cwd=ROOT,
                                  env={"PATH": os.environ["PATH"]}, capture_output=True, text=True)

        self.assertIn("not installed", make("uninstall").stderr)
        self.assertEqual(make("install").returncode, 0)
        kept = {root / name: name for name in ("etc/spudcade/spudcade.ini",
                                               "etc/spudcade/conf.d/own.ini",
                                               "var/lib/spudcade/spudcade.db")}
        for path, text in kept.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        self.assertEqual(make("uninstall").returncode, 0)
        self.assertEqual([path for path in root.rglob("*")
                          if not path.is_dir() and path not in kept], [])
        self.assertEqual({path: path.read_text() for path in kept}, kept)
