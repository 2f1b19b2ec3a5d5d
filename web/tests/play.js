import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  cell,
  eventually,
  open,
  paste,
  press,
  queens,
  queensOf,
  settled,
  shows,
  squares,
  texts,
} from "./harness.js";

const EXAMPLE = "[-1,4,-1,-1,-1,-1,-1,0]";

const hasQueens = (page, rows) => eventually(() => squares(page, "queen"), queensOf(rows));

test("queens and blocks change the completions, of the board and of each free square", async (t) => {
  const page = await open(t, "play?n=8");
  await shows(page, ".count", "92");
  await cell(page, 1, 4).click();
  await press(page, "Block");
  await cell(page, 3, 3).click();
  await cell(page, 5, 5).click({ button: "right" });

  const left = queens("list", "8")
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((rows) => rows[1] === 4 && rows[3] !== 3 && rows[5] !== 5);
  await shows(page, ".count", String(left.length));
  const byRow = (await squares(page, "free")).sort((a, b) => a[1] - b[1]);
  assert.equal(byRow.length, 64 - 1 - 23 - 2);
  const expected = byRow.map(([column, row]) =>
    String(left.filter((rows) => rows[column] === row).length),
  );
  await eventually(() => texts(page, ".squares .free"), expected);

  await page.getByRole("checkbox").uncheck();
  await shows(page, ".squares", "");
});

test("attacks show at once, and undo and redo take moves back and forth", async (t) => {
  const page = await open(t, "play?n=4");
  await cell(page, 0, 0).click();
  await cell(page, 2, 2).click();
  assert.equal((await squares(page, "faulty")).join(" "), "0,0 2,2");
  assert.equal(await page.locator(".lines line").count(), 1);
  await shows(page, ".verdict", "0The queens on [0, 0] and [2, 2] attack each other.");
  await press(page, "Undo");
  await hasQueens(page, [0]);
  await shows(page, ".verdict", /^0.*no way to finish/);
  await press(page, "Hint");
  await shows(page, ".advice", /^Take the queen off \[0, 0\]/);
  await page.keyboard.press("Control+z");
  await shows(page, ".count", "2");
  await press(page, "Redo");
  await page.keyboard.press("Control+Shift+z");
  await hasQueens(page, [0, -1, 2]);
});

test("the preset has one completion, which hints, the list and the search all find", async (t) => {
  const solution = [2, 4, 1, 7, 5, 3, 6, 0];
  const page = await open(t, "play?n=5");
  await press(page, "Example");
  await hasQueens(page, JSON.parse(EXAMPLE));
  await shows(page, ".count", "1");
  for (let missing = 6; missing > 0; missing--) {
    await page.keyboard.press("h");
    await page.locator(".hinted").click();
  }
  await shows(page, ".verdict", /Solved/);
  await hasQueens(page, solution);

  await press(page, "Example");
  await press(page, "List completions");
  await page.locator(".boards button").click();
  await hasQueens(page, solution);

  await press(page, "Example");
  await press(page, "Watch the search finish it");
  await shows(page, ".toggle", "Pause");
  await press(page, "Next solution");
  await shows(page, ".sentence", /^Solution 1: \[2, 4, 1, 7, 5, 3, 6, 0\]/);
  assert.deepEqual(await squares(page, "given"), queensOf(JSON.parse(EXAMPLE)));
});

test("completions come a batch at a time, and a new puzzle has exactly one", async (t) => {
  const page = await open(t, "play?n=7");
  await press(page, "List completions");
  await press(page, "Show more");
  const titles = () =>
    page.locator(".boards button").evaluateAll((all) => all.map(({ title }) => title).join("\n"));
  await eventually(titles, queens("list", "7"));

  await press(page, "New puzzle");
  await shows(page, ".count", "1");
  const puzzle = JSON.stringify({ n: 7, queens: await squares(page, "queen") });
  assert.equal(queens("complete", puzzle, "--count"), "1");

  await page.getByRole("spinbutton").fill("3");
  await press(page, "New puzzle");
  await shows(page, ".notices", /has no solution/);
});

test("a board is played by keyboard alone", async (t) => {
  const page = await open(t, "play?n=4");
  while (!(await page.evaluate(() => document.activeElement.matches(".cell"))))
    await page.keyboard.press("Tab");
  const keys =
    "b Delete ArrowDown Enter ArrowRight ArrowDown ArrowDown ArrowDown q End ArrowUp Space";
  for (const key of `${keys} ArrowLeft ArrowUp ArrowUp q ArrowRight b`.split(" "))
    await page.keyboard.press(key);
  await hasQueens(page, [1, 3, 0, 2]);
  assert.deepEqual(await squares(page, "blocked"), [[3, 0]]);
  await shows(page, ".verdict", /Solved/);
});

