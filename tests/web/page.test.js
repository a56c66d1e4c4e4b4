// The family's page in Chromium, against the real daemon. With SCREENSHOTS=DIRECTORY it also saves
// a picture of each section.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { Household, eventually } from "./household.js";

/** @import { Page } from "playwright-core" */
/** @typedef {(page: Page, home: Household) => Promise<void>} Scene */

const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1180, height: 820 } };
const MARKUP = `<img src=x onerror="alert(1)"> & <b>hi`;

/** @param {Page} page @param {string | RegExp} name */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page @param {string} label */
const field = (page, label) => page.locator("section:visible").getByLabel(label);

/** @param {Page} page @param {string} list @param {string} text */
const row = (page, list, text) => page.locator(`#${list} li`, { hasText: text });

/**
 * The code and the picture of the sheet that is shown.
 * @param {Page} page
 */
async function shownSheet(page) {
  const figure = page.locator("figure:visible");
  const code = (await figure.innerText()).match(/code ([\w-]+)/)?.[1] ?? "";
  return { code, picture: (await figure.getByRole("img").getAttribute("src"))?.split(",")[1] };
}

/** @type {Scene} */
async function printsTheVeryMazeShown(page, home) {
  await field(page, "Name").fill("Mia");
  await field(page, "Age").fill("6");
  await field(page, "Theme").selectOption("rocket");
  await field(page, "Shape").selectOption("hex");
  await page.locator("figcaption", { hasText: "hex" }).waitFor();
  const first = await shownSheet(page);
  await button(page, "Another").click();
  await page.locator("figcaption:visible", { hasNotText: first.code }).waitFor();
  const shown = await shownSheet(page);

  await button(page, "Print").click();
  await page.getByRole("status").getByText("Sent to kitchen").waitFor();
  await eventually(async () => assert.ok((await home.paperOf("kitchen")) === shown.picture));
  assert.deepEqual((await home.ask("jobs", "--all"))[0].codes, [shown.code]);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PDF").click()]);
  assert.equal(download.suggestedFilename(), `maze-${shown.code}.pdf`);
  assert.match(await readFile(await download.path(), "latin1"), /^%PDF-/);
}

/** @type {Scene} */
async function answersACode(page, home) {
  const [code] = (await home.ask("jobs", "--all"))[0].codes;
  await button(page, "Answer").click();
  await field(page, "Code").fill("nonsense");
  await button(page, "Show the route").click();
  await page.getByRole("alert").getByText("not a maze code").waitFor();
  await field(page, "Code").fill(code.toLowerCase());
  await button(page, "Show the route").click();
  const expected = join(home.directory, "answer.png");
  await home.ask("answer", code, "-o", expected);
  assert.ok((await shownSheet(page)).picture === (await readFile(expected, "base64")));
}

/** @type {Scene} */
async function showsMarkupAsTextAndCancels(page, home) {
  await home.ask("printer", "pause", "kitchen");
  await button(page, "Make").click();
  await field(page, "Title").fill(MARKUP);
  await button(page, "Print").click();
  await button(page, /^Queue/).click();
  await row(page, "printers", "kitchen").getByText("Paused", { exact: true }).waitFor();
  assert.equal(await row(page, "jobs", "Job 2").getByRole("heading").innerText(), MARKUP);
  assert.equal(await page.locator("#jobs img, #jobs b").count(), 0);

  await button(page, "Cancel job 2").click();
  await button(page, "Reprint job 2").click();
  await row(page, "jobs", "Job 3").waitFor();
  await home.ask("printer", "resume", "kitchen");
  await row(page, "jobs", "Job 3").getByText("Done").waitFor();
  assert.equal((await home.ask("jobs", "--all"))[1].state, "cancelled");
}

/** @type {Scene} */
async function asksForFreshPaper(page, home) {
  const { id } = await home.ask("print", "-P", "plotter", "--size", "3x3", "--count", "2");
  await row(page, "jobs", `Job ${id}`).getByText("fresh paper").waitFor();
  await page.locator("#plotters").getByRole("button", { name: "Paper loaded" }).click();
  await row(page, "jobs", `Job ${id}`).getByText("Done").waitFor();
  await row(page, "printers", "plotter").getByRole("button", { name: "Paper loaded" }).click();
  await row(page, "printers", "plotter").getByText("Ready").waitFor();
}

