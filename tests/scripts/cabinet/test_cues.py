"""When cues are played. The cue is taken out of the data, so that each request for it is logged."""

import shutil
import tempfile
import unittest
from pathlib import Path

from cabinet import PROGRAM, Cabinet
from visitor import begin, earn_points, open_menu, pause, type_keys


def requests(cabinet: Cabinet, cue: str) -> int:
    return cabinet.log.count(f"has no cue '{cue}'")


class Cues(unittest.TestCase):
    def cabinet_without(self, bank, cue):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()), "data")
        shutil.copytree(Path(PROGRAM).parent / "share", data,
                        copy_function=lambda source, copy: Path(copy).symlink_to(source))
        cues = data / bank / "sound/cues.txt"
        text = cues.read_text()
        self.assertIn(f"cue {cue} ", text)
        cues.unlink()
        cues.write_text(text.replace(f"cue {cue} ", "cue unused "))
        return self.enterContext(Cabinet(program=("env", f"SPUDCADE_DATA_DIR={data}", PROGRAM)))

    def test_a_score_chimes_once_when_it_has_counted_up_and_no_score_does_not(self):
        cabinet = self.cabinet_without("cabinet", "total")
        open_menu(cabinet)
        begin(cabinet, "mermaid-match")
        pause(cabinet)
        cabinet.send("click quit", "until result 240", "wait 200", "click back", "until menu 120")
        begin(cabinet, "mermaid-match")
        earn_points(cabinet)
        cabinet.send("click quit", "until initials 240")
        type_keys(cabinet, "AMY")
        cabinet.state("until result 120", "wait 10")
        self.assertEqual(requests(cabinet, "total"), 0)
        cabinet.state("wait 300")
        self.assertEqual(requests(cabinet, "total"), 1)

    def test_mermaid_match_warns_once_at_each_of_the_last_moves(self):
        cabinet = self.cabinet_without("mermaid-match", "few_moves")
        cabinet.send("play mermaid-match 2", "until play 120", "bot random")
        moves_seen = set()
        while (state := cabinet.state("wait 10"))["screen"] == "play":
            moves_seen.add((state["fields"]["level"], state["fields"]["moves"]))
            self.assertEqual(requests(cabinet, "few_moves"),
                             sum(1 <= moves <= 3 for _, moves in moves_seen))
        self.assertEqual(state["screen"], "lost")
