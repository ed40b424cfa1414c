// Gamepads, and a stick and buttons for touch, which the program takes for one more gamepad.

import { supply } from "./program.js";

const touch = document.querySelector("#touch");
const stick = document.querySelector("#stick");
let [held, tapped, lean] = [0, 0, [0, 0]];

/** A frame may not be allowed to ask. */
function gamepads() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch {
    return [];
  }
}

const buttonsOf = (pad) => pad.buttons.slice(0, 16).reduce((bits, button, bit) => bits | (button.pressed << bit), 0);

export const isPadPressed = () => gamepads().some(buttonsOf);

function track(element, move, release) {
  element.onpointerdown = (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    move(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(event);
  element.onlostpointercapture = release;
  element.oncontextmenu = (event) => event.preventDefault();
}

function setLean(x, y) {
  const length = Math.max(1, Math.hypot(x, y));
  lean = [x / length, y / length];
  stick.firstElementChild.style.translate = lean.map((share) => `${share * 70}%`).join(" ");
}

export function offerTouch({ hops, has_lantern }) {
  document.querySelector("#hop").hidden = !hops;
  document.querySelector("#lantern").hidden = !has_lantern;
  addEventListener("pointerdown", (event) => (touch.hidden = event.pointerType !== "touch"), true);
  addEventListener("keydown", () => (touch.hidden = true), true);
  const leanTowards = ({ clientX, clientY }) => {
    const { x, y, width } = stick.getBoundingClientRect();
    setLean((clientX - x - width / 2) / (width / 3), (clientY - y - width / 2) / (width / 3));
  };
  track(stick, leanTowards, () => setLean(0, 0));
  for (const button of touch.querySelectorAll(".move")) {
    const bit = 1 << button.dataset.button;
    const press = (isDown) => {
      tapped |= isDown ? bit & ~held : 0;
      held = isDown ? held | bit : held & ~bit;
      button.classList.toggle("down", isDown);
    };
    track(button, () => press(true), () => press(false));
  }
}

supply({
  pad_buttons() {
    const bits = gamepads().reduce((all, pad) => all | buttonsOf(pad), held | tapped);
    tapped = 0;
    return bits;
  },
  pad_axis: (axis) => [lean, ...gamepads().map((pad) => pad.axes)].reduce((most, it) => (Math.hypot(it[0], it[1]) > Math.hypot(most[0], most[1]) ? it : most))[axis],
  pad_count: () => gamepads().length,
});
