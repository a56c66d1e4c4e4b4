// Putting things on the page. Text from the spool only ever goes in as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) {
    throw new Error(`the page has no ${selector}`);
  }
  return /** @type {T} */ (element);
}

/** @typedef {(name: string) => HTMLElement} Parts */

/**
 * @param {ParentNode} whole
 * @returns {Parts}
 */
export function partsOf(whole) {
  return (name) => find(`[data-part=${name}]`, HTMLElement, whole);
}

/** @param {string} name */
export function copyTemplate(name) {
  return document.importNode(find(`template#${name}`, HTMLTemplateElement).content, true);
}

/**
 * Makes a list show `items`. Rows are kept, so that an update moves no focus and loses no tap.
 * @template T
 * @param {HTMLElement} list
 * @param {string} template
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 * @param {(part: Parts, item: T) => void} fill
 */
export function showList(list, template, items, keyOf, fill) {
  const keys = new Set(items.map(keyOf));
  const rows = new Map([...list.querySelectorAll("li")].map((row) => [row.dataset.key, row]));
  rows.forEach((row, key) => keys.has(key ?? "") || row.remove());
  items.forEach((item, place) => {
    const row = rows.get(keyOf(item)) ?? find("li", HTMLLIElement, copyTemplate(template));
    row.dataset.key = keyOf(item);
    fill(partsOf(row), item);
    if (list.children[place] !== row) {
      list.insertBefore(row, list.children[place] ?? null);
    }
  });
}

/**
 * The fields of a form that are filled in.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {unknown} error */
export function explain(error) {
  return capitalized(error instanceof Error ? error.message : String(error));
}

/** @param {string} iso */
export function timeInWords(iso) {
  return new Date(iso).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {number} seconds */
export function durationInWords(seconds) {
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

let toastTimer = 0;
/** @type {WeakSet<HTMLElement>} */
const busy = new WeakSet();

/**
 * Runs what a control stands for, once even if it is tapped twice, and tells how it went.
 * @param {HTMLElement} control
 * @param {() => Promise<string>} action resolves to what to tell
 */
export async function act(control, action) {
  if (busy.has(control)) {
    return;
  }
  busy.add(control);
  const message = await action().catch(explain);
  const toast = find("#toast");
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 4000 + 50 * message.length);
  setTimeout(() => busy.delete(control), 300);
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<string>} action
 */
export function onPress(button, action) {
  button.onclick = () => act(button, action);
}
