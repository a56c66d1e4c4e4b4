// Adding a schedule, and changing or removing one. Options that the page has no field for stay as they are.

import { pathOf } from "../api.js";
import { link } from "../buttons.js";
import { confirm } from "../dialogs.js";
import { checkbox, chips, field, select, textInput } from "../fields.js";
import { editingForm } from "../form.js";
import { heading } from "../heading.js";
import { send, sendForPaper } from "../orders.js";
import { chosenPrinter, printerField } from "../printers.js";
import { addressOf, goBack } from "../router.js";
import { childNamed, spool } from "../spool.js";
import { WEEKDAYS, differsFromPhone, weekdayInWords, weekdaysOf, zoneInWords } from "../times.js";
import { box, element } from "../view.js";
import { phoneZone, plural, t } from "../words.js";
import { childInWords, needsZone } from "./schedules.js";

/** @import { Schedule } from "../api.js" */
/** @import { Values } from "../form.js" */
/** @import { Screen } from "../router.js" */

/** @param {Schedule} [schedule] */
function childrenOf(schedule) {
  return schedule?.children.map((name) => childNamed(name)?.name ?? name) ?? [];
}

/** @param {Schedule} [schedule] */
function childrenField(schedule) {
  const saved = spool.children.map((child) => child.name);
  const chosen = schedule ? childrenOf(schedule) : saved;
  const options = [...new Set([...saved, ...chosen])].map((name) => ({ value: name, label: childInWords(name) }));
  const children = chips(t("Children"), { type: "checkbox", name: "children", options, chosen });
  if (options.length === 0) {
    children.element.querySelector(".chips")?.append(link(t("Add a child"), addressOf("edit-child"), { icon: "plus" }));
  }
  return children;
}

/** @param {Schedule} [schedule] */
function daysField(schedule) {
  const options = WEEKDAYS.map((day) => ({
    value: day,
    label: weekdayInWords(day, "short"),
    name: weekdayInWords(day, "long"),
  }));
  return chips(t("Days"), { type: "checkbox", name: "days", options, chosen: weekdaysOf(schedule?.days || "daily") });
}

/**
 * Only for a schedule that was set in another zone than the phone's.
 * @param {Schedule} [schedule]
 */
function zoneField(schedule) {
  if (!schedule?.timezone || !differsFromPhone(schedule.timezone)) {
    return undefined;
  }
  const options = [
    { value: "", label: zoneInWords(schedule.timezone) },
    { value: phoneZone, label: zoneInWords(phoneZone) },
  ];
  return chips(t("Time zone"), { type: "radio", name: "timezone", options, chosen: [""] });
}

/** @param {Schedule} [schedule] */
function levelUpField(schedule) {
  const chosen = schedule?.level_up_days ?? 0;
  const options = [...new Set([0, 7, 14, 28, chosen])].map((days) => ({
    value: String(days),
    label: days === 0 ? t("Never") : plural("Every {count} day", "Every {count} days", days),
  }));
  return field(t("Make the mazes harder"), select("level-up", options, String(chosen)));
}

function freeName() {
  const isTaken = (/** @type {string} */ name) => spool.schedules.some((schedule) => schedule.name === name);
  let name = t("Bedtime");
  for (let number = 2; isTaken(name); ++number) {
    name = `${t("Bedtime")} ${number}`;
  }
  return name;
}

function leave() {
  goBack(addressOf("schedules"));
}

/** @param {Schedule} schedule */
async function remove({ name }) {
  if (await confirm(t("Remove {name}?", { name }), t("Remove"))) {
    await send("DELETE", pathOf("schedules", name));
    return leave;
  }
  return undefined;
}

/**
 * @param {Values} values
 * @param {Schedule} [schedule]
 */
function store({ one, all }, schedule) {
  const timezone = schedule ? one("timezone") : phoneZone;
  const timing = {
    at: one("at"),
    days: all("days").join(","),
    "level-up": one("level-up"),
    yesterday: one("yesterday") !== "",
    ...(timezone && { timezone }),
  };
  const printer = one("printer");
  if (!schedule) {
    return sendForPaper("POST", "schedules", {
      name: one("name"),
      printer,
      timing,
      settings: { for: all("children") },
    });
  }
  const before = childrenOf(schedule);
  return sendForPaper("PATCH", pathOf("schedules", schedule.name), {
    new_name: one("name"),
    printer: printer === schedule.printer ? "" : printer,
    timing,
    add_children: all("children").filter((name) => !before.includes(name)),
    remove_children: before.filter((name) => !all("children").includes(name)),
  });
}

/**
 * @param {string} saved empty for a new schedule
 * @returns {Screen | undefined}
 */
export function scheduleForm(saved) {
  const schedule = spool.schedules.find((each) => each.name === saved);
  if (saved && !schedule) {
    return undefined;
  }
  const name = field(t("Name"), textInput("name", schedule?.name ?? freeName()));
  const children = childrenField(schedule);
  const zone = zoneField(schedule);
  const clock = element("input", { type: "time", name: "at", value: schedule?.at ?? "19:00" });
  const time = field(t("Time"), clock, !zone && needsZone(phoneZone) ? zoneInWords(phoneZone) : "");
  const days = daysField(schedule);
  const form = editingForm({
    fields: [
      ...[children, time, zone, days, name].map((each) => each?.element),
      printerField(schedule?.printer ?? chosenPrinter()),
      levelUpField(schedule).element,
      checkbox("yesterday", t("Show the answer to the last maze on each sheet"), schedule?.yesterday ?? true),
    ],
    blame: { "schedule-name": name, "schedule-exists": name },
    remove: schedule && (() => remove(schedule)),
    async save(values) {
      const wasForNobody = schedule?.children.length === 0;
      if (values.all("children").length === 0 && !wasForNobody) {
        children.complain(t("Choose at least one."));
      } else if (!values.one("at")) {
        time.complain(t("Choose a time."));
      } else if (values.all("days").length === 0) {
        days.complain(t("Choose at least one."));
      } else if (await store(values, schedule)) {
        return leave;
      }
      return undefined;
    },
  });
  const title = schedule?.name ?? t("Add a schedule");
  return { title, element: box("column", heading(title, { back: addressOf("schedules") }), form) };
}
