// Double taps, and the Back button.

import { setTimeout } from "node:timers/promises";
import { Board, DOUBLE_TAP_MS, puzzleLink } from "./support/board.js";
import { expect, PHONE, test } from "./support/test.js";

const HARD = "#mode=hard";

/** Two taps that carry their own times, so that a slow machine cannot part them. */
async function doubleTap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const protocol = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const step of [0, 1, 2, 3]) {
    await protocol.send("Input.dispatchTouchEvent", {
      type: step % 2 ? "touchEnd" : "touchStart",
      touchPoints: step % 2 ? [] : [point],
      timestamp: start + step * 0.05,
    });
    await setTimeout(50);
  }
  await protocol.detach();
  await setTimeout(DOUBLE_TAP_MS);
}

for (const [name, device, twice] of [
  ["tap", PHONE, doubleTap],
  ["click", {}, (_, target) => target.dblclick()],
]) {
  test.describe(`a double ${name}`, () => {
    test.use(device);

    test("leaves open the dialog that it opened", async ({ page }) => {
      const board = await Board.open(page, HARD);
      await twice(page, board.key("More"));
      await expect(page.getByRole("dialog")).toBeVisible();
    });

    test("on Hint stops at the question", async ({ page }) => {
      const board = await Board.open(page, HARD);
      const before = await board.status.textContent();
      await board.key("Hint").click();
      await expect(board.status).not.toHaveText(before);
      const question = await board.status.textContent();
      await page.reload();
      await twice(page, board.key("Hint"));
      await expect(board.status).toHaveText(question);
    });

    test("on Undo undoes twice", async ({ page }) => {
      const board = await Board.open(page, HARD);
      await board.write({ r1c1: 4, r3c3: 7, r5c5: 1 });
      await twice(page, board.key("Undo"));
      await expect(board.cell("r3c3")).toHaveText("");
      await expect(board.cell("r1c1")).toHaveText("4");
    });
  });
}

const LINK = `#share=${puzzleLink({ size: 9, clues: { r1c1: 5 } })}`;

for (const start of ["", "#board"]) {
  test(`Back to /${start} leaves a shared game, and an anchor does not`, async ({ page }) => {
    await Board.open(page, HARD);
    await page.goto("./manifest.webmanifest");
    const board = await Board.open(page, start);
    const rows = board.grid.getByRole("row");
    await page.goto(`./${LINK}`);
    await expect(rows).toHaveCount(9);
    await page.goto("./#essay");
    await expect.poll(() => page.evaluate(() => history.state)).toBe(LINK.slice(1));
    await expect(rows).toHaveCount(9);
    await page.goBack();
    await page.goBack();
    await expect(rows).toHaveCount(11);
    await page.goForward();
    await expect(rows).toHaveCount(9);
  });
}

test("Back leaves a shared game in the workbench", async ({ page }) => {
  const board = await Board.open(page, "play/");
  const own = await board.rows();
  await page.goto(`play/${LINK}`);
  await expect.poll(() => board.rows()).not.toEqual(own);
  await page.goBack();
  await expect.poll(() => board.rows()).toEqual(own);
});
