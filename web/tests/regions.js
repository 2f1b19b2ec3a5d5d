// The region game.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  cell,
  eventually,
  go,
  open,
  press,
  queensJson,
  queensOf,
  settled,
  shows,
  squares,
} from "./harness.js";

const map = (level, seed) =>
  queensJson("generate", "7", "--rules", "regions", "--difficulty", level, "--seed", `${seed}`)[0];
const addressOf = ({ regions }) => `regions?n=7&regions=${regions.join("")}`;

test("the first visit leads to an easy map", async (t) => {
  const page = await open(t, "");
  await shows(page, ".welcome h2", /no two share a row, a column or a diagonal/);
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await shows(page, ".coach .tag", "easy");
  await shows(page, ".game-status", "0 of 7 queens placed.");
});

test("taps and drags play a map to its end, and only broken rules are shown", async (t) => {
  const puzzle = map("easy", 1);
  const page = await open(t, addressOf(puzzle), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await cell(page, 3, 0).hover();
  await page.mouse.up();
  await eventually(() => squares(page, "crossed"), queensOf([0, 0, 0, 0]));
  await press(page, "Undo");
  await eventually(() => squares(page, "crossed"), []);

  const wrongRow = (puzzle.solution[0] + 1) % 6;
  await cell(page, 0, wrongRow).dblclick();
  await shows(page, ".game-status", "1 of 7 queens placed.");
  await cell(page, 0, wrongRow + 1).dblclick();
  await shows(page, ".game-status", /are both in/);
  await press(page, "Clear");

  for (const square of queensOf(puzzle.solution)) await cell(page, ...square).dblclick();
  await shows(page, ".game-status", /^Solved in \d+:\d\d!$/);
  await press(page, "Share this puzzle");
  const link = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(link, /#regions\?n=7&regions=\w+&method=\w+$/);
  await press(page, "Next puzzle");
  await shows(page, ".game-status", "0 of 7 queens placed.");
});

/** What each wording claims, in terms of the units that it names. */
const CLAIMS = {
  en: {
    units: /(row|column) (\d)|the ([a-z ]+?) region/gi,
    forced: /only one free square/,
    within: /all lie in/,
    cleared: /would attack every free square/,
  },
  "zh-CN": {
    units: /第 (?=\d (行|列))(\d)|([橙蓝绿红紫黄灰]色)区域/g,
    forced: /只剩一个可用的格子/,
    within: /的可用格全在/,
    cleared: /就会攻击/,
  },
};

/** Each square as its label tells of it. */
const readBoard = (page) =>
  page.locator(".squares .cell").evaluateAll((cells) =>
    cells.map((cell, index) => ({
      column: index % 7,
      row: Math.floor(index / 7),
      region: cell.ariaLabel.split(", ").at(-1),
      isFree: cell.matches(".free:not(.crossed)"),
      isHinted: cell.matches(".hinted"),
    })),
  );

function isIn([, axis, number, colour], square) {
  if (colour) return square.region.includes(colour);
  return square[/row|行/i.test(axis) ? "row" : "column"] === Number(number);
}

const attacks = (a, b) =>
  a.row === b.row ||
  a.column === b.column ||
  a.region === b.region ||
  (Math.abs(a.row - b.row) === 1 && Math.abs(a.column - b.column) === 1);

for (const [locale, claims] of Object.entries(CLAIMS)) {
  test(`every hint is true as it is worded: ${locale}`, async (t) => {
    const page = await open(t, "home", { locale });
    const seen = new Set();
    for (const puzzle of [map("medium", 1), map("medium", 2)]) {
      await go(page, addressOf(puzzle));
      await eventually(() => page.locator(".game-status").getAttribute("data-mood"), "open");
      while ((await squares(page, "queen")).length < 7) {
        await page.keyboard.press("h");
        await shows(page, ".advice", /./);
        const hint = await page.locator(".advice").textContent();
        const board = await readBoard(page);
        const [unit, other] = hint.matchAll(claims.units);
        const free = board.filter((square) => square.isFree && isIn(unit, square));
        const hinted = board.filter((square) => square.isHinted);
        const kind = ["forced", "within", "cleared"].find((name) => claims[name].test(hint));
        seen.add(kind);
        if (kind === "forced") {
          assert.equal(free.length, 1, hint);
          const [{ column, row }] = free;
          await page
            .locator(".squares .cell")
            .nth(7 * row + column)
            .click({ button: "right" });
        } else {
          if (kind === "within")
            assert.ok(
              free.every((square) => isIn(other, square)),
              hint,
            );
          assert.ok(
            hinted.every((queen) => free.every((square) => attacks(queen, square))),
            hint,
          );
          await page.locator(".advice button").click();
        }
        await shows(page, ".advice", "");
        await settled(page);
      }
      assert.deepEqual(await squares(page, "queen"), queensOf(puzzle.solution));
    }
    assert.deepEqual(seen, new Set(["forced", "within", "cleared"]));
  });
}
