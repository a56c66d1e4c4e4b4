// The page's language. Its catalogues are in translations/, and scripts/translations keeps them.

/** @typedef {Record<string, string | number>} Values */

export const phoneZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
/** With the region, if the browser gives one. */
export let language = "en";
/** Those that sheets come in. */
export let languages = ["en"];
/** @type {Map<string, string[]>} */
let catalogue = new Map();

/**
 * Reads a gettext catalogue, whose strings are quoted as those of JSON are.
 * @param {string} text
 */
function parseCatalogue(text) {
  /** @type {typeof catalogue} */
  const entries = new Map();
  for (const entry of text.split("\n\n")) {
    /** @type {{keyword: string, text: string}[]} */
    const fields = [];
    for (const line of entry.split("\n").filter((each) => each && !each.startsWith("#"))) {
      const quote = line.indexOf('"');
      if (quote > 0) {
        fields.push({ keyword: line.slice(0, quote).trim(), text: "" });
      }
      fields[fields.length - 1].text += JSON.parse(line.slice(quote));
    }
    const forms = fields.filter((field) => field.keyword.startsWith("msgstr")).map((field) => field.text);
    entries.set(fields[0]?.text, forms);
  }
  return entries;
}

/**
 * Empty if it cannot be had: an English page is better than none.
 * @param {string} path
 */
async function textOf(path) {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(10_000) });
    return response.ok ? await response.text() : "";
  } catch {
    return "";
  }
}

/** @param {string} tag */
export function withoutRegion(tag) {
  return tag.split("-")[0];
}

export async function loadWords() {
  languages = ((await textOf("languages")) || "en").split(" ");
  const chosen = localStorage.getItem("language");
  const wishes = navigator.languages.filter((tag) => !chosen || withoutRegion(tag) === chosen);
  language = [...wishes, chosen ?? "en"].find((tag) => languages.includes(withoutRegion(tag))) ?? "en";
  if (withoutRegion(language) !== "en") {
    catalogue = parseCatalogue(await textOf(`translations/${withoutRegion(language)}.po`));
  }
  document.documentElement.lang = language;
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fillIn(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, field) => String(values[field]));
}

/**
 * @param {string} english
 * @param {Values} [values]
 */
export function t(english, values = {}) {
  return fillIn(catalogue.get(english)?.[0] || english, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function plural(one, many, count) {
  const form = new Intl.PluralRules(language).select(count) === "one" ? 0 : 1;
  return fillIn(catalogue.get(one)?.[form] || [one, many][form], { count });
}

/** @param {string[]} names */
export function listInWords(names) {
  return new Intl.ListFormat(language).format(names);
}

/**
 * As the language calls itself.
 * @param {string} tag
 */
export function nameOfLanguage(tag) {
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  return name[0].toUpperCase() + name.slice(1);
}
