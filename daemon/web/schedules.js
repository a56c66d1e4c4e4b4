import { call, order } from "./api.js";
import { queuedInWords } from "./sheet.js";
import { act, find, onPress, showList, timeInWords, valuesOf } from "./view.js";

/** @import { Schedule } from "./api.js" */
/** @import { Parts } from "./view.js" */

/** @param {Schedule} schedule */
function runsOf({ paused, next, last, problem }) {
  if (problem) {
    return problem;
  }
  const coming = paused ? "Paused" : `Next: ${timeInWords(next)}`;
  return last ? `${coming} · Last: ${last.outcome} ${last.reason && `(${last.reason})`}` : coming;
}

/**
 * @param {Parts} part
 * @param {Schedule} schedule
 */
function fillSchedule(part, schedule) {
  const { name, paused, children } = schedule;
  const path = `schedules/${encodeURIComponent(name)}`;
  const whom = children.map((child) => child.replace(/:(\d+)$/, " ($1)")).join(", ");
  part("name").textContent = name;
  part("details").textContent =
    `${schedule.at}, ${schedule.days}, on ${schedule.printer}${whom && `, for ${whom}`}`;
  part("runs").textContent = runsOf(schedule);
  part("pause").textContent = paused ? "Resume" : "Pause";
  for (const button of ["run", "pause", "remove"].map(part)) {
    button.ariaLabel = `${button.textContent}: ${name}`;
  }
  onPress(part("run"), async () => queuedInWords(await order(`${path}/run`)));
  onPress(part("pause"), async () => {
    await call("POST", `${path}/${paused ? "resume" : "pause"}`);
    return `${name} ${paused ? "runs again" : "is paused"}.`;
  });
  onPress(part("remove"), async () => {
    if (!confirm(`Remove ${name}?`)) {
      return "";
    }
    await call("DELETE", path);
    return `${name} is removed.`;
  });
}

/** @param {Schedule[]} schedules */
export function showSchedules(schedules) {
  showList(find("#schedule-list"), "schedule", schedules, ({ name }) => name, fillSchedule);
}

/** @param {HTMLFormElement} form */
async function addSchedule(form) {
  const { name = "", printer, at, days, ...settings } = valuesOf(form);
  if (!days) {
    throw new Error("choose at least one day.");
  }
  const timing = { at, days: new FormData(form).getAll("days").join(",") };
  /** @type {Schedule} */
  const added = await order("schedules", { name: name.replaceAll(" ", "-"), printer, timing, settings });
  return `${added.name} prints first on ${timeInWords(added.next)}.`;
}

export function startScheduling() {
  const form = find("#schedule-form", HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form, () => addSchedule(form));
  };
}
