import { Sheet } from "./sheet.js";
import { find, onPress, valuesOf } from "./view.js";

export function startAnswering() {
  const form = find("#answer-form", HTMLFormElement);
  const print = find("#print-answer", HTMLButtonElement);
  const sheet = new Sheet(find("#answer-sheet"), [print]);
  form.onsubmit = (event) => {
    event.preventDefault();
    const { printer, code = "" } = valuesOf(form);
    sheet.show({ printer, answer_to: [code] });
  };
  find("[name=printer]", HTMLSelectElement, form).onchange = () => form.requestSubmit();
  onPress(print, () => sheet.print());
}
