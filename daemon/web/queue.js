import { call, order } from "./api.js";
import { queuedInWords } from "./sheet.js";
import { capitalized, durationInWords, find, onPress, showList, timeInWords } from "./view.js";

/** @import { Job, Printer } from "./api.js" */
/** @import { Parts } from "./view.js" */

/** @type {Record<string, string>} The states whose names are not plain words already. */
const PLAIN_WORDS = {
  idle: "Ready",
  offline: "Switched off or unplugged",
  "paper-out": "Out of paper",
  "cover-open": "The cover is open",
  "load-paper": "Needs fresh paper",
  error: "Has a problem",
  queued: "Waiting",
  held: "On hold",
  interrupted: "Broken off",
};
const UNTROUBLED = ["idle", "printing", "paused", "queued", "held", "done", "cancelled"];

/**
 * @param {HTMLElement} label
 * @param {string} state
 */
function showState(label, state) {
  label.textContent = PLAIN_WORDS[state] ?? capitalized(state);
  label.classList.toggle("trouble", !UNTROUBLED.includes(state));
}

/** @param {Printer[]} printers */
function offerPrinters(printers) {
  const names = printers.map((printer) => printer.name);
  for (const select of document.querySelectorAll("select")) {
    const offered = [...select.options].map((option) => option.value);
    if (select.name === "printer" && offered.join() !== names.join()) {
      const chosen = names.includes(select.value)
        ? select.value
        : printers.find((printer) => printer.default)?.name;
      select.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
      select.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
}

/**
 * The daemon's advice, without the commands in it that the page has buttons for.
 * @param {string} advice
 */
function adviceForThePage(advice) {
  return capitalized(advice.replace(/, then run 'mazespool [^']*'/, ""));
}

/**
 * @param {HTMLElement} button
 * @param {Printer} plotter
 */
function onPaperLoaded(button, { name }) {
  onPress(button, async () => {
    await call("POST", `printers/${encodeURIComponent(name)}/loaded`);
    return `${name} is ready.`;
  });
}

/** @param {Printer[]} printers */
export function showPrinters(printers) {
  /** @param {Printer} printer */
  const nameOf = (printer) => printer.name;
  const waiting = printers.filter(({ state, jobs }) => state === "load-paper" && jobs > 0);
  offerPrinters(printers);
  showList(find("#plotters"), "plotter", waiting, nameOf, (part, plotter) => {
    part("message").textContent = `Put fresh paper in ${plotter.name}, then press:`;
    onPaperLoaded(part("loaded"), plotter);
  });
  showList(find("#printers"), "printer", printers, nameOf, (part, printer) => {
    part("name").textContent = printer.name;
    part("message").textContent = adviceForThePage(printer.message);
    showState(part("state"), printer.state);
    part("loaded").hidden = printer.state !== "load-paper" || waiting.includes(printer);
    onPaperLoaded(part("loaded"), printer);
  });
}

/** @param {Job} job */
function detailsOf(job) {
  const printing = job.state === "printing";
  const sheet = Math.min(job.sheets_done + 1, job.sheets);
  return [
    `Job ${job.id} on ${job.printer}`,
    printing ? `sheet ${sheet} of ${job.sheets}` : timeInWords(job.created),
    !job.ended && job.seconds_left && `${durationInWords(job.seconds_left)} left`,
    job.codes.length === 1 && `code ${job.codes[0]}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Parts} part
 * @param {Job} job
 */
function fillJob(part, job) {
  part("title").textContent = capitalized(job.title);
  part("details").textContent = detailsOf(job);
  part("reason").textContent = adviceForThePage(job.reason);
  part("progress").hidden = job.state !== "printing";
  part("progress").setAttribute("value", String(job.percent));
  showState(part("state"), job.state);

  const offered = { release: job.state === "held", cancel: !job.ended, reprint: Boolean(job.ended) };
  for (const [action, possible] of Object.entries(offered)) {
    part(action).hidden = !possible;
    part(action).ariaLabel = `${part(action).textContent} job ${job.id}`;
    onPress(part(action), async () => {
      const changed = await order(`jobs/${job.id}/${action}`);
      return action === "cancel" ? `Job ${job.id} is cancelled.` : queuedInWords(changed);
    });
  }
}

/** @param {Job[]} jobs oldest first */
export function showJobs(jobs) {
  const waiting = jobs.filter((job) => !job.ended);
  const ended = jobs.filter((job) => job.ended).reverse();
  showList(find("#jobs"), "job", [...waiting, ...ended], (job) => String(job.id), fillJob);
  find("#waiting").textContent = String(waiting.length);
  find("#waiting").hidden = waiting.length === 0;
}
