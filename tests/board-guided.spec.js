// Guided Madrigal, and hints in both modes.

import { Board, CENTRES, DOUBLE_TAP_MS, entries, SOLUTION } from "./support/board.js";
import { expect, PHONE, test } from "./support/test.js";

/** What each key does to a box: the place that each of its cells takes its digit from. */
const TURNS = {
  Turn: { key: "r", from: [6, 3, 0, 7, 4, 1, 8, 5, 2] },
  "Half turn": { key: "Shift+R", from: [8, 7, 6, 5, 4, 3, 2, 1, 0] },
  Mirror: { key: "m", from: [2, 1, 0, 5, 4, 3, 8, 7, 6] },
  Flip: { key: "f", from: [6, 7, 8, 3, 4, 5, 0, 1, 2] },
};
const CAGE_BOX = "861527394";

/** The eight ways round of a box, each with the fewest keys that lead to it. */
function waysFrom(box) {
  const ways = new Map([[box, []]]);
  for (const [known, keys] of ways) {
    for (const [name, { from }] of Object.entries(TURNS)) {
      const next = from.map((place) => known[place]).join("");
      if (!ways.has(next)) ways.set(next, [...keys, name]);
    }
  }
  return ways;
}

const FIRST_BOXES = ["168725493", CAGE_BOX];

/** A new copy faces as the last did, so each after the cage's needs only a half turn. */
const turnsFor = (box, index) => (index === 0 ? waysFrom(box).get(CAGE_BOX) : ["Half turn"]);

const digitsOf = (box) => entries(box.match(/.../g));

async function tapInBox(board, box) {
  for (const [name, digit] of digitsOf(box)) await board.tap(name, digit);
}

async function openSecondStage(page) {
  const board = await Board.open(page, "#mode=guided");
  await tapInBox(board, FIRST_BOXES[0]);
  await board.tap("Place nine copies");
  return board;
}

/** Presses Hint until the game is solved, and gives all that the status line said. */
async function followHints(board, press) {
  const said = [];
  while (!said.at(-1)?.includes("Solved")) {
    await press();
    said.push(await board.status.textContent());
    expect(said.length).toBeLessThan(80);
  }
  expect(await board.rows()).toEqual(SOLUTION);
  return said;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const box of waysFrom(CAGE_BOX).keys()) {
    test(`Guided is finished in at most 60 taps from ${box}`, async ({ page }) => {
      const board = await Board.open(page, "#mode=guided");
      await page.evaluate(() => {
        window.taps = 0;
        addEventListener("pointerup", () => window.taps++, true);
      });
      await expect(board.root).toContainText("gives away");
      for (const card of await board.root.locator(".digit-cards button").all()) await card.tap();
      await tapInBox(board, box);
      await board.tap("Place nine copies", ...CENTRES);
      await expect(board.status).toContainText("All nine fit");
      for (const [index, centre] of CENTRES.entries())
        await board.tap(centre, ...turnsFor(box, index));
      await expect(board.status).toContainText("Solved");
      expect(await board.rows()).toEqual(SOLUTION);
      expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(60);
    });
  }

  test("the coach asks, and a card lists the digits that may touch its own", async ({ page }) => {
    const board = await Board.open(page, "#mode=guided");
    await expect(board.status).toContainText("?");
    await expect(board.root).not.toContainText("7 and 9");
    await board.tap("Which digits may touch 4?");
    await expect(board.root).toContainText("4 may touch 7 and 9.");
    await board.tap("r2c2", "2");
    await expect(board.root).toContainText("2 may touch 5, 6, 7 and 9.");
  });

  test("the second stage opens with no frame and no selection", async ({ page }) => {
    const board = await openSecondStage(page);
    await expect(board.root).toContainText("9 copies of your box to place");
    await expect(board.selected).toHaveCount(0);
    await expect(board.root.locator(".frame")).toHaveCount(0);
  });

  test("a tap beside the 2 of a frame that leaves no room moves it", async ({ page }) => {
    const board = await openSecondStage(page);
    await board.tap("r10c9");
    await expect(board.status).toContainText("is there room for the rest?");
    await board.tap("r10c8");
    await expect(board.cell("r10c8")).toHaveAccessibleName(/2, centre of a box/);
    await expect(board.root.locator(".digit")).toHaveCount(1);
  });

  test("a dead end is lit on the board when it is named", async ({ page }) => {
    const board = await openSecondStage(page);
    await board.tap("r10c9");
    await expect(board.root.locator(".lit[d]")).toHaveCount(0);
    await board.tap("r9c4");
    await expect(board.status).toContainText(/A dead end: .* 2 boxes must move/);
    await expect(board.root.locator(".lit[d]")).toHaveCount(1);
  });

  test("after an undo or a hint, Turn turns the box that it was about", async ({ page }) => {
    const board = await openSecondStage(page);
    await board.tap(...CENTRES, "r10c8", "r2c4", "Undo", "Undo", "Redo");
    await expect(board.cell("r10c8")).toHaveAttribute("aria-selected", "true");
    await board.tap("Mirror", "r6c6", "Hint");
    await expect(board.status).toContainText("around r8c2");
    await expect(board.cell("r8c2")).toHaveAttribute("aria-selected", "true");
  });

  test("a win shows the secret, stays at rest, and leads on", async ({ page }) => {
    const board = await openSecondStage(page);
    await followHints(board, () => board.press("h"));
    await expect(board.status).toContainText("its half turn");
    const fill = (name) =>
      board.cell(name).evaluate((cell) => getComputedStyle(cell).getPropertyValue("--fill"));
    const fills = await Promise.all(CENTRES.map(fill));
    expect(fills[0]).not.toBe(fills[1]);
    expect(fills).toEqual(fills.map((_, index) => fills[index % 2]));

    await board.press("r", "Delete", "Shift+ArrowUp");
    await board.swipe("r9c5", "r7c5", "r5c5", "r3c5");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await board.rows()).toEqual(SOLUTION);

    await board.key("Share result").click();
    await expect(page.getByLabel("Result")).toHaveValue(
      /^I solved Madrigal \(Guided\) in \d.*#mode=guided$/,
    );
    await board.press("Escape");
    const daily = board.root.getByRole("link", { name: "Daily puzzles" });
    await expect(daily).toHaveJSProperty("href", new URL("daily/", page.url()).href);
    await board.root.getByRole("link", { name: "See why" }).click();
    await expect(page.locator("#half-turn")).toBeInViewport();
    await board.key("Play Hard").click();
    await expect(board.key("Hard")).toHaveAttribute("aria-pressed", "true");
  });

  for (const box of FIRST_BOXES) {
    test(`Guided is finished by hints alone from ${box}, and the pad keeps still`, async ({
      page,
    }) => {
      const board = await Board.open(page, "#mode=guided");
      await tapInBox(board, box);
      const { x, y, width } = await board.key("Hint").boundingBox();
      await followHints(board, async () => {
        await page.waitForTimeout(DOUBLE_TAP_MS + 50);
        await page.touchscreen.tap(x + width / 2, y + 8);
      });
    });
  }

  test("dragging a box is one step, and a swipe elsewhere scrolls the page", async ({ page }) => {
    const board = await openSecondStage(page);
    await board.tap("r8c3", "r8c3");
    await board.swipe("r9c4", "r8c4", "r6c6", "r4c8");
    await expect(board.cell("r3c7")).toHaveAccessibleName(/2, centre of a box/);
    await expect(board.cell("r3c2")).toHaveAccessibleName(/ruled out/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await board.tap("Undo");
    await expect(board.cell("r7c2")).toHaveText("1");

    await board.tap("Mark empty");
    await board.swipe("r1c1", "r1c2", "r1c5");
    await expect(board.root.locator(".empty-mark")).toHaveCount(5);
    await board.tap("Undo", "Mark empty");
    const before = await board.rows();
    await board.swipe("r9c9", "r7c9", "r5c9", "r3c9");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await board.rows()).toEqual(before);
  });

  test("a box turns in view, and keeps still under reduced motion", async ({ page }) => {
    const board = await openSecondStage(page);
    const animation = () =>
      board
        .cell("r4c4")
        .locator(".digit")
        .evaluate((digit) => getComputedStyle(digit).animationName);
    await board.tap("r5c5", "r5c5", "Turn");
    expect(await animation()).toBe("digit-turns");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await board.tap("Turn");
    expect(await animation()).toBe("none");
  });
});

