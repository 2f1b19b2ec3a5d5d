// Play with clues and hints, under every rule.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  cell,
  eventually,
  go,
  open,
  paste,
  press,
  queens,
  queensOf,
  settled,
  shows,
  squares,
} from "./harness.js";

const listed = async (page, kind) => (await squares(page, kind)).join(" ");

/** Does what each hint says until the board is solved, and returns the hints. */
async function followHints(page) {
  const hints = [];
  while ((await page.locator(".count").textContent()) !== "✓") {
    await press(page, "Hint");
    await shows(page, ".advice", /./);
    hints.push(await page.locator(".advice").textContent());
    if (hints.at(-1).endsWith("Ask again to see it.")) {
      assert.deepEqual(await squares(page, "hinted"), []);
      await press(page, "Hint");
      await shows(page, ".advice", /^Try a queen/);
    }
    if (hints.at(-1).endsWith("Cross them out")) await press(page, "Cross them out");
    else for (const square of await squares(page, "hinted")) await cell(page, ...square).click();
    await shows(page, ".advice", "");
    await settled(page);
  }
  return hints;
}

test("clues are marked, locked, kept in the address and never blamed", async (t) => {
  const puzzle = "[2,-1,-1,-1,-1,5,-1,-1]";
  const page = await open(t, "play");
  await paste(page, puzzle);
  await eventually(() => listed(page, "given"), "0,2 5,5");
  await cell(page, 5, 5).click();
  await shows(page, ".notices", /clues, so it stays/);
  await cell(page, 3, 4).click();
  await cell(page, 2, 1).click();
  await page.reload();
  await settled(page);
  assert.deepEqual(
    [await listed(page, "given"), await listed(page, "queen")],
    ["0,2 5,5", "0,2 2,1 3,4 5,5"],
  );
  await followHints(page);
  const solution = (await squares(page, "queen")).map(([, row]) => row);
  assert.ok(queens("complete", puzzle, "--all").includes(`[${solution.join(", ")}]`));
});

test("a hint names a smallest set of the player's own moves to take off", async (t) => {
  const page = await open(t, "play?n=8&queens=0.0,1.2,2.4,3.1,4.3");
  await press(page, "Hint");
  await shows(page, ".advice", /^Take off what you put on .* No fewer will do\.$/);
  const own = await squares(page, "queen");
  const hinted = await squares(page, "hinted");
  const kept = queens("list", "8")
    .split("\n")
    .map((line) => own.filter(([column, row]) => JSON.parse(line)[column] === row).length);
  assert.equal(hinted.length, own.length - Math.max(...kept));
  for (const square of hinted) await cell(page, ...square).click();
  await shows(page, ".count", /^[1-9]/);
});

test("a new puzzle has its difficulty and hides its counts, and one that comes late replaces nothing", async (t) => {
  const page = await open(t, "play?n=9");
  await page.getByLabel("Difficulty").selectOption("easy");
  await press(page, "New puzzle");
  await shows(page, ".notices", /A new puzzle: easy/);
  await shows(page, ".count", "1");
  assert.deepEqual(
    [await page.getByRole("checkbox").isChecked(), await page.locator(".squares").textContent()],
    [false, ""],
  );
  assert.ok((await followHints(page)).every((hint) => hint.includes("only one free square")));

  await go(page, "play?n=8");
  await shows(page, ".count", "92");
  await page.getByRole("button", { name: "New puzzle" }).evaluate((button) => {
    button.click();
    document.querySelector(".cell").click();
  });
  await shows(page, ".count", "4");
  await settled(page);
  assert.equal(await listed(page, "queen"), "0,0");
});

test("regions are played to the end by hints that give their reasons first", async (t) => {
  const { regions, solution } = JSON.parse(
    queens(
      "generate",
      "7",
      "--rules",
      "regions",
      "--difficulty",
      "medium",
      "--seed",
      "1",
      "--json",
    ),
  );
  const page = await open(t, "play");
  await paste(page, regions.join("\n"));
  await eventually(() => page.url(), new RegExp(`regions=${regions.join("")}`));
  await shows(page, ".count", "1");
  await cell(page, 0, (solution[0] + 1) % 7).click({ button: "right" });
  await page.reload();
  await eventually(() => squares(page, "crossed"), [[0, (solution[0] + 1) % 7]]);
  await settled(page);
  const hints = await followHints(page);
  assert.ok(
    hints.some((hint) => /all lie in|would attack every/.test(hint)),
    hints.join("\n"),
  );
  assert.deepEqual(await squares(page, "queen"), queensOf(solution));
});

test("each rule draws its own attacks, and has puzzles", async (t) => {
  const page = await open(t, "play?n=5&queens=0.0,1.4&rules=torus");
  assert.equal(await listed(page, "faulty"), "0,0 1,4");
  await go(page, "play?n=11&queens=0.0,1.2&rules=superqueens");
  await eventually(() => listed(page, "faulty"), "0,0 1,2");
  for (const rules of ["torus", "superqueens"]) {
    await go(page, "play?n=11");
    await shows(page, ".count", "2,680");
    await page.locator(".toolbar").getByLabel("Rules").selectOption(rules);
    await press(page, "New puzzle");
    await shows(page, ".count", "1");
    assert.ok(page.url().includes(rules));
  }
});

test("Undo goes back after the browser's Back, and a board copied by rows pastes back as it was", async (t) => {
  const page = await open(t, "play?n=5");
  for (const square of queensOf([0, 2, 4])) await cell(page, ...square).click();
  await page.goBack();
  await eventually(() => listed(page, "queen"), "0,0 1,2");
  await press(page, "Undo");
  await eventually(() => listed(page, "queen"), "0,0");

  await cell(page, 1, 3).click();
  await page.locator(".copy").getByLabel("Index").selectOption("row");
  await eventually(() => page.locator(".copy textarea").inputValue(), "[0, -1, -1, 1, -1]");
  await press(page, "Copy");
  await press(page, "Clear");
  await paste(page, "[0, -1, -1, 1, -1]");
  await shows(page, ".paste .result", /Index: row/);
  assert.equal(await listed(page, "queen"), "0,0 1,3");
  await cell(page, 4, 4).click();
  await shows(page, ".paste .result", "");
});

test("an address without n keeps its queens, and a phone shows the hint and can zoom", async (t) => {
  const page = await open(t, "play?queens=1.4", { viewport: { width: 390, height: 720 } });
  assert.equal(await listed(page, "queen"), "1,4");
  await press(page, "Hint");
  await shows(page, ".advice", /^Try a queen/);
  const { y, height } = await page.locator(".advice").boundingBox();
  assert.ok(y >= 0 && y + height <= 720, `${y} + ${height}`);

  await go(page, "play?n=32&counts=0&queens=0.0,1.1");
  await press(page, "Zoom in");
  assert.ok((await cell(page, 0, 0).boundingBox()).width >= 24);
});
