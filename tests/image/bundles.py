"""Updates for the tests, made from an image's root by the recipe's own script."""

import shutil
import subprocess
from pathlib import Path

from cards import tool

CHECKOUT = Path(__file__).resolve().parents[2]
NEWER = "99.0.0"
PROGRAM = "usr/bin/spudcade"
VERSION_FILE = "usr/lib/spudcade-image/version"
# Most of the root, and so of the time that a guest takes to install it.
UNNEEDED = ("usr/lib/firmware", "usr/lib/*/libLLVM*", "usr/lib/*/libz3*", "usr/lib/*/libgallium*",
            "usr/lib/modules/*/kernel/drivers/net", "usr/share/fonts/*/noto")


def in_trixie(script, *arguments):
    tool(CHECKOUT / "tools/in-debian", "trixie", CHECKOUT / script, *arguments,
         stderr=subprocess.STDOUT)


def recipe(script, *arguments):
    in_trixie(f"board-config/image/{script}", *arguments)


class Bundles:
    """Each is kept for as long as the image is."""

    def __init__(self, cabinet, board):
        self.board, self.keys = board, cabinet.keys
        self.root = cabinet.images / board / "root.ext4"
        self.folder = cabinet.images / board / "bundles"
        if self.folder.exists() and self.folder.stat().st_mtime < self.root.stat().st_mtime:
            shutil.rmtree(self.folder)
        self.folder.mkdir(exist_ok=True)

    def make(self, name, fill, version=NEWER, board=None, keys=None):
        bundle, root = self.folder / f"{name}.raucb", self.folder / "root"
        if not bundle.exists():
            fill(root)
            recipe("make-bundle", root, board or self.board, version, keys or self.keys, bundle)
            root.unlink()
        return bundle

    def part_of_root(self, root, top, files, without=()):
        tree = self.folder / "files"
        shutil.rmtree(tree, ignore_errors=True)
        for path, content in (files | {VERSION_FILE: f"{NEWER}\n".encode()}).items():
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_bytes(content)
        in_trixie("tests/image/change-root", self.root, root, top, tree, *without)

    def copy_of_root(self, root, files):
        self.part_of_root(root, "/", files, UNNEEDED)

    def only_the_kernel(self, root):
        self.part_of_root(root, "/boot", {})

    def whole(self):
        return self.make("whole", lambda root: self.part_of_root(root, "/", {}))

    def working(self):
        return self.make("working", lambda root: self.copy_of_root(root, {}))

    def crashing(self):
        return self.make("crashing", lambda root: self.copy_of_root(
            root, {PROGRAM: b"#!/bin/sh\nkill -SEGV $$\n"}))

    def migrating(self):
        """Its program adds a step to the database's schema."""
        program = "build/trixie/spudcade-later"

        def fill(root):
            tool("make", "-C", CHECKOUT, "SUITE=trixie", "BUILD=build", "CFLAGS=-O2", program)
            self.copy_of_root(root, {PROGRAM: (CHECKOUT / program).read_bytes()})
        return self.make("migrating", fill)

    def panicking(self):
        """Its kernel finds no first program."""
        return self.make("panicking", self.only_the_kernel)

    def older(self):
        return self.make("older", self.only_the_kernel, version="2.0.0-202001010000")

    def for_another_board(self):
        return self.make("other-board", self.only_the_kernel, board="other")

    def by_a_stranger(self):
        recipe("make-key", self.folder / "key")
        return self.make("stranger", self.only_the_kernel, keys=self.folder / "key")

    def changed(self, name, change):
        bundle = self.folder / f"{name}.raucb"
        bundle.write_bytes(change(self.panicking().read_bytes()))
        return bundle

    def unsigned(self):
        """The signature comes last, followed by its length."""
        return self.changed("unsigned", lambda data: data[:-8 - int.from_bytes(data[-8:], "big")])

    def cut_short(self):
        return self.changed("cut-short", lambda data: data[:len(data) // 2])

    def damaged(self):
        at = 1 << 22
        return self.changed("damaged", lambda data: data[:at] + bytes([data[at] ^ 1]) +
                            data[at + 1:])
