// The way through a printed maze, by its code.

import { hasCode } from "../api.js";
import { link } from "../buttons.js";
import { field, textInput } from "../fields.js";
import { heading } from "../heading.js";
import { SheetPreview } from "../preview.js";
import { printerPicker } from "../printers.js";
import { reasonInWords } from "../reasons.js";
import { addressOf } from "../router.js";
import { spool } from "../spool.js";
import { momentInWords } from "../times.js";
import { box, element, inOneLine, liveList } from "../view.js";
import { t } from "../words.js";
import { jobInWords } from "./queue.js";

/** @import { Field } from "../fields.js" */
/** @import { Screen } from "../router.js" */

/** The latest sheets need no typing. */
function latestSheets() {
  const printed = spool.jobs.filter((job) => job.state === "done" && job.subject !== "answers");
  const sheets = printed.flatMap((job) => {
    const oneEach = job.codes.length === job.children.length;
    return job.codes.map((code, place) => ({
      code,
      name: oneEach ? job.children[place] : jobInWords(job),
      created: job.created,
    }));
  });
  return [...new Map(sheets.map((sheet) => [sheet.code, sheet])).values()].reverse().slice(0, 6);
}

/** @param {{code: string, name: string, created: string}} sheet */
function sheetRow({ code, name, created }) {
  const made = link(name, addressOf("answer", code), { class: "recent" });
  made.append(element("small", {}, inOneLine(code, momentInWords(created))));
  return { element: element("li", {}, made), update() {} };
}

/**
 * Returns whether the code is to blame. If one character is, it is selected, ready to be typed over.
 * @param {unknown} error
 * @param {Field} code
 * @param {HTMLInputElement} input
 */
function pointAtMistake(error, code, input) {
  if (!hasCode(error, "code-character", "code-mistyped")) {
    return false;
  }
  if (error.code === "code-mistyped") {
    code.complain(reasonInWords(error));
    return true;
  }
  const characters = [...input.value];
  const place = Number(error.values.position) - 1;
  code.complain(t("No code has “{character}” in it. Look at that character again.", { character: characters[place] }));
  const start = characters.slice(0, place).join("").length;
  input.setSelectionRange(start, start + characters[place].length);
  return true;
}

/**
 * @param {string} given a code, or nothing
 * @returns {Screen}
 */
export function answerScreen(given) {
  const input = textInput("code", given, 200);
  input.setAttribute("autocapitalize", "characters");
  input.setAttribute("enterkeyhint", "go");
  input.spellcheck = false;
  const code = field(t("Code"), input, t("It is at the foot of the sheet."));
  const preview = new SheetPreview();
  const latest = liveList("rows", (each) => each.code, sheetRow);
  const latestHeading = element("h2", {}, t("Latest sheets"));
  const recent = element("section", {}, latestHeading, latest.element);
  const update = () => {
    preview.update();
    latest.update(latestSheets());
    latestHeading.hidden = latest.element.childElementCount === 0;
  };

  /** @param {boolean} hasSheet */
  const showPart = (hasSheet) => {
    sheet.hidden = !hasSheet;
    recent.hidden = hasSheet;
  };
  const showAnswer = () => {
    if (!input.value.trim()) {
      input.focus();
      return;
    }
    history.replaceState(history.state, "", addressOf("answer", input.value));
    showPart(true);
    input.blur();
    preview.show({
      order: { answer_to: [input.value] },
      settle: ({ settings }) => settings,
      refused(error) {
        const isMistake = pointAtMistake(error, code, input);
        showPart(!isMistake);
        return isMistake;
      },
    });
  };
  const sheet = box(
    "answer",
    preview.figure,
    preview.notice,
    preview.printButton,
    printerPicker(showAnswer),
    preview.pdfButton,
  );
  // The answer to one code must not stand under another.
  input.addEventListener("input", () => {
    preview.clear();
    showPart(false);
  });
  const submit = element("button", { class: "button primary" }, t("Show"));
  const form = element("form", { class: "card with-button" }, code.element, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showAnswer();
  });
  showPart(false);
  if (given) {
    showAnswer();
  }
  const title = t("Answers");
  return { title, element: box("column", heading(title), form, sheet, recent), update };
}
