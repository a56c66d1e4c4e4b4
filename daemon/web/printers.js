// Choosing a printer, and telling what it needs.

import { pathOf } from "./api.js";
import { actionButton } from "./buttons.js";
import { chips } from "./fields.js";
import { send } from "./orders.js";
import { isStuck, jobStateInWords, troubleInWords } from "./reasons.js";
import { makesPaper, printerNamed, printersInUse, spool } from "./spool.js";
import { box, element, setText } from "./view.js";
import { t } from "./words.js";

/** @import { Job, Printer } from "./api.js" */

/** The one that this phone chose last, or else the household's; empty if there is none at all. */
export function chosenPrinter() {
  const stored = printersInUse().find((printer) => printer.name === localStorage.getItem("printer"));
  return (stored ?? spool.printers.find((printer) => printer.default))?.name ?? "";
}

/**
 * Nothing, if there is nothing to choose from.
 * @param {string} chosen
 */
export function printerField(chosen) {
  const names = [...new Set([...printersInUse().map((printer) => printer.name), chosen])];
  const options = names.map((name) => ({ value: name, label: name }));
  return names.length > 1 && chips(t("Printer"), { type: "radio", name: "printer", options, chosen: [chosen] }).element;
}

/** @param {() => void} onChoice */
export function printerPicker(onChoice) {
  const picker = printerField(chosenPrinter());
  if (picker) {
    picker.addEventListener("change", (change) => {
      localStorage.setItem("printer", /** @type {HTMLInputElement} */ (change.target).value);
      onChoice();
    });
  }
  return picker;
}

/**
 * What there is to say of a printer before anything is sent to it.
 * @param {Printer} printer
 */
export function printerInWords(printer) {
  if (makesPaper(printer) || isStuck(printer)) {
    return troubleInWords(printer);
  }
  if (spool.printers.some(makesPaper)) {
    return t("{printer} makes files, not paper.", { printer: printer.name });
  }
  return t("No printer is set up yet, so sheets are saved as PDF files.");
}

/**
 * The buttons for what a printer asks for. Each shows only when it is needed.
 */
export function printerButtons() {
  let name = "";
  const doing = (/** @type {string} */ action) => () => send("POST", pathOf("printers", name, action));
  const resume = actionButton(t("Resume"), doing("resume"), { icon: "play", class: "primary" });
  const loaded = actionButton(t("Paper loaded"), doing("loaded"), { class: "primary" });
  /** @param {Printer} [printer] */
  const update = (printer) => {
    name = printer?.name ?? "";
    resume.hidden = printer?.state !== "paused";
    loaded.hidden = printer?.state !== "load-paper";
  };
  return { elements: [resume, loaded], update };
}

/** A line on a printer, and on the job that has just gone to it. It takes no room while it is empty. */
export function printerNotice() {
  const text = element("p", { role: "status" });
  const buttons = printerButtons();
  const notice = box("notice", text, ...buttons.elements);
  /**
   * @param {string} name
   * @param {Job} [sent] as it was when it was sent
   */
  const update = (name, sent) => {
    const printer = printerNamed(name);
    const job = spool.jobs.find((each) => each.id === sent?.id) ?? sent;
    const ofJob = job ? jobStateInWords(job) : "";
    const ofPrinter = printer ? printerInWords(printer) : "";
    setText(text, [ofJob, ofPrinter].filter(Boolean).join(". "));
    buttons.update(printer);
    notice.classList.toggle("trouble", Boolean(printer && troubleInWords(printer)) || job?.state === "failed");
    notice.classList.toggle("empty", !text.textContent);
  };
  return { element: notice, update };
}
