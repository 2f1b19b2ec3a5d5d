// A short run of the views in Firefox, on the page as one file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { launch } from "puppeteer-core";

const PATIENCE_MS = 90_000;

test("Watch, Play, Compare and Code work in Firefox", async (t) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  // Firefox tells the driver even of rejections that the page has dealt with, so they are gathered
  // in the page.
  await page.evaluateOnNewDocument(() => {
    window.failures = [];
    for (const type of ["error", "unhandledrejection"])
      addEventListener(type, (event) => window.failures.push(event));
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewport({ width: 1280, height: 900 });
  const shows = (selector, text) =>
    page.waitForFunction(
      (at, text) => document.querySelector(at)?.textContent.includes(text),
      {},
      selector,
      text,
    );

  await page.goto(`${pathToFileURL(process.env.SITE)}#watch?n=8`);
  await shows(".sentence", "Nothing has been tried yet");
  await page.keyboard.press("n");
  await shows(".sentence", "Solution 1: [0, 4, 7, 5, 2, 6, 1, 3]");

  await page.click("nav a:nth-child(2)");
  await shows(".count", "92");
  await page.click(".squares .cell");
  await shows(".verdict", "4ways to place 7 more queens");

  await page.click("nav a:nth-child(4)");
  await shows(".gallery strong", "92 solutions in 12 families.");
  await shows(".cost-table", "15,720");

  await page.click("nav a:nth-child(5)");
  await page.select(".program select", "aliased");
  await shows(".cm-content", "[[0] * n] * n");
  await page.click(".program .primary");
  await shows(".cause", "are all one list");
  await page.click(".diagnosis .actions button");
  await shows(".erring", "one assignment changes 4 squares");
  const faults = await page.evaluate(() =>
    window.failures
      .filter((event) => !event.defaultPrevented)
      .map((event) => String(event.reason ?? event.message)),
  );
  assert.deepEqual(faults, []);
});
