// What only the page as one file must do.

import assert from "node:assert/strict";
import { statSync } from "node:fs";

import { eventually, open, press, shows, siteTest } from "./harness.js";

siteTest("it is one file of under 2 MB", () => assert.ok(statSync(process.env.SITE).size < 2e6));

siteTest("the engines run in workers, which end when their work is no longer wanted", async (t) => {
  const page = await open(t, "play?n=8");
  const ended = [];
  const listen = (worker) => worker.on("close", () => ended.push(worker));
  page.workers().forEach(listen);
  page.on("worker", listen);
  await page.evaluate(() => (location.hash = "play?n=26"));
  await shows(page, ".verdict", /Counting/);
  await press(page, "Example");
  await shows(page, ".count", "1");
  await eventually(() => ended.length > 0 && page.workers().length <= 2, true);
});

siteTest("the join counts with the SIMD128 kernel as the published values say", async (t) => {
  const page = await open(t, "play?n=8");
  const counts = await page.evaluate(async () => {
    const { ask } = await import("page/engine.js");
    const costs = [];
    for (let n = 1; n <= 15; n++) costs.push(await ask("cost", { method: "join", n }));
    return costs.map(({ solutions, kernel }) => `${kernel} ${solutions}`);
  });
  // OEIS A000170.
  const published = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184];
  assert.deepEqual(
    counts,
    published.map((count) => `simd128 ${count}`),
  );
});
