import { Sheet } from "./sheet.js";
import { find, onPress, valuesOf } from "./view.js";

/** Small seeds make short codes. */
function newSeed() {
  return String(Math.floor(Math.random() * 6_000_000));
}

export function startMaking() {
  const form = find("#make-form", HTMLFormElement);
  const print = find("#print", HTMLButtonElement);
  const download = find("#download", HTMLButtonElement);
  const sheet = new Sheet(find("#make-sheet"), [print, download]);
  // The seed stays while the form changes, so that typing a name does not lose a chosen maze.
  let seed = newSeed();

  function refresh() {
    // Only the first kind, the plain maze, comes in shapes.
    const plain = find("[name=kind]", HTMLSelectElement, form).selectedIndex === 0;
    find("[name=shape]", HTMLSelectElement, form).disabled = !plain;
    const { printer, ...settings } = valuesOf(form);
    sheet.show({ printer, settings: { ...settings, seed } });
  }

  form.oninput = refresh;
  find("#another").onclick = () => {
    seed = newSeed();
    refresh();
  };
  onPress(print, () => sheet.print());
  onPress(download, () => sheet.download());
  refresh();
}
