// Times the page's count of n = 17 beside the native portable kernel, on one thread each and in
// turns.
//
//   cargo build --release && scripts/site target/site && node web/benches/count.js target/release/queens target/site

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const N = 17;
const PUBLISHED = 95815104;
const TURNS = 7;
const [queens, site] = process.argv.slice(2);
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await page.goto(`${pathToFileURL(join(site, "index.html"))}#play?n=4`);
await page.waitForSelector(".verdict[aria-busy=false]");

const turns = [];
for (let turn = 0; turn < TURNS; turn++) {
  const flags = ["--threads", "1", "--kernel", "portable", "--json"];
  const native = JSON.parse(execFileSync(queens, ["count", String(N), ...flags]));
  const own = await page.evaluate(async (n) => {
    const { ask } = await import("page/engine.js");
    return ask("cost", { method: "join", n, patient: true });
  }, N);
  assert.deepEqual([own.solutions, Number(native.count)], [PUBLISHED, PUBLISHED]);
  turns.push({ page: own.seconds, portable: native.seconds, ratio: own.seconds / native.seconds });
}
console.table(turns);
const median = turns.map(({ ratio }) => ratio).sort((a, b) => a - b)[TURNS >> 1];
console.log(
  `Chromium ${browser.version()}: the page takes ${median.toFixed(2)} times as long, by the median`,
);
await browser.close();
