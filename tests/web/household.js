// A spool of the test's own: the real daemon, with two printers on loopback.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const PROGRAMS = fileURLToPath(new URL("../../build/bin/", import.meta.url));

/**
 * Tries until `attempt` gives something, for up to a minute.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function eventually(attempt) {
  for (let tries = 1200; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (--tries === 0) {
        throw error;
      }
    }
  }
}

export class Household {
  directory = "";
  link = "";
  /** @type {Record<string, Buffer[]>} What each printer has been sent. */
  received = {};
  /** @type {(() => Promise<unknown>)[]} */
  #endings = [];

  async open() {
    this.directory = await mkdtemp(join(tmpdir(), "mazespool-web-"));
    this.#endings.push(() => rm(this.directory, { recursive: true }));
    const options = ["--state-dir", this.directory, "--web", "127.0.0.1:0"];
    const daemon = spawn(join(PROGRAMS, "mazespoold"), options, { stdio: "ignore" });
    const exited = once(daemon, "exit");
    this.#endings.push(async () => daemon.kill() && exited);
    this.link = (await eventually(() => this.ask("web"))).links[0];
    await this.#addPrinter("kitchen", "tm-t88v");
    await this.#addPrinter("plotter", "fp-100");
  }

  async close() {
    for (const end of this.#endings.reverse()) {
      await end();
    }
  }

  /**
   * Runs mazespool with --json.
   * @param {string[]} words
   * @returns {Promise<any>}
   */
  async ask(...words) {
    const env = { ...process.env, LC_ALL: "en_US.UTF-8", MAZESPOOL_SOCKET: join(this.directory, "socket") };
    const run = promisify(execFile)(join(PROGRAMS, "mazespool"), [...words, "--json"], { env });
    return JSON.parse((await run).stdout);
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
   */
  async #addPrinter(name, model) {
    this.received[name] = [];
    const server = createServer((socket) => {
      socket.on("data", (bytes) => this.received[name].push(bytes));
      socket.on("error", () => socket.destroy());
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#endings.push(async () => server.close());
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await this.ask("printer", "add", name, "--model", model, "--device", `socket://127.0.0.1:${port}`);
  }
}
