import { call, order } from "./api.js";
import { capitalized, copyTemplate, durationInWords, explain, partsOf } from "./view.js";

/** @import { Job, Preview, Settings } from "./api.js" */
/** @typedef {{printer?: string, settings?: Settings, answer_to?: string[]}} PreviewOrder */

/** @param {Job} job */
export function queuedInWords(job) {
  return `Sent to ${job.printer} as job ${job.id}. ${capitalized(job.reason)}`;
}

/** @param {Preview} preview */
function captionOf({ mazes: [maze], seconds }) {
  const time = seconds && seconds >= 10 ? `takes about ${durationInWords(seconds)}` : "";
  return [maze.description, maze.code && `code ${maze.code}`, time].filter(Boolean).join(", ");
}

/** The picture of a sheet, drawn from the printer's own bytes, and the way to print that sheet. */
export class Sheet {
  #part;
  #buttons;
  /** @type {?PreviewOrder} */
  #wanted = null;
  /** @type {?PreviewOrder} */
  #shown = null;
  #settled = Promise.resolve();

  /**
   * @param {HTMLElement} place
   * @param {HTMLButtonElement[]} buttons those that need a sheet
   */
  constructor(place, buttons) {
    place.append(copyTemplate("sheet"));
    this.#part = partsOf(place);
    this.#buttons = buttons;
  }

  /**
   * One request is under way at a time; of those that wait behind it, only the last is made.
   * @param {PreviewOrder} wanted
   */
  show(wanted) {
    this.#wanted = wanted;
    this.#settled = this.#settled.then(() => (this.#wanted === wanted ? this.#load(wanted) : undefined));
  }

  async print() {
    return queuedInWords(await order("jobs", await this.#current()));
  }

  async download() {
    /** @type {Preview} */
    const pdf = await call("POST", "previews", { ...(await this.#current()), format: "pdf" });
    const bytes = Uint8Array.from(atob(pdf.picture), (letter) => letter.charCodeAt(0));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
    link.download = `maze-${pdf.mazes[0].code}.pdf`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return "";
  }

  async #current() {
    await this.#settled;
    if (!this.#shown) {
      throw new Error("there is no sheet to print");
    }
    return this.#shown;
  }

  /** @param {PreviewOrder} wanted */
  async #load(wanted) {
    try {
      /** @type {Preview} */
      const preview = await call("POST", "previews", wanted);
      this.#part("picture").setAttribute("src", `data:image/png;base64,${preview.picture}`);
      this.#part("picture").setAttribute("alt", `The sheet: ${preview.mazes[0].description}`);
      this.#part("caption").textContent = captionOf(preview);
      this.#part("problem").textContent = "";
      this.#shown = { printer: wanted.printer, settings: preview.settings };
    } catch (error) {
      this.#part("problem").textContent = explain(error);
      this.#shown = null;
    }
    this.#part("figure").hidden = !this.#shown;
    this.#buttons.forEach((button) => (button.disabled = !this.#shown));
  }
}
