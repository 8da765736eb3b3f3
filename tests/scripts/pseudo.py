"""What must hold on a screen in the pseudo-language, where each translated text is in «marks»."""

import re

from cabinet import State, strings

BRAND = re.compile("Spudcade|Mash Match|Mermaid Match|Fry Dodger|Merge It|Spud Brawl")
# Each language is shown under its own name.
LANGUAGE_NAMES = "English Español Deutsch Français Português Brasil 日本語"
# These look like initials, but are words.
CAPITAL_WORDS = {"OK", "GO", "KO", "VS", "HP", "XP", "NEW", "MAX", "WIN", "YOU", "ON", "OFF", "NO"}
TRANSLATED = re.compile("«[^«»]*(?:»|$)")
WORD = re.compile(r"[^\W\d_]{2,}")
# A path, an address, a version or a switch's name.
CODE = re.compile(r"\S*(?:[^\W\d_][-/_.@:=]\w|[^\W\d_]\d|\d[A-Za-z]{2}\w)\S*")
# A parser's or a library's words, which tr_quotation puts beneath translated advice.
QUOTATION = re.compile("(?<=»)\n“.*”$")
LIST_GAP = re.compile("[\n·]")


def outside_marks(text: str) -> str:
    """With § for each translated text."""
    while TRANSLATED.search(text):
        text = TRANSLATED.sub("§", text)
    return text


def text_faults(text: str, own_words: set[str]) -> list[str]:
    text = QUOTATION.sub("", text)
    outside = outside_marks(text)
    escaped = [word for word in WORD.findall(CODE.sub("", BRAND.sub("", outside)))
               if word.lower() not in own_words
               and (len(word) > 3 or not word.isupper() or word in CAPITAL_WORDS)]
    if escaped:
        return [f"{text!r} is not translated: {' '.join(escaped)}"]
    # A name or a whole sentence may be an argument; a word in lower case is a piece.
    has_piece = any(inner.islower() and len(inner) == 1
                    for inner in re.findall("«[^«»]* «(.)[^«» ]*»", text))
    if has_piece or any(re.search(r"§ *§", item) and not re.search(r"[.!?]» +«", text)
                        for item in LIST_GAP.split(outside)):
        return [f"{text!r} is put together from pieces"]
    return []


def pseudo_faults(state: State, own_words: str) -> list[str]:
    words = set(WORD.findall(f"{own_words} {LANGUAGE_NAMES}".lower()))
    return [fault for text in dict.fromkeys(strings(state)) for fault in text_faults(text, words)]
