// Building elements. Text from anywhere only ever becomes a text node.

/** @typedef {Node | string | false | null | undefined} Content */

let idsGiven = 0;

export function newId() {
  return `id-${++idsGiven}`;
}

/**
 * An attribute that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {Content[]} content
 */
export function element(tag, attributes = {}, ...content) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      made.setAttribute(name, value === true ? "" : String(value));
    }
  }
  made.append(...content.flatMap((part) => part || []));
  return made;
}

/**
 * @param {string} classes
 * @param {Content[]} content
 */
export function box(classes, ...content) {
  return element("div", { class: classes }, ...content);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves equal text alone, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** @param {(string | false | null | undefined)[]} parts */
export function inOneLine(...parts) {
  return parts.filter(Boolean).join(" · ");
}

export function focusHeading() {
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * If `change` takes away what has the focus, its row gets it, or else the screen's heading.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const row = focused?.closest("li");
  change();
  if (!focused || focused.getClientRects().length > 0) {
    return;
  }
  if (row?.isConnected) {
    row.tabIndex = -1;
    row.focus({ preventScroll: true });
  } else {
    focusHeading();
  }
}

/**
 * @template Item
 * @typedef {{element: HTMLElement, update: (item: Item) => void}} Row
 */

/**
 * A list whose rows stay the same elements for as long as their items are there.
 * @template Item
 * @param {string} classes
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => Row<Item>} makeRow
 */
export function liveList(classes, keyOf, makeRow) {
  const list = element("ul", { class: classes });
  /** @type {Map<string | number, Row<Item>>} */
  const rows = new Map();
  /** @param {Item[]} items */
  const update = (items) => {
    const keys = new Set(items.map(keyOf));
    for (const [key, row] of rows) {
      if (!keys.has(key)) {
        row.element.remove();
        rows.delete(key);
      }
    }
    let place = list.firstElementChild;
    for (const item of items) {
      const row = rows.get(keyOf(item)) ?? makeRow(item);
      rows.set(keyOf(item), row);
      row.update(item);
      if (row.element === place) {
        place = place.nextElementSibling;
      } else {
        list.insertBefore(row.element, place);
      }
    }
  };
  return { element: list, update };
}
