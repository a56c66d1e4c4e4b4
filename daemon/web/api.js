// The daemon's API. docs/api.md gives the calls, and daemon/api/types.hpp all their fields.

/**
 * @typedef {Record<string, string | string[]>} Settings
 * @typedef {{name: string, choices: string[]}} Option
 * @typedef {{maze: Option[], sheet: Option[]}} Choices
 * @typedef {{code: string, description: string}} Maze
 * @typedef {{settings: Settings, mazes: Maze[], seconds: ?number, picture: string}} Preview
 * @typedef {{name: string, default: boolean, state: string, message: string,
 *   jobs: number}} Printer
 * @typedef {{id: number, printer: string, state: string, reason: string, title: string,
 *   codes: string[], sheets: number, sheets_done: number, percent: number, seconds_left: ?number,
 *   created: string, ended: string}} Job
 * @typedef {{name: string, printer: string, at: string, days: string, children: string[],
 *   paused: boolean, next: string, last: ?{outcome: string, reason: string},
 *   problem: string}} Schedule
 */

export const UNAUTHORIZED = 401;
const NEEDS_CONFIRMATION = 428;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no reply
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Keeps the token of the link that opened the page, and takes it out of the address bar. */
export function keepToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    localStorage.setItem("token", token);
    history.replaceState(null, "", location.pathname);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const response = await fetch(`v1/${path}`, {
    method,
    headers: { Authorization: `Bearer ${localStorage.getItem("token")}` },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, "The maze printer cannot be reached.");
  });
  const reply = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) {
    throw new ApiError(response.status, [reply.error, reply.hint].filter(Boolean).join(": "));
  }
  return reply;
}

/**
 * Sends an order, asking first if it is for very many sheets.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function order(path, body) {
  try {
    return await call("POST", path, body);
  } catch (error) {
    const many = error instanceof ApiError && error.status === NEEDS_CONFIRMATION;
    if (many && confirm("That is a great many sheets. Print them all?")) {
      return call("POST", path, { ...body, yes: true });
    }
    throw error;
  }
}
