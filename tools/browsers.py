"""Plays, reloads, goes offline, and tries a rescue, sound and the workshop, in two more browsers.

On Debian it needs the packages firefox-esr, webkit2gtk-driver, xvfb and xauth.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from marionette_driver.marionette import Marionette  # type: ignore[import-untyped]
from selenium import webdriver

import shx_core as shx
from shx_core.packs.library import built_in_names
from tools.environment import DIST, ROOT, SetupError
from tools.player import planned, serving

_PROBES = (ROOT / "tools" / "probes.js").read_text("utf-8")
_PATIENCE_S = 180
_FIREFOX_STAYS_HOME = """
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.enabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
"""
_COUNT_SOUNDS = """{
    const { prototype } = AudioScheduledSourceNode, { start } = prototype;
    window.sounds = 0;
    prototype.start = function (...given) { window.sounds++; start.apply(this, given); };
}"""
_MISTYPE = """{
    const box = document.querySelector(".listed input");
    box.value = "lose 1 health";
    box.dispatchEvent(new Event("input"));
}"""


class Driver(NamedTuple):
    name: str
    go: Callable[[str], object]
    run_async: Callable[[str], Any]
    find: Callable[[str, str], Any]

    def click(self, selector: str) -> None:
        """As a player does, so that sound may begin."""
        self.value(f"probes.shown({json.dumps(selector)}).then(() => true)")
        self.find("css selector", selector).click()

    def take(self, actions: Iterable[str]) -> None:
        for action in actions:
            _expect(self, f"probes.take('{action}').then(() => 'taken')", "taken")

    def reload(self) -> None:
        """By coming back to it, since a driver's own reload may bypass the service worker."""
        address = self.value("location.href")
        self.go("about:blank")
        self.go(address)

    def value(self, expression: str) -> Any:
        """Of JavaScript that may await, with `probes` at hand."""
        return self.run_async(
            f"""if (!window.probes) {{ {_PROBES} }}
            const {{ probes }} = window, done = arguments[arguments.length - 1];
            probes.ready.then(async () => {expression}).then(done, (why) => done(`${{why}}`));"""
        )


def main() -> None:
    for program in "firefox-esr", "WebKitWebDriver", "xvfb-run":
        if not shutil.which(program):
            raise SetupError(f"{program} was not found. {__doc__.splitlines()[-1]}")
    for browser in _firefox, _webkit:
        with browser() as driver:
            _play(driver)
            with serving(DIST) as address:
                _rescue_with_sound(driver, f"{address}site/")
                _workshop(driver, f"{address}site/")
            print(f"{driver.name}: all passed.", flush=True)


def _play(driver: Driver) -> None:
    pack = built_in_names()[0]
    game = shx.new_game(pack, seed="moss")
    actions = planned(game)

    def set_out(address: str) -> None:
        driver.go(f"{address}#pack={pack}&seed=moss")
        driver.value("probes.shown('[data-action=begin]').then((button) => button.click())")
        driver.value("probes.shown('[data-action^=move]').then(() => true)")
        driver.take(actions[:10])
        driver.reload()
        _expect(driver, "document.querySelector('.board').dataset.actions", "10")

    with serving(DIST) as address:
        set_out(f"{address}site/")
        driver.value("navigator.serviceWorker.ready.then(() => true)")
        driver.take(actions[10:20])
    driver.reload()
    driver.take(actions[20:])
    result = game.view().result
    _expect(driver, "document.querySelector('.score b').textContent", str(result and result.score))
    set_out((DIST / "understory.html").as_uri())


def _rescue_with_sound(driver: Driver, site: str) -> None:
    """A browser with no speaker makes the same sounds, and they are counted."""
    games = (shx.new_game(built_in_names()[-1], seed=f"lost {number}") for number in count())
    lost = next(game for game in games if planned(game, "no-bid") and game.view().is_lost)
    link = lost.link("rescue", note="Mind the goat.")
    driver.go(site + link)
    _expect(driver, "probes.shown('.note').then((it) => it.textContent)", "Mind the goat.")
    driver.value(_COUNT_SOUNDS)
    driver.click("[data-action=begin]")
    first, *rest = planned(shx.load_game(link))
    driver.click(f'[data-action="{first}"]')
    driver.value("""probes.shown('main[aria-busy=false] [data-actions="1"]').then(() => true)""")
    driver.take(rest)
    _expect(driver, "document.querySelector('.ending').textContent.includes('Send word')", True)
    _expect(driver, "window.sounds > 0", True)


def _workshop(driver: Driver, site: str) -> None:
    driver.go(f"{site}#packs")
    driver.click(".starts button")
    driver.value("probes.shown('dialog input').then((box) => (box.value = 'Elsewhere'))")
    driver.click("dialog .primary")
    driver.click(".outline .group")
    driver.click(".outline ul ul button")
    driver.value("probes.shown('.dials').then(() => true)")
    driver.value(_MISTYPE)
    _expect(
        driver, "probes.shown('.fault').then((it) => it.textContent.includes('health -1'))", True
    )
    driver.click(".workshop > header > [data-repeats]")
    driver.click(".tabs > :nth-child(2)")
    shown = (
        "probes.shown('.source').then((it) => it.shadowRoot.textContent.includes('[[discovery]]'))"
    )
    _expect(driver, shown, True)
    driver.click(".workshop > header > .primary")
    _expect(
        driver, "probes.shown('.leaf:has(.outfit) h1').then((it) => it.textContent)", "Elsewhere"
    )


def _expect(driver: Driver, expression: str, wanted: object) -> None:
    if (got := driver.value(expression)) != wanted:
        raise SetupError(f"{driver.name}: {expression} gave {got!r}, not {wanted!r}.")


@contextmanager
def _firefox() -> Iterator[Driver]:
    port = _free_port()
    with TemporaryDirectory() as profile:
        preferences = f'{_FIREFOX_STAYS_HOME}user_pref("marionette.port", {port});'
        (Path(profile) / "user.js").write_text(preferences)
        flags = "--headless", "--marionette", "--no-remote", "--profile", profile
        with _listening(port, "firefox-esr", *flags):
            client = Marionette("127.0.0.1", port=port)
            version = client.start_session()["browserVersion"]
            client.timeout.script = _PATIENCE_S

            def run(script: str) -> Any:
                return client.execute_async_script(script, sandbox=None)

            yield Driver(f"Firefox {version}", client.navigate, run, client.find_element)
            client.delete_session()


@contextmanager
def _webkit() -> Iterator[Driver]:
    port = _free_port()
    with _listening(port, "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as client:
            client.set_script_timeout(_PATIENCE_S)
            name = f"WebKitGTK {client.capabilities['browserVersion']}"
            yield Driver(name, client.get, client.execute_async_script, client.find_element)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _listening(port: int, *command: str) -> Iterator[None]:
    """Run a program, and all that it starts, from when it answers on its port."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True) as program:
        try:
            for _ in range(_PATIENCE_S):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(1)
            yield
        finally:
            os.killpg(program.pid, signal.SIGKILL)
