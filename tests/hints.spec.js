// Hints from the ladder, on puzzles that are not classic sudoku.

import { Board } from "./support/board.js";
import { expect, test } from "./support/test.js";

/** The corners place the four boxes, and the cage starts the digits. */
const CORNERS = {
  size: 5,
  box: [2, 2],
  givens: { r1c1: 1, r1c5: 4, r5c1: 4, r5c5: 1 },
  cages: [{ cells: ["r1c2", "r2c2"], sum: 6 }],
};
const SOLUTION = ["12.34", "34.12", ".....", "21.43", "43.21"];

async function open(page, puzzle, path = "play/") {
  await page.goto(`${path}#puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`);
  const board = new Board(page);
  await expect(board.root.getByRole("gridcell")).toHaveCount(puzzle.size ** 2);
  return board;
}

/** Presses Hint once, and gives what the status line then says. */
async function hint(board) {
  await board.key("Hint").press("Enter");
  await expect(board.status).not.toContainText("Thinking");
  return board.status.textContent();
}

test("hints alone finish a small variant, and the Hint key stays where it is", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const board = await open(page, CORNERS);
  const place = () => board.key("Hint").evaluate((key) => key.getBoundingClientRect().y + scrollY);
  const [start, before] = [await place(), await board.rows()];
  let said = await hint(board);
  expect(said).toContain("Press Hint again");
  await expect(board.root.locator(".ladder-wash")).toHaveAttribute("d", /^M/);
  expect(await board.rows()).toEqual(before);
  for (let presses = 0; presses < 200 && !said.includes("Solved"); presses++) {
    expect(await place(), said).toBe(start);
    said = await hint(board);
  }
  expect(await board.rows()).toEqual(SOLUTION);
});

test("a mistake is pointed out first, and then taken off", async ({ page }) => {
  const board = await open(page, CORNERS, "embed/");
  await board.write({ r4c4: 2, r2c1: 3 });
  expect(await hint(board)).toMatch(/^There is a mistake/);
  expect(await hint(board)).toContain("move 1, the 2 in r4c4");
  expect((await board.rows())[3]).toBe("...2.");
  await hint(board);
  expect(await board.rows()).toEqual(["1...4", "3....", ".....", ".....", "4...1"]);
  expect(await hint(board)).not.toContain("mistake");
});

test("a puzzle with several solutions has hints, and a shared one has them in /set/", async ({
  page,
}) => {
  const board = await open(page, { ...CORNERS, cages: [] });
  await expect(page).toHaveURL(/#puzzle=[\w-]+$/);
  await page.goto(`set/#share=${page.url().split("=").pop()}`);
  expect(await hint(board)).toContain("Press Hint again");
});

test("a puzzle with a rule that is not checked has no hint", async ({ page }) => {
  const grid = Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => ({})));
  const line = [{ lines: [["R2C1", "R2C2", "R2C3"]], outlineC: "#FF0000", width: 0.2 }];
  const board = await open(page, { size: 9, grid, line, ruleset: "The red line is odd." });
  await expect(board.status).toContainText("not checked");
  await expect(board.key("Hint")).toHaveCount(0);
});

test("a small box is drawn by a drag across it, and removed from any cell", async ({ page }) => {
  const board = await open(page, CORNERS);
  await expect(board.status).toContainText("drag across its cells and press Box");
  await board.cell("r5c5").dragTo(board.cell("r4c4"));
  await board.key("Box").click();
  await expect(board.root.locator(".cell.boxed")).toHaveCount(4);
  await expect(board.cell("r4c4")).toHaveAccessibleName(/top left of a box/);
  await board.cell("r5c4").click();
  await board.key("Box").click();
  await expect(board.root.locator(".cell.boxed")).toHaveCount(0);
});
