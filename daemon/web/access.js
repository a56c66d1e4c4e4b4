// The household's token. One that comes in a link is kept only once the daemon has accepted it.

import { NO_REPLY, call, hasCode } from "./api.js";
import { t } from "./words.js";

/**
 * Whatever a messenger has added around it does not matter.
 * @param {string} text
 */
export function tokenIn(text) {
  return text.match(/token=([0-9a-f]{32})/i)?.[1].toLowerCase();
}

export function hasToken() {
  return localStorage.getItem("token") !== null;
}

export function householdLink() {
  return `${location.origin}${location.pathname}#token=${localStorage.getItem("token")}`;
}

/**
 * Returns whether the link's token is good, and throws if that cannot be told.
 * @param {string} link
 */
export async function tryLink(link) {
  const token = tokenIn(link);
  if (!token) {
    return false;
  }
  try {
    await call("GET", "about", undefined, { token, seconds: 5 });
  } catch (error) {
    if (hasCode(error, NO_REPLY)) {
      throw error;
    }
    return false;
  }
  localStorage.setItem("token", token);
  return true;
}

/** An iPhone gives a page on its home screen an empty storage, so it must start from the link. */
export function offerHomeScreen() {
  const fileAt = (/** @type {string} */ name) => new URL(name, location.href).href;
  const manifest = {
    name: t("Mazes"),
    id: fileAt("."),
    scope: fileAt("."),
    start_url: householdLink(),
    display: "standalone",
    background_color: "#f7f3ea",
    icons: [{ src: fileAt("icon.png"), sizes: "512x512", type: "image/png", purpose: "any maskable" }],
  };
  const link = document.createElement("link");
  link.rel = "manifest";
  link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  document.querySelector("link[rel=manifest]")?.remove();
  document.head.append(link);
}
