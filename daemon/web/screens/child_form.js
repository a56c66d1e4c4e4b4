// Adding a child, and changing, pausing or removing one.

import { ApiError, pathOf } from "../api.js";
import { actionButton } from "../buttons.js";
import { askAboutPause, confirm } from "../dialogs.js";
import { chips, field, select, textInput } from "../fields.js";
import { editingForm } from "../form.js";
import { heading } from "../heading.js";
import { emoji } from "../icons.js";
import { send } from "../orders.js";
import { addressOf, goBack, goInstead } from "../router.js";
import { childNamed, spool } from "../spool.js";
import { dayAfter, dayInWords } from "../times.js";
import { box, element, setText } from "../view.js";
import { languages, listInWords, nameOfLanguage, t } from "../words.js";
import { AGES } from "./children.js";

/** @import { Child, Settings } from "../api.js" */
/** @import { Screen } from "../router.js" */

const MOST_FAVOURITES = 20;

/** @param {Child} child */
async function remove(child) {
  const isChild = (/** @type {string} */ name) => childNamed(name)?.name === child.name;
  const schedules = spool.schedules.filter((schedule) => schedule.children.some(isChild));
  const detail = t("This also ends the sheets in: {schedules}.", {
    schedules: listInWords(schedules.map((schedule) => schedule.name)),
  });
  if (!(await confirm(t("Remove {name}?", { name: child.name }), t("Remove"), schedules.length > 0 ? detail : ""))) {
    return undefined;
  }
  for (const schedule of schedules) {
    const path = pathOf("schedules", schedule.name);
    if (schedule.children.every(isChild)) {
      await send("DELETE", path);
    } else {
      await send("PATCH", path, { remove_children: [child.name] });
    }
  }
  await send("DELETE", pathOf("children", child.name));
  for (const kept of ["choices", "themes"]) {
    localStorage.removeItem(`${kept} child ${child.name}`);
  }
  return () => goInstead(addressOf());
}

/** @param {string} name */
function pauseCard(name) {
  const until = (/** @type {string} */ day) =>
    send("PATCH", pathOf("children", name), { settings: { "pause-until": day } });
  const askForDay = async () => {
    const day = await askAboutPause(name, false);
    if (day) {
      await until(day);
    }
  };
  const pause = actionButton(t("Pause"), askForDay, { icon: "pause" });
  const resume = actionButton(t("Resume"), () => until("never"), { icon: "play" });
  const text = element("p", { role: "status" });
  const update = () => {
    const day = childNamed(name)?.paused_until;
    pause.hidden = Boolean(day);
    resume.hidden = !day;
    if (day) {
      setText(text, t("Paused until {day}", { day: dayInWords(day) }));
    } else {
      setText(text, t("Away for a while? Schedules can leave {name} out.", { name }));
    }
  };
  return { element: box("card notice", text, pause, resume), update };
}

/** @param {Child} [child] */
function ageFields(child) {
  const ages = [...new Set([...AGES, child?.age ?? AGES[0]])].map(String);
  const options = ages.map((age) => ({ value: age, label: age }));
  const chosen = child && !child.born ? [String(child.age)] : [];
  const age = chips(t("Age"), { type: "radio", name: "age", options, chosen });
  const date = element("input", { type: "date", name: "born", max: dayAfter(0), value: child?.born });
  const born = field(t("Or the date of birth"), date, t("With it, the birthday brings a special sheet."));
  // One takes the place of the other.
  age.element.addEventListener("input", () => (date.value = ""));
  date.addEventListener("input", () => age.element.querySelectorAll("input").forEach((each) => (each.checked = false)));
  return { age, born };
}

/** @param {Child} [child] */
function favouritesField(child) {
  const chosen = child?.themes ?? [];
  const options = spool.themes.map(({ name, start, task }) => ({ value: name, label: emoji(start), name: task }));
  for (const name of chosen.filter((each) => !options.some(({ value }) => value === each))) {
    options.push({ value: name, label: name.split(":")[0], name });
  }
  return chips(t("Favourites"), {
    type: "checkbox",
    name: "theme",
    options,
    chosen,
    hint: t("These come more often."),
  });
}

/** @param {Child} [child] */
function languageField(child) {
  const chosen = child?.language || "default";
  const tags = [...new Set([...languages, child?.language || languages[0]])];
  const options = tags.map((tag) => ({ value: tag, label: nameOfLanguage(tag) }));
  options.unshift({ value: "default", label: t("The same as this page") });
  return field(t("Language of the sheets"), select("language", options, chosen));
}

/**
 * Only what is new: giving the age again would take back Easier and Harder.
 * @param {string} age
 * @param {string} born
 * @param {Child} [child]
 * @returns {Settings}
 */
function changedAge(age, born, child) {
  if (born) {
    return born === child?.born ? {} : { born };
  }
  return child && !child.born && Number(age) === child.age ? {} : { age };
}

/**
 * @param {string} name
 * @param {Settings} settings
 * @param {Child} [child]
 */
async function store(name, settings, child) {
  if (!child) {
    const added = await send("POST", "children", { name, settings });
    return () => goInstead(addressOf("child", added.name));
  }
  const changed = await send("PATCH", pathOf("children", child.name), { new_name: name, settings });
  if (changed.name === child.name) {
    return () => goBack(addressOf());
  }
  return () => goInstead(addressOf("child", changed.name));
}

/**
 * @param {string} saved empty for a new child
 * @returns {Screen | undefined}
 */
export function childForm(saved) {
  const child = childNamed(saved);
  if (saved && !child) {
    return undefined;
  }
  const name = field(t("Name"), textInput("name", child?.name ?? "", 40));
  const { age, born } = ageFields(child);
  const favourites = favouritesField(child);
  const form = editingForm({
    fields: [name, age, born, favourites, languageField(child)].map((each) => each.element),
    blame: { "child-name": name, "child-exists": name, "birth-date": born },
    remove: child && (() => remove(child)),
    async save({ one, all }) {
      // As in "Mia age 5", which is no name.
      if (!one("name") || (one("name") !== child?.name && /\d/.test(one("name")))) {
        throw new ApiError("child-name");
      }
      if (!one("age") && !one("born")) {
        age.complain(t("Choose an age."));
      } else if (all("theme").length > MOST_FAVOURITES) {
        favourites.complain(t("Choose at most {count}.", { count: MOST_FAVOURITES }));
      } else {
        const theme = all("theme").length > 0 ? all("theme") : "any";
        const settings = { ...changedAge(one("age"), one("born"), child), theme, language: one("language") };
        return store(one("name"), settings, child);
      }
      return undefined;
    },
  });
  const title = child?.name ?? t("Add a child");
  const pausing = child && pauseCard(child.name);
  const head = heading(title, { back: addressOf() });
  return { title, element: box("column", head, pausing?.element, form), update: pausing?.update };
}
