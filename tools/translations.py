"""Makes the template, the pseudo-language and the table of shipped languages from the sources."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

TEMPLATE = Path("po/spudcade.pot")
SCREEN_MARKS = ["TR", "TR_IN:1c,2", "tr", "tr_in:1c,2", "tr_n:1,2"]
LEVEL_NOTES = {
    ("level", "name"): "A level's name, of about 22 letters. A pun is welcome.",
    ("level", "idea"): "A level's tip, of up to 96 letters.",
    ("world", "name"): "A world's name, of about 16 letters.",
}
HEADER = """Project-Id-Version: Spudcade
PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE
Last-Translator: Automatically generated
Language-Team: none
Language: {language}
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
Plural-Forms: {plurals}
"""
# As src/lang/directives.c reads them.
DIRECTIVE = re.compile(r"%%|%(?:\d+\$)?[-+#'\d.*hlzjt]*[diouxXeEfgGcsp]")
NOTED = re.compile(
    rb'/\* Translators:.*?\*/(?:[^;#]*?\b(?i:tr(?:_\w+)?)\(\s*(?:"[^"]*",\s*)?)?', re.S)
OWN_NAME = "the name of this language"
FIRST_WEEKDAY = "the first day of the week"
BLOCKED_INITIALS = "blocked initials"
PSEUDO_PATTERNS = {
    OWN_NAME: "«Pséüdó»", FIRST_WEEKDAY: "7", BLOCKED_INITIALS: "",
    "how numbers are written": "1.234,5", "the unit of a short score": "1000000",
    "how dates are written": "%d.%m.%Y", "how times of day are written": "%H:%M",
}
PSEUDO_GROWTH = 0.4
ACCENTS = str.maketrans("aeiouAEIOU", "áéîóüÁÉÎÓÜ")


@dataclass
class Entry:
    comments: list[str] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(self.parts.get(part, "") for part in ("msgctxt", "msgid", "msgid_plural"))

    def __str__(self) -> str:
        parts = [f"{name} {json.dumps(text, ensure_ascii=False)}"
                 for name, text in self.parts.items()]
        return "\n".join(self.comments + parts) + "\n"


def parse(text: str) -> list[Entry]:
    """Reads what gettext's tools write, without the header and obsolete entries."""
    entries = []
    for block in re.split(r"\n\s*\n", text):
        entry = Entry(re.findall(r"^#.*", block, re.M))
        for name, lines in re.findall(r'^(msg\S+)((?:\s*".*")+)', block, re.M):
            entry.parts[name] = "".join(map(json.loads, re.findall(r'".*"', lines)))
        entries += [entry] if entry.parts.get("msgid") else []
    return entries


def write(path: Path, entries: list[Entry], language: str, plurals: str) -> None:
    header = Entry(parts={"msgid": "", "msgstr": HEADER.format(language=language, plurals=plurals)})
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["msgcat", "--no-wrap", "-o", path, "-"], check=True, encoding="utf-8",
                   input="\n".join(map(str, [header, *entries])))


def unwrapped(noted: re.Match[bytes]) -> bytes:
    """xgettext loses a note when the formatter has moved its text to a later line."""
    return re.sub(rb"\s*\n\s*(\* )?", b" ", noted[0])


def marked(keywords: list[str]) -> list[Entry]:
    # A language's own patterns come first, and the operator's texts last.
    order = ["src/lang", "src/cabinet/time", "src/cabinet/screens", "src/games", "src/game",
             "src/ui", "src/cabinet", "src"]
    files = dict.fromkeys(path for folder in order for path in sorted(Path(folder).rglob("*.[ch]")))
    with tempfile.TemporaryDirectory() as copy:
        for path in files:
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            (copy / path).write_bytes(NOTED.sub(unwrapped, path.read_bytes()))
        return parse(subprocess.run(
            ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--add-location=file",
             "--no-wrap", "-o", "-", "-k", *(f"-k{keyword}" for keyword in keywords), *files],
            cwd=copy, check=True, encoding="utf-8", stdout=subprocess.PIPE).stdout)


