// The daemon gives codes and values. These are the page's words for them.

import { ApiError, NO_REPLY } from "./api.js";
import { makesPaper, printerNamed } from "./spool.js";
import { durationInWords } from "./times.js";
import { t } from "./words.js";

/** @import { Job, Printer } from "./api.js" */

/** @param {unknown} error */
export function reasonInWords(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return t("That did not work. Please try again.");
  }
  const { values } = error;
  /** @type {Record<string, string>} */
  const words = {
    [NO_REPLY]: t("The maze printer is not answering."),
    "unanswered-order": t("No answer came, so it may have worked. Tap again: it will not happen twice."),
    "reply-lost": t("That may have worked already. Please check before you try again."),
    "no-token": t("This link no longer works."),
    "not-found": t("That is no longer there."),
    "disk-full": t("The computer that runs the printer has no room left on its disk."),
    "queue-full": t("Too many sheets are waiting. Cancel some of them first."),
    "record-lost": t("This can no longer be read from the computer that runs the printer."),
    "many-sheets": t("That is {sheets} sheets. Print them all?", values),
    "long-sheet": t("That takes {metres} m of paper. Print it?", values),
    "job-ended": t("Too late: that one has ended already."),
    "still-at-work": t("The plotter is still drawing."),
    "device-in-use": t("{printer} is using the same cable.", values),
    "child-exists": t("{name} is here already. Choose another name.", values),
    "schedule-exists": t("{name} is here already. Choose another name.", values),
    "child-name": t("Type only the name here."),
    "schedule-name": t("Begin the name with a letter."),
    "birth-date": t("Check the date of birth."),
    "pause-date": t("Choose a day after today."),
    "children-paused": t("All the children of this schedule are paused."),
    cooldown: t("It has only just printed. Try again in {minutes} min.", values),
    "code-mistyped": t("A character is wrong or missing. Compare the code with the sheet."),
    refused: t("That does not work on this printer."),
  };
  return words[error.code] ?? t("That did not work. Please try again.");
}

/** @param {Printer} printer */
export function isStuck(printer) {
  return printer.state !== "idle" && printer.state !== "printing";
}

/**
 * Empty if all is well, as far as anyone knows.
 * @param {Printer} printer
 */
export function troubleInWords(printer) {
  const values = { printer: printer.name };
  if (isStuck(printer)) {
    /** @type {Record<string, string>} */
    const words = {
      paused: t("{printer} is paused.", values),
      offline: t("{printer} is not answering. Switch it on and check its cable.", values),
      "paper-out": t("{printer} is out of paper.", values),
      "cover-open": t("Close the cover of {printer}.", values),
      "load-paper": t("Put fresh paper in {printer}.", values),
      "stopped-by-button": t("{printer} was stopped with one of its own buttons. Let it go on there.", values),
      "record-lost": t("{printer} has to be set up again.", values),
    };
    if (printer.abilities.includes("starts-at-pen")) {
      words["load-paper"] += ` ${t("Move its pen to the front left corner.")}`;
    }
    return (
      words[printer.reason_code] ?? words[printer.state] ?? t("{printer} has a problem. Look for jammed paper.", values)
    );
  }
  if (printer.last_trouble === "offline") {
    return t("{printer} was off when it was last tried.", values);
  }
  if (printer.last_trouble) {
    return t("{printer} was not ready when it was last tried.", values);
  }
  return printer.paper_low ? t("{printer} is low on paper.", values) : "";
}

/**
 * @param {string} state of a job, or the outcome of a schedule's run
 */
export function stateInWords(state) {
  /** @type {Record<string, string>} */
  const words = {
    queued: t("Waiting"),
    printing: t("Printing"),
    held: t("On hold"),
    interrupted: t("Stopped halfway"),
    done: t("Sent to the printer"),
    cancelled: t("Cancelled"),
    expired: t("Replaced by newer sheets"),
    missed: t("Missed: the computer was off"),
    skipped: t("Skipped: the children were paused"),
  };
  return words[state] ?? t("Could not be printed");
}

/** @param {Job} job */
export function jobStateInWords(job) {
  const printer = printerNamed(job.printer);
  if (job.state === "done" && printer && !makesPaper(printer)) {
    return t("Made as a file");
  }
  if (job.confirmed) {
    return t("Printed");
  }
  if (job.state === "printing" && printer && isStuck(printer)) {
    return stateInWords("queued");
  }
  if (job.state === "printing" && job.seconds_left) {
    return t("Printing, about {time} left", { time: durationInWords(job.seconds_left) });
  }
  /** @type {Record<string, string>} */
  const reasons = {
    "waited-too-long": t("On hold after three days of waiting"),
    "kept-breaking": t("On hold: the printer kept breaking off. Check its cables."),
    "record-lost": t("Could not be printed"),
    "printer-missing": t("Its printer has been removed"),
  };
  return reasons[job.reason_code] ?? stateInWords(job.state);
}
