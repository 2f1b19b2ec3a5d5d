import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  atStep,
  currentStep,
  number,
  open,
  press,
  queensJson,
  settled,
  shows,
  squares,
} from "./harness.js";

/**
 * Sweeps the pointer over the canvas, and returns each node that the caption names, with where it
 * is.
 */
const nodes = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const caption = document.querySelector(".tree-foot .note");
    const found = new Map();
    for (let y = 0; y < height; y += 8) {
      for (let x = 0; x < width; x += 8) {
        canvas.dispatchEvent(
          new PointerEvent("pointermove", { clientX: left + x, clientY: top + y }),
        );
        if (/^Step /.test(caption.textContent)) found.set(caption.textContent, { x, y });
      }
    }
    canvas.dispatchEvent(new PointerEvent("pointerleave"));
    return [...found].map(([label, position]) => ({ label, position }));
  });

const labels = async (page) => (await nodes(page)).map(({ label }) => label).sort();
const stepOf = (label) => number(label.match(/[\d,]+/)[0]);
const NARROW = { viewport: { width: 900, height: 1100 } };

/** The node that a step of `queens trace` adds, as the caption names it. */
function labelOf({ step, action, square }) {
  const what = { place: "queen", reject: "pruned" }[action];
  if (what) return [`Step ${step}: [${square.join(", ")}] ${what}`];
  return action === "solution" ? [`Step ${step}: solution`] : [];
}

test("the tree grows by one node for each try, pruned ones too, and a click goes to that moment", async (t) => {
  const steps = queensJson("trace", "4");
  const upTo = (last) => ["Step 0: start", ...steps.slice(0, last).flatMap(labelOf)].sort();
  const page = await open(t, "watch?n=4&step=9", NARROW);
  assert.deepEqual(await labels(page), upTo(9));
  await page.keyboard.press("End");
  await atStep(page, steps.length);
  await press(page, "Whole tree");
  assert.deepEqual(await labels(page), upTo(steps.length));

  // What came later stays in sight, so a click can go forward again.
  const all = await nodes(page);
  for (const kind of ["pruned", "queen", "solution"]) {
    const { label, position } = all.findLast(({ label }) => label.endsWith(kind));
    await page.locator("canvas").click({ position });
    await atStep(page, stepOf(label));
  }
});

test("the whole tree of n = 8 fits, and zooms and pans", async (t) => {
  const page = await open(t, "watch?n=8&step=17868", NARROW);
  const close = await labels(page);
  const { x, y } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + 100, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 700, y + 50, { steps: 3 });
  await page.mouse.up();
  assert.equal(await currentStep(page), 17868);
  assert.notDeepEqual(await labels(page), close);
  await press(page, "Zoom out");
  assert.ok((await labels(page)).length > close.length);

  await press(page, "Whole tree");
  const whole = await nodes(page);
  assert.equal(whole.filter(({ label }) => /: \[0, \d\] queen/.test(label)).length, 8);
  await page
    .locator("canvas")
    .click({ position: whole.find(({ label }) => label.endsWith("solution")).position });
  await shows(page, ".sentence", /^Solution \d+:/);
});

test("the branch's buttons go back to where each queen was placed, even pages earlier", async (t) => {
  for (const search of ["n=10&method=backtrack", "n=7&method=exhaustive"]) {
    const page = await open(t, `watch?${search}&step=123456`);
    await shows(page, ".tree-foot .note", /^Showing steps 106,496 to 123,456\./);
    const [first, second] = await squares(page, "queen");
    const begins = async () => JSON.stringify((await squares(page, "queen")).slice(0, 2));
    await press(page, `[${second.join(", ")}]`);
    await settled(page);
    assert.ok((await currentStep(page)) < 123456);
    assert.equal(await begins(), JSON.stringify([first, second]));
    await press(page, "Step back");
    await settled(page);
    assert.notEqual(await begins(), JSON.stringify([first, second]));
  }
});

test("the tree is downloaded as SVG, with a cross for each pruned try", async (t) => {
  const page = await open(t, "watch?n=4&step=9", NARROW);
  const saving = page.waitForEvent("download");
  await press(page, "Download this view as SVG");
  const picture = readFileSync(await (await saving).path(), "utf8");
  const actions = queensJson("trace", "4", "--limit", "9").map(({ action }) => action);
  const count = (wanted) => actions.filter((action) => action === wanted).length;
  assert.match(picture, /^<svg xmlns=/);
  assert.equal(picture.match(/<text/g).length, count("place"));
  assert.equal(picture.match(/m0-7l/g).length, count("reject"));
});
