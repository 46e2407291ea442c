// What an expert asks of Hard: a pen, direct keys for marks, nine shades, a pause, SudokuPad's keys.

import { Board } from "./support/board.js";
import { expect, PHONE, test } from "./support/test.js";

const HARD = "#mode=hard";

/** The version byte of the one saved game. */
const version = async (board) => Buffer.from(Object.values(await board.saves())[0], "base64url")[0];

/** A computed style of an element. */
const style = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);

test.describe("on a phone", () => {
  test.use(PHONE);

  /** The point that is so many cells to the right of a cell's middle, and so many below it. */
  const beside = async (board, name, right, down) => {
    const { x, y, width } = await board.cell(name).boundingBox();
    return { x: x + width * (0.5 + right), y: y + width * (0.5 + down) };
  };

  test("the pen draws by a tap or a drag, each one step, and the pad gains no key", async ({
    page,
  }) => {
    const board = await Board.open(page, HARD);
    const tools = board.root.locator(".pad-tools button");
    await expect(tools).toHaveCount(9);
    await board.tap("Pencil", "Pen");
    await expect(board.key("Pen")).toHaveAttribute("aria-pressed", "true");
    await expect(tools).toHaveCount(9);

    await board.touch([await beside(board, "r3c3", 0.4, 0)]);
    await expect(board.status).toContainText("Drew the right side of r3c3.");
    await expect(board.cell("r3c4")).toHaveAccessibleName(/left side drawn/);

    const corners = await Promise.all(
      ["r6c2", "r6c5", "r8c5"].map((name) => beside(board, name, -0.4, -0.4)),
    );
    await board.touch(corners);
    await expect(board.status).toContainText("Drew the top side of r6c2, and 4 more.");
    await expect(board.cell("r6c4")).toHaveAccessibleName(/top side drawn, right side drawn/);
    await board.touch(corners.slice(0, 2));
    await expect(board.cell("r6c4")).toHaveAccessibleName(/blank, right side drawn$/);
    await board.tap("Undo", "Undo");
    await expect(board.cell("r6c4")).toHaveAccessibleName(/blank$/);
    await expect(board.cell("r3c3")).toHaveAccessibleName(/right side drawn/);

    await board.tap("r9c2", "bottom");
    await expect(board.cell("r10c2")).toHaveAccessibleName(/top side drawn/);
    await board.tap("Pen", "5");
    await expect(board.cell("r9c2")).toHaveAccessibleName(/column 2, 5/);
  });

  test("the digit keys give nine shades, no two alike in colour or pattern", async ({ page }) => {
    const board = await Board.open(page, HARD);
    const digits = [..."123456789"];
    await board.tap("Pencil", "Shades", ...digits.flatMap((digit) => [`r2c${digit}`, digit]));
    await expect(board.cell("r2c9")).toHaveAccessibleName(/shade 9/);
    await board.tap("r5c5");
    await expect(board.cell("r5c5")).toHaveAttribute("aria-selected", "true");
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      for (const name of ["background-color", "background-image"]) {
        const looks = [...digits, "10"].map((column) => style(board.cell(`r2c${column}`), name));
        expect(new Set(await Promise.all(looks)).size).toBe(10);
      }
    }
  });

  test("four marks of either kind are 11 px or more, and fit their cell", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 560 });
    const board = await Board.open(page, HARD);
    await board.tap("r2c2", "Pencil", ..."4689", "Centre", ..."1357");
    const cell = board.cell("r2c2");
    await expect(cell.locator("span")).toHaveCount(5);
    for (const mark of await cell.locator("span").all()) {
      expect(Number.parseFloat(await style(mark, "font-size"))).toBeGreaterThanOrEqual(11);
    }
    expect(await cell.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});

test("sides and new shades come by keyboard, and survive a reload and a link", async ({ page }) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: "v" });
  await expect.poll(() => version(board)).toBe(1);
  await board.press("Control+Shift+Digit7", "l", "Shift+ArrowUp", "Shift+ArrowRight");
  await expect(board.status).toContainText("Drew the right side of r1c1.");
  const name = /shade 7, top side drawn, right side drawn$/;
  await expect(board.cell("r1c1")).toHaveAccessibleName(name);
  await expect(board.root.locator(".sides")).toHaveAttribute("d", /^M0 0h40M40 0v40/);
  expect(await version(board)).toBe(2);

  await page.reload();
  await expect(board.cell("r1c1")).toHaveAccessibleName(name);
  await board.key("Share").click();
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(board.cell("r1c1")).toHaveAccessibleName(name);
});

test("each kind of mark has a direct key, and SudokuPad's keys are remembered", async ({
  page,
}) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: "Shift+Digit1" });
  await board.press("Control+Digit2");
  await expect(board.cell("r1c1")).toHaveAccessibleName(/centre marks 1, corner marks 2$/);

  await board.key("More").click();
  await page.getByLabel("Use SudokuPad's keys").check();
  await page.reload();
  await board.write({ r2c2: "Shift+Digit1" });
  await board.press("Control+Digit2", "x", "3", "c", "4", "v", "5");
  const marks = /centre marks 2 4, corner marks 1 3, shade 5$/;
  await expect(board.cell("r2c2")).toHaveAccessibleName(marks);
  await board.press("Space", "6");
  await expect(board.cell("r2c2")).toHaveAccessibleName(/column 2, 6, shade 5$/);
  await board.press("Control+z", "Space");
  await expect(board.cell("r2c2")).toHaveAccessibleName(marks);
  await expect(board.key("Corner")).toBeVisible();
  await board.press("z", "e");
  await expect(board.cell("r2c2")).toHaveAccessibleName(/marked empty/);
  await board.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Z, X, C, V");
});

test("a pause hides the board, stops the clock and takes no move", async ({ page }) => {
  await page.clock.install();
  const board = await Board.open(page, HARD);
  const timer = board.root.getByRole("timer");
  await board.write({ r1c1: 5 });
  await board.key("Pause").click();
  await expect(board.cell("r1c1")).toBeHidden();
  const time = await timer.textContent();
  await board.press("7");
  await page.clock.runFor(120_000);
  await expect(timer).toHaveText(time);

  await board.key("Paused. Play on").click();
  await expect(board.cell("r1c1")).toBeFocused();
  await expect(board.cell("r1c1")).toHaveAccessibleName(/column 1, 5$/);
  await page.clock.runFor(60_000);
  await expect(timer).toHaveText(/^1:\d\d$/);
});
