"""One file's TOML. What the parser refuses is told with what to write instead."""

import re
import tomllib
from typing import Any

from shx_core.errors import Fault, PackError
from shx_core.packs.origins import TEXT_OR_NOTE

_TEXT_OR_NOTE = re.compile(TEXT_OR_NOTE, re.DOTALL)
_DEEPLY_NESTED = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){32}")
"""A key of many dotted parts, which the parser would follow to any depth."""
_AS_UTF_8 = "Save it again, choosing UTF-8 as the encoding."
_CURLY = 'This line has curly quotes; around text, TOML needs straight ones (").'
_UNCLOSED = (
    "This text is not closed on its line. End it with a quote, "
    'or put three (""") at each end of text that runs over several lines.'
)


def refusal(file: str, message: str, place: str = "") -> PackError:
    line = re.match(r"line (\d+)", place)
    return PackError([Fault(file, place, message).at((), int(line[1]) if line else 0)])


def decode(name: str, content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise refusal(name, f"This file is not UTF-8. {_AS_UTF_8}", f"line {line}") from error


def parse(name: str, text: str) -> dict[str, Any]:
    try:
        if not _DEEPLY_NESTED.search(_TEXT_OR_NOTE.sub("_", text)):
            return tomllib.loads(text)
    except RecursionError:
        pass
    except ValueError as error:
        problem, _, place = str(error).removesuffix(")").partition(" (at ")
        number = place.removeprefix("line ").partition(",")[0]
        line = text.split("\n")[int(number) - 1 if number.isdigit() else -1].strip(" \t\r")
        advice = _as_saved(line) or _as_written(problem, line)
        raise refusal(name, advice or f"This is not valid TOML: {problem}.", place) from error
    raise refusal(name, "This is nested too deeply. A pack needs five levels.")


def _as_saved(line: str) -> str:
    """What the program that saved it may have done."""
    bare = _TEXT_OR_NOTE.sub("", line)
    if "\0" in line:
        return f"The file looks like UTF-16. {_AS_UTF_8}"
    if "\r" in line:
        return "Its lines end as an old Mac's did. Save it again, with LF or CRLF line endings."
    if line.startswith("```"):
        return "Take out the lines of backticks, which are no part of the TOML."
    if line.startswith("{\\rtf"):
        return "The file is rich text. Save it again as plain text."
    if re.search("[“”‘’„«»]", bare) or (line.count('"') % 2 and line.endswith(("”", "“"))):
        return _CURLY
    return "This line has a no-break space; type an ordinary one." * ("\u00a0" in bare)


def _as_written(problem: str, line: str) -> str:
    bare = _TEXT_OR_NOTE.sub("_", line)
    key = line.partition("=")[0].strip()[:40]
    heading = line.startswith("[") and bare.partition("]")[0].strip("[ ")[:60]
    if problem.startswith(("Illegal character '\\n'", "Found invalid character '\\n'")):
        return _UNCLOSED
    if heading and problem.startswith("Cannot"):
        return (
            f"There is already a “{heading}” above. If it is a list, give every entry a heading "
            f"in double brackets, [[{heading}]]. If not, move these lines up to it."
        )
    if problem.startswith(("Cannot", "Duplicate")):
        return (
            f"“{key}” is set twice. Take one out, or if a new entry begins here, "
            "put a heading above it, such as [[encounter]]."
        )
    if bare.count("{") > bare.count("}"):
        return (
            "A table in { } must be all on one line. Join its lines, "
            "or give it a heading of its own, such as [encounter.challenge]."
        )
    if re.search(r",\s*}", bare):
        return "Take out the comma before the }."
    rules = {
        "Unterminated string": _UNCLOSED,
        "Unescaped": "Write a backslash twice, as \\\\.",
        "Unclosed array": "A list has a comma between its entries, and ends with ].",
        "Expected '='": 'A line is written key = "value". Begin a note with #.',
        "Expected newline": 'Put each key on a line of its own. Within text, write a quote as \\".',
        "Invalid value": f"After “{key} =”, put text in straight quotes, a number, true or false."
        * ("=" in line),
    }
    return next((advice for start, advice in rules.items() if problem.startswith(start)), "")
