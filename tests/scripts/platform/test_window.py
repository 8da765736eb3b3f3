"""The cabinet in a desktop window, on an X server of the test's own, with real time."""

import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
import time
import unittest

from cabinet import NO_SETTINGS, PROGRAM, centre, find_widget

PATIENCE = 60


class Window:
    def __init__(self, test, renderer):
        server = test.enterContext(subprocess.Popen(
            "Xvfb -displayfd 1 -nolisten tcp -screen 0 1000x900x24".split(),
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        test.addCleanup(server.terminate)
        self.environment = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        self.process = test.enterContext(subprocess.Popen(
            [PROGRAM, f"--config={NO_SETTINGS}", f"--set=display.renderer={renderer}",
             "--set=audio.device=null", "--state-dir",
             test.enterContext(tempfile.TemporaryDirectory())],
            env=self.environment, stderr=subprocess.PIPE, text=True))
        test.addCleanup(self.process.kill)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: list(map(self.lines.put, self.process.stderr))).start()
        self.display = self.line("display: ")
        self.line("first frame")
        self.id = self.x("search", "--name", "Spudcade").strip()
        self.x("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)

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

    def test_the_gpu_path_uses_gles2(self):
        window = Window(self, "gpu")
        self.assertIn("x11 opengles2", window.display)
        window.process.send_signal(signal.SIGINT)
        self.assertEqual(window.process.wait(PATIENCE), 0)
