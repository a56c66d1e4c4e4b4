import { tryLink } from "../access.js";
import { whileBusy } from "../buttons.js";
import { field, textInput } from "../fields.js";
import { heading } from "../heading.js";
import { box, element } from "../view.js";
import { t } from "../words.js";

/** @import { Screen } from "../router.js" */

/**
 * All that a browser sees without a good token.
 * @param {boolean} wasRefused
 * @param {() => Promise<void>} enter
 * @returns {Screen}
 */
export function signInScreen(wasRefused, enter) {
  const title = wasRefused ? t("This link no longer works.") : t("This phone needs the family’s link.");
  const input = textInput("link", "", 500);
  input.inputMode = "url";
  const link = field(t("Or paste the link here"), input);
  const submit = element("button", { class: "button primary" }, t("Open"));
  const form = element("form", { class: "card with-button" }, link.element, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(submit, async () => {
      if (await tryLink(input.value)) {
        await enter();
      } else {
        link.complain(t("That link does not work. Check that it is whole."));
      }
    });
  });
  const advice = t("Ask whoever set up the printer for the link or its QR code, and open it on this phone.");
  const logo = element("img", { class: "logo", src: "icon.svg", alt: "" });
  return { title, element: box("column sign-in", logo, heading(title), element("p", {}, advice), form) };
}
