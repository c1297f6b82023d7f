// The page: passes input in, and frames and sound out. The game itself is the desktop's `view`.

import sample from "../playground.lua";
import { createEditor } from "./editor.js";
import { HOME, loadEngine } from "./engine.js";
import { gamepads, listen, paste } from "./input.js";
import { speaker } from "./speaker.js";

// The script that the game has loaded, and the editor's text, which may be ahead of it.
const SCRIPT = "playground.lua";
const APPLIED = `${HOME}/mods/${SCRIPT}`;
const DRAFT = `${HOME}/draft.lua`;
// The frame has the screen's own pixels, up to this many.
const MOST_PIXELS = 1920 * 1080;
const LARGEST_FILE = 256 << 20;

const element = (id) => document.getElementById(id);
const notify = (text) => (element("notice").textContent = text);
const canvas = element("game");

function stop(error) {
  console.error(error);
  element("cover").hidden = false;
  element("progress").hidden = true;
  element("cover-text").textContent = `The game cannot run: ${error.message ?? error}. Reload the page to try again.`;
}

function offer(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function setFullscreen(on) {
  if (on) element("stage").requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

function runFrames(engine, input) {
  const pads = gamepads(input);
  const refill = speaker(engine);
  const context = canvas.getContext("2d", { alpha: false });
  const requests = {
    quit: () => notify("You can close this tab now."),
    fullscreen: setFullscreen,
    rumble: pads.rumble,
    copy: (text) => navigator.clipboard?.writeText(text).catch(() => {}),
    paste: () => navigator.clipboard?.readText().then((text) => paste(input, text), () => {}),
  };
  let last;

  function frame(now) {
    const began = performance.now();
    pads.poll();
    const update = engine.send({ update: (now - (last ?? now)) / 1000 });
    last = now;
    for (const [name, value] of update.requests) requests[name](value);

    const { clientWidth, clientHeight } = canvas;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.round(side * scale));
    const resized = width !== canvas.width || height !== canvas.height;
    const drawn = (update.draw || resized) && width > 0 && height > 0;
    if (drawn) {
      if (resized) Object.assign(canvas, { width, height });
      context.putImageData(engine.draw(width, height), 0, 0);
    }
    refill();
    if (drawn) window.pegwright.onFrame?.(performance.now() - began);
  }

  (function next() {
    requestAnimationFrame((now) => {
      try {
        frame(now);
        next();
      } catch (error) {
        stop(error);
      }
    });
  })();
}

function connectEditor(engine) {
  const { FS } = engine;
  const report = (faults, success) => {
    editor.mark(faults.filter(({ file }) => file === SCRIPT));
    const lines = faults.map(({ file, line, message }) => `${file}:${line}: ${message}`);
    element("verdict").textContent = lines.join("\n") || success;
    element("verdict").classList.toggle("failed", faults.length > 0);
    return faults.length === 0;
  };
  const apply = () => {
    FS.writeFile(APPLIED, editor.text());
    return report(engine.send("reload"), "Applied.");
  };
  const text = FS.readFile(FS.analyzePath(DRAFT).exists ? DRAFT : APPLIED, { encoding: "utf8" });
  const editor = createEditor(element("editor"), text, { apply, changed: (text) => FS.writeFile(DRAFT, text) });

  element("apply").onclick = apply;
  element("try").onclick = () => {
    if (!apply()) return;
    const refusal = engine.send({ try: "playground" });
    report([], refusal ?? "In play. This run no longer counts towards your records.");
    canvas.focus();
  };
  element("reset").onclick = () => editor.replace(sample);
  element("export").onclick = () => offer(SCRIPT, editor.text());

  // A hook can also fail long after it was applied.
  let shown;
  setInterval(() => {
    const faults = engine.send("faults");
    if (shown === (shown = JSON.stringify(faults))) return;
    if (faults.length > 0 || !element("verdict").textContent) report(faults, "Ctrl+Enter applies.");
  }, 500);
}

function connectButtons(engine, input) {
  const open = async (file) => {
    if (!file) return;
    if (file.size > LARGEST_FILE) return notify(`${file.name} is too large to be a replay or a mod.`);
    const path = `/tmp/${file.name}`;
    engine.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
    input({ file_dropped: path });
    canvas.focus();
  };
  element("open").onclick = () => element("file").click();
  element("file").onchange = ({ target }) => open(target.files[0]).finally(() => (target.value = ""));
  element("stage").ondragover = (event) => event.preventDefault();
  element("stage").ondrop = (event) => (event.preventDefault(), open(event.dataTransfer.files[0]));

  element("download").onclick = () => {
    const name = engine.send({ write_replay: "/tmp/replay" });
    if (name) offer(name, engine.FS.readFile("/tmp/replay"));
    else notify("Start a run first.");
  };
  element("share").onclick = async () => {
    const { run } = engine.send("status");
    if (!run) return notify("Start a run first.");
    const link = new URL(`?${new URLSearchParams({ seed: run.seed, mode: run.mode })}`, location).href;
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    notify(copied ? `Copied ${link}` : link);
  };
  element("fullscreen").onclick = () => (setFullscreen(true), canvas.focus());
}

async function start() {
  element("toggle").onclick = ({ target }) => {
    target.textContent = element("bench").toggleAttribute("hidden") ? "Show editor" : "Hide editor";
  };
  const engine = await loadEngine((share) => (element("progress").value = share));
  if (engine.unsaved) notify(`Nothing will be saved: ${engine.unsaved}.`);
  engine.FS.mkdirTree(`${HOME}/mods`);
  if (!engine.FS.analyzePath(APPLIED).exists) engine.FS.writeFile(APPLIED, sample);

  const query = new URLSearchParams(location.search);
  const refusal = engine.send({ start: { home: HOME, seed: query.get("seed"), mode: query.get("mode") } });
  // Without its seed, the page offers to continue the run when it is reloaded, and does not restart it.
  history.replaceState(null, "", location.pathname);
  if (refusal) throw new Error(refusal);

  const input = (input) => engine.send({ input });
  // For the console and for tests. `onFrame`, if set, gets the milliseconds that each drawn frame took.
  window.pegwright = { status: () => engine.send("status"), saved: engine.saved };
  listen(canvas, input);
  connectEditor(engine);
  connectButtons(engine, input);
  runFrames(engine, input);
  for (const button of document.querySelectorAll("button")) button.disabled = false;
  element("cover").hidden = true;
  canvas.focus();
}

start().catch(stop);
