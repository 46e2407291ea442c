// Variants on the workbench and in the embed: ways in, the verdict, refusals and ways out.

import { Board, entries } from "./support/board.js";
import { offer } from "./support/offer.js";
import { expect, output, test } from "./support/test.js";

const CLASSIC = "...8.1..........435............7.8........1...2..3....6......75..34........2..6..";

/** The four blanks take 1 and 2 in either of two ways, and a thermometer chooses. */
const START = ["..34", "3412", "..43", "4321"];
const thermo = (...cells) => ({ type: "thermo", cells });
const givens = Object.fromEntries(entries(START).map(([cell, digit]) => [cell, Number(digit)]));
const small = (title, ...rules) =>
  JSON.stringify({
    title,
    author: "A. Setter",
    source: "https://example.org/warm",
    size: 4,
    box: [2, 2],
    givens,
    rules,
  });
const PROPER = small("Warm", thermo("r1c1", "r1c2"));
const IMPOSSIBLE = small("Cold", thermo("r1c1", "r1c2"), thermo("r3c1", "r3c2"));
const ISS = ".Thermo~R1C1~R1C2~R1C3\n.~R5C5_7";

const fpuzzles = (more) => {
  const cell = (row, column) => (row === 0 && column === 8 ? { value: 6, given: true } : {});
  const grid = Array.from({ length: 9 }, (_, row) =>
    Array.from({ length: 9 }, (_, column) => cell(row, column)),
  );
  return JSON.stringify({ size: 9, grid, ...more });
};

