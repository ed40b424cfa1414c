"""Plays a site in Chromium, as a player would on a desktop and on a phone. `.ci/ship web` runs it."""

import argparse
import functools
import itertools
import json
import math
import statistics
import subprocess
import threading
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

MOST_BEFORE_TITLE = 10_000_000
SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {"viewport": {"width": 844, "height": 390}, "device_scale_factor": 2, "has_touch": True}
PHONE_RESUME = (422, 138)
PATIENCE = 90_000
# Notes what had been fetched when the program started, how long frames take, and each sound that starts.
WATCH = """
window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) { sounds++; start.apply(this, given); };
window.frameTimes = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => request((now) => {
  window.firstBytes ??= performance.getEntries().reduce((all, it) => all + (it.encodedBodySize ?? 0), 0);
  const began = performance.now();
  draw(now);
  frameTimes.push([now, performance.now() - began]);
});
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Trial:
    def __init__(self, browser: Browser, address: str, given: argparse.Namespace) -> None:
        self.browser, self.address, self.given = browser, address, given
        manifest = json.loads((given.site / "site.json").read_text(encoding="utf-8"))
        self.slot = f"{manifest['storage']}/{manifest['saves']}/slot1.json"
        self.errors: list[str] = []

    def context(self, device: dict[str, Any], script: str = "") -> BrowserContext:
        context = self.browser.new_context(**device)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WATCH + script)
        context.on("console", lambda it: self.errors.append(it.text) if it.type in ("error", "warning") else None)
        context.on("weberror", lambda it: self.errors.append(str(it.error)))
        return context

    def open(self, context: BrowserContext, state: str = "menu") -> Page:
        page = context.new_page()
        page.goto(self.address)
        page.wait_for_selector(f"body[data-state={state}]")
        return page

    def shoot(self, page: Page, name: str) -> None:
        page.screenshot(path=f"{self.given.pictures}-{name}.png")

    def stored(self, page: Page) -> dict[str, Any]:
        return dict(json.loads(page.evaluate("name => localStorage[name]", self.slot).partition("\n")[2])["data"])

    def save(self, page: Page) -> dict[str, Any]:
        """As it is when the page is left."""
        page.evaluate("dispatchEvent(new Event('pagehide')), wasm_exports.focus(true)")
        return self.stored(page)

    def desktop(self, *arguments: str | Path) -> dict[str, Any]:
        command = [self.given.game, *arguments, "--json"]
        return dict(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))

    def keys_and_saves(self) -> None:
        context = self.context(DESKTOP)
        page = self.open(context)
        settle(page)
        first = page.evaluate("firstBytes")
        assert 1_000_000 < first <= MOST_BEFORE_TITLE and page.evaluate("sounds") == 0, first
        print(f"{first:,} bytes came before the title")
        self.shoot(page, "title")
        begin(page, lambda: press(page, "Enter"))
        before = self.save(page)
        resume(page, lambda: press(page, "Escape"))
        page.evaluate("frameTimes.length = 0")
        page.keyboard.down("w")
        frames(page, 90)
        page.keyboard.up("w")
        times = page.evaluate("frameTimes")
        gaps = [after[0] - earlier[0] for earlier, after in itertools.pairwise(times)]
        print(
            f"a frame takes {statistics.median(it[1] for it in times):.1f} ms, one in {statistics.median(gaps):.1f} ms"
        )
        self.shoot(page, "walked")
        assert page.evaluate("sounds") > 0, "nothing was heard"

        page.reload()
        page.wait_for_selector("body[data-state=menu]")
        walked = self.stored(page)
        assert math.dist(place_in(walked), place_in(before)) > 1, "the keys did not walk"
        resume(page, lambda: press(page, "Enter"))
        continued = self.save(page)
        assert math.dist(place_in(continued), place_in(walked)) < 1 and continued["ticks"] > walked["ticks"]

        page.click("#open-files")
        self.shoot(page, "files")
        with page.expect_download() as download:
            page.click("#files tr:first-child td:nth-child(2) button")
        file = Path(f"{self.given.pictures}-{download.value.suggested_filename}")
        download.value.save_as(file)
        script = file.with_suffix(".txt")
        script.write_text(f"load {file.name}\n", encoding="utf-8")
        assert abs(self.desktop("replay", script)["game_seconds"] - continued["ticks"] / 60) < 1
        page.set_input_files("#files tr:nth-child(2) input", script)
        page.wait_for_selector("#files p:not(:empty)")
        with page.expect_navigation():
            page.set_input_files("#files tr:nth-child(2) input", file)
        assert file.read_text(encoding="utf-8") in page.evaluate(
            "name => localStorage[name]", self.slot.replace("1.json", "2.json")
        )
        context.close()

    def two_tabs(self) -> None:
        context = self.context({"viewport": {"width": 640, "height": 480}})
        first = self.open(context)
        begin(first, lambda: press(first, "Enter"))
        self.save(first)
        second = self.open(context)
        resume(second, lambda: press(second, "Enter"))
        seconds_ticks = self.save(second)["ticks"]
        second.close()
        newest = self.stored(first)
        assert newest["ticks"] >= seconds_ticks
        resume(first, lambda: press(first, "Escape"))
        frames(first, 30)
        assert self.save(first) == newest, "the first tab wrote over the second's save"
        frames(first, 20)
        self.shoot(first, "two-tabs")
        context.close()

    def touch(self) -> None:
        context = self.context(PHONE)
        page = self.open(context)
        settle(page)
        self.shoot(page, "phone-title")
        begin(page, lambda: press(page, "Enter"))
        places = [place_in(self.save(page))]
        resume(page, lambda: press(page, "Escape"))
        page.touchscreen.tap(400, 90)
        frames(page, 60)
        places.append(place_in(self.save(page)))
        frames(page, 15)
        self.shoot(page, "phone-paused")
        resume(page, lambda: page.touchscreen.tap(*PHONE_RESUME))
        fingers = context.new_cdp_session(page)
        fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 120, "y": 310}]})
        frames(page, 40)
        self.shoot(page, "phone-stick")
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        places.append(place_in(self.save(page)))
        assert math.dist(*places[:2]) > 0.5 and math.dist(*places[1:]) > 0.5, places
        page.set_viewport_size({"width": 390, "height": 844})
        frames(page, 20)
        assert page.evaluate("[canvas.width, canvas.height]") == [780, 1688]
        self.shoot(page, "phone-upright")
        context.close()

    def playthrough(self) -> None:
        route: Path = self.given.route
        scripts = {
            str(it.relative_to(route.parent)): f"0\n{it.read_text('utf-8')}" for it in route.parent.rglob("*.txt")
        }
        arguments = json.dumps(["replay", route.name, "--json"])
        context = self.context(
            DESKTOP,
            f"if (location.host) Object.assign(localStorage, {json.dumps(scripts)}); programArguments = {arguments};",
        )
        page = context.new_page()
        with page.expect_console_message() as said:
            page.goto(self.address, wait_until="commit")
        in_page, on_desktop = json.loads(said.value.text), self.desktop("replay", route)
        assert in_page["finished"] and in_page == on_desktop, (in_page, on_desktop)
        print(f"the playthrough ends in state {in_page['state']} in both")
        context.close()

    def mishaps(self) -> None:
        context = self.context({"viewport": {"width": 640, "height": 480}})
        context.route("**/packs/*", lambda route: route.abort())
        page = self.open(context, "loading")
        page.wait_for_selector("#notice:visible")
        self.shoot(page, "offline")
        context.unroute("**/packs/*")
        page.wait_for_selector("body[data-state=menu]")
        begin(page, lambda: press(page, "Enter"))
        page.wait_for_selector("#notice", state="hidden")
        self.errors = [error for error in self.errors if "ERR_FAILED" not in error]

        before = self.save(page)
        resume(page, lambda: press(page, "Escape"))
        frames(page, 30)
        with page.expect_navigation():
            page.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()")
        page.wait_for_selector("body[data-state=menu]")
        assert self.save(page)["ticks"] > before["ticks"], "the lost context cost the game"
        self.errors = [error for error in self.errors if "CONTEXT_LOST" not in error]

        resume(page, lambda: press(page, "Enter"))
        kept = self.save(page)
        page.evaluate(
            "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
        )
        resume(page, lambda: press(page, "Escape"))
        assert self.save(page) == kept
        frames(page, 20)
        self.shoot(page, "storage-full")
        context.close()

        context = self.context(DESKTOP, "HTMLCanvasElement.prototype.getContext = () => null;")
        assert "WebGL" in self.open(context, "stopped").inner_text("#cover p")
        context.close()
        context = self.context(
            DESKTOP, "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } });"
        )
        framed = context.new_page()
        host = f'<link rel="icon" href="data:,"><iframe src="{self.address}" width="640" height="480"></iframe>'
        framed.route("**/host.html", lambda route: route.fulfill(body=host, content_type="text/html"))
        framed.goto(self.address + "host.html")
        assert "cannot be saved" in framed.frame_locator("iframe").locator("#notice:visible").inner_text()
        context.close()


def place_in(save: dict[str, Any]) -> list[float]:
    return list(save["afloat"][1] if save.get("afloat") else save["position"])


def frames(page: Page, count: int) -> None:
    page.wait_for_function(
        "wanted => frameTimes.length >= wanted", arg=page.evaluate("frameTimes.length") + count, polling=50
    )


def settle(page: Page) -> None:
    """Until the pictures have been fetched, and have had time to be cut."""
    frames(page, 5)
    page.wait_for_selector("progress", state="hidden")
    frames(page, 90)


def press(page: Page, key: str) -> None:
    page.keyboard.press(key)


def resume(page: Page, go_on: Callable[[], None]) -> None:
    frames(page, 15)
    go_on()
    page.wait_for_selector("body[data-state=playing]")
    settle(page)


def begin(page: Page, go_on: Callable[[], None]) -> None:
    """A new game in the first slot, past the words before it and any scene."""
    while page.get_attribute("body", "data-state") != "playing":
        frames(page, 15)
        go_on()
        frames(page, 5)
    settle(page)
    press(page, "Escape")
    frames(page, 30)
    if page.get_attribute("body", "data-state") == "menu":
        resume(page, lambda: press(page, "Escape"))


def main() -> None:
    trials = [Trial.keys_and_saves, Trial.touch, Trial.two_tabs, Trial.mishaps, Trial.playthrough]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("game", help="the same game for the desktop")
    parser.add_argument("route", type=Path, help="a script that plays it to its ending")
    parser.add_argument("pictures", help="how the screenshots' paths begin")
    parser.add_argument("--only", choices=[trial.__name__ for trial in trials], action="append")
    given = parser.parse_args()
    # From the folder above, so that the site is not at the server's root.
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=str(given.site.parent)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium", args=SOFTWARE_GL)
        trial = Trial(browser, f"http://127.0.0.1:{server.server_port}/{given.site.name}/", given)
        for step in (it for it in trials if not given.only or it.__name__ in given.only):
            step(trial)
            # The browser says this of its own screenshots.
            errors = [error for error in trial.errors if "GPU stall" not in error]
            assert not errors, errors
            print(f"{step.__name__}: passed")


if __name__ == "__main__":
    main()
