import AxeBuilder from "@axe-core/playwright";
import { Board, entries } from "./support/board.js";
import { expect, openFigure, output, PHONE, test } from "./support/test.js";

/** Three cells short of its solution. Without r1c2 and r3c1 as well, it has two. */
const SMALL = JSON.stringify({
  size: 4,
  box: [2, 2],
  givens: Object.fromEntries(
    entries([".234", "3412", "2.43", "432."]).map(([name, digit]) => [name, Number(digit)]),
  ),
});

/** From `madrigal generate --seed 18 --level expert`. It cannot be finished without supposing. */
const HARD = ".....9.5.7...2...18...3.4..9.6.......4...6...3...4.1....1..3..9...481..6..3.....2";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const grade = (page) => output(page, "grade");
const words = (page) => page.locator(".setter-words");
const pathGrid = (page) => page.getByRole("grid", { name: "The solving path" });
const onPath = (page, name) => pathGrid(page).locator(`[data-cell="${name}"]`);
const openPath = (page) => page.locator("summary", { hasText: "The solving path" }).click();

/** The editor, on Madrigal or on the puzzle of this text. */
async function openEditor(page, text) {
  await page.goto("set/");
  await openFigure(page, "set", { unfold: false });
  if (text) {
    await button(page, "File").click();
    await page.getByLabel("Puzzle as JSON").fill(text);
    await button(page, "Load").click();
  }
  const board = new Board(page);
  board.root = page.locator(".board.setter");
  return board;
}

async function erase(board, ...names) {
  for (const name of names) {
    await board.cell(name).click();
    await board.press("Delete");
  }
}

test("a proper puzzle is graded by itself, and its path leads to the solution", async ({
  page,
}) => {
  const board = await openEditor(page, SMALL);
  await expect(grade(page)).toHaveText(
    "This puzzle is easy. Solving it takes 3 steps, with no supposition.",
  );
  await expect(board.status).toContainText("Its grade is easy.");

  await openPath(page);
  await expect(words(page)).toContainText("Step 1 of 3");
  await expect(pathGrid(page).locator(".digit")).toHaveCount(13);
  await expect(page.locator(".setter-path .ladder")).toBeVisible();
  await expect(button(page, "First supposition")).toHaveCount(0);
  const counts = await page.locator(".setter-grade tbody td:last-child").allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(3);

  await button(page, "Next step").click();
  await expect(pathGrid(page).locator(".digit")).toHaveCount(14);
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(words(page)).toContainText("Solved");
  await expect(onPath(page, "r1c1")).toHaveText("1");
  expect((await new AxeBuilder({ page }).include(".setter-grade").analyze()).violations).toEqual(
    [],
  );
});

test("with several solutions, the path shows on request how far logic gets", async ({ page }) => {
  const board = await openEditor(page, SMALL);
  await erase(board, "r1c2", "r3c1");
  await expect(grade(page)).toContainText("Open the solving path");
  await openPath(page);
  await expect(grade(page)).toContainText(/stalls after 1 step.* 4 cells open/);
  await expect(words(page)).toContainText("The path stalls here");
  await expect(onPath(page, "r3c2")).toHaveText("12");
  await expect(onPath(page, "r4c4")).toHaveText("1");

  await button(page, "First step").click();
  await expect(onPath(page, "r3c2")).toHaveText("");
  await button(page, "The stall").click();
  await expect(onPath(page, "r3c2")).toHaveText("12");
});

test.describe("while a grade is slow to come", () => {
  test.use({ serviceWorkers: "block" });

  test("an edit takes the old one away, and its verdict does not wait", async ({ page }) => {
    // A worker that grades hears nothing more once `isStuck` is set, as if it were busy.
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        this.grades ||= JSON.stringify(message).includes('"grading"');
        if (this.grades && window.isStuck) window.hasWaited = true;
        else post.call(this, message);
      };
    });
    const board = await openEditor(page, SMALL);
    await openPath(page);
    await expect(words(page)).toContainText("Step 1 of 3");

    await page.evaluate(() => Object.assign(window, { isStuck: true }).isStuck);
    await erase(board, "r2c2");
    await expect(grade(page)).toHaveText("Working out the grade…");
    await expect(pathGrid(page)).toHaveCount(0);
    await expect(board.status).not.toContainText("Its grade");

    await page.waitForFunction(() => window.hasWaited);
    await board.press("3");
    await expect(output(page, "solutions")).toHaveText("No solution");
    await expect(grade(page)).toContainText("graded once it is known to have one solution");
  });
});

test("Madrigal is graded, and its path is shown only when asked for twice", async ({ page }) => {
  await openEditor(page);
  await expect(grade(page)).toContainText(/is beyond hard.* stalls after/, { timeout: 30_000 });
  await openPath(page);
  await expect(button(page, "Show the path")).toBeVisible();
  await expect(pathGrid(page)).toHaveCount(0);
  await button(page, "Show the path").click();
  await expect(words(page)).toContainText("The path stalls here");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a supposition can be followed, with the grid and the words in view", async ({ page }) => {
    await openEditor(page, HARD);
    await expect(grade(page)).toContainText(/is hard\. .* \d+ suppositions?/, { timeout: 30_000 });
    await openPath(page);
    await button(page, "First supposition").tap();
    const [step] = (await words(page).textContent()).match(/Step \d+/);
    await button(page, "Follow it").tap();
    await button(page, "Next step").tap();
    await expect(words(page)).toContainText(`${step}, part 2 of`);
    await expect(page.locator(".setter-path .imagined .ladder-entry.ghost").first()).toBeVisible();
    await button(page, "Back to the path").tap();
    await expect(words(page)).toContainText(`${step} of`);

    await pathGrid(page).evaluate((grid) => grid.scrollIntoView());
    await expect(pathGrid(page)).toBeInViewport({ ratio: 0.99 });
    await expect(words(page)).toBeInViewport({ ratio: 0.99 });
  });
});
