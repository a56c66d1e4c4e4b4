import { hasToken, offerHomeScreen, tryLink } from "./access.js";
import { pause } from "./api.js";
import { toast } from "./buttons.js";
import { icon } from "./icons.js";
import { isStuck } from "./reasons.js";
import { addressOf, currentPlace, followLinks, remembered } from "./router.js";
import { answerScreen } from "./screens/answer.js";
import { childForm } from "./screens/child_form.js";
import { childrenScreen, guestScreen } from "./screens/children.js";
import { queueScreen } from "./screens/queue.js";
import { scheduleForm } from "./screens/schedule_form.js";
import { schedulesScreen } from "./screens/schedules.js";
import { childSheet, guestSheet } from "./screens/sheet.js";
import { signInScreen } from "./screens/sign_in.js";
import { refresh, spool, waitingJobs, watch } from "./spool.js";
import { guardTaps, whenStill } from "./taps.js";
import { box, byId, element, focusHeading, keepingFocus, setText } from "./view.js";
import { loadWords, t } from "./words.js";

/** @import { Screen } from "./router.js" */

/**
 * By the first part of the address. A screen is undefined if what it names is gone.
 * @type {Map<string, {tab: string, open: (name: string) => Screen | undefined}>}
 */
const SCREENS = new Map([
  ["", { tab: "", open: childrenScreen }],
  ["child", { tab: "", open: childSheet }],
  ["edit-child", { tab: "", open: childForm }],
  ["guest", { tab: "", open: guestScreen }],
  ["age", { tab: "", open: guestSheet }],
  ["queue", { tab: "queue", open: queueScreen }],
  ["schedules", { tab: "schedules", open: schedulesScreen }],
  ["edit-schedule", { tab: "schedules", open: scheduleForm }],
  ["answer", { tab: "answer", open: answerScreen }],
]);

const badge = element("span", { class: "badge" });
/** @type {Screen | undefined} */
let screen;
/** @type {"" | "waiting" | "sign-in" | "household"} */
let showing = "";
let linkFailed = false;

function makeTabs() {
  const tabs = [
    ["", "children", t("Children")],
    ["queue", "printer", t("Queue")],
    ["schedules", "clock", t("Schedules")],
    ["answer", "key", t("Answers")],
  ];
  for (const [tab, picture, label] of tabs) {
    const face = [icon(picture), element("span", {}, label), tab === "queue" && badge];
    byId("tabs").append(element("a", { href: addressOf(tab) }, ...face));
  }
}

/** @returns {typeof showing} */
function whatToShow() {
  if (!hasToken() || spool.connection === "shut-out") {
    return "sign-in";
  }
  return spool.loaded ? "household" : "waiting";
}

/** @returns {Screen} */
function householdScreen() {
  const [first, name = ""] = currentPlace();
  const entry = SCREENS.get(first);
  const opened = entry?.open(name);
  if (!entry || !opened) {
    history.replaceState(null, "", addressOf(entry?.tab ?? ""));
    return householdScreen();
  }
  for (const tab of byId("tabs").children) {
    tab.setAttribute("aria-current", tab.getAttribute("href") === addressOf(entry.tab) ? "page" : "false");
  }
  return opened;
}

/** @returns {Screen} */
function openScreen() {
  if (showing === "household") {
    return householdScreen();
  }
  if (showing === "sign-in") {
    return signInScreen(linkFailed || hasToken(), enter);
  }
  return { title: t("Mazes"), element: box("waiting", element("h1", { tabindex: -1 }, t("Mazes"))) };
}

function updateScreen() {
  keepingFocus(() => screen?.update?.());
  setText(badge, waitingJobs() > 0 ? String(waitingJobs()) : "");
  badge.classList.toggle(
    "trouble",
    spool.printers.some((printer) => printer.jobs > 0 && isStuck(printer)),
  );
}

function showScreen() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  showing = whatToShow();
  screen = openScreen();
  document.title = screen.title;
  byId("tabs").hidden = showing !== "household";
  byId("screen").replaceChildren(screen.element);
  updateScreen();
  byId("screen").scrollTop = remembered("scroll") ?? 0;
  focusHeading();
}

/** @param {boolean} away */
function showOutage(away) {
  setText(byId("connection"), away ? t("The maze printer is not answering. Trying again…") : "");
}

async function showChanges() {
  showOutage(spool.connection === "away");
  if (showing !== whatToShow()) {
    showScreen();
  } else {
    await whenStill();
    updateScreen();
  }
}

/** Once there is a token, or a new one. */
async function enter() {
  offerHomeScreen();
  await refresh();
}

/**
 * Tries the token for as long as the daemon is away.
 * @param {string} link
 */
async function takeLink(link) {
  for (let settled = false; !settled;) {
    try {
      linkFailed = !(await tryLink(link));
      settled = true;
    } catch {
      showOutage(true);
      await pause(1000);
    }
  }
  showOutage(false);
  if (hasToken()) {
    await enter();
  }
}

async function arrive() {
  toast("");
  const { hash } = location;
  if (hash.includes("token=") && !hash.startsWith("#/")) {
    await takeLink(hash);
    if (hash !== location.hash && showing === whatToShow()) {
      return;
    }
    history.replaceState(null, "", addressOf());
  }
  showScreen();
}

async function start() {
  await loadWords();
  makeTabs();
  guardTaps();
  followLinks(arrive);
  await arrive();
  if (hasToken()) {
    offerHomeScreen();
  } else {
    spool.connection = "shut-out";
  }
  watch(showChanges);
}

start();
