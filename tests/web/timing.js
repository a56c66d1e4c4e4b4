// Times the page's main actions, from the tap to the result on the screen. It checks nothing.

import { setTimeout as pause } from "node:timers/promises";

import { visit } from "./phone.js";

/** @import { Phone } from "./phone.js" */

/**
 * In the browser: clicks, and gives the milliseconds until `done` is in the page.
 * @param {Element} control
 * @param {string} done a selector
 * @returns {Promise<number>}
 */
function timeOfClick(control, done) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (document.querySelector(done)) {
        observer.disconnect();
        resolve(performance.now() - start);
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    /** @type {HTMLElement} */ (control).click();
  });
}

/**
 * @param {Phone} phone
 * @param {Record<string, number[]>} times
 */
async function oneRound(phone, times) {
  const SHEET = ".print[aria-disabled=false]";
  /** @type {[string, string | RegExp, string][]} */
  const steps = [
    ["a child", /^Mia/, SHEET],
    ["Another", "Another", SHEET],
    ["Harder", "Harder", SHEET],
    ["Easier", "Easier", SHEET],
    ["Print", /^Print\b/, ".notice:not(.empty)"],
    ["Shape", /^Shape/, ".tiles"],
    ["Close", "Close", "body:not(:has(dialog))"],
    ["Back", "Back", ".children"],
  ];
  for (const [name, control, done] of steps) {
    await pause(200);
    (times[name] ??= []).push(await phone.control(control).evaluate(timeOfClick, done));
  }
}

for (const model of ["tm-t88v", "fa-10", "a4"]) {
  visit(model, async (phone, home) => {
    await home.addPrinter("kitchen", model);
    await home.ask("child", "add", "Mia", "--age", "6");
    await phone.open();
    /** @type {Record<string, number[]>} */
    const times = {};
    for (let round = 0; round < 21; ++round) {
      await oneRound(phone, times);
    }
    const median = (/** @type {number[]} */ all) => Math.round(all.sort((a, b) => a - b)[all.length >> 1]);
    console.log(
      model,
      Object.entries(times)
        .map(([name, all]) => `${name} ${median(all)} ms`)
        .join(", "),
    );
  });
}
