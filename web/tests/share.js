import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  atStep,
  cell,
  eventually,
  open,
  press,
  queens,
  scratch,
  serve,
  serverTest,
  settled,
  shows,
  squares,
} from "./harness.js";

function exported(name, ...args) {
  const file = join(scratch, name);
  assert.equal(queens("explore", "--export", file, ...args), "");
  return { url: pathToFileURL(file).href, offline: true };
}

test("reload, Back and Forward keep the state, and the link holds it", async (t) => {
  const page = await open(t, "watch", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Smaller board");
  await press(page, "Bitmask");
  await press(page, "Next solution");
  await atStep(page, 12);
  await page.keyboard.press("-");
  await press(page, "Copy a link to this moment");
  await eventually(
    () => page.evaluate(() => navigator.clipboard.readText()),
    /#watch\?n=7&method=bitmask&step=12&speed=2$/,
  );
  await page.reload();
  await shows(page, ".sentence", /^Solution 1: \[0, 2, 4, 6, 1, 3, 5\]/);
  await shows(page, ".speed span", "2 steps/s");

  await page.getByRole("link", { name: "Play" }).click();
  await cell(page, 2, 3).click();
  await page.reload();
  await eventually(() => squares(page, "queen"), [[2, 3]]);
  await page.goBack();
  await eventually(() => squares(page, "queen"), []);
  await page.goBack();
  await atStep(page, 12);
  await page.goBack();
  await shows(page, ".toolbar [aria-pressed=true]", "Backtrack");
  await page.goForward();
  await atStep(page, 12);
});

test("an address can play a range of steps by itself", async (t) => {
  const page = await open(t, "watch?n=8&step=100&stop=140&speed=250&play=1");
  await atStep(page, 140);
  await shows(page, ".toggle", "Start");
});

serverTest("the server starts on the board and method that it was given", async (t) => {
  const server = await serve("a3", "--size", "4", "--method", "matrix");
  const page = await open(t, "", { url: server.url, isRefused: true });
  assert.deepEqual(await squares(page, "given"), [[0, 1]]);
  await shows(page, ".toolbar [aria-pressed=true]", "Matrix");
  await server.stop();
  await press(page, "Start empty");
  await shows(page, ".notices", /The server does not answer/);
});

serverTest("an exported file replays every method with no server and no network", async (t) => {
  const page = await open(t, "", exported("eight.html"));
  assert.equal(await page.getByRole("link").count(), 0);
  await press(page, "Next solution");
  await shows(page, ".sentence", /^Solution 1: \[0, 4, 7, 5, 2, 6, 1, 3\]/);
  await press(page, "Go to the end");
  await shows(page, "[data-cost=placements]", "15,720");
  await eventually(() => page.url(), /step=17868/);
  await page.reload();
  await shows(page, ".sentence", /with 92 solutions\./);
  assert.equal(
    await page
      .locator(".card")
      .first()
      .evaluate((card) => getComputedStyle(card).borderRadius),
    "12px",
  );

  await press(page, "Exhaustive");
  await press(page, "Go to the end");
  await atStep(page, 20000);
  await shows(page, ".sentence", /The replay ends here, though the search goes on\.$/);
  await press(page, "中文");
  await shows(page, ".sentence", /回放到此为止/);
});

serverTest(
  "an exported board keeps its queens, and plays to the end of its recording",
  async (t) => {
    const file = exported(
      "own.html",
      "[-1,4,-1,-1,-1,-1,-1,0]",
      "--method",
      "bitmask",
      "--limit",
      "4095",
    );
    const page = await open(t, "", file);
    await press(page, "Next solution");
    await shows(page, ".sentence", /^Solution 1: \[2, 4, 1, 7, 5, 3, 6, 0\]/);
    await page.evaluate(() => (location.hash = "watch?method=exhaustive&step=4090&speed=60"));
    await atStep(page, 4090);
    await press(page, "Start");
    await shows(page, ".sentence", /The replay ends here/);
    await settled(page);
  },
);
