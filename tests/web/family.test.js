// Children, schedules, printers and the queue.

import assert from "node:assert/strict";

import { eventually } from "./household.js";
import { textOf, visit } from "./phone.js";

const MARKUP = `<img src=x onerror="alert(1)"> & <b>hi`;

/** @param {number} days */
const dayAfter = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

visit("adds, changes, pauses and removes a child", async (phone, home) => {
  await home.moveIn();
  await home.ask("schedule", "add", "bedtime", "--at", "19:00", "--for", "Mia,Leo");
  const ida = async () => (await home.ask("child", "list"))[2];
  await phone.open();
  await phone.tap("Add a child");
  await phone.field("Name").fill("Ida age 5");
  await phone.tap("Save");
  await phone.sees("Type only the name here");
  await phone.field("Name").fill("mia");
  await phone.tap(phone.field("10"));
  await phone.page.reload();
  await phone.tap("Save");
  await phone.sees("Mia is here already");
  await phone.field("Name").fill("Idda");
  await phone.tap(phone.field("Help the cat find the fish."));
  await phone.tap("Save");
  await phone.tap("Easier");
  await phone.sees("Age 10 · Level 7");

  await phone.tap("Edit");
  await phone.field("Name").fill("Ida");
  await phone.field("Language of the sheets").selectOption("Français");
  await phone.tap("Save");
  await phone.sheet();
  const { name, level, language, themes } = await ida();
  assert.deepEqual([name, level, language, themes], ["Ida", 7, "fr", ["cat"]]);

  await phone.tap("Edit");
  await phone.tap("Pause");
  await phone.field("Or until another day").fill(dayAfter(20));
  await phone.tap("Pause");
  await phone.sees("Paused until");
  assert.ok((await ida()).paused_until > dayAfter(18));
  await phone.tap("Resume");
  await phone.control("Pause").waitFor();
  assert.equal((await ida()).paused_until, "");

  await phone.open("edit-child/Leo");
  await phone.tap("Remove");
  await phone.sees("ends the sheets in: bedtime");
  await phone.tap("Remove");
  await phone.sees("Who wants a maze?");
  assert.deepEqual(
    (await home.ask("child", "list")).map((/** @type {any} */ child) => child.name),
    ["Mia", "Ida"],
  );
  assert.deepEqual((await home.ask("schedule", "list"))[0].children, ["Mia"]);
});

visit(
  "adds, changes, pauses and removes a schedule, in the phone's time zone",
  async (phone, home) => {
    await home.moveIn();
    const stored = async () => (await home.ask("schedule", "list"))[0];
    await phone.open("schedules");
    await phone.tap("Add a schedule");
    await phone.sees("New York time");
    assert.equal(await phone.page.locator("[placeholder]").count(), 0);
    await phone.field("Name").fill("Mia's maze");
    for (const label of ["Mia", "Leo", "Saturday", "Sunday"]) {
      await phone.tap(phone.field(label));
    }
    await phone.tap("Save");
    await phone.sees("Choose at least one");
    await phone.tap(phone.field("Mia"));
    await phone.tap("Save");
    await phone.sees("Monday to Friday · New York time");
    await phone.sees(/Next: .*7:00\sPM/);
    const { name, at, days, timezone, children } = await stored();
    assert.deepEqual(
      [name, at, days, timezone, children],
      ["Mia's maze", "19:00", "mon-fri", "America/New_York", ["Mia"]],
    );

    await home.ask("schedule", "edit", name, "--timezone", "Europe/Paris", "--add-child", "Ida:3", "--theme", "bee");
    await phone.sees("Paris time");
    await phone.tap("Edit: Mia's maze");
    await phone.field("Name").fill("After school");
    await phone.field("Time").fill("16:30");
    await phone.tap(phone.field("Leo"));
    await phone.tap(phone.field("Mia"));
    await phone.tap("Save");
    await phone.tap("Pause: After school");
    await phone.tap(phone.control(/^Until \w+ \d/).nth(1));
    await phone.sees("Paused until");
    const edited = await stored();
    assert.deepEqual([edited.at, edited.timezone, edited.children], ["16:30", "Europe/Paris", ["Ida:3", "Leo"]]);
    assert.equal(edited.settings.theme, "bee");
    assert.ok(edited.paused_until > dayAfter(5) && edited.paused_until < dayAfter(9));

    await phone.tap("Edit: After school");
    await phone.tap("Remove");
    await phone.page.locator("dialog").waitFor();
    await phone.tap("Remove");
    await phone.sees("A schedule prints a new maze");
    assert.equal(await stored(), undefined);
  },
  { timezoneId: "America/New_York" },
);

visit("says that a printer is off or paused, and resumes it", async (phone, home) => {
  await home.moveIn();
  const { device } = (await home.ask("printers"))[0];
  await home.ask("printer", "set", "kitchen", "--device", `parallel:${home.directory}/unplugged`);
  await phone.open("child/Mia");
  await phone.tap(/^Print\b/);
  await phone.sees("Waiting. kitchen is not answering");
  await phone.open("queue");
  await phone.tap("Cancel: For Mia");
  await phone.sees("kitchen was off when it was last tried");

  await home.ask("printer", "set", "kitchen", "--device", device);
  await home.ask("printer", "pause", "kitchen");
  await phone.open("child/Mia");
  await phone.tap(/^Print\b/);
  await phone.sees("Waiting. kitchen is paused.");
  await phone.tap("Resume");
  await phone.sees(/^Sent to the printer$/);
});

visit("with only the built-in printer it says so, and gives the PDF", async (phone) => {
  await phone.open();
  await phone.sees("No printer is set up yet");
  await phone.tap("A guest");
  await phone.tap("5");
  const { code } = await phone.sheet();
  assert.match(textOf(await phone.download("Make a PDF")), new RegExp(code));
  await phone.open("queue");
  await phone.sees("Made as a file");
  assert.match(textOf(await phone.download("PDF: A maze")), new RegExp(code));
});

visit("reaches every waiting job, shows markup as text, and releases a held job", async (phone, home) => {
  await home.moveIn();
  for (let job = 1; job < 45; ++job) {
    await home.ask("print", "--size", "3x3", "--hold", "--title", `Sheet ${job}`);
  }
  await home.ask("print", "--hold", "--title", MARKUP);
  await phone.open("queue");
  await phone.tap("Show more");
  await phone.tap(`Cancel: ${MARKUP}`);
  assert.equal(await phone.page.locator(".job img, .job b").count(), 0);
  await phone.tap("Print now: Sheet 44");
  await eventually(async () => {
    assert.deepEqual(
      (await home.jobs()).slice(-3).map((job) => job.state),
      ["held", "done", "cancelled"],
    );
  });
});

visit(
  "speaks the browser's language, or the one that is chosen, and so do its sheets",
  async (phone, home) => {
    await home.ask("child", "add", "Mia", "--age", "6");
    await phone.open();
    await phone.sees("Wer möchte ein Labyrinth?");
    await phone.tap("Einstellungen");
    await phone.field("Sprache").selectOption("Français");
    await phone.sees("Qui veut un labyrinthe");
    await phone.tap(/^Mia/);
    assert.match(textOf(await phone.download("Enregistrer en PDF")), /Bonjour/);
  },
  { locale: "de-AT" },
);
