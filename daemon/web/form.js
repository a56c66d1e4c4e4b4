// What the forms for a child and for a schedule share.

import { ApiError } from "./api.js";
import { actionButton, whileBusy } from "./buttons.js";
import { reasonInWords } from "./reasons.js";
import { remember, remembered } from "./router.js";
import { box, element } from "./view.js";
import { t } from "./words.js";

/** @import { Field } from "./fields.js" */
/** @import { Content } from "./view.js" */
/** @typedef {{one: (name: string) => string, all: (name: string) => string[]}} Values */
/** @typedef {(() => void) | undefined} Leave Goes on to the next screen; undefined to stay. */

/**
 * Keeps what has been entered through a reload and Back.
 * @param {HTMLFormElement} form
 */
function keepDraft(form) {
  /** @type {[string, string][] | undefined} */
  const draft = remembered("draft");
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input, select"))) {
    const values = draft?.filter(([name]) => name === control.name).map(([, value]) => value);
    if (values && ["radio", "checkbox"].includes(control.type)) {
      control.checked = values.includes(control.value);
    } else if (values) {
      control.value = values[0] ?? "";
    }
  }
  form.addEventListener("input", () => remember("draft", [...new FormData(form)]));
}

/**
 * @typedef {object} Editing
 * @property {Content[]} fields
 * @property {(values: Values) => Promise<Leave>} save
 * @property {Record<string, Field>} blame By a refusal's code, the field that it is about.
 * @property {() => Promise<Leave>} [remove]
 */

/** @param {Editing} editing */
export function editingForm({ fields, save, blame, remove }) {
  const submit = element("button", { class: "button primary" }, t("Save"));
  // By the time of a slow reply, the parent may have gone elsewhere.
  const finish = (/** @type {Leave} */ leave) => form.isConnected && leave?.();
  const removal = remove && actionButton(t("Remove"), () => remove().then(finish), { icon: "bin", class: "danger" });
  /** @type {HTMLFormElement} */
  const form = element("form", { class: "card form", novalidate: true }, ...fields, box("actions", removal, submit));
  const all = (/** @type {string} */ name) => new FormData(form).getAll(name).map((value) => String(value).trim());
  const trySaving = async () => {
    try {
      finish(await save({ one: (name) => all(name)[0] ?? "", all }));
    } catch (error) {
      if (!(error instanceof ApiError && error.code in blame)) {
        throw error;
      }
      blame[error.code].complain(reasonInWords(error));
    }
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submit, trySaving);
  });
  keepDraft(form);
  return form;
}
