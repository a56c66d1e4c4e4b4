// Which maze a sheet shows. A maze stays until the parent asks for another or for another sort of
// one: a title, a theme, a reload or Back draw the same one again, by its code.

import { call, hasCode } from "./api.js";
import { without } from "./choices.js";
import { chosenPrinter } from "./printers.js";
import { remember, remembered } from "./router.js";

/** @import { Maze, Offers, Settings } from "./api.js" */
/** @import { Choices } from "./choices.js" */
/** @import { SheetPreview } from "./preview.js" */

/**
 * Whom a sheet is for.
 * @typedef {object} Reader
 * @property {string} key Under which this phone keeps the choices.
 * @property {() => string} name May be empty.
 * @property {() => number} level
 * @property {() => Settings} settings
 */

/** A favourite theme comes first, and again once this many others have been. */
const THEMES_BETWEEN = 3;

export class MazePicker {
  /** @type {Choices} */
  choices;
  /** @type {string} */
  title = remembered("title") ?? "";
  onChoicesChanged = () => {};
  #reader;
  #preview;
  /** @type {?(Maze & {printer: string})} */
  #maze = remembered("maze") ?? null;
  /** @type {?{order: string, reply: Promise<Offers>}} */
  #offers = null;

  /**
   * @param {Reader} reader
   * @param {SheetPreview} preview
   */
  constructor(reader, preview) {
    this.#reader = reader;
    this.#preview = preview;
    this.choices = JSON.parse(localStorage.getItem(`choices ${reader.key}`) ?? "{}");
  }

  firstName() {
    return this.#reader.name().split(" ")[0];
  }

  /** Whether the child's name is a part of the maze. */
  holdsName() {
    return this.#maze?.quest === "spell" || this.#maze?.mask === "custom";
  }

  another() {
    this.#keep(null);
    this.draw();
  }

  /**
   * @param {Choices} choices
   * @param {boolean} onlyTheme
   */
  choose(choices, onlyTheme) {
    this.choices = choices;
    localStorage.setItem(`choices ${this.#reader.key}`, JSON.stringify(choices));
    this.onChoicesChanged();
    // The other kinds have no doors for a theme's pictures to stand at.
    const stays = onlyTheme && choices.theme && this.#maze?.kind === "maze";
    this.#keep(stays && this.#maze ? { ...this.#maze, theme: choices.theme } : null);
    this.draw();
  }

  draw() {
    if (this.#maze?.level !== this.#reader.level() || this.#maze.printer !== chosenPrinter()) {
      this.#keep(null);
    }
    this.#preview.show({
      order: this.#maze ? { settings: this.#settingsFor(this.#maze) } : this.#orderForNew(),
      settle: ({ mazes: [maze] }) => {
        this.#noteTheme(maze.theme);
        this.#keep({ ...maze, printer: chosenPrinter() });
        this.#dropWhatDoesNotFit();
        return this.#settingsFor(maze);
      },
      refused: (error) => {
        if (hasCode(error, "refused", "bad-request")) {
          this.#dropWhatDoesNotFit();
        }
        return false;
      },
    });
  }

  offers() {
    const order = { printer: chosenPrinter(), settings: this.#sortWanted() };
    const text = JSON.stringify([order, this.#reader.level()]);
    if (this.#offers?.order !== text) {
      const reply = call("POST", "offers", order).catch((error) => {
        this.#offers = null;
        throw error;
      });
      this.#offers = { order: text, reply };
    }
    return this.#offers.reply;
  }

  /** Choices outlast a change of printer, level or name, for which they may not work. */
  async #dropWhatDoesNotFit() {
    const { choices } = this;
    const printer = chosenPrinter();
    const offers = await this.offers().catch(() => null);
    const isCurrent = choices === this.choices && printer === chosenPrinter() && this.#preview.figure.isConnected;
    if (isCurrent && offers?.unfit.some((option) => option in choices)) {
      this.choose(without(choices, offers.unfit), false);
    }
  }

  /** @param {?(Maze & {printer: string})} maze */
  #keep(maze) {
    this.#maze = maze;
    // A reply may come after the parent has gone on to another screen.
    if (this.#preview.figure.isConnected) {
      remember("maze", maze);
    }
  }

  /** @returns {string[]} */
  #recentThemes() {
    return JSON.parse(localStorage.getItem(`themes ${this.#reader.key}`) ?? "[]");
  }

  /** @param {string} theme */
  #noteTheme(theme) {
    const themes = [...this.#recentThemes().filter((other) => other !== theme), theme];
    localStorage.setItem(`themes ${this.#reader.key}`, JSON.stringify(themes.slice(-THEMES_BETWEEN)));
  }

  #orderForNew() {
    return { settings: { ...this.#sortWanted(), ...this.#heading() }, recent_themes: this.#recentThemes() };
  }

  /** @returns {Settings} */
  #heading() {
    return this.title.trim() ? { title: this.title.trim() } : {};
  }

  /** @returns {Settings} */
  #sortWanted() {
    const sort = without(this.choices, ["mask-text"]);
    if (this.choices["mask-text"] && this.firstName()) {
      sort["mask-text"] = this.firstName();
    }
    if (sort.quest) {
      // Or "just the way" could still come as an arcade maze.
      sort.kind = "maze";
    }
    return { ...this.#reader.settings(), surprise: true, ...sort };
  }

  /**
   * @param {Maze} maze
   * @returns {Settings}
   */
  #settingsFor({ recipe, level, theme }) {
    return { ...this.#reader.settings(), code: recipe, level, theme, ...this.#heading() };
  }
}
