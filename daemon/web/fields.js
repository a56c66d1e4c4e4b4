import { box, element, newId } from "./view.js";

/** @import { Content } from "./view.js" */
/** @typedef {{element: HTMLElement, complain: (problem: string) => void}} Field */
/** @typedef {{value: string, label: Content, name?: string}} Option `name` is for screen readers. */

/**
 * Gives a field the means to say what is wrong, until it is next changed.
 * @param {HTMLElement} holder
 * @param {HTMLElement} described
 * @param {string} [hint]
 * @returns {Field}
 */
function withNotes(holder, described, hint) {
  const problem = element("p", { class: "problem", id: newId(), role: "alert" });
  const note = element("p", { class: "quiet", id: newId() }, hint);
  holder.append(note, problem);
  described.setAttribute("aria-describedby", `${note.id} ${problem.id}`);
  holder.addEventListener("input", () => (problem.textContent = ""));
  const complain = (/** @type {string} */ text) => {
    problem.textContent = text;
    /** @type {?HTMLElement} */ (holder.querySelector("input, select"))?.focus();
  };
  return { element: holder, complain };
}

/**
 * An example belongs in the hint: in the field itself it would look like a value.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id = newId();
  return withNotes(box("field", element("label", { for: control.id }, label), control), control, hint);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {number} [longest]
 */
export function textInput(name, value, longest = 60) {
  return element("input", { name, value, maxlength: longest, autocomplete: "off" });
}

/**
 * @param {string} name
 * @param {{value: string, label: string}[]} options
 * @param {string} chosen
 */
export function select(name, options, chosen) {
  const entries = options.map(({ value, label }) => element("option", { value, selected: value === chosen }, label));
  return element("select", { name }, ...entries);
}

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {Option} option
 * @param {boolean} checked
 */
export function chip(type, name, option, checked) {
  const input = element("input", { type, name, value: option.value, checked, "aria-label": option.name });
  return element("label", { class: "chip" }, input, element("span", {}, option.label));
}

/**
 * @param {string} legend
 * @param {{type: "radio" | "checkbox", name: string, options: Option[], chosen: string[], hint?: string}} group
 */
export function chips(legend, { type, name, options, chosen, hint }) {
  const all = options.map((option) => chip(type, name, option, chosen.includes(option.value)));
  const holder = element("fieldset", { class: "field", name }, element("legend", {}, legend), box("chips", ...all));
  return withNotes(holder, holder, hint);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 */
export function checkbox(name, label, checked) {
  return element("label", { class: "checkbox" }, element("input", { type: "checkbox", name, checked }), label);
}
