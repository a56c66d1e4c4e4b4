// The printers, what waits for them, and what has been printed.

import { downloadJob, pathOf } from "../api.js";
import { actionButton, link } from "../buttons.js";
import { heading } from "../heading.js";
import { send, sendForPaper } from "../orders.js";
import { chosenPrinter, printerButtons, printerInWords } from "../printers.js";
import { jobStateInWords, stateInWords, troubleInWords } from "../reasons.js";
import { addressOf } from "../router.js";
import { printerNamed, printersInUse, refresh, showMoreJobs, spool, waitingJobs } from "../spool.js";
import { momentInWords } from "../times.js";
import { box, element, inOneLine, liveList, setText } from "../view.js";
import { listInWords, plural, t } from "../words.js";

/** @import { Job, Printer } from "../api.js" */
/** @import { Screen } from "../router.js" */

const FIRST_OF_HISTORY = 8;

/** @param {Job} job */
export function jobInWords(job) {
  const names = listInWords(job.children.slice(0, 3)) + (job.children.length > 3 ? " …" : "");
  if (job.subject === "answers") {
    return inOneLine(t("Answer"), names);
  }
  if (job.subject === "mazes") {
    return names ? t("For {names}", { names }) : t("A maze");
  }
  return job.title;
}

/** @param {Printer} first */
function printerRow(first) {
  const state = element("p", { role: "status" });
  const buttons = printerButtons();
  const row = element("li", { class: "card printer" }, box("words", element("h3", {}, first.name), state));
  row.append(...buttons.elements);
  /** @param {Printer} printer */
  const update = (printer) => {
    // Nothing asks an idle printer how it is, so the page does not call it ready.
    const usual = printer.state === "printing" ? stateInWords("printing") : t("Nothing to print");
    setText(state, printerInWords(printer) || usual);
    row.dataset.state = troubleInWords(printer) ? "trouble" : printer.state;
    buttons.update(printer);
  };
  return { element: row, update };
}

/**
 * Cancel has a place of its own, so that a job that ends just then puts no other button under the finger.
 * @param {Job} first
 */
function jobRow(first) {
  const path = (/** @type {string} */ action) => pathOf("jobs", first.id, action);
  const title = jobInWords(first);
  const named = (/** @type {string} */ label) => ({ name: `${label}: ${title}` });
  const cancel = actionButton(t("Cancel"), () => send("POST", path("cancel")), named(t("Cancel")));
  const release = actionButton(t("Print now"), () => send("POST", path("release")), named(t("Print now")));
  const printer = () => printerNamed(first.printer)?.name ?? chosenPrinter();
  const reprint = () => sendForPaper("POST", path("reprint"), { printer: printer(), copies: first.copies });
  const again = actionButton(t("Print again"), reprint, named(t("Print again")));
  const pdf = actionButton("PDF", () => downloadJob(first), named("PDF"));
  const hasOneAnswer = first.codes.length === 1 && first.subject !== "answers";
  const answer = hasOneAnswer && link(t("Answer"), addressOf("answer", first.codes[0]), named(t("Answer")));
  const state = element("p", { class: "state" });
  const facts = element("p", { class: "quiet" });
  const progress = element("progress", { max: 100, "aria-label": title });
  const words = box("words", element("h3", {}, title), state, facts);
  const buttons = box("actions", release, again, pdf, answer);
  const row = element("li", { class: "card job" }, words, cancel, buttons, progress);
  /** @param {Job} job */
  const update = (job) => {
    setText(state, jobStateInWords(job));
    const sheets = job.sheets > 1 && plural("{count} sheet", "{count} sheets", job.sheets);
    setText(facts, inOneLine(job.printer, sheets, momentInWords(job.created)));
    row.dataset.state = job.state;
    progress.value = job.percent;
    progress.hidden = job.state !== "printing";
    cancel.hidden = Boolean(job.ended);
    again.hidden = !job.ended;
    release.hidden = job.state !== "held";
  };
  return { element: row, update };
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function section(title, ...content) {
  return element("section", {}, element("h2", {}, title), ...content);
}

/** @returns {Screen} */
export function queueScreen() {
  const idOf = (/** @type {Job} */ job) => job.id;
  const printers = liveList("rows", (printer) => printer.name, printerRow);
  const current = liveList("rows", idOf, jobRow);
  const earlier = liveList("rows", idOf, jobRow);
  const idle = element("p", { class: "quiet" }, t("Nothing is waiting."));
  // A job that ends, or is new, while this screen is open stays in the upper list, where it was seen.
  const newestBefore = Math.max(0, ...spool.jobs.map(idOf));
  /** @type {Set<number>} */
  const seenAbove = new Set();
  let historyLength = FIRST_OF_HISTORY;

  const update = () => {
    for (const job of spool.jobs) {
      if (!job.ended || job.id > newestBefore) {
        seenAbove.add(job.id);
      }
    }
    const above = spool.jobs.filter((job) => seenAbove.has(job.id));
    const below = spool.jobs.filter((job) => !seenAbove.has(job.id));
    below.sort((one, other) => Date.parse(other.ended) - Date.parse(one.ended) || other.id - one.id);
    printers.update(printersInUse());
    current.update(above);
    earlier.update(below.slice(0, historyLength));
    idle.hidden = above.length > 0;
    past.hidden = below.length === 0;
    moreWaiting.hidden = above.filter((job) => !job.ended).length >= waitingJobs();
    const mayBeMore = spool.jobs.filter((job) => job.ended).length >= spool.jobLimit;
    moreEarlier.hidden = below.length <= historyLength && !mayBeMore;
  };
  const moreWaiting = actionButton(t("Show more"), showMoreJobs);
  const moreEarlier = actionButton(t("Show more"), async () => {
    historyLength *= 3;
    await (historyLength > spool.jobLimit ? showMoreJobs() : refresh());
  });
  const past = section(t("Earlier"), earlier.element, moreEarlier);
  const jobs = box("jobs", section(t("Now"), idle, current.element, moreWaiting), past);
  const both = box("queue", section(t("Printers"), printers.element), jobs);
  return { title: t("Queue"), element: box("column wide", heading(t("Queue")), both), update };
}
