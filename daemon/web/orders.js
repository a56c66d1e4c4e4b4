// Calls that make paper or change something. Each has an Idempotency-Key, and keeps it until the
// daemon has answered, so that neither the page's own tries nor the parent's next tap do it twice.

import { ApiError, NO_REPLY, call, hasCode, pause } from "./api.js";
import { confirm } from "./dialogs.js";
import { reasonInWords } from "./reasons.js";
import { refresh } from "./spool.js";
import { t } from "./words.js";

/** @typedef {Record<string, {key: string, tried: number}>} Unanswered By the order's text. */

const TRIES = 3;
/** After this long, the same order is meant as a new one. */
const KEY_LIFETIME = 10 * 60_000;

function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** @returns {Unanswered} */
function unanswered() {
  /** @type {Unanswered} */
  const stored = JSON.parse(sessionStorage.getItem("unanswered") ?? "{}");
  return Object.fromEntries(Object.entries(stored).filter(([, { tried }]) => Date.now() - tried < KEY_LIFETIME));
}

/** @param {string} order */
function keyFor(order) {
  const orders = unanswered();
  orders[order] = { key: orders[order]?.key ?? newKey(), tried: Date.now() };
  sessionStorage.setItem("unanswered", JSON.stringify(orders));
  return orders[order].key;
}

/** @param {string} order */
function forget(order) {
  const orders = unanswered();
  delete orders[order];
  sessionStorage.setItem("unanswered", JSON.stringify(orders));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function callOnce(method, path, body) {
  const order = JSON.stringify([method, path, body]);
  for (let tries = 1; tries <= TRIES; ++tries) {
    try {
      const reply = await call(method, path, body, { key: keyFor(order), seconds: 8 });
      forget(order);
      return reply;
    } catch (error) {
      if (!hasCode(error, NO_REPLY, "under-way")) {
        forget(order);
        throw error;
      }
    }
    await pause(300 * tries);
  }
  throw new ApiError("unanswered-order");
}

/**
 * Returns once the page's lists show the change.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function send(method, path, body) {
  const reply = await callOnce(method, path, body);
  await refresh();
  return reply;
}

/**
 * Asks first if it takes very much paper. Gives nothing if the answer is no.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function sendForPaper(method, path, body) {
  try {
    return await send(method, path, body);
  } catch (error) {
    if (!hasCode(error, "many-sheets", "long-sheet")) {
      throw error;
    }
    if (await confirm(reasonInWords(error), t("Print"))) {
      return send(method, path, { ...body, yes: true });
    }
    return undefined;
  }
}
