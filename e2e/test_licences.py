"""The built site's licences.txt covers all that it ships. These tests need no browser."""

import json
import re
import tomllib

import pytest

from tools.environment import DIST, ROOT

WASM_LIBRARIES = {
    *("Pyodide", "CPython", "Emscripten", "musl", "dlmalloc", "libffi", "hiwire", "zlib", "bzip2"),
    *("liblzma", "Zstandard", "SQLite", "Expat", "libmpdec", "HACL*", "mimalloc", "dtoa"),
    *("Mersenne Twister", "SipHash", "Unicode Character Database"),
    "LLVM libc++, libc++abi, libunwind and compiler-rt",
}


@pytest.fixture(scope="module")
def sections():
    """Each section's SPDX expression and text, by its name."""
    whole = (DIST / "site/licences.txt").read_bytes().decode()
    assert "\r" not in whole
    found = {}
    for section in whole.split(f"\n{'=' * 78}\n"):
        parts = re.fullmatch(r"([^\n(]+) \(([^\n]+)\)\n\n(.+)", section, re.DOTALL)
        assert parts, section[:200]
        assert parts[1] not in found
        found[parts[1]] = parts[2], parts[3]
    return found


def licences_in(expression):
    return set(re.split(r" AND | OR ", re.sub(r"[()]", "", expression)))


@pytest.mark.parametrize("part", ["core", "donkey"])
def test_every_package_inside_pyscript_has_a_section(sections, part):
    [source_map] = (ROOT / "node_modules/@pyscript/core/dist").glob(f"{part}-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    packages = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert packages
    assert {"@pyscript/core", *packages} <= sections.keys()


def test_what_the_page_and_its_service_worker_bundle_has_a_section(sections):
    # workbox-strategies is bundled only because workbox-precaching imports it.
    assert {"@fontsource/alegreya", "lit-html", "workbox-strategies"} <= sections.keys()


def test_the_libraries_in_the_wasm_are_named(sections):
    assert sections.keys() >= WASM_LIBRARIES


def test_the_code_in_pyodides_scripts_and_micropip_is_named(sections):
    assert {"MiniLZ4", "stackframe", "error-stack-parser"} <= sections.keys()
    assert {"micropip", "packaging", "mousebender"} <= sections.keys()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        ("CPython", "8. By copying, installing or otherwise using Python, Licensee"),
        ("Mozilla Public License 2.0", "3.2. Distribution of Executable Form"),
        ("Apache License 2.0", "END OF TERMS AND CONDITIONS"),
        ("@pyscript/core", "Copyright (c) 2022-present, PyScript Development Team"),
    ],
)
def test_long_licences_are_given_once_and_keep_their_notices(sections, name, words):
    assert [each for each, (_, text) in sections.items() if words in text] == [name]


def test_the_wheel_declares_exactly_the_licences_that_it_carries(sections):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    carried = set().union(*(licences_in(expression) for expression, _ in sections.values()))
    assert carried == licences_in(project["license"])
