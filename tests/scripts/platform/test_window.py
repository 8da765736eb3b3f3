"""The cabinet in a desktop window, on an X server of the test's own, with real time."""

import json
import os
import queue
import signal
import struct
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

from cabinet import PROGRAM, Cabinet, centre, find_widget
from pictures import png

PATIENCE = 60
XWD_COLOUR_SIZE = 12
IN_300_MB = ("sh", "-c", 'ulimit -v 300000 && exec "$0" "$@"', PROGRAM)


class Window:
    def __init__(self, test, renderer, program=(PROGRAM,)):
        # With no script, a state directory in memory is a fault.
        self.folder = Path(test.enterContext(tempfile.TemporaryDirectory(dir="/var/tmp")))
        self.set_renderer(renderer)
        # Without -noreset it would restart, and refuse the cabinet, between two of its windows.
        server = test.enterContext(subprocess.Popen(
            [*"Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1000x900x24 -fbdir".split(),
             self.folder],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        test.addCleanup(server.terminate)
        self.environment = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        self.process = test.enterContext(subprocess.Popen(
            [*program, "--config", self.folder / "settings.ini", "--set=audio.device=null",
             "--state-dir", self.folder / "state"],
            env=self.environment, stderr=subprocess.PIPE, text=True))
        test.addCleanup(self.process.kill)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: list(map(self.lines.put, self.process.stderr))).start()
        self.display = self.line("display: ")
        self.line("first frame")
        self.take_hold()

    def set_renderer(self, renderer):
        (self.folder / "settings.ini").write_text(f"[display]\nrenderer = {renderer}\n")

    def switch_to(self, renderer):
        self.set_renderer(renderer)
        self.process.send_signal(signal.SIGHUP)
        self.display = self.line("display: ")
        self.take_hold()

    def take_hold(self):
        self.id = self.x("search", "--name", "Spudcade").strip()
        self.x("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

    def greens(self, width, height):
        """That channel of the pixels at the top left of the X server's screen."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header_size, pitch, colours = struct.unpack_from(">I44xI24xI", dump)
        pixels = dump[header_size + XWD_COLOUR_SIZE * colours:]
        return b"".join(pixels[y * pitch + 1:y * pitch + 4 * width:4] for y in range(height))

    def until_it_shows(self, wanted, width, height):
        """The two renderers differ a little at edges."""
        deadline = time.monotonic() + PATIENCE
        while (wrong := sum(abs(a - b) > 32 for a, b
                            in zip(self.greens(width, height), wanted, strict=True))
               ) > len(wanted) // 500:
            assert self.process.poll() is None, "the cabinet has stopped"
            assert time.monotonic() < deadline, f"{wrong} pixels are wrong on {self.display}"
            time.sleep(0.1)

    def still_picture(self, width, height):
        earlier, deadline = None, time.monotonic() + PATIENCE
        while (picture := self.greens(width, height)) != earlier or len(set(picture)) < 100:
            assert time.monotonic() < deadline, "the picture is blank, or never comes to rest"
            earlier = picture
            time.sleep(0.5)
        return picture

    def x(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self.environment,
                                       text=True)

    def line(self, start):
        while not (line := self.lines.get(timeout=PATIENCE)).startswith(start):
            pass
        return line

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.process.send_signal(signal.SIGUSR1)
            state = json.loads(self.line("{"))
            if state["settled"] and condition(state):
                return state
            assert time.monotonic() < deadline, state
            time.sleep(0.05)

    def until_screen(self, screen):
        return self.until(lambda state: state["screen"] == screen)

    def click(self, state, widget_id):
        self.x("mousemove", *map(round, centre(find_widget(state, widget_id))), "click", 1)


class Desktop(unittest.TestCase):
    def test_mouse_keys_resizing_and_focus(self):
        window = Window(self, "cpu")
        self.assertIn("800x480, x11 surface", window.display)
        window.click(window.until_screen("title"), "start")
        window.until_screen("menu")
        window.x("windowsize", window.id, 480, 800)
        menu = window.until(lambda state: all(centre(w)[0] < 480 for w in state["widgets"]))
        window.click(menu, "game.mash-match")
        window.click(window.until_screen("intro"), "start")
        window.until_screen("play")
        window.x("key", "Escape")
        window.until_screen("pause")
        window.x("key", "Return")
        window.until_screen("play")
        window.x("windowfocus", window.x("search", "--maxdepth", 0, "").split()[0])
        window.until_screen("pause")
        window.process.terminate()
        self.assertEqual(window.process.wait(PATIENCE), 0)

    def test_the_picture_outlasts_resizing_and_changes_of_renderer(self):
        window = Window(self, "cpu")
        window.x("key", "F2")
        window.until_screen("service")
        wide = window.still_picture(800, 480)
        # The GPU path frees its art once it is uploaded, so the next output must load it again.
        for renderer, name in (("gpu", "opengles2"), ("cpu", "surface")) * 2:
            window.switch_to(renderer)
            self.assertIn(name, window.display)
            window.until_it_shows(wide, 800, 480)
            window.x("windowsize", window.id, 700, 900)
            window.until(lambda state: any(centre(w)[1] > 480 for w in state["widgets"]))
            window.x("windowsize", window.id, 800, 480)
            window.until_it_shows(wide, 800, 480)
        window.process.terminate()
        self.assertEqual(window.process.wait(PATIENCE), 0)

    def test_the_gpu_path_uses_gles2(self):
        window = Window(self, "gpu")
        self.assertIn("x11 opengles2", window.display)
        window.process.send_signal(signal.SIGINT)
        self.assertEqual(window.process.wait(PATIENCE), 0)


class LittleAddressSpace(unittest.TestCase):
    def test_a_window_plays_with_all_its_threads_even_if_the_gpu_is_asked_for(self):
        window = Window(self, "gpu", IN_300_MB)
        self.assertIn("x11 surface", window.display)
        window.click(window.until_screen("title"), "start")
        window.click(window.until_screen("menu"), "game.spud-brawl")
        window.until_screen("intro")
        window.process.terminate()
        self.assertEqual(window.process.wait(PATIENCE), 0)

    def test_every_game_is_painted_at_the_largest_usual_size(self):
        with Cabinet("1920x1200", program=IN_300_MB) as cabinet:
            shot = Path(self.enterContext(tempfile.TemporaryDirectory())) / "shot.png"
            for game in ("mash-match", "mermaid-match", "merge-it", "fry-dodger", "spud-brawl"):
                self.assertEqual(cabinet.state(f"play {game}", f"shot {shot}")["game"], game)

    def test_a_large_picture_needs_little_memory(self):
        picture = Path(self.enterContext(tempfile.TemporaryDirectory())) / "poster.png"
        picture.write_bytes(png(8192, 4096, bytes(1025 * 4096), depth=1, kind=0))
        in_150_mb = [word.replace("300000", "150000") for word in IN_300_MB]
        with Cabinet(program=in_150_mb, settings={"attract.picture": picture}) as cabinet:
            self.assertEqual(cabinet.state("until venue 3000")["faults"], [])
