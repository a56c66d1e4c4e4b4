// What lies between the phone and the daemon: a proxy that delays, drops and keeps back replies.

import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";

import { listen } from "./household.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { Household } from "./household.js" */

/**
 * Says what becomes of a reply, once the daemon has done the work: "drop" breaks the connection.
 * @typedef {() => Promise<"drop" | void>} Mishap
 */

export class Network {
  origin = "";
  /** @type {string[]} Each as "POST /v1/jobs". */
  calls = [];
  /** @type {Map<RegExp, Mishap>} By the calls that they befall. */
  #mishaps = new Map();
  #home;

  /** @param {Household} home */
  constructor(home) {
    this.#home = home;
  }

  async open() {
    const server = createServer((call, reply) => this.#pass(call, reply).catch(() => reply.destroy()));
    this.origin = `http://127.0.0.1:${await listen(server)}`;
    this.#home.endings.push(async () => server.close().closeAllConnections());
  }

  /**
   * Returns the function that ends it.
   * @param {RegExp} calls
   * @param {Mishap} mishap
   */
  befall(calls, mishap) {
    this.#mishaps.set(calls, mishap);
    return () => this.#mishaps.delete(calls);
  }

  /** @param {RegExp} calls */
  drop(calls) {
    return this.befall(calls, async () => "drop");
  }

  /**
   * Keeps the replies back until the function that it returns is called.
   * @param {RegExp} calls
   */
  delay(calls) {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(undefined)));
    const end = this.befall(calls, () => released);
    return () => end() && release();
  }

  /**
   * These replies never come, even after the function that it returns has been called.
   * @param {RegExp} calls
   */
  swallow(calls) {
    return this.befall(calls, () => new Promise(() => {}));
  }

  /**
   * @param {IncomingMessage} call
   * @param {ServerResponse} reply
   */
  async #pass(call, reply) {
    const line = `${call.method} ${call.url}`;
    const mishap = [...this.#mishaps].find(([calls]) => calls.test(line))?.[1];
    const { port } = this.#home;
    if (port === 0) {
      throw new Error("the daemon is not running");
    }
    /** @type {IncomingMessage} */
    const answer = await new Promise((resolve, reject) => {
      const options = { host: "127.0.0.1", port, method: call.method, path: call.url, headers: call.headers };
      call.pipe(request(options, resolve).on("error", reject));
    });
    const body = await buffer(answer);
    this.calls.push(line);
    if ((await mishap?.()) === "drop") {
      reply.destroy();
    } else {
      reply.writeHead(answer.statusCode ?? 502, answer.headers).end(body);
    }
  }
}
