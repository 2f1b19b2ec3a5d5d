// What only the page as one file must do.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { eventually, scratch, open, press, shows, siteTest } from "./harness.js";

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

siteTest("alone, the page says which file Code lacks, and still grades an output", async (t) => {
  const alone = join(scratch, "index.html");
  copyFileSync(process.env.SITE, alone);
  const page = await open(t, "code", { url: pathToFileURL(alone).href, isRefused: true });
  await press(page, "Run");
  await shows(page, ".diagnosis .result", /needs the file queens-code\.js/);
  await page.getByLabel("All that your program printed").fill("92");
  await press(page, "Grade");
  await shows(page, ".grade .result", /^Correct/);
});

siteTest("on a static host, the second file is fetched only for Code", async (t) => {
  const files = { "/": process.env.SITE, "/queens-code.js": process.env.WORKBENCH };
  const asked = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.end(readFileSync(files[url]));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close());
  const page = await open(t, "watch", { url: `http://127.0.0.1:${host.address().port}/` });
  assert.deepEqual(asked, ["/"]);
  await page.getByRole("link", { name: "Code" }).click();
  await press(page, "Run");
  await shows(page, ".diagnosis .result", /^Correct/);
  assert.deepEqual(asked, ["/", "/queens-code.js"]);
});
