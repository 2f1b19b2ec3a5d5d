// Code: a learner's program, from the first Run to its mend.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PROGRAMS } from "../page/code/programs.js";
import {
  currentStep,
  eventually,
  open,
  press,
  queens,
  scratch,
  serve,
  serverTest,
  settled,
  shows,
  squares,
} from "./harness.js";

const VERDICT = ".diagnosis .result";
const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

async function type(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

test("each broken program gets its line, its replay and a mend that passes", async (t) => {
  const page = await open(t, "code?program=aliased");
  await shows(page, VERDICT, /press Run/);
  await press(page, "Run");
  await shows(page, ".cause", /^Line 15: one assignment changes 4 squares/);
  await press(page, "Go to the first wrong step");
  await shows(page, ".line[aria-current]", /board\[row\]\[col\] = 1/);
  await shows(page, ".variables", /col0/);
  const step = await currentStep(page);
  await eventually(async () => (await squares(page, "faulty")).length, 4);
  await press(page, "Step back");
  await eventually(() => currentStep(page), step - 1);
  assert.deepEqual(await squares(page, "queen"), []);

  for (const name of ["aliased", "never-reset", "over-givens"]) {
    await page.getByLabel("Exercises and broken programs").selectOption(name);
    await press(page, "Run");
    await shows(page, VERDICT, /^Wrong/);
    await page.getByText("show the mend").click();
    await press(page, "Make this edit");
    await press(page, "Run");
    await shows(page, VERDICT, /^Correct/);
  }
});

test("on a phone, typed text is kept, an endless loop is named, and Stop stops", async (t) => {
  const page = await open(t, "code", PHONE);
  await type(page, "n = int(input())\nwhile n > 0:\n    pass\n");
  await press(page, "中文");
  await page.getByRole("link", { name: "观看" }).click();
  await page.goBack();
  await page.reload();
  await shows(page, ".cm-content", /while n > 0/);
  await press(page, "运行");
  await shows(page, VERDICT, /^错误/);
  await press(page, "English");
  await shows(page, ".cause", /goes round for ever/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  await type(page, "print(9 ** 9 ** 9 ** int(input()))\n");
  await press(page, "Run");
  await shows(page, VERDICT, /^Running/);
  await press(page, "Stop");
  await type(page, "print('<b>' + input(\n");
  await press(page, "Run");
  await shows(page, VERDICT, /^Wrong: .*line 1/s);
  assert.equal(await page.locator("main b").count(), 0);
});

test("an output is graded, from text or from a large file, with its first wrong board", async (t) => {
  const page = await open(t, "code");
  await page.locator(".grade").getByLabel("Task").fill("6");
  const grade = async (text, verdict) => {
    await page.getByLabel("All that your program printed").fill(text);
    await press(page, "Grade");
    await shows(page, ".grade .result", verdict);
  };
  await grade(queens("list", "6"), "Correct: all 4 solutions, each once");
  await grade("12 7 99", /^Unclear: /);
  await grade("[1, 3, 5, 0, 2, 4]\n[0, 1, 2, 3, 4, 5]", /^Wrong: .*board 2 \(line 2\)/s);
  await eventually(() => page.locator(".grade .faulty").count(), 6);

  const buffer = Buffer.from("[0, 1, 2, 3, 4, 5]\r\n".repeat(100_000));
  const file = { name: "output.txt", mimeType: "text/plain", buffer };
  await page.locator(".grade [type=file]").setInputFiles(file);
  await shows(page, ".grade .result", /^Wrong: .*board 1 \(line 1\)/s);
});

serverTest("the server runs no program", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const response = await fetch(`${server.url}api`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ask: "debug", source: "print(1)" }),
  });
  assert.match(await response.text(), /the server runs no programs/);
});

serverTest("`debug --export` writes the same replay as one file", async (t) => {
  const program = join(scratch, "mine.py");
  const replay = join(scratch, "replay.html");
  writeFileSync(program, `${PROGRAMS.aliased}# </script>\n`);
  assert.equal(spawnSync(process.env.QUEENS, ["debug", program, "--export", replay]).status, 1);
  const page = await open(t, "", { url: pathToFileURL(replay).href, offline: true });
  await press(page, "Go to the first wrong step");
  await shows(page, ".erring", /^Line 15: one assignment changes 4 squares/);
  await settled(page);
  assert.equal(await page.locator(".diff").count(), 0);
});
