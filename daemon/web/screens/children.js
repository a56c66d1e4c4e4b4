// The screen that the page opens on, and the one that asks for a guest's age.

import { householdLink } from "../access.js";
import { button, link } from "../buttons.js";
import { ask } from "../dialogs.js";
import { field, select } from "../fields.js";
import { heading } from "../heading.js";
import { emoji, icon } from "../icons.js";
import { printerNotice } from "../printers.js";
import { isStuck } from "../reasons.js";
import { addressOf } from "../router.js";
import { childNamed, makesPaper, spool } from "../spool.js";
import { dayInWords } from "../times.js";
import { box, element, liveList, setText } from "../view.js";
import { language, languages, nameOfLanguage, t, withoutRegion } from "../words.js";

/** @import { Child, Printer } from "../api.js" */
/** @import { Screen } from "../router.js" */

/** One for each level. */
export const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const TOP_LEVEL = AGES.length;

/**
 * @param {number} age
 * @param {number} level
 */
export function ageAndLevel(age, level) {
  return t("Age {age} · Level {level}", { age, level });
}

/** @param {Child} child */
function faceOf(child) {
  if (child.birthday) {
    return "🎂";
  }
  const [favourite = ""] = child.themes;
  const theme = spool.themes.find(({ name }) => name === favourite);
  const start = favourite.includes(":") ? favourite.split(":")[0] : theme?.start;
  return start ? emoji(start) : [...child.name][0].toUpperCase();
}

/** @param {Child} child */
function newsOf(child) {
  if (child.birthday) {
    return t("Birthday today!");
  }
  return child.paused_until && t("Paused until {day}", { day: dayInWords(child.paused_until) });
}

/** @param {Child} first */
function childCard(first) {
  const face = element("span", { class: "face", "aria-hidden": "true" });
  const facts = element("span", { class: "quiet" });
  const news = element("span", { class: "news" });
  const name = element("strong", {}, first.name);
  const card = element("a", { class: "card child", href: addressOf("child", first.name) }, face, name, facts, news);
  /** @param {Child} child */
  const update = (child) => {
    setText(face, faceOf(child));
    setText(facts, ageAndLevel(child.age, child.level));
    setText(news, newsOf(child));
  };
  return { element: element("li", {}, card), update };
}

function noticeRow() {
  const notice = printerNotice();
  return {
    element: element("li", {}, notice.element),
    update: (/** @type {Printer} */ printer) => notice.update(printer.name),
  };
}

/** @param {Printer} printer */
function needsAttention(printer) {
  return (printer.jobs > 0 && isStuck(printer)) || (printer.default && !spool.printers.some(makesPaper));
}

function languageField() {
  const options = languages.map((tag) => ({ value: tag, label: nameOfLanguage(tag) }));
  const chooser = select("language", options, withoutRegion(language));
  chooser.addEventListener("change", () => {
    localStorage.setItem("language", chooser.value);
    location.reload();
  });
  return field(t("Language"), chooser).element;
}

function showSettings() {
  const address = element("input", { readonly: true, value: householdLink() });
  address.addEventListener("focus", () => address.select());
  ask(t("Settings"), () => [
    languageField(),
    field(t("Link for another phone"), address, t("Whoever has it can print, so keep it in the family.")).element,
    element(
      "p",
      { class: "quiet" },
      t("To open this page like an app, add it to the home screen from your browser’s menu."),
    ),
  ]);
}

/** @returns {Screen} */
export function childrenScreen() {
  const children = liveList("children", (child) => child.name, childCard);
  const notices = liveList("rows", (/** @type {Printer} */ printer) => printer.name, noticeRow);
  const welcome = element("p", { class: "welcome" }, t("Add each child once, and every maze will suit their age."));
  const extra = (/** @type {string} */ label, /** @type {string} */ address, /** @type {string} */ picture) =>
    element(
      "a",
      { class: "card child extra", href: address },
      box("face", icon(picture)),
      element("strong", {}, label),
    );
  const others = box(
    "children",
    extra(t("A guest"), addressOf("guest"), "guest"),
    extra(t("Add a child"), addressOf("edit-child"), "plus"),
  );
  const settings = button("", showSettings, { icon: "sliders", class: "plain", name: t("Settings") });
  const head = heading(t("Who wants a maze?"), { beside: settings });
  return {
    title: t("Mazes"),
    element: box("column wide", head, welcome, children.element, others, notices.element),
    update() {
      welcome.hidden = spool.children.length > 0;
      // On a shared machine two users may have saved one name, and the page prints for the first.
      children.update(spool.children.filter((child) => child === childNamed(child.name)));
      notices.update(spool.printers.filter(needsAttention));
    },
  };
}

/** @returns {Screen} */
export function guestScreen() {
  const title = t("How old is your guest?");
  const ages = AGES.map((age) => link(age === AGES.at(-1) ? `${age}+` : `${age}`, addressOf("age", age)));
  return { title, element: box("column", heading(title, { back: addressOf() }), box("ages", ...ages)) };
}
