// The row of buttons under a sheet, and the pictures that each of them opens.

import { button, whileBusy } from "./buttons.js";
import { ask } from "./dialogs.js";
import { emoji, picture } from "./icons.js";
import { sortGroups } from "./sorts.js";
import { spool } from "./spool.js";
import { box, element } from "./view.js";
import { t } from "./words.js";

/** @import { Offers } from "./api.js" */
/** @import { Group } from "./sorts.js" */
/**
 * @typedef {Record<string, string>} Choices By option. What is not chosen is a surprise.
 * @typedef {{face: Element, name: string, line: string, sets: Choices, clears: string[], chosen: boolean}} Tile
 * @typedef {object} Picker
 * @property {string} name
 * @property {string[]} options
 * @property {(choices: Choices) => {face: Element, name: string | undefined}} current It has no name
 *   while nothing is chosen.
 * @property {(offers: Offers, choices: Choices) => Tile[]} tiles
 */

/** @param {string[]} pictures */
function emojiFace(...pictures) {
  return element("span", { class: "emoji", "aria-hidden": "true" }, ...pictures.map(emoji));
}

/**
 * @param {Group} group
 * @returns {Picker}
 */
function sortPicker({ name, options, sorts, emblem }) {
  return {
    name,
    options,
    current(choices) {
      const sort = sorts.find((each) => choices[each.option] === each.value);
      const { option, value } = sort ?? emblem;
      return { face: picture(option, value), name: sort?.name };
    },
    tiles: (offers, choices) =>
      sorts.flatMap(({ option, value, ...words }) => {
        const offer = offers.mazes.find((each) => each.option === option && each.value === value);
        const tile = { ...words, face: picture(option, value), sets: { [option]: value } };
        return offer ? { ...tile, clears: offer.replaces, chosen: choices[option] === value } : [];
      }),
  };
}

/** @returns {Picker} */
function themePicker() {
  /** The spool's themes are those of the default printer, which may have fewer than this one. */
  let known = spool.themes;
  return {
    name: t("Theme"),
    options: ["theme"],
    current(choices) {
      const theme = known.find((each) => each.name === choices.theme);
      return { face: theme ? emojiFace(theme.start) : picture("theme"), name: theme?.task ?? choices.theme };
    },
    tiles(offers, choices) {
      known = offers.themes;
      return known.map((theme) => ({
        face: emojiFace(theme.start, theme.goal),
        name: "",
        line: theme.task,
        sets: { theme: theme.name },
        clears: [],
        chosen: choices.theme === theme.name,
      }));
    },
  };
}

/**
 * @param {Picker} picker
 * @param {Offers} offers
 * @param {Choices} choices
 * @returns {Promise<Tile | undefined>}
 */
function askForTile(picker, offers, choices) {
  const tiles = picker.tiles(offers, choices);
  /** @type {Tile} */
  const surprise = {
    face: picture("surprise"),
    name: t("Surprise"),
    line: t("Something different each time"),
    sets: {},
    clears: [],
    chosen: !tiles.some((tile) => tile.chosen),
  };
  return ask(picker.name, (answer) => {
    const buttons = [surprise, ...tiles].map((tile) => {
      const attributes = { type: "button", class: "tile", "aria-pressed": String(tile.chosen), autofocus: tile.chosen };
      const words = [tile.name && element("strong", {}, tile.name), element("span", {}, tile.line)];
      const made = element("button", attributes, tile.face, ...words);
      made.addEventListener("click", () => answer(tile));
      return made;
    });
    return [box("tiles", ...buttons)];
  });
}

/**
 * @param {Choices} choices
 * @param {string[]} options
 */
export function without(choices, options) {
  return Object.fromEntries(Object.entries(choices).filter(([option]) => !options.includes(option)));
}

/**
 * @typedef {object} Chooser
 * @property {() => Choices} choices
 * @property {() => string} firstName
 * @property {() => Promise<Offers>} offers
 * @property {(choices: Choices, onlyTheme: boolean) => void} choose
 */

/** @param {Chooser} chooser */
export function choiceBar(chooser) {
  const themes = themePicker();
  const pickers = () => [...sortGroups(chooser.firstName()).map(sortPicker), themes];
  /** @param {number} place */
  const open = async (place) => {
    const picker = pickers()[place];
    const tile = await askForTile(picker, await chooser.offers(), chooser.choices());
    if (tile) {
      const kept = without(chooser.choices(), [...picker.options, ...tile.clears]);
      chooser.choose({ ...kept, ...tile.sets }, picker === themes);
    }
  };
  const buttons = pickers().map((_, place) => {
    const made = button("", () => whileBusy(made, () => open(place)), { class: "choice" });
    made.setAttribute("aria-haspopup", "dialog");
    return made;
  });
  const update = () => {
    for (const [place, picker] of pickers().entries()) {
      const current = picker.current(chooser.choices());
      buttons[place].replaceChildren(current.face, element("span", {}, picker.name));
      buttons[place].setAttribute("aria-label", `${picker.name}: ${current.name ?? t("Surprise")}`);
      buttons[place].classList.toggle("chosen", current.name !== undefined);
    }
  };
  return { element: box("choices", ...buttons), update };
}
