// Saves, tabs, links and the replay.

import { Board, SOLUTION, sealed } from "./support/board.js";
import { expect, test } from "./support/test.js";

const HARD = "#mode=hard";

async function linkOf(board) {
  await board.key("Share").click();
  const link = await board.root.getByRole("textbox", { name: "Link" }).inputValue();
  await board.press("Escape");
  return link;
}

test("a reload brings back digits, marks, notes, time and history", async ({ page }) => {
  await page.clock.install();
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5, r2c2: "Shift+Digit7", r3c3: 9 });
  await board.press("z");
  await board.root.getByLabel("Notes").fill("4 has 2 friends");
  await page.clock.runFor(62_000);
  await page.reload();
  await expect(board.root.getByRole("timer")).toHaveText(/^1:0\d$/);
  await expect(board.root.getByLabel("Notes")).toHaveValue("4 has 2 friends");
  await expect(board.cell("r2c2")).toHaveAccessibleName(/centre marks 7/);
  await board.key("Redo").click();
  await expect(board.cell("r3c3")).toHaveText("9");

  await board.choose("Restart");
  await expect(board.cell("r1c1")).toHaveText("");
  await expect(board.root.getByRole("timer")).toHaveText(/^0:0\d$/);
  await board.key("Undo").click();
  await expect(board.cell("r1c1")).toHaveText("5");
});

test("the clock stands still while the page is hidden", async ({ page }) => {
  await page.clock.install();
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5 });
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.clock.runFor(120_000);
  await expect(board.root.getByRole("timer")).toHaveText(/^0:0\d$/);
});

test("each mode keeps its own game, and the last one played comes back", async ({ page }) => {
  const board = await Board.open(page);
  await board.write({ r1c1: 4 });
  await board.key("Hard").click();
  await expect(board.key("Hard")).toBeFocused();
  await board.write({ r1c1: 8 });
  await page.reload();
  await expect(board.cell("r1c1")).toHaveText("8");
  await page.goto("./#mode=guided");
  await expect(board.cell("r1c1")).toHaveText("4");
  await page.goto("./#board");
  await expect(board.cell("r1c1")).toHaveText("4");
});

const FAULTY_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [fault, script] of Object.entries(FAULTY_STORAGE)) {
  test(`with storage ${fault}, play goes on and the player is told`, async ({ page }) => {
    await page.addInitScript(script);
    const board = await Board.open(page, HARD);
    await board.write({ r1c1: 5, r1c2: 6 });
    await expect(board.broken).toHaveCount(2);
    await expect(board.status).toContainText("Progress is not being kept");
    await board.key("Guided").click();
    await board.key("Hard").click();
    await expect(board.cell("r1c1")).toHaveText("5");
  });
}

test("a save that cannot be read is kept aside", async ({ page }) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5 });
  const [key] = Object.keys(await board.saves());
  await page.goto("./manifest.webmanifest");
  await page.evaluate((key) => localStorage.setItem(key, "AQE?"), key);
  await Board.open(page, HARD);
  await expect(board.status).toContainText("Your save has been cut short or changed");
  await board.write({ r1c1: 7 });
  expect(Object.values(await board.saves())).toContain("AQE?");
});

test("a newer version's save is left alone, and the player is asked to reload", async ({
  page,
}) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5 });
  const [key] = Object.keys(await board.saves());
  const newer = { [key]: sealed([99, 0]) };
  await page.evaluate((newer) => Object.assign(localStorage, newer), newer);
  await board.write({ r3c3: 7 });
  await expect(board.status).toContainText("Reload the page");
  expect(await board.saves()).toEqual(newer);
});

test("two tabs follow each other, and a game that has diverged is kept", async ({ context }) => {
  const first = await Board.open(await context.newPage(), HARD);
  await first.write({ r1c1: 5 });
  const sleepy = await context.newPage();
  // Like a frozen tab, it hears nothing of the other's moves.
  await sleepy.addInitScript(() =>
    addEventListener("storage", (it) => it.stopImmediatePropagation()),
  );
  await sleepy.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  const second = await Board.open(sleepy, HARD);
  await first.write({ r3c3: 7 });
  await second.write({ r5c5: 9 });
  await expect(second.cell("r3c3")).toHaveText("7");
  await expect(first.cell("r5c5")).toHaveText("9");

  await first.press("z");
  await first.write({ r7c7: 1 });
  await second.cell("r9c9").click();
  await expect(second.cell("r7c7")).toHaveText("1");
  await expect(second.status).toContainText("kept as a copy");
  await second.choose("Open");
  await expect(second.cell("r5c5")).toHaveText("9");
  await expect(second.cell("r7c7")).toHaveText("");
});

test("a link restores a position and its history, beside the reader's own game", async ({
  page,
}) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5, r3c3: 7 });
  const link = await linkOf(board);
  await board.write({ r1c1: 8 });
  await page.goto(link);
  await expect(board.cell("r1c1")).toHaveText("5");
  await board.key("Undo").click();
  await page.reload();
  await expect(board.cell("r1c1")).toHaveText("5");
  await expect(board.cell("r3c3")).toHaveText("");
  await board.key("Back to my game").click();
  await expect(board.cell("r1c1")).toHaveText("8");
  expect(page.url()).not.toContain("share=");
});

test("a bad link says what is wrong and leaves the saved game alone", async ({ page }) => {
  const board = await Board.open(page, HARD);
  await board.write({ r1c1: 5 });
  const text = (await linkOf(board)).split("share=")[1];
  const links = [
    [text.slice(0, -6), "has been cut short or changed"],
    ["A".repeat(70_000), "is too long"],
    [`${text.slice(0, 9)}_${text.slice(10)}`, "has been cut short or changed"],
    [sealed([99, 0]), "was made by a newer version"],
    [sealed([1, 0, 0, 0, 1, 4, 0xff, 1]), "holds a puzzle or a move that cannot be played"],
  ];
  for (const [link, words] of links) {
    await page.goto(`./#share=${link}`);
    await expect(board.status).toContainText(`This link ${words}`);
    await expect(board.cell("r1c1")).toHaveText("5");
  }
  expect(Object.keys(await board.saves())).toHaveLength(1);
});

test("a finished solve is replayed from its link, move by move", async ({ page }) => {
  await page.clock.install();
  const board = await Board.open(page);
  await board.tabIn();
  while (!(await board.status.textContent()).includes("Solved")) await board.press("h", "h");
  await page.goto(await linkOf(board));
  await board.key("Back to my game").waitFor();
  await board.choose("Replay");
  await expect(board.grid.getByRole("gridcell")).toHaveCount(9);
  await page.clock.runFor(20_000);
  await expect.poll(() => board.rows()).toEqual(SOLUTION);
  await board.key("Previous step").click();
  expect(await board.rows()).not.toEqual(SOLUTION);
  await board.key("Back to the game").click();
  await expect(board.status).toContainText("Solved");
});
