// What must be in sight together, and what must stay where it is.

import assert from "node:assert/strict";
import { test } from "node:test";

import { atStep, go, open, press, settled, shows } from "./harness.js";

const SCREENS = { upright: { width: 375, height: 667 }, sideways: { width: 667, height: 375 } };

async function assertInSight(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).first().boundingBox();
    const isInSight = box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width;
    assert.ok(isInSight, `${selector} at ${JSON.stringify(box)}`);
  }
}

for (const [name, viewport] of Object.entries(SCREENS)) {
  test(`board, sentence and main controls share a phone's screen: ${name}`, async (t) => {
    const page = await open(t, "watch?n=8&step=40", { viewport, hasTouch: true, isMobile: true });
    await assertInSight(page, ".squares", ".sentence", ".toggle");
    const maps = "regions?n=4&regions=AABBACCBACDDCCDD";
    for (const [address, status] of [
      ["play?n=8&queens=1.4", ".verdict"],
      [maps, ".game-status"],
    ]) {
      await go(page, address);
      await shows(page, status, /queens/);
      await settled(page);
      const before = await page.locator("button.primary:visible").boundingBox();
      await press(page, "Hint");
      await shows(page, ".advice", /./);
      await assertInSight(page, ".squares", status, ".advice");
      assert.deepEqual(await page.locator("button.primary:visible").boundingBox(), before);
    }
  });
}

test("at 1280 by 800 the tree is in sight, and no control moves during a search", async (t) => {
  const page = await open(t, "watch?n=8&method=mrv", { viewport: { width: 1280, height: 800 } });
  await assertInSight(page, ".squares", ".sentence", ".toggle", "canvas");
  const button = page.getByRole("button", { name: "Step forward" });
  const place = await button.boundingBox();
  for (let step = 1; step <= 12; step++) {
    await button.click();
    await atStep(page, step);
    assert.deepEqual(await button.boundingBox(), place);
  }
  await press(page, "Go to the end");
  await shows(page, ".sentence", /The search is over/);
  assert.deepEqual(await button.boundingBox(), place);
});

test("a browser that lacks a feature gets a sentence", async (t) => {
  const page = await open(t, "home");
  await page.addInitScript(() => delete window.ResizeObserver);
  await page.reload();
  await shows(page, ".unsupported[lang=en]", /cannot run the explorer \(ResizeObserver\)/);
});
