import assert from "node:assert/strict";
import { test } from "node:test";

import {
  atStep,
  currentStep,
  eventually,
  go,
  number,
  open,
  press,
  queens,
  queensJson,
  queensOf,
  settled,
  shows,
  squares,
  texts,
} from "./harness.js";

const METHODS = ["exhaustive", "matrix", "backtrack", "bitmask"];

const costs = async (page) => (await texts(page, "[data-cost]")).map(number);

async function pick(page, method) {
  await page.getByRole("button", { name: method }).click();
  await atStep(page, 0);
}

test("every panel follows the command line's trace, step by step", async (t) => {
  const page = await open(t, "watch?n=4");
  for (const method of METHODS) {
    await pick(page, method);
    for (const step of queensJson("trace", "4", "--method", method, "--limit", "12")) {
      await page.keyboard.press("ArrowRight");
      await atStep(page, step.step);
      assert.deepEqual(await squares(page, "queen"), queensOf(step.board));
      assert.deepEqual(
        await costs(page),
        [step.placements, step.boards, step.solutions].map(Number),
      );
      assert.deepEqual(await squares(page, "attacker"), step.attacker ? [step.attacker] : []);
      const [sentence, lit] = await texts(page, ".sentence, .line[aria-current]");
      assert.ok(lit.endsWith(`# ${step.action.replace("_", " ")}\n`), lit);
      assert.ok(sentence.includes(`[${(step.square ?? step.board).join(", ")}]`), sentence);
    }
  }
});

test("a rejected try shows its line and the attacked squares, and each method its own data", async (t) => {
  const page = await open(t, "watch?n=4&step=3");
  assert.deepEqual(await squares(page, "rejected"), [[1, 1]]);
  assert.equal((await squares(page, "attacked")).join(" "), "0,1 0,2 0,3 1,0 1,1 2,0 2,2 3,0 3,3");
  assert.equal(await page.locator(".lines line").count(), 1);
  await shows(
    page,
    ".sentence",
    "Try [1, 1]: it is attacked by the queen on [0, 0], along a falling diagonal.",
  );

  const data = async (hash, step) => {
    await page.evaluate((hash) => (location.hash = hash), `watch?n=4&step=${step}&${hash}`);
    await atStep(page, step);
    return (await texts(page, ".data td")).join("");
  };
  assert.equal(await data("method=backtrack", 4), "02··");
  assert.equal(await data("method=matrix", 4), "1000" + "0000" + "0100" + "0000");
  assert.equal(await data("method=bitmask", 1), "0001" + "0000" + "0010" + "1100");
});

test("the counts at the end are those of `queens compare`, all 16 million boards included", async (t) => {
  const page = await open(t, "watch?n=8");
  for (const { method, placements, boards, count } of queensJson("compare", "8").slice(
    0,
    METHODS.length,
  )) {
    await pick(page, method);
    await press(page, "Go to the end");
    await shows(page, ".sentence", /^The search is over, with 92 solutions\./);
    // On a busy machine `compare` skips the exhaustive method, whose costs follow from its
    // definition.
    const expected =
      count === null ? [8 ** 9, 8 ** 8, 92] : [placements, boards, count].map(Number);
    assert.deepEqual(await costs(page), expected, method);
  }
});

test("buttons, keys, the scrubber and the step field all move the search", async (t) => {
  const steps = queensJson("trace", "6");
  const [first, second] = steps
    .filter(({ action }) => action === "solution")
    .map(({ step }) => step);
  const page = await open(t, "watch?n=6");
  const moves = [
    ["Step forward", "ArrowRight", 1],
    ["Next solution", "n", first],
    ["Next solution", "n", second],
    ["Step back", "ArrowLeft", second - 1],
    ["Go to the end", "End", steps.length],
    ["Step forward", "ArrowRight", steps.length],
    ["Go to the start", "Home", 0],
    ["Step back", "ArrowLeft", 0],
  ];
  for (const byKey of [false, true]) {
    for (const [button, key, step] of moves) {
      await (byKey ? page.keyboard.press(key) : press(page, button));
      await atStep(page, step);
    }
  }
  await page.getByRole("slider", { name: "Position" }).fill(String(first));
  await shows(page, ".sentence", /^Solution 1: \[1, 3, 5, 0, 2, 4\]/);
  await page.locator(".position input").fill("1,000");
  await page.keyboard.press("Enter");
  await eventually(() => squares(page, "queen"), queensOf(steps[999].board));
  await press(page, "Next solution");
  await shows(page, ".notices", /no more solutions/);
});

test("it plays, pauses, changes speed, and stops at the end", async (t) => {
  const page = await open(t, "watch?n=8");
  await page.keyboard.press("Space");
  await eventually(async () => (await currentStep(page)) > 1, true);
  await press(page, "Pause");
  const paused = await currentStep(page);
  await page.keyboard.press("+");
  await shows(page, ".speed span", "8 steps/s");
  await page.getByRole("slider", { name: "Speed" }).fill("10");
  await shows(page, ".speed span", "20,000 steps/s");
  assert.equal(await currentStep(page), paused);
  await press(page, "Start");
  await atStep(page, 17868);
  await shows(page, ".toggle", "Start");
});

