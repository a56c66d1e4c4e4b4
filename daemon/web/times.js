// Times and days, in the page's language and the phone's zone.

import { language, listInWords, t } from "./words.js";

/** As the daemon spells them. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const DAY = 86_400_000;

/**
 * As 2027-08-16, in the phone's zone.
 * @param {number} daysFromToday
 */
export function dayAfter(daysFromToday) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysFromToday))
    .toISOString()
    .slice(0, 10);
}

/** @param {string} day as 2027-08-16 */
export function dayInWords(day) {
  return new Date(day).toLocaleDateString(language, { day: "numeric", month: "long", timeZone: "UTC" });
}

/** @param {string} time as 19:00 */
export function clockInWords(time) {
  return new Date(`2001-01-01T${time}Z`).toLocaleTimeString(language, { timeStyle: "short", timeZone: "UTC" });
}

/**
 * Such as "tomorrow, 7:00 PM".
 * @param {string} instant
 */
export function momentInWords(instant) {
  const moment = new Date(instant);
  const days = Math.round((new Date(instant).setHours(12, 0, 0, 0) - new Date().setHours(12, 0, 0, 0)) / DAY);
  let day = moment.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "short" });
  if (Math.abs(days) <= 1) {
    day = new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day");
  }
  return `${day}, ${moment.toLocaleTimeString(language, { timeStyle: "short" })}`;
}

/** @param {number} seconds */
export function durationInWords(seconds) {
  const [count, unit] = seconds < 90 ? [seconds, "second"] : [Math.round(seconds / 60), "minute"];
  return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * @param {string} weekday one of WEEKDAYS
 * @param {"short" | "long"} length
 */
export function weekdayInWords(weekday, length) {
  // That year began on a Monday.
  return new Date(2001, 0, 1 + WEEKDAYS.indexOf(weekday)).toLocaleDateString(language, { weekday: length });
}

/** @param {string} days such as "daily" or "mon-wed,sat" */
export function weekdaysOf(days) {
  if (days === "daily") {
    return WEEKDAYS;
  }
  return days.split(",").flatMap((range) => {
    const [first, last = first] = range.split("-");
    return WEEKDAYS.slice(WEEKDAYS.indexOf(first), WEEKDAYS.indexOf(last) + 1);
  });
}

/** @param {string} days */
export function weekdaysInWords(days) {
  /** @type {Record<string, string>} */
  const usual = { daily: t("Every day"), "mon-fri": t("Monday to Friday"), "sat,sun": t("At weekends") };
  return usual[days] ?? listInWords(weekdaysOf(days).map((weekday) => weekdayInWords(weekday, "short")));
}

/**
 * Whether clocks there show another time than the phone's, now or in half a year.
 * @param {string} timeZone
 */
export function differsFromPhone(timeZone) {
  try {
    return [new Date(), new Date(Date.now() + 182 * DAY)].some(
      (moment) => moment.toLocaleString("en", { timeZone }) !== moment.toLocaleString("en"),
    );
  } catch {
    return true;
  }
}

/** @param {string} timeZone such as "America/New_York" */
export function zoneInWords(timeZone) {
  return t("{place} time", { place: timeZone.slice(timeZone.lastIndexOf("/") + 1).replaceAll("_", " ") });
}
