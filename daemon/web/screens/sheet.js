// A child's sheet, or a guest's.

import { pathOf } from "../api.js";
import { actionButton, button, link, setUsable } from "../buttons.js";
import { choiceBar } from "../choices.js";
import { field, select, textInput } from "../fields.js";
import { heading } from "../heading.js";
import { MazePicker } from "../maze_picker.js";
import { send } from "../orders.js";
import { SheetPreview } from "../preview.js";
import { printerPicker } from "../printers.js";
import { addressOf, goInstead, remember, remembered } from "../router.js";
import { childNamed } from "../spool.js";
import { box, element, setText } from "../view.js";
import { t } from "../words.js";
import { AGES, TOP_LEVEL, ageAndLevel } from "./children.js";

/** @import { Reader } from "../maze_picker.js" */
/** @import { Screen } from "../router.js" */

/**
 * @typedef {object} SheetParts
 * @property {string} title
 * @property {Reader} reader
 * @property {() => number} age
 * @property {(step: number) => Promise<unknown>} changeLevel
 * @property {HTMLElement} [edit]
 * @property {HTMLInputElement} [nameInput]
 */

/**
 * What is typed is drawn after a moment, but the old sheet cannot be printed from the first key on.
 * @param {HTMLInputElement} input
 * @param {SheetPreview} preview
 * @param {() => void} draw
 */
function drawAsTyped(input, preview, draw) {
  let timer = 0;
  input.addEventListener("input", () => {
    remember(input.name, input.value);
    preview.withdraw();
    clearTimeout(timer);
    timer = setTimeout(() => input.isConnected && draw(), 250);
  });
}

/** @param {SheetPreview} preview */
function copiesField(preview) {
  const counts = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30].map((count) => ({ value: `${count}`, label: `${count}` }));
  preview.copies = remembered("copies") ?? 1;
  const copies = select("copies", counts, String(preview.copies));
  copies.addEventListener("change", () => {
    preview.copies = Number(copies.value);
    remember("copies", preview.copies);
    preview.update();
  });
  return field(t("Copies"), copies).element;
}

/**
 * @param {MazePicker} picker
 * @param {SheetPreview} preview
 * @param {HTMLInputElement} [nameInput]
 */
function details(picker, preview, nameInput) {
  const title = textInput("title", picker.title);
  title.addEventListener("input", () => (picker.title = title.value));
  drawAsTyped(title, preview, () => picker.draw());
  if (nameInput) {
    drawAsTyped(nameInput, preview, () => (picker.holdsName() ? picker.another() : picker.draw()));
  }
  return box(
    "card form details",
    nameInput && field(t("Name"), nameInput, t("You can leave this empty.")).element,
    box("side-by-side", field(t("Title"), title).element, copiesField(preview)),
    printerPicker(() => picker.draw()),
    preview.pdfButton,
  );
}

/**
 * @param {SheetParts} parts
 * @returns {Screen}
 */
function sheetScreen({ title, reader, age, changeLevel, edit, nameInput }) {
  const preview = new SheetPreview();
  const picker = new MazePicker(reader, preview);
  const bar = choiceBar({
    choices: () => picker.choices,
    firstName: () => picker.firstName(),
    offers: () => picker.offers(),
    choose: (choices, onlyTheme) => picker.choose(choices, onlyTheme),
  });
  picker.onChoicesChanged = bar.update;
  bar.update();

  const subtitle = element("p", { class: "quiet" });
  let levelDrawn = 0;
  const update = () => {
    setText(subtitle, ageAndLevel(age(), reader.level()));
    setUsable(easier, reader.level() > 1);
    setUsable(harder, reader.level() < TOP_LEVEL);
    preview.update();
    if (levelDrawn !== reader.level()) {
      levelDrawn = reader.level();
      picker.draw();
    }
  };
  /** @param {number} step */
  const stepBy = (step) => async () => {
    preview.withdraw();
    try {
      await changeLevel(step);
    } finally {
      levelDrawn = 0;
      update();
    }
  };
  const easier = actionButton(t("Easier"), stepBy(-1), { icon: "minus" });
  const harder = actionButton(t("Harder"), stepBy(1), { icon: "plus" });
  const another = button(t("Another"), () => picker.another(), { icon: "again" });
  another.dataset.repeats = "";

  const head = heading(title, { back: addressOf(), below: subtitle, beside: edit });
  const controls = box(
    "controls",
    preview.notice,
    bar.element,
    box("steps", easier, another, harder),
    preview.printButton,
  );
  const first = box("first-screen", head, preview.figure, controls);
  return { title, element: box("sheet-screen", first, details(picker, preview, nameInput)), update };
}

/** @param {string} name */
export function childSheet(name) {
  const first = childNamed(name);
  if (!first) {
    return undefined;
  }
  const child = () => childNamed(name) ?? first;
  const screen = sheetScreen({
    title: first.name,
    reader: {
      key: `child ${first.name}`,
      name: () => first.name,
      level: () => child().level,
      settings: () => ({ for: first.name }),
    },
    age: () => child().age,
    changeLevel: (step) => send("POST", pathOf("children", first.name, step > 0 ? "harder" : "easier")),
    edit: link("", addressOf("edit-child", first.name), { icon: "pencil", class: "plain", name: t("Edit") }),
  });
  // Another phone may remove or rename the child.
  return { ...screen, update: () => (childNamed(name) ? screen.update?.() : goInstead(addressOf())) };
}

/** @param {string} years */
export function guestSheet(years) {
  const age = Number(years);
  if (!AGES.includes(age)) {
    return undefined;
  }
  const nameInput = textInput("name", remembered("name") ?? "", 40);
  // These would part it into several children.
  const name = () => nameInput.value.replace(/[:,;]/g, " ").trim();
  /** @type {number} */
  let level = remembered("level") ?? AGES.indexOf(age) + 1;
  return sheetScreen({
    title: t("A guest"),
    reader: {
      key: "guest",
      name,
      level: () => level,
      // With an age, the name cannot be taken for a saved child's.
      settings: () => ({ level, ...(name() && { for: `${name()}:${AGES[level - 1]}` }) }),
    },
    age: () => age,
    changeLevel: async (step) => {
      level += step;
      remember("level", level);
    },
    nameInput,
  });
}
