import { icon } from "./icons.js";
import { reasonInWords } from "./reasons.js";
import { whenStill } from "./taps.js";
import { byId, element } from "./view.js";
import { t } from "./words.js";

/** @typedef {{icon?: string, class?: string, name?: string}} Look `name` is for screen readers. */

let toastTimer = 0;

/**
 * Shows a message over the top of the page for a while; an empty one takes it away.
 * @param {string} message
 */
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 10_000);
}

/**
 * @param {string} label
 * @param {Look} look
 */
function faceOf(label, look) {
  return [look.icon && icon(look.icon), element("span", {}, label)];
}

/**
 * @param {string} label
 * @param {string} address
 * @param {Look} [look]
 */
export function link(label, address, look = {}) {
  const attributes = { href: address, class: `button ${look.class ?? ""}`, "aria-label": look.name };
  return element("a", attributes, ...faceOf(label, look));
}

/**
 * Unlike a disabled button, one that is not usable keeps the focus.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export function setUsable(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}

/**
 * For what needs no word from the daemon.
 * @param {string} label
 * @param {() => void} onPress
 * @param {Look} [look]
 */
export function button(label, onPress, look = {}) {
  const attributes = { type: "button", class: `button ${look.class ?? ""}`, "aria-label": look.name };
  const made = element("button", attributes, ...faceOf(label, look));
  made.addEventListener("click", () => {
    if (!made.matches("[aria-disabled=true]")) {
      onPress();
    }
  });
  return made;
}

/**
 * Shows the button as busy until the work is done and a second tap can no longer come.
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(control, work) {
  if (control.hasAttribute("aria-busy")) {
    return;
  }
  control.setAttribute("aria-busy", "true");
  toast("");
  const waiting = t("Still waiting for the maze printer…");
  const slow = setTimeout(() => !document.querySelector("dialog") && toast(waiting), 3000);
  try {
    await work();
  } catch (error) {
    toast(reasonInWords(error));
  }
  clearTimeout(slow);
  if (byId("toast").textContent === waiting) {
    toast("");
  }
  await whenStill();
  control.removeAttribute("aria-busy");
}

/**
 * For what the daemon has to do. It says why, if that fails.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {Look} [look]
 */
export function actionButton(label, work, look = {}) {
  const made = button(label, () => whileBusy(made, work), look);
  return made;
}
