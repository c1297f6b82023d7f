// The compiled game (bridge.rs), with its files kept in the browser's storage.

import instantiate from "bridge";

export const HOME = "/pegwright";

// Calls `progress` with the share of the download that has arrived.
async function download(progress) {
  const response = await fetch("pegwright.wasm");
  if (!response.ok) throw new Error(`pegwright.wasm could not be fetched (${response.status})`);
  let arrived = 0;
  const count = new TransformStream({
    transform(chunk, out) {
      // The build supplies WASM_BYTES: a server that compresses does not tell the whole length.
      progress((arrived += chunk.length) / WASM_BYTES);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(count)).arrayBuffer();
}

// Whether this is the only tab with the game open. Two would overwrite each other's saves.
function isOnlyTab() {
  if (!navigator.locks) return true;
  return new Promise((answer) => {
    // A tab that is being reloaded lets go a moment after its successor starts.
    const options = { signal: AbortSignal.timeout(2000) };
    navigator.locks.request(HOME, options, () => new Promise(() => answer(true))).catch(() => answer(false));
  });
}

export async function loadEngine(progress) {
  const [wasmBinary, alone] = await Promise.all([download(progress), isOnlyTab()]);
  const module = await instantiate({ wasmBinary });
  const { FS } = module;
  FS.mkdir(HOME);
  const folder = FS.mount(FS.filesystems.IDBFS, { autoPersist: alone }, HOME);
  const blocked = await new Promise((done) => FS.syncfs(true, done));

  return {
    FS,
    // Why nothing will be saved, if that is so.
    unsaved: blocked ? "this browser blocks storage" : !alone && "the game is open in another tab",
    // Whether every write has reached the storage.
    saved: () => !folder.mount.idbPersistState,
    // Sends one of bridge.rs's `Message`s.
    send: (message) => JSON.parse(module.ccall("pegwright_send", "string", ["string"], [JSON.stringify(message)])),
    // These two give views of the game's memory, good until the next call.
    draw(width, height) {
      const start = module._pegwright_draw(width, height) >>> 0;
      return new ImageData(new Uint8ClampedArray(module.HEAPU8.buffer, start, width * height * 4), width, height);
    },
    mix(frames, rate) {
      const start = module._pegwright_mix(frames, rate) >>> 0;
      return new Float32Array(module.HEAPU8.buffer, start, frames * 2);
    },
  };
}
