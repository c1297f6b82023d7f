// The page's events as the game's `Input`.

const BUTTONS = ["left", "middle", "right"];
// In the order of the W3C's standard gamepad.
const PAD_BUTTONS = (
  "south east west north left_bumper right_bumper left_trigger right_trigger " +
  "select start left_stick right_stick up down left right"
).split(" ");
const PAD_AXES = ["left_x", "left_y", "right_x", "right_y"];
// The browser's own keys, and F2, which leaves the game because Tab is in use.
const PASSED_ON = ["F2", "F5", "F11", "F12"];
const LONGEST_PASTE = 4096;

export function listen(canvas, send) {
  const on = (type, handler, where = canvas) => where.addEventListener(type, handler, { passive: false });
  const point = (event) => {
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    send({ pointer: { x, y } });
  };
  const press = (event, down) => event.button in BUTTONS && send({ button: { button: BUTTONS[event.button], down } });

  // A finger aims while it is down, and clicks when it lifts.
  on("pointermove", point);
  on("pointerdown", (event) => {
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    point(event);
    if (event.pointerType !== "touch") press(event, true);
  });
  on("pointerup", (event) => {
    if (event.pointerType === "touch") press(event, true);
    press(event, false);
  });
  on("pointerleave", (event) => event.pointerType !== "touch" && send("pointer_left"));
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    event.preventDefault();
    send({ wheel: -event.deltaY / (event.deltaMode === event.DOM_DELTA_PIXEL ? 100 : 3) });
  });

  on("keydown", (event) => {
    if (event.code === "F2") document.querySelector("nav button:enabled").focus();
    if (PASSED_ON.includes(event.code)) return;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!shortcut) event.preventDefault();
    // The paste event follows, and brings the text without asking for permission.
    if (shortcut && event.code === "KeyV") return;
    if (!shortcut && [...event.key].length === 1) send({ text: event.key });
    if (!event.repeat) send({ key: { key: event.code, down: true } });
  });
  on("keyup", (event) => send({ key: { key: event.code, down: false } }), window);
  on("paste", (event) => document.activeElement === canvas && paste(send, event.clipboardData.getData("text")), document);

  // Moving to the editor is not leaving the game, which stays in sight.
  on("blur", () => send({ focus: false }), window);
  on("focus", () => send({ focus: true }), window);
}

export function paste(send, text) {
  send({ paste: text.slice(0, LONGEST_PASTE).toWellFormed() });
}

// Pads send no events, so `poll` compares each with how it last was.
export function gamepads(send) {
  const known = new Map();
  let inUse;
  const current = () => [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
  return {
    poll() {
      const pads = current();
      if (inUse !== undefined && !pads.some((pad) => pad.index === inUse)) {
        known.delete(inUse);
        inUse = undefined;
        send("pad_lost");
      }
      for (const pad of pads) {
        const now = [
          ...PAD_BUTTONS.map((button, i) => [pad.buttons[i]?.pressed ?? false, (down) => ({ pad: { button, down } })]),
          ...PAD_AXES.map((axis, i) => [pad.axes[i] ?? 0, (value) => ({ axis: { axis, value } })]),
        ];
        const before = known.get(pad.index) ?? [];
        for (const [i, [value, input]] of now.entries()) {
          if (Number(value) === Number(before[i]?.[0] ?? 0)) continue;
          inUse = pad.index;
          send(input(value));
        }
        known.set(pad.index, now);
      }
    },
    rumble({ strength, seconds }) {
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      const motors = current().find((pad) => pad.index === inUse)?.vibrationActuator;
      motors?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
}
