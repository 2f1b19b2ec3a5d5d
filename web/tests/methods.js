// Every method in Watch, and the Python beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  atStep,
  eventually,
  go,
  open,
  press,
  queens,
  queensJson,
  queensOf,
  scratch,
  shows,
  squares,
  texts,
} from "./harness.js";

const COMPLETE =
  "exhaustive permutations matrix backtrack bitmask forward-checking mrv dancing-links".split(" ");

let visits = 0;

/** Opens an address at a step of its own, which shows when it has arrived. */
async function visit(page, address) {
  const step = 1 + (visits++ % 2);
  await go(page, `watch?${address}&step=${step}`);
  await atStep(page, step);
}

async function runLesson(page, ...seed) {
  const lesson = join(scratch, "lesson.py");
  writeFileSync(lesson, await page.locator(".code code").textContent());
  return JSON.parse(
    execFileSync("python3", ["tests/run_lesson.py", lesson, ...seed], { maxBuffer: 1 << 28 }),
  );
}

test("the Python shown takes the engine's steps, on an empty board and among queens and blocks", async (t) => {
  const page = await open(t, "watch?n=5");
  const asMatrix = (rows) => rows.map((_, row) => rows.map((queen) => Number(queen === row)));
  for (const [address, puzzle] of [
    ["n=5", "5"],
    ["n=7&queens=1.4,4.2&blocked=0.1", '{"n": 7, "queens": [[1, 4], [4, 2]], "blocked": [[0, 1]]}'],
  ]) {
    for (const method of COMPLETE) {
      await visit(page, `${address}&method=${method}`);
      const { actions, printed } = await runLesson(page);
      const steps = queensJson("trace", puzzle, "--method", method);
      const solutions = steps
        .filter(({ action }) => action === "solution")
        .map(({ board }) => board);
      const expected = [
        steps.map(({ action }) => action),
        method === "matrix" ? solutions.map(asMatrix) : solutions,
      ];
      assert.deepEqual([actions, printed], expected, `${method} ${address}`);
    }
  }
});

test("the masks in the panel are the Python's variables at every step", async (t) => {
  const page = await open(t, "watch?n=8&queens=1.4,7.0&method=bitmask");
  const { masks } = await runLesson(page);
  assert.ok(masks.length > 30);
  for (const [index, values] of masks.entries()) {
    await page.keyboard.press("ArrowRight");
    await atStep(page, index + 1);
    const expected = values.map((mask) => mask.toString(2).padStart(8, "0"));
    assert.equal((await texts(page, ".data td")).join(""), expected.join(""), `step ${index + 1}`);
  }
});

test("with the same random numbers, the Python of each local search makes the engine's moves", async (t) => {
  const page = await open(t, "watch?n=6");
  for (const [method, walk] of [
    ["hill-climbing", { seed: 1 }],
    ["hill-climbing", { seed: 2, sideways: 3, restarts: 20 }],
    ["min-conflicts", { seed: 3 }],
    ["annealing", { seed: 4 }],
    ["genetic", { seed: 6 }],
  ]) {
    await visit(page, `n=6&method=${method}&${new URLSearchParams(walk)}`);
    const flags = Object.entries(walk).map(([name, value]) => `--${name}=${value}`);
    const steps = queensJson("trace", "6", "--method", method, ...flags);
    const { actions, printed } = await runLesson(page, String(walk.seed));
    const last = steps.at(-1);
    const expected = [
      steps.map(({ action }) => action),
      last.action === "solution" ? [last.board] : [],
    ];
    assert.deepEqual([actions, printed], expected, method);

    await press(page, "Go to the end");
    await shows(page, ".sentence", last.action === "solution" ? /^Solved/ : /That proves nothing/);
    assert.deepEqual(await squares(page, "queen"), queensOf(last.board));
  }
  assert.equal(await page.locator(".tree").count(), 0);
});

test("looking ahead shows the rows left, and the column that runs out", async (t) => {
  const { step } = queensJson("trace", "4", "--method", "forward-checking").find(
    ({ action }) => action === "run_out",
  );
  const page = await open(t, `watch?n=4&method=forward-checking&step=${step}`);
  await shows(page, ".sentence", /^Column 2 has no square left/);
  assert.equal((await squares(page, "starved")).join(" "), "2,0 2,1 2,2 2,3");
  assert.equal((await texts(page, ".data td")).join(""), "♛×·" + "×1" + "♛×·" + "×·");
});

test("hill climbing shows what each move would leave, and trials give the command's figures", async (t) => {
  // Figure 4.3 of Russell and Norvig.
  const page = await open(
    t,
    "watch?n=8&method=hill-climbing&queens=0.4,1.5,2.6,3.3,4.4,5.5,6.6,7.5",
  );
  await shows(page, "[data-cost=attacks]", "17");
  assert.equal(
    (await texts(page, ".squares .cell")).slice(0, 8).join(" "),
    "18 12 14 13 13 12 14 14",
  );
  assert.equal((await squares(page, "best")).length, 8);

  await press(page, "Start empty");
  await eventually(() => page.url(), /n=8&method/);
  await press(page, "Run");
  const { solved } = JSON.parse(queens("trials", "8", "--runs", "1000", "--json"));
  await shows(page, ".trials [role=status]", new RegExp(`^${(solved / 10).toFixed(1)}% ± `));
  assert.ok((await page.locator(".histogram tbody tr").count()) > 3);
});

test("the exhaustive method goes straight to a far solution, and its notices do not outlive their truth", async (t) => {
  const page = await open(t, "watch?n=12&method=exhaustive");
  await press(page, "Next solution");
  await shows(page, ".sentence", /^Solution 1: \[0, 2, 4, 7, 9, 11, 5, 10, 1, 6, 8, 3\]/);
  await go(page, "watch?n=14&method=exhaustive");
  await page.getByText("There are 11,112,006,825,558,016 boards").waitFor();
  await go(page, "watch?n=9&method=exhaustive");
  await atStep(page, 0);
  await press(page, "Go to the end");
  await shows(page, ".sentence", /with 352 solutions\./);
  await shows(page, ".notices", "");
});

test("each method gives its own reason for a step", async (t) => {
  const page = await open(t, "watch?n=6&method=mrv&step=1");
  await shows(
    page,
    ".sentence",
    "Column 0 has the fewest squares left (6). It ties with 5 others, and the leftmost is taken. A queen goes on [0, 0].",
  );
  assert.equal((await squares(page, "picked")).length, 6);
  await go(page, "watch?n=6&method=dancing-links&step=1");
  await shows(page, ".sentence", /ties with 11 others, and the most central is taken/);

  const steps = queensJson("trace", "8", "--method", "annealing", "--seed", "1");
  const worse = steps.find((step, index) => step.attacks > steps[index - 1]?.attacks);
  await go(page, `watch?n=8&method=annealing&seed=1&step=${worse.step}`);
  await shows(page, ".sentence", /is accepted, with a chance of [\d.]+%/);

  await go(page, "watch?n=3&method=hill-climbing");
  await atStep(page, 0);
  await press(page, "Next solution");
  await shows(page, ".sentence", /No solution exists for n = 3/);
  await shows(page, ".notices", "");
});

test("with given queens that attack each other, the Python shown prints nothing", async (t) => {
  const page = await open(t, "watch?n=8&queens=0.0,1.1");
  const lesson = join(scratch, "faulty.py");
  writeFileSync(lesson, await page.locator(".code code").textContent());
  assert.equal(execFileSync("python3", [lesson], { encoding: "utf8" }), "");
});