for (const box of FIRST_BOXES) {
  test(`Guided is finished by keyboard alone from ${box}`, async ({ page }) => {
    const board = await Board.open(page, "#mode=guided");
    await board.tabIn();
    for (const [name, digit] of digitsOf(box)) {
      await board.arrowTo(name);
      await board.press(digit);
    }
    await board.press("Enter", "Enter", "Delete", "Enter", "Shift+ArrowLeft");
    await expect(board.cell("r3c2")).toHaveAccessibleName(/2, centre of a box/);
    await board.press("Delete");
    for (const [index, centre] of CENTRES.entries()) {
      await board.arrowTo(centre);
      await board.press("Enter", "Enter", ...turnsFor(box, index).map((name) => TURNS[name].key));
    }
    await expect(board.status).toContainText("Solved");
  });
}

test("Esc puts back a box that is being dragged", async ({ page }) => {
  const board = await Board.open(page, "#mode=guided");
  await board.write(Object.fromEntries(digitsOf(FIRST_BOXES[0])));
  await board.press("Enter", "Enter");
  await board.cell("r3c3").hover();
  await page.mouse.down();
  const { x, y } = await board.point("r7c7");
  await page.mouse.move(x, y);
  await expect(board.cell("r7c7")).toHaveText("2");
  await board.press("Escape");
  await page.mouse.up();
  await expect(board.cell("r3c3")).toHaveText("2");
});

test("in Hard a hint asks, then answers with a move, and hints alone finish", async ({ page }) => {
  const board = await Board.open(page, "#mode=hard");
  await board.write({ r1c1: 5, r1c2: 6 });
  await board.press("h");
  await expect(board.status).toContainText("Mend the breaks first");
  await expect(board.cell("r1c2")).toHaveText("6");
  await board.press("h");
  await expect(board.cell("r1c2")).toHaveText("");
  await board.press("z");
  await expect(board.cell("r1c2")).toHaveText("6");
  const said = await followHints(board, () => board.press("h"));
  expect(said[2]).toContain("cannot be completed. Look again at move 1");
  await expect(board.root.getByRole("list", { name: "From hints" })).toContainText("4, 9, 3, 5");
});
