import assert from "node:assert/strict";
import { test } from "node:test";

import {
  eventually,
  go,
  number,
  open,
  press,
  queens,
  queensJson,
  serve,
  serverTest,
  settled,
  shows,
  texts,
} from "./harness.js";

const figures = async (page, selector) =>
  (await texts(page, selector)).map((text) => number(text) || null);

test("the race, the table and the chart agree with `queens compare`", async (t) => {
  const runs = queensJson("compare", "6");
  const page = await open(t, "compare?n=6", { reducedMotion: "no-preference" });
  await shows(page, ".race button", "Race again");
  assert.deepEqual(await texts(page, ".lane .status"), [
    "Finished 4th",
    "Finished 2nd",
    "Finished 2nd",
    "Finished 1st",
  ]);
  assert.deepEqual(await texts(page, ".winner h3"), ["Bitmask"]);
  const finished = runs
    .slice(0, 4)
    .flatMap(({ placements, count }) => [Number(placements), Number(count)]);
  assert.deepEqual(await figures(page, ".lane dd"), finished);
  const restarted = await page.locator(".race button").evaluate((button) => {
    button.click();
    const status = document.querySelector(".lane .status").textContent;
    button.click();
    return status;
  });
  assert.equal(restarted, "Searching");
  assert.deepEqual(await figures(page, ".lane dd"), finished);

  const costs = runs.flatMap(({ count, boards, placements }) =>
    [count, boards, placements].map((n) => Number(n) || null),
  );
  await eventually(() => figures(page, ".cost-table td:not(:last-child)"), costs);

  await page.locator(".chart[aria-busy=false]").waitFor();
  assert.ok((await texts(page, ".chart title")).includes("Backtrack, n = 8: 15,720"));
  await press(page, "Full boards");
  // On a log scale, the heights of n^n differ as n log n does.
  const points = await page.locator("polyline.exhaustive").getAttribute("points");
  const heights = points.split(" ").map((point) => Number(point.split(",")[1]));
  const scales = heights
    .slice(1)
    .map((y, index) => (heights[0] - y) / ((index + 2) * Math.log10(index + 2)));
  assert.ok(
    scales.length === 7 && scales.every((scale) => scale > 1 && Math.abs(scale - scales[0]) < 1e-6),
    points,
  );
  await press(page, "Time");
  assert.equal(await page.locator(".chart polyline").count(), 5);

  await page.getByRole("spinbutton").fill("14");
  await page.keyboard.press("Enter");
  const skipped = Array(3).fill("Skipped: it would take too long");
  await eventually(() => texts(page, ".cost-table th + td"), [...skipped, "365,596", "365,596"]);
});

test("the gallery holds every solution once, in families", async (t) => {
  const page = await open(t, "play?n=8");
  await page.getByRole("link", { name: "Compare" }).click();
  await shows(page, ".gallery strong", "92 solutions in 12 families.");
  const families = await page
    .locator(".members")
    .evaluateAll((all) => all.map((family) => [...family.children].map(({ title }) => title)));
  assert.equal(families.flat().sort().join("\n"), queens("list", "8"));
  assert.equal(families.map(([first]) => first).join("\n"), queens("list", "8", "--fundamental"));
  assert.deepEqual(families.map(({ length }) => length).sort(), [4, ...Array(11).fill(8)]);

  await page.locator(".members button").first().click();
  await shows(page, ".verdict", /Solved/);
  await page.evaluate(() => (location.hash = "compare?n=3"));
  await shows(page, ".gallery strong", "0 solutions in 0 families.");
  await page.getByText("This board has no solution.").waitFor();
  await page.getByRole("link", { name: "Watch" }).click();
  await settled(page);
});

test("Back from a board of the gallery finds the same place", async (t) => {
  const page = await open(t, "compare?n=9");
  await press(page, "Show more");
  await eventually(() => page.locator(".members").count(), 24);
  const shown = await page.locator(".members").count();
  const last = page.locator(".members button").last();
  await last.click();
  await shows(page, ".verdict", /Solved/);
  await page.goBack();
  await eventually(() => page.locator(".members").count(), shown);
  await eventually(
    () => last.evaluate((button) => button.getBoundingClientRect().top < innerHeight),
    true,
  );
});

serverTest("a lost server is not a time-out, and every view goes on when it is back", async (t) => {
  let server = await serve();
  const page = await open(t, "play?n=4", { url: server.url, isRefused: true });
  for (const [hash, selector, expected] of [
    ["play?n=7", ".count", "40"],
    ["watch?n=4&step=1", ".sentence", /^\[0, 0\] is safe/],
    ["compare?n=5", ".cost-table tbody tr:first-child th + td", "10"],
  ]) {
    await server.stop();
    await go(page, hash);
    await shows(page, ".notices", /The server does not answer/);
    assert.equal(await page.getByText("Skipped").count(), 0);
    server = await serve("--port", new URL(server.url).port);
    await shows(page, selector, expected);
    await shows(page, ".notices", "");
  }
  await page.locator(".chart polyline").first().waitFor();
  await server.stop();
});
