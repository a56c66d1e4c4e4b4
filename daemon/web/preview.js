// The picture of a sheet, and the buttons that print it. They work only while that very sheet is on
// the screen: from the moment another is wanted until its picture is there, nothing can be printed.

import { NO_REPLY, call, download, downloadJob, hasCode } from "./api.js";
import { actionButton, button, setUsable } from "./buttons.js";
import { sendForPaper } from "./orders.js";
import { chosenPrinter, printerNotice } from "./printers.js";
import { reasonInWords } from "./reasons.js";
import { makesPaper, printerNamed, spool } from "./spool.js";
import { durationInWords } from "./times.js";
import { box, element, inOneLine, setText } from "./view.js";
import { t } from "./words.js";

/** @import { Job, Maze, Preview, Settings } from "./api.js" */

/**
 * @typedef {object} Wish
 * @property {{settings?: Settings, answer_to?: string[], recent_themes?: string[]}} order
 * @property {(preview: Preview) => Settings} settle Gives the settings that print this very sheet.
 * @property {(error: unknown) => boolean} [refused] Returns whether it has told the parent itself.
 */

export class SheetPreview {
  copies = 1;
  /** @type {?{printer: string, settings: Settings, maze: Maze}} */
  shown = null;
  /** @type {?Wish} */
  #wish = null;
  #loading = new AbortController();
  #wasUnanswered = false;
  /** @type {Job | undefined} */
  #job;

  #picture = element("img", { alt: "", hidden: true });
  #message = element("p", { role: "status" });
  #retry = button(t("Try again"), () => this.#load(), { icon: "again" });
  #caption = element("figcaption", { class: "quiet" });
  #notice = printerNotice();
  #destination = element("small");

  printButton = actionButton("", () => this.#print(), { icon: "printer", class: "primary print" });
  pdfButton = actionButton(t("Save as PDF"), () => this.#download(), { icon: "download" });
  figure = element(
    "figure",
    { class: "preview" },
    box("paper", this.#picture, box("over-paper", this.#message, this.#retry)),
    this.#caption,
  );
  notice = this.#notice.element;

  constructor() {
    this.printButton.append(this.#destination);
    this.#picture.addEventListener("click", () => this.#toggleZoom());
    this.clear();
  }

  /** @param {Wish} wish */
  show(wish) {
    this.#wish = wish;
    return this.#load();
  }

  /** For when another sheet is wanted, but it is not known yet which. */
  withdraw() {
    this.#loading.abort();
    this.shown = null;
    this.#job = undefined;
    this.#wasUnanswered = false;
    this.#retry.hidden = true;
    setText(this.#message, "");
    this.figure.setAttribute("aria-busy", "true");
    this.update();
  }

  clear() {
    this.withdraw();
    this.#picture.hidden = true;
    setText(this.#caption, "");
    this.figure.removeAttribute("aria-busy");
  }

  update() {
    const name = this.shown?.printer ?? chosenPrinter();
    const printer = printerNamed(name);
    const onPaper = !printer || makesPaper(printer);
    setText(this.printButton.children[1], onPaper ? t("Print") : t("Make a PDF"));
    setText(
      this.#destination,
      inOneLine(this.copies > 1 && `× ${this.copies}`, onPaper && t("on {printer}", { printer: name })),
    );
    setUsable(this.printButton, this.shown !== null);
    setUsable(this.pdfButton, this.shown !== null);
    this.#notice.update(name, this.#job);
    if (this.#wasUnanswered && spool.connection === "connected") {
      this.#load();
    }
  }

  #toggleZoom() {
    const paper = /** @type {HTMLElement} */ (this.#picture.parentElement);
    // What scrolls must be within reach of the keyboard.
    paper.tabIndex = this.figure.classList.toggle("zoomed") ? 0 : -1;
  }

  async #load() {
    const wish = /** @type {Wish} */ (this.#wish);
    this.withdraw();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const printer = chosenPrinter();
    const slow = setTimeout(() => !signal.aborted && this.#say(t("This is taking longer than usual…"), true), 3000);
    try {
      /** @type {Preview} */
      const preview = await call("POST", "previews", { printer, ...wish.order }, { signal, seconds: 20 });
      const picture = new Image();
      picture.src = `data:image/png;base64,${preview.picture}`;
      await picture.decode();
      if (!signal.aborted) {
        this.#present(preview, picture.src);
        this.shown = { printer, settings: wish.settle(preview), maze: preview.mazes[0] };
        this.update();
      }
    } catch (error) {
      if (!signal.aborted) {
        this.#fail(error, wish);
      }
    }
    clearTimeout(slow);
  }

  /**
   * @param {string} message
   * @param {boolean} mayTryAgain
   */
  #say(message, mayTryAgain) {
    setText(this.#message, message);
    this.#retry.hidden = !mayTryAgain;
  }

  /**
   * @param {Preview} preview
   * @param {string} source
   */
  #present({ mazes: [{ code }], seconds }, source) {
    Object.assign(this.#picture, { src: source, alt: t("The sheet as it will be printed"), hidden: false });
    const time = seconds ? t("About {time} to draw", { time: durationInWords(seconds) }) : "";
    setText(this.#caption, inOneLine(code && t("Code {code}", { code }), time));
    this.#say("", false);
    this.figure.removeAttribute("aria-busy");
  }

  /**
   * @param {unknown} error
   * @param {Wish} wish
   */
  #fail(error, wish) {
    this.clear();
    if (!wish.refused?.(error)) {
      this.#wasUnanswered = hasCode(error, NO_REPLY, "unavailable");
      this.#say(reasonInWords(error), true);
      // The outage may have been too short for anything else to notice its end.
      setTimeout(() => this.figure.isConnected && this.update(), 3000);
    }
  }

  async #print() {
    if (!this.shown) {
      return;
    }
    const { printer, settings } = this.shown;
    const job = await sendForPaper("POST", "jobs", { printer, settings, copies: this.copies });
    this.#job = job;
    this.update();
    const device = printerNamed(printer);
    if (job && device && !makesPaper(device)) {
      await downloadJob(job);
    }
  }

  async #download() {
    if (!this.shown) {
      return;
    }
    const { printer, settings, maze } = this.shown;
    /** @type {Preview} */
    const pdf = await call("POST", "previews", { printer, settings, format: "pdf" });
    const bytes = Uint8Array.from(atob(pdf.picture), (letter) => letter.charCodeAt(0));
    download(new Blob([bytes], { type: "application/pdf" }), `maze-${maze.code || "sheet"}.pdf`);
  }
}
