import { button } from "./buttons.js";
import { field } from "./fields.js";
import { dayAfter, dayInWords } from "./times.js";
import { box, element, newId } from "./view.js";
import { t } from "./words.js";

/** @import { Content } from "./view.js" */

/**
 * Gives what the content passes to `answer`, or nothing if the dialog is closed without.
 * @template Answer
 * @param {string} title
 * @param {(answer: (value?: Answer) => void) => Content[]} content
 * @returns {Promise<Answer | undefined>}
 */
export function ask(title, content) {
  return new Promise((resolve) => {
    const heading = element("h2", { id: newId() }, title);
    const dialog = element("dialog", { "aria-labelledby": heading.id });
    /** @param {Answer} [value] */
    const answer = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const close = button("", answer, { icon: "close", class: "plain", name: t("Close") });
    dialog.append(box("dialog-head", heading, close), box("dialog-body", ...content(answer)));
    dialog.addEventListener("close", () => answer());
    // Its parts fill it, so only a click on the backdrop has the dialog itself as its target.
    dialog.addEventListener("click", (click) => click.target === dialog && answer());
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} [detail]
 * @returns {Promise<boolean | undefined>}
 */
export function confirm(question, yes, detail) {
  return ask(question, (answer) => [
    detail && element("p", {}, detail),
    box(
      "actions",
      button(t("No"), answer),
      button(yes, () => answer(true), { class: "primary" }),
    ),
  ]);
}

/**
 * Gives the day on which printing starts again, or "" for a pause without an end.
 * @param {string} name of what is paused
 * @param {boolean} mayBeEndless
 * @returns {Promise<string | undefined>}
 */
export function askAboutPause(name, mayBeEndless) {
  return ask(t("Pause {name}", { name }), (answer) => {
    const until = (/** @type {number} */ days) =>
      button(t("Until {day}", { day: dayInWords(dayAfter(days)) }), () => answer(dayAfter(days)));
    const day = element("input", { type: "date", min: dayAfter(1), required: true });
    const submit = element("button", { class: "button primary" }, t("Pause"));
    const form = element("form", { class: "with-button" }, field(t("Or until another day"), day).element, submit);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      answer(day.value);
    });
    return [
      element("p", { class: "quiet" }, t("Printing starts again on that day.")),
      until(1),
      until(7),
      until(14),
      mayBeEndless && button(t("Until I resume it"), () => answer("")),
      form,
    ];
  });
}
