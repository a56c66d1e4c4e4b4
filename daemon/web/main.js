import { startAnswering } from "./answer.js";
import { ApiError, UNAUTHORIZED, call, keepToken } from "./api.js";
import { startMaking } from "./make.js";
import { showJobs, showPrinters } from "./queue.js";
import { showSchedules, startScheduling } from "./schedules.js";
import { capitalized, explain, find } from "./view.js";

/** @import { Choices } from "./api.js" */

const JOBS_SHOWN = 20;
const LEAST_MILLISECONDS_BETWEEN_UPDATES = 150;
const MILLISECONDS_BETWEEN_RETRIES = 2000;

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

function startNavigation() {
  const tabs = [...find("nav").querySelectorAll("button")];
  for (const chosen of tabs) {
    chosen.onclick = () => {
      for (const tab of tabs) {
        tab.ariaCurrent = tab === chosen ? "page" : null;
        find(`#${tab.dataset.section}`).hidden = tab !== chosen;
      }
    };
  }
}

/**
 * A menu that is named after an option offers that option's choices.
 * @param {Choices} options
 */
function offerChoices({ maze, sheet }) {
  for (const select of document.querySelectorAll("select")) {
    const choices = [...maze, ...sheet].find(({ name }) => name === select.name)?.choices ?? [];
    select.append(...choices.map((choice) => new Option(capitalized(choice), choice)));
  }
}

async function showSpool() {
  const [printers, jobs, schedules] = await Promise.all(
    ["printers", `jobs?all=true&limit=${JOBS_SHOWN}`, "schedules"].map((path) => call("GET", path)),
  );
  showPrinters(printers);
  showJobs(jobs);
  showSchedules(schedules);
}

/** Keeps the page in step with the spool, through restarts of the daemon and of the network. */
async function follow() {
  let started = false;
  for (let revision = 0; ; ) {
    try {
      ({ revision } = await call("GET", `changes?since=${revision}`));
      await showSpool();
      if (!started) {
        offerChoices(await call("GET", "options"));
        started = true;
        startMaking();
      }
      find("#connection").textContent = "";
      await pause(LEAST_MILLISECONDS_BETWEEN_UPDATES);
    } catch (error) {
      if (error instanceof ApiError && error.status === UNAUTHORIZED) {
        find("#connection").textContent =
          "This page needs the household's link. Run “mazespool web” on the printer's computer, " +
          "and open the link that it gives.";
        return;
      }
      find("#connection").textContent = `${explain(error)} Trying again…`;
      revision = 0;
      await pause(MILLISECONDS_BETWEEN_RETRIES);
    }
  }
}

// A new link that is opened in the same tab changes only the part after the #.
addEventListener("hashchange", () => location.reload());
keepToken();
startNavigation();
startScheduling();
startAnswering();
follow();
