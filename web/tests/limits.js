import assert from "node:assert/strict";
import { test } from "node:test";

import {
  atStep,
  cell,
  eventually,
  open,
  press,
  serve,
  serverTest,
  shows,
  squares,
} from "./harness.js";

const SIZES = "The size must be from 1 to 32 here.";

test("a size out of range is named, wherever it comes from", async (t) => {
  const page = await open(t, "play?n=50", { isRefused: true });
  await shows(page, ".notices", SIZES);
  for (const size of ["0", "-1", "50", "2.5"]) {
    await press(page, "Dismiss");
    await page.getByRole("spinbutton").fill(size);
    await page.keyboard.press("Enter");
    await shows(page, ".notices", SIZES);
    assert.equal(await page.getByRole("gridcell").count(), 64);
  }
  await page.locator(".paste textarea").fill('{"n": 1000000}');
  await press(page, "Load");
  await shows(page, ".paste .result", SIZES);

  await page
    .locator("[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(3e5) });
  await shows(page, ".paste .result", /the limit is 128 KiB/);
  await page.evaluate(() => (location.hash = "play?n=4&queens=9.9"));
  await shows(page, ".notices", /“queens”/);
});

test("the page works on while the server is busy, and a jump can be given up", async (t) => {
  const page = await open(t, "watch?n=20");
  await press(page, "Go to the end");
  await shows(page, ".sentence", "Searching ahead…");
  await press(page, "Step forward");
  await atStep(page, 1);

  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, ".verdict", /Counting/);
  await cell(page, 3, 3).click();
  await press(page, "Hint");
  await shows(page, ".advice", /^Try a queen on/);
  await eventually(() => squares(page, "queen"), [[3, 3]]);
});

serverTest("work that passes the time limit says so", async (t) => {
  const server = await serve("--time-limit", "1");
  const page = await open(t, "watch?n=24", { url: server.url, isRefused: true });
  await press(page, "Go to the end");
  await shows(page, ".notices", /in 1 s it reached step [\d,]+\. Ask again to go on|took over 1 s/);
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, ".verdict", /too many ways to count within the time limit|took over 1 s/);
  await page.getByText("too many completions to count for each square").waitFor();
});
