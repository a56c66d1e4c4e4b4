// A thumb often taps twice where it means once. The second tap must do nothing, whatever has come
// under it meanwhile, and lists must hold still until it can no longer come.

import { pause } from "./api.js";

/** In milliseconds and in pixels. */
const ONE_GESTURE = 750;
const ONE_PLACE = 32;

/** @type {{time: number, x: number, y: number, control: ?Element}} */
let lastTap = { time: -Infinity, x: 0, y: 0, control: null };
let fingerDown = false;

/** @param {MouseEvent} click */
function controlOf(click) {
  const target = /** @type {Element} */ (click.target);
  const control = target.closest("button, a, label, input, select");
  return control instanceof HTMLLabelElement ? control.control : control;
}

/** @param {MouseEvent} click */
function repeatsLastTap(click) {
  const control = controlOf(click);
  const same = control === lastTap.control;
  if (click.timeStamp - lastTap.time > ONE_GESTURE || (same && control?.matches("input, select, [data-repeats]"))) {
    return false;
  }
  const byKeyboard = click.detail === 0;
  return byKeyboard ? same : Math.hypot(click.clientX - lastTap.x, click.clientY - lastTap.y) <= ONE_PLACE;
}

/** @param {MouseEvent} click */
function screenClick(click) {
  if (!click.isTrusted) {
    return;
  }
  if (repeatsLastTap(click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    lastTap.time = click.timeStamp;
  } else {
    lastTap = { time: click.timeStamp, x: click.clientX, y: click.clientY, control: controlOf(click) };
  }
}

export function guardTaps() {
  addEventListener("click", screenClick, true);
  addEventListener("pointerdown", () => (fingerDown = true), true);
  addEventListener("pointerup", () => (fingerDown = false), true);
  addEventListener("pointercancel", () => (fingerDown = false), true);
}

/** Returns once things may move. */
export async function whenStill() {
  const longestPress = performance.now() + 3000;
  while ((fingerDown && performance.now() < longestPress) || performance.now() - lastTap.time < ONE_GESTURE) {
    await pause(50);
  }
}
