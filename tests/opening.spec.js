// The front page on a first visit.

import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, openFigure, PHONE, test } from "./support/test.js";

test.use(PHONE);

const invitation = (page) => page.locator(".invitation");
const way = (page, mode) => invitation(page).getByRole("button", { name: new RegExp(`^${mode}`) });

test("the first screen has the title, the links, the grid and the choice", async ({ page }) => {
  await page.goto("./");
  for (const part of [
    page.getByRole("heading", { level: 1 }),
    page.getByText("exactly one solution. A puzzle by"),
    page.getByRole("navigation", { name: "Shortcuts" }),
    page.getByRole("gridcell", { name: /Row 11, column 9.*in a cage of 11/ }),
    page.getByRole("grid"),
    way(page, "Guided").filter({ hasText: /ten minutes.*gives away/ }),
    way(page, "Hard").filter({ hasText: "an hour" }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

for (const [device, options] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false },
})) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("the ways to the daily puzzles push nothing off the first screen", async ({ page }) => {
      const link = (within, name) =>
        page.getByRole("navigation", { name: within }).getByRole("link", { name, exact: true });
      const always = [
        page.getByRole("grid"),
        link("Pages", "Daily"),
        ...["4×4 census", "Sampling", "Automorphisms"].map((name) => link("Shortcuts", name)),
      ];
      await page.goto("./");
      const offers = ["eight lessons", "today’s puzzle"].map((name) =>
        invitation(page).getByRole("link", { name }),
      );
      for (const part of [...always, ...offers, way(page, "Guided"), way(page, "Hard")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await way(page, "Hard").click();
      for (const part of [...always, new Board(page).key("Hint")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("the opening leads to the first lesson, and to today's easy puzzle", async ({ page }) => {
  for (const [name, address] of [
    ["eight lessons", /daily\/#lesson=1$/],
    ["today’s puzzle", /daily\/#.*level=easy/],
  ]) {
    await page.goto("./");
    await invitation(page).getByRole("link", { name }).tap();
    await expect(page).toHaveURL(address);
    await expect(new Board(page).grid.getByRole("row")).toHaveCount(5);
  }
});

test("a tap on the grid points to the choice, and nothing else makes it", async ({ page }) => {
  await page.goto("./");
  await new Board(page).cell("r6c6").tap();
  await page.keyboard.press("5");
  await expect(way(page, "Guided")).toBeFocused();
  await page.goto("./#board");
  await openFigure(page, "board");
  await expect(new Board(page).key("Undo")).toBeHidden();
  expect(await new Board(page).saves()).toEqual({});
  await page.reload();
  await expect(invitation(page)).toBeVisible();
});

for (const [mode, rows] of Object.entries({ Guided: 3, Hard: 11 })) {
  test(`choosing ${mode} shows its board, now and on the next visit`, async ({ page, site }) => {
    await page.goto("./");
    await way(page, mode).tap();
    const board = new Board(page);
    await expect(board.key(mode)).toBeFocused();
    await expect(board.grid).toBeInViewport({ ratio: 0.99 });
    await expect(page).toHaveURL(site.url);
    await page.reload();
    await expect(board.grid.getByRole("row")).toHaveCount(rows);
    await expect(invitation(page)).toBeHidden();
  });
}

test("a choice made before the board has loaded is kept", async ({ page }) => {
  let release;
  const chosen = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.wasm$/, (route) => chosen.then(() => route.continue()));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await way(page, "Hard").tap();
  release();
  await expect(new Board(page).key("Hard")).toHaveAttribute("aria-pressed", "true");
});

test("a named mode, or a saved game with no stored mode, skips the opening", async ({ page }) => {
  await page.goto("./#mode=guided");
  const board = new Board(page);
  await board.write({ r1c1: 4 });
  await expect.poll(() => board.saves()).not.toEqual({});
  await page.goto("./manifest.webmanifest");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.endsWith("/mode")) localStorage.removeItem(key);
    }
  });
  await page.goto("./");
  await expect(board.grid).toBeVisible();
  await expect(invitation(page)).toBeHidden();
});
