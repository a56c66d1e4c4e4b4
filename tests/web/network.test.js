// Lost replies, outages, and links that are old or damaged.

import assert from "node:assert/strict";

import { eventually } from "./household.js";
import { Phone, visit } from "./phone.js";

const PRINT = /^Print\b/;
const PRINTING = /POST \/v1\/jobs/;

visit("a lost reply to Print is asked for again, and the sheet prints once", async (phone, home, network) => {
  await home.moveIn();
  await phone.open("child/Mia");
  const mend = network.befall(PRINTING, async () => (mend() ? "drop" : undefined));
  await phone.tap(PRINT);
  await phone.sees("Sent to the printer");
  assert.ok(network.calls.filter((call) => PRINTING.test(call)).length > 1);
  assert.equal((await home.jobs()).length, 1);
});

visit(
  "with every reply lost, a second try prints nothing, even after a crash and a reload",
  async (phone, home, network) => {
    await home.moveIn();
    await phone.open("child/Mia");
    const mend = network.drop(PRINTING);
    await phone.tap(PRINT);
    await phone.sees("it may have worked");
    await eventually(async () => assert.equal((await home.jobs())[0].state, "done"));
    mend();
    await home.crash();
    await home.start();
    await phone.page.reload();
    await phone.tap(PRINT);
    await phone.sees("Sent to the printer");
    assert.equal((await home.jobs()).length, 1);
    await phone.tap(PRINT);
    await eventually(async () => assert.equal((await home.jobs()).length, 2));
  },
);

visit("says so when a call never answers, and comes back by itself", async (phone, home, network) => {
  await home.moveIn();
  await phone.open("child/Mia");
  await phone.sheet();
  let mend = network.swallow(/previews/);
  await phone.tap("Another");
  await phone.sees("taking longer than usual");
  mend();
  await phone.tap("Try again");
  await phone.sheet();

  mend = network.swallow(/changes/);
  await phone.sees("Trying again…");
  mend();
  await phone.page.locator("#connection").waitFor({ state: "hidden" });

  const { code } = await phone.sheet();
  await home.crash();
  await phone.tap("Another");
  await phone.page.locator("figure").getByText("is not answering").waitFor();
  await home.start();
  assert.notEqual((await phone.sheet()).code, code);
  await phone.page.locator("#connection").waitFor({ state: "hidden" });
});

visit("eight tabs keep no connection from one another", async (phone, home, network) => {
  await home.moveIn();
  await phone.open("child/Mia");
  for (let tab = 1; tab < 8; ++tab) {
    await new Phone(await phone.page.context().newPage(), home, network).open("queue");
  }
  const { code } = await phone.sheet();
  await phone.tap("Another");
  assert.notEqual((await phone.sheet()).code, code);
  const polls = network.calls.filter((call) => call.includes("changes"));
  assert.ok(polls.length >= 8 && polls.every((call) => call.endsWith("&wait=0")));
});

visit(
  "without a token it asks for the link, and an old or damaged link signs nobody out",
  async (phone, home, network) => {
    await home.moveIn();
    await phone.page.goto(`${network.origin}/#/queue`);
    await phone.sees("needs the family’s link");
    assert.doesNotMatch(await phone.page.locator("body").innerText(), /Nothing|Queue|mazespool/);
    const oldLink = phone.link();
    home.token = (await home.ask("web", "--new-token")).token;
    await phone.page.goto(oldLink);
    await phone.sees("This link no longer works");

    for (const link of [`${phone.link()}).`, oldLink, `${phone.link()}…`, phone.link("12é")]) {
      await phone.page.goto("about:blank");
      await phone.page.goto(link);
      await phone.control(/^Mia/).waitFor();
      assert.doesNotMatch(phone.page.url(), /token/);
      assert.equal(await phone.page.locator("#connection").innerText(), "");
    }

    home.token = (await home.ask("web", "--new-token")).token;
    await phone.sees("This link no longer works");
    await phone.field("Or paste the link here").fill(`Look: ${phone.link()}!`);
    await phone.tap("Open");
    await phone.control(/^Mia/).waitFor();
  },
);

visit("from a home screen it starts with the link, and has its icon", async (phone, home) => {
  await home.moveIn();
  await phone.open();
  const browser = await phone.page.context().newCDPSession(phone.page);
  const { errors, data } = await eventually(async () => {
    const found = await browser.send("Page.getAppManifest");
    assert.ok(found.data);
    return found;
  });
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(String(data));
  assert.equal((await fetch(manifest.icons[0].src)).headers.get("content-type"), "image/png");
  await phone.page.evaluate(() => localStorage.clear());
  await phone.page.goto("about:blank");
  await phone.page.goto(manifest.start_url);
  await phone.control(/^Mia/).waitFor();
});
