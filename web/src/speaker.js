// Keeps a little of the mixer's output queued ahead of the sound device.

// Seconds queued: the least that survives a frame, and the most that a slow machine gets.
const LEAST = 0.05;
const MOST = 0.25;

export function speaker(engine) {
  let context;
  let queuedUntil = 0; // in frames
  let lead = LEAST;

  // A page may make sound only once the player has touched it.
  const wake = () => (context ??= new AudioContext()).resume().catch(() => {});
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

  return function refill() {
    if (!context && navigator.userActivation?.hasBeenActive) wake();
    if (context?.state !== "running") return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    const ranDry = queuedUntil < now;
    lead = Math.min(MOST, Math.max(LEAST, lead + (ranDry ? 0.02 : -0.00005)));
    if (ranDry) queuedUntil = now + Math.ceil(0.02 * rate);
    const frames = now + Math.ceil(lead * rate) - queuedUntil;
    if (frames < 256) return;

    const buffer = context.createBuffer(2, frames, rate);
    const samples = engine.mix(frames, rate);
    for (const channel of [0, 1]) {
      buffer.copyToChannel(samples.subarray(channel * frames, (channel + 1) * frames), channel);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queuedUntil / rate);
    queuedUntil += frames;
  };
}
