// The page's place is in its address, and what a screen shows there in the browser's history. So
// both last through a reload and Back.

import { pathOf } from "./api.js";
import { byId } from "./view.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => void} [update] Called at first, and whenever the spool or the connection has changed.
 */

let onArrival = () => {};

/** @param {(string | number)[]} parts */
export function addressOf(...parts) {
  return `#/${pathOf(...parts)}`;
}

export function currentPlace() {
  try {
    return location.hash.startsWith("#/") ? location.hash.slice(2).split("/").map(decodeURIComponent) : [""];
  } catch {
    return [""];
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  history.replaceState({ ...history.state, [key]: value }, "");
}

/**
 * @param {string} key
 * @returns {any}
 */
export function remembered(key) {
  return history.state?.[key];
}

/** @param {string} address */
export function go(address) {
  if (address === location.hash) {
    goInstead(address);
    return;
  }
  remember("scroll", byId("screen").scrollTop);
  history.pushState({ from: location.hash || addressOf() }, "", address);
  onArrival();
}

/**
 * Back does not return to the screen that this leaves.
 * @param {string} address
 */
export function goInstead(address) {
  history.replaceState({ from: remembered("from") }, "", address);
  onArrival();
}

/** @param {string} otherwise for a screen that was opened by its address */
export function goBack(otherwise) {
  if (remembered("from")) {
    history.back();
  } else {
    goInstead(otherwise);
  }
}

/** @param {() => void} listener */
export function followLinks(listener) {
  onArrival = listener;
  addEventListener("popstate", listener);
  addEventListener("click", (click) => {
    const address = /** @type {Element} */ (click.target).closest("a")?.getAttribute("href");
    if (address?.startsWith("#/") && !click.ctrlKey && !click.metaKey && !click.shiftKey) {
      click.preventDefault();
      go(address);
    }
  });
}
