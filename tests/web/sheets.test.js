// From a tap on a child to paper.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { startCups } from "./cups.js";
import { eventually } from "./household.js";
import { DESKTOP, textOf, visit } from "./phone.js";

const PRINT = /^Print\b/;

visit(
  "one tap on a child shows her sheet on the first screen, and Print prints that very sheet",
  async (phone, home) => {
    await home.moveIn();
    await phone.open();
    await phone.tap(/^Mia/);
    const first = await phone.sheet();
    for (const part of [PRINT, "Another", "Easier", "Harder"].map((name) => phone.control(name))) {
      const box = await part.boundingBox();
      assert.ok(box && box.y + box.height <= 750);
    }
    assert.ok(Number((await phone.page.locator(".paper").boundingBox())?.height) > 750 / 2);
    const themeShown = () => phone.page.evaluate(() => history.state.maze.theme);
    assert.equal(await themeShown(), "unicorn");
    await phone.tap("Another");
    assert.notEqual((await phone.sheet()).code, first.code);
    assert.notEqual(await themeShown(), "unicorn");

    await phone.choose("Shape", "Honeycomb");
    const shown = await phone.choose("Quest", "Gems");
    await phone.tap(PRINT);
    await phone.sees("Sent to the printer");
    assert.ok((await home.paperOf("kitchen")) === shown.picture);
    const [maze] = (await home.ask("preview", "--code", shown.code)).mazes;
    assert.deepEqual([maze.shape, maze.quest], ["hex", "collect"]);
    assert.match(textOf(await phone.download("Save as PDF")), new RegExp(shown.code));
  },
);

visit(
  "prints through CUPS, from a desktop",
  async (phone, home) => {
    const printed = await startCups(home);
    await home.moveIn();
    await home.ask("printer", "add", "office", "--model", "a4", "--device", "cups:office");
    await phone.open("child/Leo");
    await phone.tap(phone.field("office"));
    const { code } = await phone.choose("Goal", "Middle");
    await phone.field("Copies").selectOption("2");
    await phone.tap(PRINT);
    await phone.sees(/^(Printed|Sent to the printer)/);
    assert.equal(textOf(printed).match(new RegExp(`Hello, Leo![^]*?${code}`, "g"))?.length, 2);
  },
  DESKTOP,
);

visit("a title, a theme, a reload and Back keep the maze, and each child has their own", async (phone, home) => {
  await home.ask("printer", "add", "office", "--model", "a4", "--device", `file:${home.directory}/out`);
  await home.ask("child", "add", "Mia", "--age", "9");
  await home.ask("child", "add", "Ida", "--age", "9");
  await phone.open("child/Mia");
  await phone.choose("Shape", "Squares");
  await phone.choose("Quest", "Just the way");
  for (let round = 0; round < 6; ++round) {
    await phone.field("Title").fill("");
    await phone.sheet();
    await phone.tap("Another");
    const before = await phone.sheet();
    await phone.field("Title").fill("A title that is long enough to need a second line of the page");
    const titled = await phone.sheet();
    assert.ok(titled.picture !== before.picture);
    assert.equal(titled.code, before.code);
  }
  const { code } = await phone.sheet();
  const themed = await phone.choose("Theme", "Help the bee");
  assert.equal(themed.code, code);
  await phone.page.reload();
  assert.ok((await phone.sheet()).picture === themed.picture);
  await phone.tap("Edit");
  await phone.page.goBack();
  assert.ok((await phone.sheet()).picture === themed.picture);

  await phone.open();
  await phone.tap(/^Ida/);
  await phone.choose("Shape", "Squares");
  assert.notEqual((await phone.choose("Quest", "Just the way")).code, code);
  await phone.tap("Back");
  await phone.tap(/^Mia/);
  await phone.control("Shape: Squares").waitFor();
});

visit("offers only what works, and lets a choice go that no longer does", async (phone, home) => {
  await home.moveIn();
  await home.addPrinter("plotter", "fp-100");
  await phone.open("child/Mia");
  await phone.choose("Shape", "Honeycomb");
  await phone.choose("Quest", "Arcade");
  await phone.control("Shape: Surprise").waitFor();
  await phone.choose("Theme", "Help the koala");
  await phone.tap(phone.field("plotter"));
  await phone.tap("Theme: Surprise");
  await phone.control(/^Help the mouse/).waitFor();
  assert.equal(await phone.control(/^Help the koala/).count(), 0);
});

visit("a guest needs only an age, and has no name to spell", async (phone, home) => {
  await home.moveIn();
  await phone.open();
  await phone.tap("A guest");
  await phone.tap("10");
  await phone.sees("Age 10 · Level 8");
  await phone.tap(/^Quest:/);
  await phone.control(/^Gems/).waitFor();
  assert.equal(await phone.control(/^Letters/).count(), 0);
  await phone.tap("Close");
  await phone.tap("Easier");
  await phone.sees("Level 7");
  await phone.field("Name").fill("Mia");
  const shown = await phone.choose("Outline", "Mia");
  await phone.tap(PRINT);
  await phone.sees("Sent to the printer");
  const [job] = await home.jobs();
  assert.deepEqual(job.children, ["Mia"]);
  assert.equal((await home.ask("preview", "--job", String(job.id))).mazes[0].level, 7);
  assert.equal(shown.code, "");
});

visit("prints nothing that is not on the screen", async (phone, home, network) => {
  await home.moveIn();
  await phone.open("child/Mia");
  await phone.sheet();
  const release = network.delay(/previews/);
  await phone.tap("Another");
  await phone.control(PRINT).click({ force: true });
  await phone.sees("taking longer than usual");
  release();
  const { code } = await phone.sheet();
  await phone.tap(PRINT);
  await phone.sees("Sent to the printer");
  assert.deepEqual(
    (await home.jobs()).map((job) => job.codes),
    [[code]],
  );

  await phone.open("answer");
  await phone.tap(/^Mia/);
  await phone.sheet();
  await phone.field("Code").fill("28J9-42552");
  assert.equal(await phone.control(PRINT).count(), 0);
  await phone.tap("Show");
  assert.equal((await phone.sheet()).code, "28J9-42552");
  await phone.tap(PRINT);
  await eventually(async () => assert.deepEqual((await home.jobs())[1].codes, ["28J9-42552"]));
});

visit("reads a code as it is typed, or points at the wrong character", async (phone, home) => {
  await home.moveIn();
  await phone.open("answer");
  const expected = join(home.directory, "answer.png");
  await home.ask("answer", "28J9-42552", "-o", expected);
  await phone.field("Code").fill("Code 2bj9 42552");
  await phone.tap("Show");
  assert.ok((await phone.sheet()).picture === (await readFile(expected, "base64")));

  await phone.field("Code").fill("Code 28I9-42552");
  await phone.tap("Show");
  await phone.sees("No code has “I”");
  const selection = (/** @type {HTMLInputElement} */ input) => [input.selectionStart, input.selectionEnd];
  assert.deepEqual(await phone.field("Code").evaluate(selection), [7, 8]);
  await phone.page.keyboard.type("K");
  await phone.tap("Show");
  await phone.sees("A character is wrong or missing");
});