test("n = 20 loads a page at a time, as far as its first solution", async (t) => {
  const page = await open(t, "watch?n=20");
  let pages = 0;
  page.on("request", (request) => (pages += request.postDataJSON()?.ask === "page"));
  await press(page, "Next solution");
  await shows(
    page,
    ".sentence",
    `Solution 1: ${queens("list", "20", "--limit", "1")}. No queen attacks another.`,
  );
  await settled(page);
  assert.ok((await currentStep(page)) > 4_000_000 && pages <= 5, `${pages} pages`);
  await shows(page, ".total", /\+$/);
});

test("boards with one solution, none, or faulty queens end properly", async (t) => {
  const page = await open(t, "watch");
  const cases = [
    ["n=1", /with 1 solution\./],
    ["n=3", /with 0 solutions\.$/],
    [
      "n=4&queens=0.0,0.2",
      /^Discard this board: the queen on \[0, 2\] .* its column\. .* 0 solutions\.$/,
    ],
    ["n=2&blocked=0.0,0.1", /with 0 solutions\.$/],
    ["n=4&queens=0.1,1.3,2.0,3.2", /with 1 solution\./],
  ];
  for (const method of METHODS) {
    for (const [board, ending] of cases) {
      await page.evaluate(
        (hash) => (location.hash = hash),
        `watch?${board}&method=${method}&step=999`,
      );
      await shows(page, ".sentence", ending);
    }
  }
});

test("after a click Space plays and pauses, while a button reached by Tab keeps it", async (t) => {
  const page = await open(t, "watch?n=8");
  await press(page, "Smaller board");
  await settled(page);
  for (const label of ["Pause", "Start"]) {
    await page.keyboard.press("Space");
    await shows(page, ".toggle", label);
  }
  assert.match(page.url(), /n=7/);
  const larger = page.getByRole("button", { name: "Larger board" });
  while (!(await larger.evaluate((button) => button === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await eventually(() => page.url(), /n=8/);
});

test("quick presses all count, Play at the end starts again, and an open tab obeys play=1", async (t) => {
  const page = await open(t, "watch?n=10");
  await page
    .getByRole("button", { name: "Next solution" })
    .evaluate((button) => [1, 2, 3].forEach(() => button.click()));
  await shows(page, ".sentence", /^Solution 3:/);
  await go(page, "watch?n=10&step=99999999");
  await shows(page, ".sentence", /with 724 solutions\./);
  await press(page, "Start");
  await eventually(
    async () => (await currentStep(page)) < 1000 && (await currentStep(page)) > 1,
    true,
  );
  await press(page, "Pause");
  await go(page, "watch?n=6&play=1");
  await shows(page, ".toggle", "Pause");
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1024, height: 768 },
]) {
  test(`the board, the controls and the lit line fit together in ${viewport.width} by ${viewport.height}`, async (t) => {
    const page = await open(t, "watch?n=8&step=40", { viewport });
    const parts = await page
      .locator(".squares, .toggle, .lit-line:visible, .line[aria-current]")
      .all();
    const [board, toggle, ...lines] = (
      await Promise.all(parts.map((part) => part.boundingBox()))
    ).filter(Boolean);
    const bottom = (box) => box.y + box.height;
    const last = Math.max(bottom(board), bottom(toggle), Math.min(...lines.map(bottom)));
    assert.ok(last <= viewport.height, JSON.stringify([board, toggle, lines]));
  });
}

test("a search ends on its first solution, beside all that it found", async (t) => {
  const page = await open(t, "watch?n=6&step=99999");
  const titles = () =>
    page.locator(".found .solution").evaluateAll((all) => all.map(({ title }) => title).join("\n"));
  await eventually(titles, queens("list", "6"));
  await eventually(() => squares(page, "queen"), queensOf([1, 3, 5, 0, 2, 4]));
  await page.locator(".found .solution").nth(2).click();
  await shows(page, ".sentence", /^Solution 3:/);
});

test("the first click after typing a size or an option counts", async (t) => {
  const page = await open(t, "watch?n=8");
  await page.getByRole("spinbutton").fill("6");
  await press(page, "Start");
  await shows(page, ".toggle", "Pause");
  assert.match(page.url(), /n=6/);

  await go(page, "watch?n=8&method=hill-climbing");
  await page.getByLabel("Sideways").fill("100");
  await press(page, "Run");
  await shows(page, ".trials [role=status]", /^9\d\.\d% ± /);
  await page.getByRole("button", { name: "Run" }).dblclick();
  await settled(page);
  assert.equal(await page.locator(".histogram").count(), 1);

  await page.getByLabel("Sideways").fill("lots");
  await page.keyboard.press("Enter");
  await shows(page, ".notices", /“Sideways” is a whole number/);
});

test("playing writes the address less often than Safari allows", async (t) => {
  const page = await open(t, "watch?n=8&speed=250");
  await page.evaluate(() => {
    window.writes = [];
    history.replaceState = () => window.writes.push(performance.now());
  });
  await press(page, "Start");
  await eventually(async () => (await currentStep(page)) > 600, true);
  const writes = await page.evaluate(() => window.writes);
  const seconds = (writes.at(-1) - writes[0]) / 1000;
  assert.ok(writes.length <= 40 + 2 * seconds, `${writes.length} in ${seconds} s`);
});
