import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { en } from "../page/text/en.js";
import { zh } from "../page/text/zh.js";
import { open, press, settled, shows } from "./harness.js";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const LOOKS = {
  "wide, light, English": { colorScheme: "light" },
  "narrow, dark, Chinese": { colorScheme: "dark", locale: "zh-CN", ...PHONE },
};

/** Each state, with what must be there before it is judged. */
const STATES = [
  ["watch?n=6&step=40&queens=5.4&blocked=0.0", ".rejected"],
  ["watch?n=12&method=matrix&step=30", ".matrix"],
  ["watch?n=4&method=bitmask&step=13", ".masks"],
  ["play?n=5&queens=0.0,1.1&blocked=3.2", "[data-mood=bad]"],
  ["play?n=6&blocked=0.0", ".zero"],
  ["watch?n=5&method=mrv&step=4", ".domains"],
  ["watch?n=6&method=genetic&step=2", ".population"],
  ["play?n=4&regions=AABBACCBACDDCCDD&crosses=0.0", ".squares .crossed"],
  ["home", ".way"],
  ["regions?n=4&regions=AABBACCBACDDCCDD&queens=0.0,1.1", ".game-status[data-mood=bad]"],
  ["code", ".cm-editor"],
  ["compare?n=5", ".chart polyline"],
];

function smallTexts() {
  const hasText = (element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isSmall = (element) => parseFloat(getComputedStyle(element).fontSize) < 12;
  const all = [...document.querySelectorAll("body *")];
  return all.filter((one) => hasText(one) && isSmall(one)).map((one) => one.outerHTML);
}

for (const [look, options] of Object.entries(LOOKS)) {
  test(`axe finds nothing, and nothing overflows: ${look}`, async (t) => {
    const page = await open(t, "", options);
    await page.evaluate(axe.source);
    for (const [hash, sign] of STATES) {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await page.locator(sign).first().waitFor({ state: "attached" });
      if (!hash.startsWith("compare")) await settled(page);
      const violations = await page.evaluate(async () => {
        for (const details of document.querySelectorAll(".paste details")) details.open = true;
        const { violations } = await window.axe.run({
          resultTypes: ["violations"],
          preload: false,
        });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        );
      });
      assert.deepEqual(violations, [], hash);
      assert.deepEqual(await page.evaluate(smallTexts), [], hash);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize().width,
        hash,
      );
    }
  });
}

test("language and theme follow the browser, until the reader chooses", async (t) => {
  const page = await open(t, "watch?n=4&step=1", { locale: "zh-TW", colorScheme: "dark" });
  const isDark = () =>
    page.evaluate(
      () => getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128,
    );
  await shows(page, ".sentence", "[0, 0] 是安全的，在这里放一个皇后。");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  assert.ok(await isDark());

  await press(page, "English");
  await press(page, "Switch between light and dark");
  await page.reload();
  await shows(page, ".sentence", "[0, 0] is safe, so a queen goes there.");
  assert.ok(!(await isDark()));
  await shows(await open(t, "", { locale: "fr-FR" }), "h1", "Queens explorer");
});

test("every text has a Chinese translation", () => {
  const flatten = (texts, path) =>
    typeof texts === "object"
      ? Object.entries(texts).flatMap(([key, value]) => flatten(value, `${path}.${key}`))
      : [[path, typeof texts === "function" ? texts(20_000, 3) : texts]];
  // In English, the options' values go by their own names.
  const withoutValues = (texts) => ({ ...texts, values: {} });
  const [english, chinese] = [en, zh].map((texts) => new Map(flatten(withoutValues(texts), "")));
  assert.deepEqual(new Set(chinese.keys()), new Set(english.keys()));
  assert.deepEqual(
    [...chinese].filter(([path, text]) => text === english.get(path)),
    [],
  );
});
