// Plays the built demo in headless Chromium. `tools/test-everywhere browser` builds it and runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const [target, executablePath] = process.argv.slice(2);
const out = `${target}/browser-test`;
const sample = readFileSync(`${import.meta.dirname}/playground.lua`, "utf8");
const site = new Map(readdirSync(`${target}/web`).map((name) => [`/demo/${name}`, readFileSync(`${target}/web/${name}`)]));

const server = createServer((request, response) => {
  const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
  const type = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" }[extname(path)];
  response.writeHead(site.has(path) ? 200 : 404, type && { "content-type": type }).end(site.get(path));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${server.address().port}/demo/`;
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => (server.close(), browser.close()));

const desktop = (...args) => JSON.parse(execFileSync(`${target}/debug/pegwright`, [...args, "--json"]));

async function status(page) {
  const { screen, hash, run } = await page.evaluate(() => window.pegwright?.status() ?? {});
  return { screen, hash, ...run, drops: run?.stats.drops, mult: run?.drop.mult, score: run?.round.score };
}

const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

// A fresh browser profile, in which any error on the page fails the test.
async function visit(t, query, options = {}, prepare = () => {}) {
  const context = await browser.newContext({ viewport: { width: 1600, height: 860 }, ...options });
  const errors = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => (await context.close(), assert.deepEqual(errors, [])));
  await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(address + query);
  await page.locator("#cover").waitFor({ state: "hidden" });
  return page;
}

// Waits for a condition. It repeats `act` meanwhile, since an animation may swallow a press.
async function until(page, condition, act = () => {}) {
  for (let tries = 0; !condition(await status(page)); tries++) {
    assert(tries < 1200, `never happened: ${condition}`);
    await act();
    await page.waitForTimeout(100);
  }
}

async function boardPoint(page) {
  const box = await page.locator("#game").boundingBox();
  return [box.x + box.width * 0.53, box.y + box.height * 0.5];
}

async function playDrop(page, launch = async () => page.mouse.click(...(await boardPoint(page)))) {
  const { drops } = await status(page);
  await until(page, (now) => now.phase === "flight" || now.drops > drops, launch);
  await until(page, (now) => now.drops > drops);
  return status(page);
}

async function apply(page, text, button = "#apply") {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await page.click(button);
}

test("the whole site is under 3 MB compressed", (t) => {
  const bytes = [...site.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert(bytes < 3e6);
});

test("an edited trinket changes the score, and the run goes on after a reload", async (t) => {
  const page = await visit(t, "?seed=browser");
  assert.equal((await status(page)).seed, "browser");
  const paying = (mult) => sample.replace("mult = 2, beat = 3", `mult = ${mult}, beat = 1`);
  await apply(page, paying(0), "#try");
  assert((await status(page)).items.some(({ id }) => id === "playground:weathercock"));
  const before = await playDrop(page);
  await page.screenshot({ path: `${out}/1-drop.png` });

  await apply(page, sample.replace("game.add_mult(self.mult) end", "game.add_mult(self.mult end"));
  await page.locator(".cm-lintRange-error").first().waitFor();
  assert.match(await page.locator("#verdict").textContent(), /^playground.lua:12: /);
  await page.screenshot({ path: `${out}/2-error.png` });

  await apply(page, paying(1000));
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
  const played = await playDrop(page);
  assert(before.mult < 1000 && played.mult > 1000 && played.score > before.score + 1000, JSON.stringify([before, played]));
  await page.screenshot({ path: `${out}/3-edited.png` });

  await page.waitForFunction(() => pegwright.saved());
  await page.reload();
  await until(page, (now) => now.screen === "title");
  await page.screenshot({ path: `${out}/4-title.png` });
  await until(page, (now) => now.screen !== "title", () => page.keyboard.press("Enter"));
  assert.equal((await status(page)).hash, played.hash);
  assert.match(await page.locator(".cm-content").textContent(), /mult = 1000/);
  await page.screenshot({ path: `${out}/5-continued.png` });
});

test("replays cross to the desktop and back", async (t) => {
  const page = await visit(t, "?seed=crossing");
  await playDrop(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const file = `${out}/${download.suggestedFilename()}`;
  await download.saveAs(file);
  const mod = `${import.meta.dirname}/playground.lua`;
  assert.equal(desktop("replay", file, "--verify", "--mod", mod).diverged, null);

  desktop("bot", "--seed", "from the desktop", "--drops", "2", "--record", `${out}/desktop.replay`);
  await page.setInputFiles("#file", `${out}/desktop.replay`);
  await until(page, (now) => now.screen === "replay");
  await page.screenshot({ path: `${out}/6-replay.png` });
});

test("a finger plays a drop on a phone, with sound", async (t) => {
  const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const page = await visit(t, "?seed=touch", phone, () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.02);
      start.call(this, when);
    };
  });
  await playDrop(page, async () => page.touchscreen.tap(...(await boardPoint(page))));
  await page.waitForFunction(() => window.heard);
  await page.screenshot({ path: `${out}/7-phone.png` });
});

test("a pad plays a drop, and unplugging it pauses", async (t) => {
  const page = await visit(t, "?seed=pad", {}, () => {
    window.pads = [{ index: 0, buttons: [{ pressed: false }], axes: [0, 0] }];
    navigator.getGamepads = () => window.pads;
  });
  await playDrop(page, async () => {
    for (const pressed of [true, false]) {
      await page.evaluate((pressed) => (pads[0].buttons[0] = { pressed }), pressed);
      await frames(page);
    }
  });
  await page.evaluate(() => (window.pads = [null]));
  await until(page, (now) => now.screen === "pause");
});

test("a second tab says that it does not save", async (t) => {
  const second = await (await visit(t, "")).context().newPage();
  await second.goto(address);
  await second.getByText("the game is open in another tab").waitFor();
});

// It reports the time and sets no limit on it: that depends on the machine.
test("frames are drawn at 720p", async (t) => {
  const page = await visit(t, "?seed=timing");
  await page.addStyleTag({ content: "#stage { flex: none; width: 1280px; height: 720px }" });
  await frames(page);
  await page.evaluate(() => ((window.times = []), (pegwright.onFrame = (time) => times.push(time))));
  await playDrop(page);
  const times = (await page.evaluate(() => times)).sort((a, b) => a - b);
  assert(times.length > 10);
  const at = (share) => times[Math.floor(times.length * share)].toFixed(1);
  t.diagnostic(`work a frame over ${times.length} frames: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
});
