// A spool of the test's own: the real daemon, with printers on loopback.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** @import { AddressInfo, Server } from "node:net" */

const PROGRAMS = fileURLToPath(new URL("../../build/bin/", import.meta.url));

/**
 * Tries until `attempt` gives something, for up to a minute.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
  }
}

/**
 * Returns the port that it got.
 * @param {Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {AddressInfo} */ (server.address()).port;
}

export class Household {
  directory = "";
  port = 0;
  token = "";
  /** @type {Record<string, Buffer[]>} What each printer has been sent. */
  received = {};
  /** @type {Record<string, string>} */
  environment = { TZ: "UTC", LC_ALL: "en_US.UTF-8" };
  /** @type {(() => Promise<unknown>)[]} */
  endings = [];
  #crash = async () => {};

  async open() {
    this.directory = await mkdtemp(join(tmpdir(), "mazespool-web-"));
    this.environment.MAZESPOOL_SOCKET = join(this.directory, "socket");
    this.environment.CUPS_SERVER = join(this.directory, "cups", "socket");
    this.endings.push(() => rm(this.directory, { recursive: true }));
    this.endings.push(() => this.#crash());
    await this.start();
  }

  async start() {
    const options = ["--state-dir", this.directory, "--web", "127.0.0.1:0"];
    const env = { ...process.env, ...this.environment };
    const daemon = spawn(join(PROGRAMS, "mazespoold"), options, { stdio: "ignore", env });
    const exited = once(daemon, "exit");
    this.#crash = async () => {
      this.port = 0;
      daemon.kill("SIGKILL");
      await exited;
    };
    const { links, token } = await eventually(() => this.ask("web"));
    this.port = Number(new URL(links[0]).port);
    this.token = token;
  }

  crash() {
    return this.#crash();
  }

  async close() {
    for (const end of this.endings.reverse()) {
      await end();
    }
  }

  /**
   * Runs mazespool with --json.
   * @param {string[]} words
   * @returns {Promise<any>}
   */
  async ask(...words) {
    const env = { ...process.env, ...this.environment };
    const run = promisify(execFile)(join(PROGRAMS, "mazespool"), [...words, "--json"], { env });
    return JSON.parse((await run).stdout);
  }

  /** @returns {Promise<any[]>} */
  jobs() {
    return this.ask("jobs", "--all");
  }

  /**
   * The paper that came out of a printer, as a PNG in base64.
   * @param {string} printer
   */
  async paperOf(printer) {
    const [bytes, picture] = ["bytes", "paper.png"].map((name) => join(this.directory, name));
    await writeFile(bytes, Buffer.concat(this.received[printer]));
    await this.ask("preview", "--raw", bytes, "-P", printer, "-o", picture);
    return readFile(picture, "base64");
  }

  /**
   * @param {string} name
   * @param {string} model
   * @param {string[]} options
   */
  async addPrinter(name, model, ...options) {
    this.received[name] = [];
    const server = createServer((socket) => {
      socket.on("error", () => socket.destroy());
      socket.on("data", (bytes) => this.received[name].push(bytes));
    });
    // It never answers, and is not asked, which would take six seconds.
    const device = `socket://127.0.0.1:${await listen(server)}?status=off`;
    this.endings.push(async () => server.close());
    await this.ask("printer", "add", name, "--model", model, "--device", device, ...options);
  }

  /** A receipt printer in the kitchen, and two children. */
  async moveIn() {
    await this.addPrinter("kitchen", "tm-t88v");
    await this.ask("child", "add", "Mia", "--age", "6", "--theme", "unicorn");
    await this.ask("child", "add", "Leo", "--age", "9", "--theme", "rocket");
  }
}
