// A CUPS of the test's own, with one queue, "office", whose printer is a file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { access, mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { eventually } from "./household.js";

/** @import { Household } from "./household.js" */

/** @param {string} root */
function filesOf(root) {
  const folders = ["RequestRoot", "TempDir", "CacheDir", "StateDir"].map((name) => `${name} ${root}/spool`);
  const logs = ["ErrorLog", "AccessLog", "PageLog"].map((name) => `${name} ${root}/log`);
  return {
    "cups-files.conf": [
      `ServerRoot ${root}`,
      `ServerBin ${root}/bin`,
      `Printcap ${root}/printcap`,
      ...folders,
      ...logs,
    ],
    "cupsd.conf": [`Listen ${root}/socket`, "Browsing No", "<Policy default>", "<Limit All>", "</Limit>", "</Policy>"],
    "printers.conf": ["<Printer office>", "DeviceURI keep:/", "State Idle", "Accepting Yes", "</Printer>"],
    "bin/backend/keep": ["#!/bin/sh", `cat \${6:+"$6"} >>${root}/printed`],
  };
}

/**
 * Returns the path of the file that gets all that is printed.
 * @param {Household} home
 */
export async function startCups(home) {
  const root = join(home.directory, "cups");
  await mkdir(join(root, "bin/backend"), { recursive: true });
  await mkdir(join(root, "spool"));
  await symlink("/usr/lib/cups/daemon", join(root, "bin/daemon"));
  for (const [name, lines] of Object.entries(filesOf(root))) {
    await writeFile(join(root, name), `${lines.join("\n")}\n`, { mode: 0o700 });
  }
  const options = ["-f", "-c", join(root, "cupsd.conf"), "-s", join(root, "cups-files.conf")];
  const cups = spawn("/usr/sbin/cupsd", options, { stdio: "ignore" });
  const exited = once(cups, "exit");
  home.endings.push(async () => cups.kill() && exited);
  await eventually(() => access(join(root, "socket")));
  return join(root, "printed");
}