async function open(page, path = "play/") {
  await page.goto(path);
  const board = new Board(page);
  await board.grid.waitFor();
  return board;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const expectRows = (board, rows) => expect.poll(() => board.rows()).toEqual(rows);
const expectDigits = (board, digits) =>
  expect.poll(async () => (await board.rows()).join("").replaceAll(".", "")).toBe(digits);
const analysis = (page) => page.getByRole("region", { name: "About this puzzle" });
const problem = (page) => page.locator(".intake").getByRole("alert");

test("each format opens, is saved, and survives a reload and Back", async ({ page }) => {
  const board = await open(page, `play/#puzzle=${encodeURIComponent(PROPER)}`);
  await expectRows(board, START);
  await expect(board.root).toContainText("A. Setter");
  await expect(board.root.locator('a[href="https://example.org/warm"]')).toHaveCount(1);
  await board.write({ r1c1: 1 });
  const address = page.url();
  expect(address).toMatch(/#puzzle=[\w-]+$/);

  await offer(page, "paste", ISS);
  await expectDigits(board, "7");
  await offer(page, "drop", fpuzzles({ antiknight: true }));
  await expectDigits(board, "6");
  expect(Object.keys(await board.saves())).toHaveLength(3);
  await page.reload();
  await expectDigits(board, "6");
  await page.goBack();
  await expectDigits(board, "7");
  await page.goBack();
  await expectRows(board, ["1.34", ...START.slice(1)]);
  await open(page);
  await expectRows(board, ["1.34", ...START.slice(1)]);

  // The address holds the whole puzzle, for a browser that has never seen it.
  await offer(page, "paste", CLASSIC);
  await expect(output(page, "grade")).toHaveText(/\d/);
  await page.evaluate(() => localStorage.clear());
  await offer(page, "paste", address);
  await expectRows(board, START);
});

test("the verdict is none, one or several, and a mistake is found from it", async ({ page }) => {
  const board = await open(page);
  await offer(page, "paste", IMPOSSIBLE);
  await expect(output(page, "solutions")).toHaveText("0");
  await offer(page, "paste", small("Loose"));
  await expect(analysis(page)).toContainText("Two solutions differ in 4 cells");
  await board.choose("Find the first mistake");
  await expect(board.status).toContainText("several solutions");

  await offer(page, "paste", PROPER);
  await expect(analysis(page)).toContainText("exactly one solution");
  await expect(analysis(page).getByText("1234341221434321").last()).toBeHidden();
  await expect(output(page, "grade")).toHaveCount(0);
  await board.write({ r1c1: 1, r3c2: 2 });
  await board.choose("Find the first mistake");
  await expect(board.status).toContainText(/first mistake is move 2.*r3c2/);
  await board.write({ r3c2: 1, r3c1: 2, r1c2: 2 });
  await expect(board.status).toContainText("Solved");
});

test("a search that has not answered leaves play alone, and can be cancelled", async ({ page }) => {
  const board = await open(page, `play/#puzzle=${encodeURIComponent(PROPER)}`);
  await expectRows(board, START);
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.reload();
  await board.write({ r1c1: 1 });
  await expectRows(board, ["1.34", ...START.slice(1)]);
  await analysis(page).getByRole("button", { name: "Cancel" }).click();
  await expect(analysis(page)).toContainText("Not decided");
  await expect(button(page, "Run again")).toBeVisible();
});

test("a puzzle with clues that are only drawn gets no verdict, and says why", async ({ page }) => {
  const board = await open(page);
  const line = [{ lines: [["R2C1", "R2C2", "R2C3"]], outlineC: "#FF0000", width: 0.2 }];
  await offer(page, "paste", fpuzzles({ ruleset: "The red line alternates odd and even.", line }));
  await expect(analysis(page)).toContainText(/No verdict and no hints.*1 line/);
  await page.reload();
  await expect(board.root).toContainText("alternates odd and even");
  await expect(analysis(page)).toContainText("No verdict");
  await expect(output(page, "solutions")).toHaveCount(0);
  await expect(board.key("Hint")).toHaveCount(0);
  await board.key("More").click();
  await expect(board.key("Check the rules")).toBeVisible();
  await expect(board.key("Find the first mistake")).toHaveCount(0);
});

test("a refusal names its cause, and the open game stays", async ({ page }) => {
  const board = await open(page);
  await offer(page, "paste", PROPER);
  await expectRows(board, START);
  await board.write({ r1c1: 1 });
  const address = page.url();
  const there = page.getByRole("link", { name: "Open it in SudokuPad" });
  await offer(page, "paste", "https://sudokupad.app/abc123defg");
  await expect(there).toHaveAttribute("href", "https://sudokupad.app/abc123defg");
  await offer(page, "paste", small("Off", thermo("r4c4", "r5c4")));
  await expect(problem(page)).toContainText("r5c4");
  await expect(there).toHaveCount(0);
  await offer(page, "drop", `${ISS}\n.Zipper~R2C1~R2C2~R2C3`);
  await expect(problem(page)).toContainText(/zipper/i);
  await expectRows(board, ["1.34", ...START.slice(1)]);
  expect(page.url()).toBe(address);
});

test("a list may mix variants with classic puzzles", async ({ page }) => {
  const board = await open(page);
  const buffer = Buffer.from([PROPER, CLASSIC, IMPOSSIBLE].join("\n"));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expectRows(board, START);
  const list = page.getByRole("region", { name: "3 puzzles" });
  await list.getByRole("radio", { name: "Solve all" }).check();
  await list.getByRole("button", { name: "Run" }).click();
  await expect(list.getByRole("row").nth(2)).toContainText("237841569");
  await button(page, "Play puzzle 3").click();
  await expect(output(page, "solutions")).toHaveText("0");
  await expect(list.locator("[aria-current]")).toContainText("Cold, by A. Setter");
});

test("every export and a shared game open again", async ({ page }) => {
  const board = await open(page);
  await offer(page, "paste", PROPER);
  await expect(analysis(page)).toContainText("exactly one solution");
  await board.write({ r1c1: 1 });
  await button(page, "Export").click();
  const [field, exported] = [page.getByLabel("Exported puzzle"), []];
  const starts = { JSON: /^{/, SudokuPad: /^https:..sudokupad/, Link: /#puzzle=/ };
  for (const [format, start] of Object.entries(starts)) {
    await page.getByRole("radio", { name: format, exact: true }).check();
    await expect(field).toHaveValue(start);
    exported.push(await field.inputValue());
  }
  await expect(page.getByRole("link", { name: /open it on the setter/ })).toHaveAttribute(
    "href",
    /set\/#share=/,
  );
  await page.keyboard.press("Escape");
  await board.key("Share").click();
  exported.push(await page.getByRole("dialog").getByLabel("Link").inputValue());
  await page.keyboard.press("Escape");

  for (const [index, text] of exported.entries()) {
    await offer(page, "paste", CLASSIC);
    await expect(output(page, "grade")).toHaveText(/\d/);
    await page.evaluate(() => localStorage.clear());
    await offer(page, "paste", text);
    await expectRows(board, index < 3 ? START : ["1.34", ...START.slice(1)]);
    await expect(analysis(page)).toContainText("exactly one solution");
  }
});

test("an embed plays a variant, and hands it to the full page", async ({ page }) => {
  const board = await open(page, `embed/#game=a&puzzle=${encodeURIComponent(PROPER)}`);
  await board.write({ r1c1: 2 });
  await page.reload();
  await board.choose("Find the first mistake");
  await expect(board.status).toContainText(/first mistake is move 1.*r1c1/);
  await open(
    page,
    await page.getByRole("link", { name: "Open the full page" }).getAttribute("href"),
  );
  await expectRows(board, ["2.34", ...START.slice(1)]);
  await expect(analysis(page)).toContainText("exactly one solution");

  await page.goto("embed/#puzzle=https://sudokupad.app/abc123defg");
  await expect(page.getByRole("link", { name: "Open it in SudokuPad" })).toBeVisible();
});