test("it reads what the command line reads", async (t) => {
  const page = await open(t, "play?n=5", { isRefused: true });
  for (const format of [
    "list",
    "plain",
    "matrix",
    "grid",
    "squares",
    "fen",
    "board",
    "csv",
    "json",
  ]) {
    await paste(page, queens("show", "[1, 3, 0, 2]", "--format", format));
    await hasQueens(page, [1, 3, 0, 2]);
    await page.goBack();
    await hasQueens(page, []);
  }
  await paste(page, "2 4 1 3");
  await shows(page, ".paste .result", /from 1/);

  const buffer = Buffer.from("\ufeff[2, 0, 3, 1]\r\n[1, 3, 0, 2]\r\n", "utf16le");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "boards.txt", mimeType: "text/plain", buffer });
  await hasQueens(page, [2, 0, 3, 1]);
  await shows(page, ".paste .result", /More boards follow/);

  await paste(page, "[0, 3, 0, 0]");
  await shows(
    page,
    ".paste .result.bad",
    /^That did not work: line 1, character 8: .*they are empty \(“Count from: 1”\)$/,
  );
  await press(page, "中文");
  await page.locator(".paste textarea").fill("[0, 3, 0, 0]");
  await press(page, "载入");
  await shows(page, ".paste .result.bad", /第 1 行第 8 个字符：列表中有多个 0.*“起始编号：1”/);
  await press(page, "English");
  await paste(page, "[0, 3, 0, 0]");
  await page.locator(".paste").getByLabel("Count from").selectOption("1");
  await press(page, "Load");
  await hasQueens(page, [-1, 2]);

  await paste(page, '{"n": 4, "excluded_sums": [1]}');
  const blocked = async () => (await squares(page, "blocked")).join(" ");
  await eventually(blocked, "0,1 1,0");
  await shows(page, ".count", "0");
  await page.reload();
  await settled(page);
  assert.equal(await blocked(), "0,1 1,0");
});

test("pasted markup stays text", async (t) => {
  const page = await open(t, "play", { isRefused: true });
  await paste(page, '{"n": 4, "<b>bold</b>": 1}');
  await shows(page, ".paste .result.bad", /<b>bold<\/b>/);
  assert.equal(await page.locator("main b").count(), 0);
});

test("it copies and downloads every format as the command line writes it", async (t) => {
  const page = await open(t, "play?n=8&queens=1.4,7.0", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const format = page.locator(".copy select").first();
  const preview = page.locator(".copy textarea");
  const formats = await format.locator("option").allTextContents();
  assert.ok(formats.length >= 12);
  for (const name of formats) {
    await format.selectOption(name);
    await eventually(() => preview.inputValue(), queens("show", EXAMPLE, "--format", name));
  }
  await format.selectOption("svg");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(download.suggestedFilename(), "queens-8.svg");
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    `${queens("show", EXAMPLE, "--format", "svg")}\n`,
  );

  await format.selectOption("squares");
  await press(page, "Copy");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), "b4 h8");
  await cell(page, 0, 1).click({ button: "right" });
  await shows(page, ".copy .result", /cannot hold blocked squares/);
});

test("the verdict and the hint both obey crosses", async (t) => {
  const page = await open(t, "play?n=8&queens=1.4,7.0&clues=1.4,7.0&crosses=0.2");
  await shows(page, ".verdict", /^0One of your crosses/);
  await press(page, "Hint");
  await shows(page, ".advice", /^Take off what you put on \[0, 2\]/);
});

test("nothing is lost to a double click, to Compare or to a reload", async (t) => {
  const page = await open(t, "play?n=8&queens=1.4,7.0,0.2&clues=1.4,7.0");
  await page.getByRole("button", { name: "Clear" }).dblclick();
  await hasQueens(page, JSON.parse(EXAMPLE));
  await page.locator(".paste textarea").fill("[1, 3");
  await page.getByRole("link", { name: "Compare" }).click();
  await press(page, "Smaller board");
  await page.getByRole("link", { name: "Play" }).click();
  await page.reload();
  await hasQueens(page, JSON.parse(EXAMPLE));
  assert.equal(await page.locator(".paste textarea").inputValue(), "[1, 3");
});

test("a list downloaded by rows opens as it was, and the next is read by columns", async (t) => {
  const page = await open(t, "play?n=4&queens=0.1,1.3");
  await page.locator(".copy").getByLabel("Index").selectOption("row");
  await eventually(() => page.locator(".copy textarea").inputValue(), "[-1, 0, -1, 1]");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  await press(page, "Clear");
  const buffer = readFileSync(await download.path());
  const file = { name: download.suggestedFilename(), mimeType: "text/plain", buffer };
  await page.locator("[type=file]").setInputFiles(file);
  await hasQueens(page, [1, 3]);
  await paste(page, "[2, 0, -1, -1]");
  await hasQueens(page, [2, 0]);
});

test("a copy keeps the rules, and a full board of 32 gets a hint", async (t) => {
  const page = await open(t, "play?n=5&queens=0.0&rules=torus");
  await eventually(() => page.locator(".copy textarea").inputValue(), /"rules": "torus"/);
  const diagonal = Array.from({ length: 32 }, (_, column) => `${column}.${(column * 5) % 31}`);
  await page.evaluate((hash) => (location.hash = hash), `play?n=32&queens=${diagonal}`);
  await shows(page, ".count", "0");
  await press(page, "Hint");
  await shows(page, ".advice", /is attacked from|^Take/);
});
