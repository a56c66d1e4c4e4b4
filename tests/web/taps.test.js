// Two taps at one place of the screen are one action.

import assert from "node:assert/strict";

import { eventually } from "./household.js";
import { visit } from "./phone.js";

const GAPS = [100, 200, 330, 450, 600];

/** @param {any[]} jobs */
const statesOf = (jobs) => jobs.map((job) => job.state);

visit("Cancel cancels one job and Print again prints once, with its copies, and no row moves", async (phone, home) => {
  await home.moveIn();
  await home.ask("printer", "pause", "kitchen");
  for (const gap of GAPS) {
    await home.ask("print", "--title", `Cancel ${gap}`, "--copies", "3");
    await home.ask("print", "--title", `Keep ${gap}`);
  }
  await phone.open("queue");
  const places = () =>
    phone.page.locator(".job").evaluateAll((rows) => rows.map((row) => /** @type {HTMLElement} */ (row).offsetTop));
  await phone.sees("Keep 600");
  const before = await places();
  for (const gap of GAPS) {
    await phone.tapTwice(`Cancel: Cancel ${gap}`, gap);
    await phone.control(`Print again: Cancel ${gap}`).waitFor();
    assert.match(await phone.page.locator("li:focus").innerText(), new RegExp(`^Cancel ${gap}`));
  }
  assert.deepEqual(await places(), before);
  for (const gap of GAPS) {
    await phone.tapTwice(`Print again: Cancel ${gap}`, gap);
    await phone.rest();
  }
  const jobs = await home.jobs();
  assert.deepEqual(statesOf(jobs), [...GAPS.flatMap(() => ["cancelled", "queued"]), ...GAPS.map(() => "queued")]);
  assert.deepEqual(
    jobs.slice(-GAPS.length).map((job) => job.copies),
    GAPS.map(() => 3),
  );
});

visit(
  "a child's card, Print and Harder each act once, and a button is busy until its reply",
  async (phone, home, network) => {
    await home.moveIn();
    await phone.open();
    await phone.tapTwice(/^Mia/, 330);
    await phone.sheet();
    assert.equal(await phone.page.locator(".zoomed").count(), 0);
    for (const [done, gap] of GAPS.entries()) {
      await phone.tapTwice(/^Print\b/, gap);
      await phone.rest();
      await phone.tapTwice("Harder", gap);
      await phone.rest();
      assert.equal((await home.jobs()).length, done + 1);
      assert.equal((await home.ask("child", "list"))[0].level, 4 + done + 1);
    }
    const release = network.delay(/POST \/v1\/jobs/);
    await phone.tap(/^Print\b/);
    await phone.sees("Still waiting");
    await phone.page.locator(".print[aria-busy]").click();
    release();
    await phone.rest();
    assert.equal((await home.jobs()).length, GAPS.length + 1);
  },
);

visit("Print now prints once, and neither Pause nor Resume takes itself back", async (phone, home) => {
  await home.moveIn();
  await home.ask("schedule", "add", "bedtime", "--at", "19:00", "--for", "Mia");
  await home.ask("schedule", "pause", "bedtime");
  await phone.open("schedules");
  const isPaused = async () => (await home.ask("schedule", "list"))[0].paused;
  for (const [done, gap] of GAPS.entries()) {
    await phone.tapTwice("Print now: bedtime", gap);
    await phone.rest();
    assert.equal((await home.jobs()).length, done + 1);
    await phone.tapTwice("Resume: bedtime", gap);
    await phone.rest();
    assert.equal(await isPaused(), false);
    await phone.tapTwice("Pause: bedtime", gap);
    await phone.tapTwice("Until I resume it", gap);
    await phone.rest();
    assert.equal(await isPaused(), true);
  }
});

visit("Paper loaded sends one plot for one sheet of paper", async (phone, home) => {
  await home.addPrinter("plotter", "fp-100", "--speed", "1000");
  await home.ask("print", "--size", "2x2", "--bare", "--copies", String(GAPS.length + 2));
  await phone.open();
  for (const [done, gap] of GAPS.entries()) {
    await eventually(async () => assert.equal((await home.jobs())[0].sheets_done, done + 1));
    await phone.tapTwice("Paper loaded", gap);
    await phone.rest();
  }
  await eventually(async () => assert.equal((await home.jobs())[0].sheets_done, GAPS.length + 1));
  assert.equal((await home.ask("printers"))[0].state, "load-paper");
});
