"""The baker, as the build runs it."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from cabinet import PROGRAM

BAKE = Path(PROGRAM).parent / "tools" / "bake"
SIZE = 'width="10" height="8"'
DOT = '<circle r="4"/>'


class BakeTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.cache = self.root / "cache"
        self.cache.mkdir()

    def svg(self, name, size=SIZE, body=DOT):
        path = self.root / "a-game/art/play" / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{body}\n</svg>\n')
        return path

    def bake(self, *arguments):
        return subprocess.run([BAKE, *arguments], capture_output=True, text=True)

    def atlas(self, *paths):
        done = self.bake("atlas", self.root / "out.atlas", self.cache, *paths)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        return (self.root / "out.atlas").read_bytes()

    def test_an_id_depends_only_on_its_own_name(self):
        header = self.root / "ids.h"
        self.bake("ids", header, "a-game/art/play/hot-fry.svg")
        [line] = re.findall(r"#define ART_PLAY_HOT_FRY 0x[0-9A-F]{8}U", header.read_text())
        self.bake("ids", header, "x/a-game/art/card/logo.svg", "x/a-game/art/play/hot-fry.svg")
        self.assertIn(line, header.read_text())
        self.assertIn("ART_CARD_LOGO", header.read_text())

    def test_an_unchanged_header_is_not_rewritten(self):
        header = self.root / "ids.h"
        self.bake("ids", header, "a-game/art/play/fry.svg")
        before = header.stat()
        self.bake("ids", header, "a-game/art/play/fry.svg")
        self.assertEqual(header.stat().st_ino, before.st_ino)

    def test_names_that_clash_are_refused(self):
        done = self.bake("ids", self.root / "ids.h", "g/art/play/a-b.svg", "g/art/play/a_b.svg")
        self.assertEqual(done.returncode, 1)
        self.assertIn("a_b.svg: another picture has the name", done.stderr)

    def test_only_an_edited_picture_is_drawn_again(self):
        first = self.atlas(self.svg("a"), self.svg("b", body='<circle r="3"/>'))
        second = self.atlas(self.svg("a"), self.svg("b", body='<circle r="5"/>'))
        self.assertNotEqual(first, second)
        self.assertEqual(len(list(self.cache.glob("*.png"))), 3)

    def test_a_picture_is_stored_at_the_sizes_that_it_names(self):
        def baked(sizes):
            return self.atlas(self.svg("a", f'width="80" height="80" {sizes}', '<circle r="70"/>'))

        self.assertEqual(baked('data-sizes="1 0.5 0.25"'), baked(""))
        self.assertLess(len(baked('data-sizes="1"')), len(baked("")))
        self.assertLess(len(baked('data-sizes="0.5"')), len(baked('data-sizes="1"')))

    def test_baking_is_reproducible(self):
        first = self.atlas(self.svg("a"))
        for cached in self.cache.iterdir():
            cached.unlink()
        self.assertEqual(self.atlas(self.svg("a")), first)

    def test_faults_name_the_file_and_line(self):
        for size, body, message in [
            ('stroke-width="3" height="8"', DOT, ":1: <svg> needs a width"),
            ('width="100%" height="8"', DOT, ":1: width must be a plain number"),
            ('width="10"\nheight="901"', DOT, ":2: height must be a plain number from 1 to 900"),
            (SIZE, "<filter><feDropShadow/></filter>", ":2: librsvg drops feDropShadow"),
            (SIZE, '<use href="other.svg#part"/>', ":2: a picture may refer only to its own"),
            (f'{SIZE} data-sizes="2"', DOT, ":1: data-sizes must be up to 3 falling numbers"),
            (f'{SIZE} data-sizes="0.5 1"', DOT, ":1: data-sizes must be"),
            (f'{SIZE} data-sizes="1 .5 .3 .2"', DOT, ":1: data-sizes must be"),
            (f'{SIZE} data-sizes=""', DOT, ":1: data-sizes must be"),
            (SIZE, "<g>", ": rsvg-convert could not draw it"),
        ]:
            with self.subTest(message):
                path = self.svg("bad", size, body)
                done = self.bake("atlas", self.root / "out.atlas", self.cache, path)
                self.assertEqual(done.returncode, 1)
                self.assertIn(f"{path}{message}", done.stderr)
                self.assertFalse((self.root / "out.atlas").exists())
