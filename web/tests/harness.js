// The real binary and a real browser. Nothing here waits for a fixed time, so a busy machine only
// makes it slower.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";

import { chromium } from "playwright-core";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export const scratch = mkdtempSync(join(tmpdir(), "queens-explorer-"));
const servers = new Set();
process.on("exit", () => {
  for (const server of servers) server.kill();
  rmSync(scratch, { recursive: true });
});

export const queens = (...args) =>
  execFileSync(process.env.QUEENS, args, {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  }).trimEnd();

export const queensJson = (...args) =>
  queens(...args, "--json")
    .split("\n")
    .map((line) => JSON.parse(line));

export async function serve(...args) {
  const options = { stdio: ["ignore", "pipe", "ignore"] };
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(process.env.QUEENS, ["explore", ...port, "--no-open", ...args], options);
  servers.add(child);
  const ended = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  assert.match(String(line), /^http:/);
  return { url: String(line).trim(), stop: () => child.kill() && ended };
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  timeout: PATIENCE_MS,
});
/** Every suite runs twice: against the server, and with $SITE against the page as one file. */
const isSite = process.env.SITE !== undefined;
const shared = isSite
  ? { url: pathToFileURL(process.env.SITE).href }
  : await serve("--time-limit", "600", "--code", process.env.WORKBENCH);

export const serverTest = (name, body) => isSite || test(name, body);
export const siteTest = (name, body) => isSite && test(name, body);

export async function closeAll() {
  await browser.close();
  for (const server of servers) server.kill();
}

/**
 * Opens a page for one test, which then fails on any console error and on any request that leaves
 * the server or file. Chromium logs each refused request, so a test that means to cause some says
 * `isRefused`.
 */
export async function open(test, hash, { url = shared.url, isRefused = false, ...options } = {}) {
  const defaults = {
    locale: "en-GB",
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
  };
  const context = await browser.newContext({ ...defaults, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    const isExpected = isRefused && message.text().startsWith("Failed to load resource");
    if (!isExpected && ["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  page.on("request", (request) => {
    const secondFile = new URL("queens-code.js", url).href;
    if (![url, secondFile, "data:", "blob:"].some((start) => request.url().startsWith(start)))
      faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${url}#${hash}`);
  await settled(page);
  return page;
}

/** Waits until the view is drawn, and no part of it is waiting for the engines. */
export const settled = (page) =>
  page.waitForFunction(
    () => document.querySelector("main .card") && !document.querySelector("[aria-busy=true]"),
  );

/** Waits until `read` gives the value, or a text that matches the pattern. */
export async function eventually(read, expected) {
  const isPattern = expected instanceof RegExp;
  const deadline = Date.now() + PATIENCE_MS;
  let actual = await read();
  while (
    !(isPattern ? expected.test(actual) : isDeepStrictEqual(actual, expected)) &&
    Date.now() < deadline
  ) {
    await sleep(15);
    actual = await read();
  }
  (isPattern ? assert.match : assert.deepEqual)(actual, expected);
}

export const shows = (page, selector, expected) =>
  eventually(() => page.locator(selector).textContent(), expected);

export const go = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

export async function paste(page, text) {
  await page.locator(".paste textarea").fill(text);
  await press(page, "Load");
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const number = (text) => Number(text.replaceAll(",", ""));

export const currentStep = async (page) =>
  number(await page.locator(".position input").inputValue());

export async function atStep(page, step) {
  await eventually(() => currentStep(page), step);
  await settled(page);
}

/** The squares of the large board that have a class, as [column, row], by column. */
export const squares = (page, kind) =>
  page.evaluate((kind) => {
    const place = (element) => [...element.parentNode.children].indexOf(element);
    return [...document.querySelectorAll(`.squares .${kind}`)]
      .map((cell) => [place(cell), place(cell.parentNode)])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }, kind);

/** The queens of a list such as [1, -1, 0]. */
export const queensOf = (rows) =>
  rows.map((row, column) => [column, row]).filter(([, row]) => row >= 0);

export const cell = (page, column, row) =>
  page.getByRole("gridcell", { name: `column ${column}, row ${row},` });
