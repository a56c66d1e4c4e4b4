// The daemon's API, as far as the page uses it. docs/api.md says what the fields mean.

import { language, phoneZone } from "./words.js";

/**
 * @typedef {Record<string, string | number | boolean | string[]>} Settings
 * @typedef {{code: string, recipe: string, level: number, kind: string, mask: string, quest: string,
 *   theme: string}} Maze
 * @typedef {{settings: Settings, mazes: Maze[], seconds: ?number, picture: string}} Preview
 * @typedef {{option: string, value: string, replaces: string[]}} Offer
 * @typedef {{name: string, start: string, goal: string, task: string}} Theme
 * @typedef {{mazes: Offer[], themes: Theme[], unfit: string[]}} Offers
 * @typedef {{name: string, default: boolean, state: string, reason_code: string, last_trouble: ?string,
 *   paper_low: boolean, abilities: string[], jobs: number}} Printer
 * @typedef {{id: number, printer: string, state: string, confirmed: boolean, reason_code: string,
 *   title: string, subject: string, children: string[], codes: string[], copies: number, sheets: number,
 *   sheets_done: number, percent: number, seconds_left: ?number, created: string, ended: string}} Job
 * @typedef {{name: string, born: string, age: number, birthday: boolean, level: number, language: string,
 *   themes: string[], paused_until: string}} Child
 * @typedef {{name: string, printer: string, at: string, days: string, timezone: string,
 *   level_up_days: number, yesterday: boolean, children: string[], paused: boolean, paused_until: string,
 *   next: string, last: ?{due: string, outcome: string, job: ?number}, problem: string}} Schedule
 * @typedef {{seconds?: number, signal?: AbortSignal, key?: string, token?: string}} CallOptions
 */

/** The page's own code, for a call whose outcome is not known. */
export const NO_REPLY = "no-reply";

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string>} [values]
   */
  constructor(code, values = {}) {
    super(code);
    this.code = code;
    this.values = values;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 * @returns {error is ApiError}
 */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.code);
}

/** @param {(string | number)[]} parts */
export function pathOf(...parts) {
  return parts.map(encodeURIComponent).join("/");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {CallOptions} options
 * @returns {Record<string, string>}
 */
function headersFor({ key, token }) {
  return {
    Authorization: `Bearer ${token ?? localStorage.getItem("token")}`,
    "Accept-Language": language,
    "Mazespool-Timezone": phoneZone,
    ...(key && { "Idempotency-Key": key }),
  };
}

/**
 * Gives JSON as its value and anything else as a Blob. It never waits longer than it is told to.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, options = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), 1000 * (options.seconds ?? 15));
  options.signal?.addEventListener("abort", () => stop.abort());
  let response;
  let reply;
  try {
    const request = { method, headers: headersFor(options), body: JSON.stringify(body), signal: stop.signal };
    response = await fetch(`v1/${path}`, request);
    const isJson = response.headers.get("Content-Type") === "application/json";
    reply = await (isJson ? response.json() : response.blob());
  } catch {
    throw new ApiError(NO_REPLY);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) {
    // A failure without a code is a proxy's, and the daemon may have done the work.
    throw new ApiError(reply.code ?? NO_REPLY, reply.values);
  }
  return reply;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Job} job */
export async function downloadJob(job) {
  const pdf = await call("GET", pathOf("jobs", job.id, "pdf"), undefined, { seconds: 120 });
  download(pdf, `maze-${job.codes[0] ?? job.id}.pdf`);
}
