// Each screen, checked by axe and for its fit. With SCREENSHOTS=DIRECTORY it also saves their pictures.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { eventually } from "./household.js";
import { DESKTOP, PHONE, visit } from "./phone.js";

/** @import { Household } from "./household.js" */
/** @import { Phone } from "./phone.js" */

/** @param {Household} home */
async function busyEvening(home) {
  await home.moveIn();
  await home.addPrinter("plotter", "fp-100");
  await home.ask("child", "add", "Maximiliane", "--age", "4", "--pause-until", "2099-08-16");
  await home.ask("schedule", "add", "Bedtime", "--at", "19:00", "--days", "mon-fri", "--for", "Mia,Leo");
  await home.ask("schedule", "run", "Bedtime");
  await eventually(async () => assert.equal((await home.jobs())[0].state, "done"));
  await home.ask("printer", "pause", "plotter");
  await home.ask("print", "-P", "plotter", "--for", "Leo", "--copies", "2");
}

/**
 * Shows each screen and each sort of dialog in turn.
 * @param {Phone} phone
 * @param {(name: string) => Promise<void>} look
 */
async function tour(phone, look) {
  const { page, network } = phone;
  await page.goto(network.origin);
  await page.locator(".sign-in").waitFor();
  await look("sign-in");
  await phone.open();
  const places = ["", "guest", "edit-child/Mia", "queue", "edit-schedule", "answer", "answer/28J9-42552", "schedules"];
  for (const place of places) {
    await page.goto(`${network.origin}/#/${place}`);
    await page.locator("figure[aria-busy]").waitFor({ state: "detached" });
    await look(place.replace("/", "-") || "children");
  }
  await phone.tap(page.locator(".schedule .actions button").nth(1));
  await page.locator("dialog").waitFor();
  await look("pause");
  await page.goto(`${network.origin}/#/child/Mia`);
  await phone.sheet();
  await look("sheet");
  for (const [place, name] of ["shape", "outline", "quest", "goal", "theme"].entries()) {
    await phone.tap(page.locator(".choice").nth(place));
    await page.locator(".tiles").waitFor();
    await look(name);
    await page.keyboard.press("Escape");
  }
}

/** In the browser: what sticks out at the side of the screen. */
function overhangs() {
  const sticksOut = (/** @type {Element} */ part) => part.getBoundingClientRect().right > innerWidth + 1;
  const isClipped = (/** @type {Element} */ part) =>
    part.matches(".button > span") && part.scrollWidth > part.clientWidth + 1;
  return [...document.body.querySelectorAll("*")]
    .filter((part) => sticksOut(part) || isClipped(part))
    .map((part) => part.textContent);
}

/**
 * @param {Phone} phone
 * @param {string} name
 */
async function checkFit({ page }, name) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
  assert.deepEqual(await page.evaluate(overhangs), [], name);
  assert.doesNotMatch(await page.locator("body").innerText(), /mazespool|--\w|undefined|[{}]/, name);
}

for (const [size, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  visit(
    `has labels and contrast on a ${size}, light and dark`,
    async (phone, home) => {
      await busyEvening(home);
      await phone.page.addInitScript(axe.source);
      await tour(phone, async (name) => {
        for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
          await phone.page.emulateMedia({ colorScheme });
          await checkFit(phone, `${size}-${colorScheme}-${name}`);
          const found = "axe.run().then((report) => report.violations.map((each) => [each.id, each.nodes[0].html]))";
          assert.deepEqual(await phone.page.evaluate(found), [], name);
        }
      });
    },
    options,
  );
}

visit(
  "fits a small phone with text twice as large, in German",
  async (phone, home) => {
    await busyEvening(home);
    const browser = await phone.page.context().newCDPSession(phone.page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await tour(phone, async (name) => {
      assert.equal(await phone.page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
      await checkFit(phone, `large-${name}`);
    });
  },
  { viewport: { width: 360, height: 700 }, locale: "de" },
);

visit(
  "prints by the keyboard alone",
  async (phone, home) => {
    await home.moveIn();
    await phone.open();
    for (const control of [phone.control(/^Leo/), phone.page.locator(".print[aria-disabled=false]")]) {
      await eventually(async () => {
        await phone.page.keyboard.press("Tab");
        assert.equal(await control.and(phone.page.locator(":focus")).count(), 1);
      });
      await phone.page.keyboard.press("Enter");
    }
    await eventually(async () => assert.deepEqual((await home.jobs())[0].children, ["Leo"]));
  },
  DESKTOP,
);

test("no sentence names a command or an option, and each translation keeps its fields", async () => {
  const folder = new URL("../../daemon/web/translations/", import.meta.url);
  const fieldsOf = (/** @type {string} */ text) => [...new Set(text.match(/\{\w+\}/g))].sort();
  const names = await readdir(folder);
  assert.ok(names.length > 0);
  for (const name of names) {
    const [, ...entries] = (await readFile(new URL(name, folder), "utf8")).split("\n\n");
    for (const entry of entries) {
      const [english, ...translations] = entry.split("msgstr");
      assert.doesNotMatch(entry, /mazespool|--\w/);
      translations.forEach((text) => assert.deepEqual(fieldsOf(text), fieldsOf(english), `${name}: ${entry}`));
    }
  }
});
