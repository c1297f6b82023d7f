// Every build plays the same runs to the same hashes, and goes on from every other's saves.
// tools/test-everywhere makes the builds, and passes their folder and a scratch folder.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { describe, it } from "node:test";
import { promisify } from "node:util";

const [target, scratch] = process.argv.slice(2);
const BUILDS = {
  "x86-64": [`${target}/release/pegwright`],
  "x86-64 debug": [`${target}/debug/pegwright`],
  "x86-64 without FMA": ["env", "GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2", `${target}/release/pegwright`],
  Arm: ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", `${target}/cross/aarch64-unknown-linux-gnu/release/pegwright`],
  WebAssembly: [process.execPath, `${target}/cross/wasm32-unknown-emscripten/release/pegwright.js`],
};
const [REFERENCE, ...OTHERS] = Object.keys(BUILDS);
const MOD = ["--mod", `${import.meta.dirname}/strain.lua`];
const roguelite = (seed) => ["--seed", `everywhere ${seed}`, "--give", "strain:strain"];
const pong = (seed) => ["--seed", `everywhere ${seed}`, "--mode", "space_pong"];

// A script error or a replay that differs gives a status other than 0, which rejects.
async function run(build, ...args) {
  const [program, ...before] = BUILDS[build];
  const { stdout } = await promisify(execFile)(program, [...before, ...args, ...MOD, "--json"]);
  return JSON.parse(stdout);
}

describe("the same everywhere", { concurrency: availableParallelism() }, () => {
  const seen = new Set();
  for (const [game, seeds] of [[roguelite, 50], [pong, 10]]) {
    for (let seed = 1; seed <= seeds; seed++) {
      it(`${game.name} ${seed}`, async () => {
        const { hash, outcome } = await run(REFERENCE, "bot", ...game(seed));
        assert.match(outcome, /^(won|lost)$/);
        assert(!seen.has(hash), "two seeds gave one hash");
        seen.add(hash);
        for (const build of OTHERS) assert.equal((await run(build, "bot", ...game(seed))).hash, hash, build);
      });
    }
  }

  for (const maker of Object.keys(BUILDS)) {
    it(`a save and a replay made on ${maker} go on everywhere`, async () => {
      const [save, replay] = [`${scratch}/${maker}.json`, `${scratch}/${maker}.replay`];
      const { hash } = await run(maker, "bot", ...roguelite(maker), "--record", replay);
      assert.equal((await run(maker, "bot", ...roguelite(maker), "--drops", "4", "--save", save)).outcome, "stopped");
      for (const build of Object.keys(BUILDS).filter((build) => build !== maker)) {
        assert.equal((await run(build, "bot", "--resume", save)).hash, hash, build);
        assert.equal((await run(build, "replay", replay, "--verify")).hash, hash, build);
      }
    });
  }
});
