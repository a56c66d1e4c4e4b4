// The sorts of maze that a parent can choose among, each with a name and a line. Which of them work
// on a printer is for the daemon to say.

import { t } from "./words.js";

/**
 * @typedef {{option: string, value: string, name: string, line: string}} Sort
 * @typedef {{name: string, options: string[], sorts: Sort[], emblem: Sort}} Group Choosing in a group sets
 *   one of its options, and clears the others. The emblem stands for it until then.
 */

/**
 * @param {string} name
 * @param {[option: string, value: string, name: string, line: string][]} rows
 * @returns {Group}
 */
function group(name, rows) {
  const sorts = rows.map((row) => ({ option: row[0], value: row[1], name: row[2], line: row[3] }));
  return { name, options: [...new Set(sorts.map((sort) => sort.option))], sorts, emblem: sorts[1] };
}

/** @param {string} firstName */
export function sortGroups(firstName) {
  return [
    group(t("Shape"), [
      ["shape", "square", t("Squares"), t("Straight paths, easy to follow")],
      ["shape", "hex", t("Honeycomb"), t("Six ways out of each cell")],
      ["shape", "circle", t("Circle"), t("Rings that wind round and round")],
      ["shape", "triangle", t("Triangles"), t("Sharp turns, for steady hands")],
    ]),
    group(t("Outline"), [
      ["mask", "none", t("Plain"), t("The maze fills the paper")],
      ["mask", "heart", t("Heart"), t("For someone you love")],
      ["mask", "star", t("Star"), t("Five points to get lost in")],
      ["mask", "diamond", t("Diamond"), t("Narrow at both ends")],
      ["mask", "house", t("House"), t("With a roof and windows")],
      ["mask", "tree", t("Tree"), t("From the top to the trunk")],
      ["mask", "cat", t("Cat"), t("With ears and a face")],
      ["mask-text", firstName, firstName, t("The letters of the name are the maze")],
    ]),
    group(t("Quest"), [
      ["quest", "none", t("Just the way"), t("From the start to the goal")],
      ["quest", "collect", t("Gems"), t("Pick them all up on the way")],
      ["quest", "spell", t("Letters"), t("The right way spells the name")],
      ["quest", "sums", t("Sums"), t("The right answers show the way")],
      ["kind", "arcade", t("Arcade"), t("Eat the four big dots")],
      ["kind", "dash", t("Dash"), t("Slip through the gaps in the walls")],
      ["kind", "walk", t("Where am I?"), t("Match views from inside with the map")],
    ]),
    group(t("Goal"), [
      ["ends", "corners", t("Far corner"), t("In at the top, out at the bottom")],
      ["ends", "centre", t("Middle"), t("The goal lies in the centre")],
      ["ends", "longest", t("Long way"), t("As far from the start as can be")],
      ["ends", "any", t("Anywhere"), t("The doors may be on any side")],
    ]),
  ];
}
