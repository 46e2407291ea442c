// What a release stored and shared still opens whole. The record was made by playing on that
// release's site, and is never edited to make these tests pass.

import { readFileSync } from "node:fs";
import { Board } from "./support/board.js";
import { expect, test } from "./support/test.js";

/** @typedef {Record<string, string>} Cells The digits and marks of each cell that has any. */

/**
 * For each address, the cells on opening, after one Redo, and after three Undos from there.
 * @type {{
 *   "served at": string,
 *   storage: Record<string, string>,
 *   boards: Record<string, Cells[]>,
 *   links: Record<string, Cells[]>,
 * }}
 */
const RELEASE = JSON.parse(readFileSync(new URL("released/c2439a6.json", import.meta.url), "utf8"));

/**
 * The release's local storage, had it been served from this address.
 * @param {string} url
 */
const storageAt = (url) =>
  Object.fromEntries(
    Object.entries(RELEASE.storage).map(([key, value]) => [
      key.replace(RELEASE["served at"], new URL(url).pathname),
      value,
    ]),
  );

/**
 * @param {import("@playwright/test").Page} page
 * @param {Record<string, string>} storage
 */
async function store(page, storage) {
  await page.goto("./manifest.webmanifest");
  await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
}

/**
 * @param {Board} board
 * @param {Cells} cells
 */
function expectCells(board, cells) {
  const shown = () =>
    board.grid.getByRole("gridcell").evaluateAll((all) => {
      const texts = all.map((cell) => [cell.dataset.cell, cell.textContent.replace(/\D/g, "")]);
      return Object.fromEntries(texts.filter(([, text]) => text));
    });
  return expect.poll(shown).toEqual(cells);
}

/**
 * @param {Board} board
 * @param {Cells[]} history
 */
async function expectHistory(board, [opened, redone, undone]) {
  await expectCells(board, opened);
  await board.key("Redo").click();
  await expectCells(board, redone);
  for (let step = 0; step < 3; step++) await board.key("Undo").click();
  await expectCells(board, undone);
}

/** @param {string} address */
const brief = (address) => `/${address.replace(/(puzzle=|share=.{4})[^&]+/, "$1…")}`;

for (const [address, history] of Object.entries(RELEASE.boards)) {
  test(`what was stored at ${brief(address)} opens with its history`, async ({ page, site }) => {
    await store(page, storageAt(site.url));
    await expectHistory(await Board.open(page, address), history);
  });

  test(`a fresh start at ${brief(address)} is saved under the same name`, async ({
    page,
    site,
  }) => {
    const board = await Board.open(page, address);
    await board.write({ r1c1: 9 });
    const names = () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => /:(game|set)\//.test(key)));
    await expect.poll(names).toHaveLength(1);
    expect(Object.keys(storageAt(site.url))).toContain((await names())[0]);
  });
}

for (const [address, history] of Object.entries(RELEASE.links)) {
  test(`the link ${brief(address)} opens with its history`, async ({ page }) => {
    await expectHistory(await Board.open(page, address), history);
  });
}

for (const [path, last] of [
  ["", "#mode=hard"],
  ["play/", Object.keys(RELEASE.boards).find((address) => address.startsWith("play/"))],
]) {
  test(`/${path} comes back to the game last played`, async ({ page, site }) => {
    await store(page, storageAt(site.url));
    await expectCells(await Board.open(page, path), RELEASE.boards[last][0]);
  });
}
