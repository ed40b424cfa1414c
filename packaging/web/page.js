// Starts the program in the page, runs its frames, and stops it when that has to be.
// miniquad's `gl.js` comes first, and gives the globals `canvas`, `gl`, `importObject`, `wasm_exports` and `wasm_memory`.

import { fetchManifest, fetchPart, openPacks } from "./fetching.js";
import { isPadPressed, offerTouch } from "./pads.js";
import { giveJson, supply, textAt } from "./program.js";
import { showSaveFiles } from "./save_files.js";
import { silence } from "./sound.js";
import { isRefused } from "./storage.js";
import { chooseLanguage, showNotice, tr } from "./words.js";

/** More pixels than this to a CSS pixel cost time, and cannot be seen. */
const FINEST_SCALE = 2;
const [RENDERER, UNMASKED_RENDERER] = [0x1f01, 0x9246];
/** In milliseconds: how long a lost context is given to come back by itself. */
const LOST_CONTEXT_WAIT = 3000;

const { dataset } = document.body;
const find = (selector) => document.querySelector(selector);
let restsUntil = 0;

function stop(message) {
  dataset.state = "stopped";
  find("#cover p").textContent = message;
  find("#again").hidden = false;
  silence();
}

function crash(error) {
  console.error(error);
  stop(tr("The game has had to stop. Your saves are as they were."));
}

const isRunning = () => ["menu", "playing"].includes(dataset.state);

function drawFrame() {
  try {
    if (isRunning()) wasm_exports.frame();
  } catch (error) {
    // Drawing comes after saving, and is bound to fail without a context.
    if (!gl.isContextLost()) crash(error);
  }
}

/** The game pauses and saves when it loses the focus, and a page that is hidden gets no frame to do it in. */
function leave() {
  if (!isRunning()) return;
  wasm_exports.focus(false);
  drawFrame();
}

function restart() {
  dataset.state = "stopped";
  location.reload();
}

function setFullScreen(isWanted) {
  if (!isWanted) return document.fullscreenElement && document.exitFullscreen();
  if (!document.fullscreenEnabled) return;
  const ask = () => document.documentElement.requestFullscreen().catch(() => {});
  // It is granted only just after a press.
  if (navigator.userActivation?.isActive ?? true) return ask();
  const waiting = new AbortController();
  for (const kind of ["keyup", "pointerup"]) addEventListener(kind, () => ask(waiting.abort()), { signal: waiting.signal });
}

function watchPage(manifest) {
  window.dpi_scale = () => Math.min(devicePixelRatio, FINEST_SCALE);
  // A driver that draws in software is known by its true name.
  const { glGetString, run_animation_loop } = importObject.env;
  const isUnmasked = () => gl.getParameter(RENDERER) === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  supply({ glGetString: (name) => glGetString(name === RENDERER && isUnmasked() ? UNMASKED_RENDERER : name) });

  supply({
    run_animation_loop(isBlocking) {
      dataset.state = "menu";
      run_animation_loop(isBlocking);
    },
  });
  window.animation = (now) => {
    if (now >= restsUntil || isPadPressed()) {
      resize(canvas, wasm_exports.resize);
      drawFrame();
    }
    if (isRunning()) requestAnimationFrame(animation);
  };
  for (const kind of ["keydown", "keyup", "pointerdown", "pointerup", "pointermove", "wheel", "resize", "focus"]) {
    addEventListener(kind, () => (restsUntil = 0), true);
  }
  // A frame gets the keys only once it has been given the focus, which a touch does not do.
  addEventListener("pointerdown", (event) => event.target.closest("button, dialog") || canvas.focus(), true);
  addEventListener("mouseup", (event) => event.target !== canvas && canvas.onmouseup?.(event));
  canvas.oncontextmenu = (event) => event.preventDefault();
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && restart());
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    window.alert = () => {};
    leave();
    stop(tr("The browser has reset its graphics. The game will start again from its save."));
    setTimeout(restart, LOST_CONTEXT_WAIT);
  });

  find("#open-files").onclick = () => showSaveFiles(manifest, restart, leave());
  find("#files").onclose = () => canvas.focus(wasm_exports.focus(true));
  find("#full-screen").hidden = !document.fullscreenEnabled;
  find("#full-screen").onclick = () => canvas.focus(setFullScreen(!document.fullscreenElement));
}

async function start() {
  find("#again").onclick = restart;
  const manifest = await fetchManifest();
  chooseLanguage(manifest);
  document.title = find("h1").textContent = tr(manifest.title);
  find("#cover p").textContent = tr("Loading…");
  // Later requests get this same context. The game draws no slanted edges, and needs no depth.
  if (!canvas.getContext("webgl2", { antialias: false, depth: false })) {
    find("progress").hidden = true;
    return stop(tr("This game needs WebGL 2, which this browser has turned off or lacks."));
  }
  supply({
    // A script in the page may ask for another command, such as `replay`.
    program_arguments: () => giveJson(["lanternwake", ...(window.programArguments ?? ["--data-dir", manifest.storage])]),
    browser_languages: () => giveJson(navigator.languages),
    print_line: (text, length, isError) => console[isError ? "warn" : "log"](textAt(text, length).trimEnd()),
    show_failure: (text, length) => stop(textAt(text, length)),
    milliseconds: () => performance.now(),
    rest_for: (milliseconds) => (restsUntil = performance.now() + milliseconds),
    set_full_screen: setFullScreen,
    set_playing(isPlaying) {
      const state = isPlaying ? "playing" : "menu";
      if (isRunning() && dataset.state !== state) dataset.state = state;
    },
  });
  watchPage(manifest);
  offerTouch(manifest);
  const compiled = fetchPart(manifest.program, { isZipped: true }).then((bytes) => WebAssembly.compile(bytes));
  const [program] = await Promise.all([compiled, openPacks(manifest.packs)]);
  // The zip crate links wasm-bindgen, for encryption that the game does not use.
  for (const { module, name } of WebAssembly.Module.imports(program).filter((it) => it.module.startsWith("__wbindgen"))) {
    (importObject[module] ??= {})[name] = () => crash(`${name} was called`);
  }
  const { exports } = await WebAssembly.instantiate(program, importObject);
  [wasm_exports, wasm_memory] = [exports, exports.memory];
  exports.main();
  if (isRefused()) {
    showNotice("This browser lets the page store nothing, so the game cannot be saved.");
    addEventListener("keydown", () => setTimeout(showNotice, 5000), { once: true });
    addEventListener("pointerdown", () => setTimeout(showNotice, 5000), { once: true });
  }
}

start().catch(crash);
