// Line drawings. Icons are 24 units wide, and the pictures of mazes 48.

/** @type {Record<string, string>} */
const ICONS = {
  again: "M20 12a8 8 0 1 1-2.6-5.9M18 2v4.5h-4.5",
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  children:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c0-7.5 13-7.5 13 0M17.5 8.5a2.5 2.5 0 1 0 .01 0M18 16.5c2.3 0 3.5 1.3 3.5 3.5",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  guest: "M12 3a9 9 0 1 0 .01 0M9 9.5v.5M15 9.5v.5M8 14c2 3 6 3 8 0",
  key: "M8 11a4.5 4.5 0 1 0 .01 0M11.3 12.3L20 3.5M16.5 7l3 3",
  minus: "M6 12h12",
  pause: "M9 5v14M15 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M8 5l11 7-11 7z",
  plus: "M6 12h12M12 6v12",
  printer: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  sliders: "M4 7h8M17 7h3M14.5 4.5a2.5 2.5 0 1 0 .01 0M4 17h3M12 17h8M9.5 14.5a2.5 2.5 0 1 0 .01 0",
};

const FRAME = "M8 8h32v32H8z";
const dot = (/** @type {number} */ x, /** @type {number} */ y) => `M${x} ${y - 1.2}a1.2 1.2 0 1 0 .01 0`;
const hexagon = (/** @type {number} */ x, /** @type {number} */ y) => `M${x} ${y}l9 5v10l-9 5-9-5v-10z`;
const gem = (/** @type {number} */ x, /** @type {number} */ y) =>
  `M${x - 4} ${y}h8l4 5-8 10-8-10zM${x - 8} ${y + 5}h16`;

/** @type {Record<string, string>} By an option and its value. */
const PICTURES = {
  surprise: "M21 12c1 9 5 13 14 14-9 1-13 5-14 14-1-9-5-13-14-14 9-1 13-5 14-14zM37 7v10M32 12h10",
  theme: `M24 19a11 11 0 1 0 .01 0M14 25a8 8 0 1 1 7-6M34 25a8 8 0 1 0-7-6${dot(20, 29)}${dot(28, 29)}M23 35h2`,
  "shape square": "M18 8h22v32M30 40H8V8M8 19h11M29 8v11M19 29h21M19 29v-3M29 29v3",
  "shape hex": hexagon(15, 6) + hexagon(33, 6) + hexagon(24, 21),
  "shape triangle": "M24 7L43 40H5zM14.5 23.5h19L24 40z",
  "shape circle": "M29 6.7a18 18 0 1 1-10 0M20 34.2a11 11 0 1 1 8 0M24 20a4 4 0 1 0 .01 0M35 24h7M13 24h7",
  "mask none": "M11 7h26v34H11z",
  "mask heart": "M24 41C-3 22 12-1 24 15 36-1 51 22 24 41z",
  "mask star": "M24 6l5.5 12.5L43 20l-10 9 3 13-12-7-12 7 3-13-10-9 13.5-1.5z",
  "mask diamond": "M24 5l17 19-17 19L7 24z",
  "mask house": "M5 23L24 6l19 17M10 19v22h28V19M20 41V29h8v12",
  "mask tree": "M24 5l10 14h-5l11 15H8l11-15h-5zM21 34v8h6v-8",
  "mask cat": `M9 7l10 8h10l10-8 2 20c0 19-34 19-34 0z${dot(17, 25)}${dot(31, 25)}M21 32l3 2 3-2`,
  "mask-text": "M20 7h8l13 34h-9l-2-7H18l-2 7H7zM24 18l-3 9h6z",
  "quest none": `${dot(9, 39)}M9 33V27h12v12h13V8l9 4.5-9 4.5`,
  "quest collect": gem(15, 8) + gem(33, 25),
  "quest spell": "M3 32l6-16 6 16M5 27h8M20 16v16h4c7 0 7-9 0-9h-4 3c6 0 6-7 0-7zM45 19c-13-11-13 21 0 10",
  "quest sums": "M5 19l5-3v16M17 24h10M22 19v10M33 19c3-7 14-1 7 5l-7 8h11",
  "kind arcade": `${FRAME}M18 18h12v12H18z${dot(13, 13)}${dot(35, 13)}${dot(13, 35)}${dot(35, 35)}`,
  "kind dash": "M8 6v36M40 6v36M8 15h12M29 15h11M8 25h4M22 25h18M8 35h17M35 35h5",
  "kind walk": "M6 8h36v32H6zM18 19h12v10H18zM6 8l12 11M42 8L30 19M6 40l12-11M42 40L30 29",
  "ends corners": `${FRAME}${dot(14, 14)}M20 20l14 14M34 27v7h-7`,
  "ends longest": `${FRAME}${dot(14, 14)}M20 14h14v10H14v10h20M31 31l3 3-3 3`,
  "ends centre": `${FRAME}M24 17a7 7 0 1 0 .01 0${dot(24, 24)}M24 4v8`,
  "ends any": `${FRAME}M2 30h13M12 27l3 3-3 3M30 15V2M27 5l3-3 3 3`,
};

/**
 * @param {string} lines
 * @param {number} size
 * @param {string} className
 */
function drawing(lines, size, className) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", lines);
  return svg;
}

/** @param {string} name */
export function icon(name) {
  return drawing(ICONS[name], 24, "icon");
}

/**
 * @param {string} option
 * @param {string} [value]
 */
export function picture(option, value) {
  return drawing(PICTURES[`${option} ${value}`] ?? PICTURES[option], 48, "picture");
}

/**
 * Some are drawn in black unless they are followed by this mark.
 * @param {string} character
 */
export function emoji(character) {
  return `${character}\uFE0F`;
}
