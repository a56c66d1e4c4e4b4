// A parent with a phone: Chromium on the page, through a network that can be made to fail.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { chromium } from "playwright-core";

import { Household, eventually } from "./household.js";
import { Network } from "./network.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */

export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1180, height: 820 }, hasTouch: false, isMobile: false };

/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

export class Phone {
  #lastTap = { time: 0, x: 0, y: 0 };

  /**
   * @param {Page} page
   * @param {Household} home
   * @param {Network} network
   */
  constructor(page, home, network) {
    this.page = page;
    this.home = home;
    this.network = network;
  }

  link(token = this.home.token) {
    return `${this.network.origin}/#token=${token}`;
  }

  /** @param {string} [place] such as "queue" */
  async open(place) {
    await this.page.goto(this.link());
    await this.page.waitForURL(/#\/$/);
    if (place) {
      await this.page.goto(`${this.network.origin}/#/${place}`);
    }
  }

  /**
   * A button or a link, in the dialog if one is open.
   * @param {string | RegExp} name
   */
  control(name) {
    const scope = this.page.locator("dialog, body:not(:has(dialog))");
    return scope.getByRole("button", { name, exact: true }).or(scope.getByRole("link", { name, exact: true }));
  }

  /** @param {string} label */
  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /**
   * Waits until a tap there would be one of its own, and not the second half of the last.
   * @param {string | RegExp | Locator} target
   */
  async #aim(target) {
    const control = typeof target === "string" || target instanceof RegExp ? this.control(target) : target;
    await control.and(this.page.locator(":not([aria-busy], [aria-disabled=true])")).waitFor();
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    assert.ok(box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (Math.hypot(x - this.#lastTap.x, y - this.#lastTap.y) < 60) {
      await pause(Math.max(this.#lastTap.time + 900 - Date.now(), 0));
    }
    return { control, x, y };
  }

  /** @param {string | RegExp | Locator} target */
  async tap(target) {
    const { control, x, y } = await this.#aim(target);
    await control.click();
    this.#lastTap = { time: Date.now(), x, y };
  }

  /**
   * Two taps at one place of the screen, whatever is there by the second. They carry their times, as
   * those of a real screen do, so a busy machine cannot draw them apart.
   * @param {string | RegExp | Locator} target
   * @param {number} gap in milliseconds
   */
  async tapTwice(target, gap) {
    const { x, y } = await this.#aim(target);
    const input = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    for (const time of [start, start + gap]) {
      await pause(Math.max(time - Date.now(), 0));
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
        await input.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          button: "left",
          clickCount: 1,
          timestamp: time / 1000,
        });
      }
    }
    this.#lastTap = { time: Date.now(), x, y };
    await input.detach();
  }

  /** Until no button is busy. */
  async rest() {
    await eventually(async () => assert.equal(await this.page.locator(".button[aria-busy]").count(), 0));
  }

  /** The code and the picture of the sheet, once it can be printed. */
  async sheet() {
    await this.page.locator(".print[aria-disabled=false]").waitFor();
    const figure = this.page.locator("figure");
    const code = (await figure.innerText()).match(/[\dA-Z]{4}-[\dA-Z-]+/)?.[0] ?? "";
    return { code, picture: (await figure.getByRole("img").getAttribute("src"))?.split(",")[1] };
  }

  /**
   * @param {string} group
   * @param {string} tile
   */
  async choose(group, tile) {
    await this.tap(new RegExp(`^${group}:`));
    await this.tap(new RegExp(`^${tile}`));
    return this.sheet();
  }

  /** @param {string | RegExp | Locator} target */
  async download(target) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(target)]);
    const path = await download.path();
    assert.match(await readFile(path, "latin1"), /^%PDF-/);
    return path;
  }
}

/** @param {string} pdf */
export function textOf(pdf) {
  return execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
}

/**
 * A test with a household and a phone of its own. It also fails on an error in the page's scripts.
 * @param {string} name
 * @param {(phone: Phone, home: Household, network: Network) => Promise<void>} scene
 * @param {BrowserContextOptions} [options]
 */
export function visit(name, scene, options = {}) {
  test(name, async (context) => {
    const home = new Household();
    context.after(() => home.close());
    await home.open();
    const network = new Network(home);
    await network.open();
    browser ??= chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
    const profile = await (await browser).newContext({ ...PHONE, locale: "en-US", timezoneId: "UTC", ...options });
    home.endings.push(() => profile.close());
    profile.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const surprises = [];
    profile.on("weberror", (error) => surprises.push(String(error.error().stack)));
    profile.on("console", (line) => /Content.Security/.test(line.text()) && surprises.push(line.text()));
    try {
      await scene(new Phone(await profile.newPage(), home, network), home, network);
    } finally {
      assert.deepEqual(surprises, []);
    }
  });
}
