import { button } from "./buttons.js";
import { goBack } from "./router.js";
import { element } from "./view.js";
import { t } from "./words.js";

/** @import { Content } from "./view.js" */

/**
 * @param {string} title
 * @param {{back?: string, below?: Content, beside?: Content}} [parts] `back` is where Back leads if the
 *   history has nothing.
 */
export function heading(title, { back, below, beside } = {}) {
  return element(
    "header",
    {},
    back && button("", () => goBack(back), { icon: "back", class: "plain", name: t("Back") }),
    element("div", {}, element("h1", { tabindex: -1 }, title), below),
    beside,
  );
}
