// What the daemon has, kept up to date.

import { call, hasCode } from "./api.js";

/** @import { Child, Job, Printer, Schedule, Theme } from "./api.js" */
/** @typedef {"connected" | "away" | "shut-out"} Connection */

const MORE_JOBS = 40;

export const spool = {
  loaded: false,
  /** @type {Connection} */
  connection: "connected",
  timezone: "",
  /** @type {Child[]} */
  children: [],
  /** @type {Printer[]} */
  printers: [],
  /** @type {Job[]} */
  jobs: [],
  /** @type {Schedule[]} */
  schedules: [],
  /** @type {Theme[]} */
  themes: [],
  /** Of the waiting jobs, and of those that have ended. */
  jobLimit: MORE_JOBS,
};

let revision = 0;
let readingsBegun = 0;
let readingShown = 0;
let onChange = () => {};

/** @param {string} path */
function read(path) {
  return call("GET", path, undefined, { seconds: 5 });
}

/** @param {Connection} connection */
function noteConnection(connection) {
  if (connection !== spool.connection) {
    spool.connection = connection;
    onChange();
  }
}

/** @param {unknown} error */
function noteFailure(error) {
  revision = 0;
  noteConnection(hasCode(error, "no-token") ? "shut-out" : "away");
}

async function readThemes() {
  if (spool.themes.length === 0) {
    // Without a sound default printer there are none, and the next reading tries again.
    const offers = await call("POST", "offers", {}, { seconds: 5 }).catch(() => null);
    spool.themes = offers?.themes ?? [];
  }
}

/** Never throws: a failure shows in `spool.connection`. */
export async function refresh() {
  const reading = ++readingsBegun;
  try {
    const paths = ["about", "children", "printers", "schedules", `jobs?all=true&limit=${spool.jobLimit}`];
    const [[{ timezone }, children, printers, schedules, jobs]] = await Promise.all([
      Promise.all(paths.map(read)),
      readThemes(),
    ]);
    // A slow reading must not undo a later one.
    if (reading > readingShown) {
      readingShown = reading;
      Object.assign(spool, { loaded: true, connection: "connected", timezone, children, printers, schedules, jobs });
      onChange();
    }
  } catch (error) {
    if (reading > readingShown) {
      noteFailure(error);
    }
  }
}

export function showMoreJobs() {
  spool.jobLimit *= 2;
  return refresh();
}

async function lookForChanges() {
  try {
    const latest = (await read(`changes?since=${revision}&wait=0`)).revision;
    if (latest !== revision) {
      revision = latest;
      await refresh();
    }
  } catch (error) {
    noteFailure(error);
  }
}

/**
 * Asks each second, and never with a call that waits: a browser has only six connections to the
 * daemon, for all its tabs together.
 * @param {() => void} listener
 */
export function watch(listener) {
  onChange = listener;
  const look = async () => {
    if (!document.hidden && spool.connection !== "shut-out") {
      await lookForChanges();
    }
    setTimeout(look, 1000);
  };
  look();
  // Midnight changes ages and ends pauses, with no new revision.
  document.addEventListener("visibilitychange", () => !document.hidden && refresh());
}

/**
 * In any letter case, as the daemon finds them.
 * @param {string} name
 */
export function childNamed(name) {
  return spool.children.find((child) => child.name.toLowerCase() === name.toLowerCase());
}

/** @param {string} name */
export function printerNamed(name) {
  return spool.printers.find((printer) => printer.name === name);
}

/** @param {Printer} printer */
export function makesPaper(printer) {
  return printer.abilities.includes("paper");
}

/** Those that only make files are left out, unless they are in use. */
export function printersInUse() {
  return spool.printers.filter((printer) => makesPaper(printer) || printer.default || printer.jobs > 0);
}

export function waitingJobs() {
  return spool.printers.reduce((sum, printer) => sum + printer.jobs, 0);
}
