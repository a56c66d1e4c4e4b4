import { pathOf } from "../api.js";
import { actionButton, link } from "../buttons.js";
import { askAboutPause } from "../dialogs.js";
import { heading } from "../heading.js";
import { send, sendForPaper } from "../orders.js";
import { printerNotice } from "../printers.js";
import { stateInWords } from "../reasons.js";
import { addressOf } from "../router.js";
import { spool } from "../spool.js";
import { clockInWords, dayInWords, differsFromPhone, momentInWords, weekdaysInWords, zoneInWords } from "../times.js";
import { box, element, inOneLine, liveList, setText } from "../view.js";
import { listInWords, t } from "../words.js";

/** @import { Job, Schedule } from "../api.js" */
/** @import { Screen } from "../router.js" */

/**
 * @param {string} child as a schedule has it: "Mia", or with an age "Mia:5"
 */
export function childInWords(child) {
  return child.replace(/:(\d+)$/, " ($1)");
}

/**
 * Whether its time could be taken for another: where the phone, the daemon and the schedule disagree.
 * @param {string} timezone
 */
export function needsZone(timezone) {
  return differsFromPhone(timezone) || differsFromPhone(spool.timezone);
}

/** @param {Schedule} schedule */
function outlookOf(schedule) {
  if (schedule.problem) {
    return t("This schedule is damaged. Remove it and add it again.");
  }
  if (schedule.paused_until) {
    return t("Paused until {day}", { day: dayInWords(schedule.paused_until) });
  }
  return schedule.paused ? t("Paused") : t("Next: {time}", { time: momentInWords(schedule.next) });
}

/** @param {Schedule} first */
function scheduleCard({ name }) {
  const path = (/** @type {string} */ action) => pathOf("schedules", name, action);
  const look = (/** @type {string} */ label, /** @type {string} */ icon) => ({ icon, name: `${label}: ${name}` });
  /** @type {Job | undefined} */
  let job;
  const notice = printerNotice();
  const printNow = async () => {
    job = await sendForPaper("POST", path("run"));
  };
  const askForDay = async () => {
    const until = await askAboutPause(name, true);
    if (until !== undefined) {
      await send("POST", path("pause"), { until });
    }
  };
  const run = actionButton(t("Print now"), printNow, look(t("Print now"), "printer"));
  const pause = actionButton(t("Pause"), askForDay, look(t("Pause"), "pause"));
  const resume = actionButton(t("Resume"), () => send("POST", path("resume")), look(t("Resume"), "play"));
  const edit = link("", addressOf("edit-schedule", name), { ...look(t("Edit"), "pencil"), class: "plain" });
  const time = element("p", { class: "time" });
  const [days, children, outlook] = [element("p"), element("p"), element("p", { class: "state" })];
  const last = element("p", { class: "quiet" });
  const words = box("words", element("h2", {}, name), time, days, children, outlook, last);
  const card = element(
    "li",
    { class: "card schedule" },
    words,
    edit,
    box("actions", run, pause, resume),
    notice.element,
  );
  /** @param {Schedule} schedule */
  const update = (schedule) => {
    card.classList.toggle("paused", schedule.paused);
    setText(outlook, outlookOf(schedule));
    pause.hidden = schedule.paused;
    resume.hidden = !schedule.paused;
    notice.update(schedule.printer, job);
    if (schedule.problem) {
      return;
    }
    const names = listInWords(schedule.children.map(childInWords));
    setText(time, clockInWords(schedule.at));
    setText(
      days,
      inOneLine(weekdaysInWords(schedule.days), needsZone(schedule.timezone) && zoneInWords(schedule.timezone)),
    );
    setText(children, inOneLine(names && t("For {names}", { names }), schedule.printer));
    if (schedule.last) {
      const when = t("Last: {time}", { time: momentInWords(schedule.last.due) });
      setText(last, inOneLine(when, stateInWords(schedule.last.outcome)));
    }
  };
  return { element: card, update };
}

/** @returns {Screen} */
export function schedulesScreen() {
  const list = liveList("rows", (schedule) => schedule.name, scheduleCard);
  const welcome = element(
    "p",
    { class: "welcome" },
    t("A schedule prints a new maze for each child, at the time you choose."),
  );
  const add = link(t("Add a schedule"), addressOf("edit-schedule"), { icon: "plus", class: "primary" });
  return {
    title: t("Schedules"),
    element: box("column", heading(t("Schedules")), welcome, list.element, add),
    update() {
      welcome.hidden = spool.schedules.length > 0;
      list.update(spool.schedules);
    },
  };
}