/** @type {Scene} */
async function keepsASchedule(page, home) {
  await button(page, "Schedules").click();
  await field(page, "Time").fill("18:30");
  await field(page, "Sat").uncheck();
  await field(page, "Sun").uncheck();
  await field(page, "Children").fill("Mia, 5\nLeo, 9");
  await button(page, "Add schedule").click();
  await row(page, "schedule-list", "18:30, mon-fri, on kitchen, for Mia (5), Leo (9)").waitFor();
  await button(page, "Print now: bedtime").click();
  await row(page, "schedule-list", "Last: done").waitFor();
  assert.equal((await home.ask("jobs", "--all")).at(-1).sheets, 2);
  await button(page, "Pause: bedtime").click();
  await button(page, "Resume: bedtime").waitFor();
  assert.equal((await home.ask("schedule", "list"))[0].paused, true);
}

/** @type {Scene} */
async function hasLabelsAndContrastInLightAndDark(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    for (const section of ["Make", "Queue", "Schedules", "Answer"]) {
      await button(page, new RegExp(`^${section}`)).click();
      const problems = await page.evaluate("axe.run().then((report) => report.violations)");
      assert.deepEqual(problems, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      if (process.env.SCREENSHOTS) {
        const name = `${page.viewportSize()?.width}-${colorScheme}-${section}.png`;
        await page.screenshot({ path: join(process.env.SCREENSHOTS, name) });
      }
    }
  }
}

/** @type {Scene} */
async function removesTheSchedule(page, home) {
  await button(page, "Schedules").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Remove: bedtime").click();
  await page.getByText("No schedule yet").waitFor();
  assert.deepEqual(await home.ask("schedule", "list"), []);
}

/** @type {Scene} */
async function printsByKeyboardAloneAfterAReload(page, home) {
  await page.reload();
  await page.locator("figure:visible").waitFor();
  const tabTo = (/** @type {string} */ selector) =>
    eventually(async () => {
      await page.keyboard.press("Tab");
      assert.equal(await page.locator(`${selector}:focus`).count(), 1);
    });
  await tabTo("[name=for]");
  await page.keyboard.type("Zoë");
  await tabTo("#print");
  await page.keyboard.press("Enter");
  await eventually(async () => assert.equal((await home.ask("jobs", "--all")).at(-1).title, "for Zoë"));
}

/** @type {Scene} */
async function asksForANewLinkOnceTheTokenIsReplaced(page, home) {
  const { links } = await home.ask("web", "--new-token");
  await page.reload();
  await page.getByRole("alert").getByText("mazespool web").waitFor();
  await page.goto(links[0]);
  await page.locator("figure:visible").waitFor();
}

// One visit: each scene goes on where the one before it left off.
const SCENES = [
  printsTheVeryMazeShown,
  answersACode,
  showsMarkupAsTextAndCancels,
  asksForFreshPaper,
  keepsASchedule,
  hasLabelsAndContrastInLightAndDark,
  removesTheSchedule,
  printsByKeyboardAloneAfterAReload,
  asksForANewLinkOnceTheTokenIsReplaced,
];

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`the page on a ${screen}`, async (visit) => {
    const home = new Household();
    visit.after(() => home.close());
    await home.open();
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath });
    visit.after(() => browser.close());
    const page = await browser.newPage({ viewport, locale: "en-US" });
    /** @type {string[]} */
    const surprises = [];
    page.on("pageerror", (error) => surprises.push(error.message));
    page.on("console", (line) => /Content.Security/.test(line.text()) && surprises.push(line.text()));
    await page.goto(home.link);
    for (const scene of SCENES) {
      await visit.test(scene.name, () => scene(page, home));
    }
    assert.deepEqual(surprises, []);
    assert.doesNotMatch(page.url(), /token/);
  });
}