def level_texts() -> list[Entry]:
    entries = []
    for path in sorted(Path("assets").glob("*/levels/**/*.ini")):
        section = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            section = line.strip("[] ") if line.startswith("[") else section
            key, _, text = map(str.strip, line.partition("="))
            if note := LEVEL_NOTES.get((section, key)):
                entries.append(Entry([f"#. {note}", f"#: {path}"], {"msgid": text, "msgstr": ""}))
    return entries


def is_format(text: str) -> bool:
    return "%" in text and "%" not in DIRECTIVE.sub("", text)


def gather() -> list[Entry]:
    messages = [Entry(entry.comments, {"msgctxt": "message", **entry.parts})
                for entry in marked(["TR_MESSAGE"])]
    entries: dict[tuple[str, ...], Entry] = {}
    for entry in marked(SCREEN_MARKS) + level_texts() + messages:
        first = entries.setdefault(entry.key[:2], entry)
        first.comments += [line for line in entry.comments if line not in first.comments]
    for entry in entries.values():
        english = entry.key[2] or entry.key[1]
        entry.comments = [line for line in entry.comments if not line.startswith("#,")]
        if "%" in english:
            entry.comments.append("#, c-format" if is_format(english) else "#, no-c-format")
    return list(entries.values())


def check_template() -> int:
    """Notes and the names of files may lag behind; texts may not."""
    wanted = {entry.key for entry in gather()}
    present = {entry.key for entry in parse(TEMPLATE.read_text(encoding="utf-8"))}
    for key in sorted(wanted ^ present):
        state = "lacks" if key in wanted else "still has"
        print(f"{TEMPLATE} {state} {key[1]!r}; run `make translations`", file=sys.stderr)
    return int(wanted != present)


def pseudo_line(line: str) -> str:
    """Doubles letters, evenly, until the line and its marks are 40% longer."""
    pieces = re.findall(f"{DIRECTIVE.pattern}|." if is_format(line) else ".", line)
    letters = [at for at, piece in enumerate(pieces) if piece.isalpha()]
    if not letters:
        return line
    for at in letters:
        pieces[at] = pieces[at].translate(ACCENTS)
    extra = round(len(pieces) * PSEUDO_GROWTH) - len("«»")
    for step in range(extra):
        at = letters[step * len(letters) // extra]
        pieces[at] += pieces[at][0]
    return f"«{''.join(pieces)}»"


def pseudo(entry: Entry) -> Entry:
    context, *texts = entry.key
    forms = [PSEUDO_PATTERNS.get(context, "\n".join(map(pseudo_line, text.split("\n"))))
             for text in texts if text]
    names = ["msgstr[0]", "msgstr[1]"] if len(forms) > 1 else ["msgstr"]
    return Entry(entry.comments, entry.parts | dict(zip(names, forms)))


def shipped_table() -> str:
    """What a cabinet knows of each shipped language without reading its file."""
    rows, initials = [], []
    for path in sorted(TEMPLATE.parent.glob("*.po")):
        code = path.stem.replace("_", "-")
        said = {entry.key[0]: entry.parts.get("msgstr")
                for entry in parse(path.read_text(encoding="utf-8"))
                if not any(re.match("#,.*fuzzy", line) for line in entry.comments)}
        texts = [json.dumps(text, ensure_ascii=False)
                 for text in (code, said.get(OWN_NAME) or code, path.name)]
        rows.append(f"{{{', '.join(texts)}, {int(said.get(FIRST_WEEKDAY) or 1) - 1}}},")
        initials += re.findall("[A-Z0-9]+", (said.get(BLOCKED_INITIALS) or "").upper())
    return (f"#define SHIPPED_LANGUAGES {' '.join(rows)}\n"
            f"#define SHIPPED_INITIALS \"{' '.join(sorted(set(initials)))}\"")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["template", "check-template", "pseudo", "table"])
    parser.add_argument("output", type=Path, nargs="?", default=TEMPLATE)
    arguments = parser.parse_args()
    if arguments.job == "check-template":
        return check_template()
    if arguments.job == "template":
        write(arguments.output, gather(), "", "nplurals=INTEGER; plural=EXPRESSION;")
    elif arguments.job == "pseudo":
        write(arguments.output, list(map(pseudo, gather())), "qps", "nplurals=2; plural=(n != 1);")
    else:
        print(shipped_table())
    return 0


if __name__ == "__main__":
    sys.exit(main())
