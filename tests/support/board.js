// Driving a board, for tests and benchmarks.

import { setTimeout } from "node:timers/promises";
import { crc32 } from "node:zlib";

/** After this long, a touch is no longer the second of a double tap. */
export const DOUBLE_TAP_MS = 400;

/** Madrigal's published solution. */
export const SOLUTION = [
  "..861......",
  "..527493...",
  "..394725861",
  ".493.168527",
  ".725861.394",
  ".168527493.",
  "861.394725.",
  "527493.168.",
  "394725861..",
  "...168527..",
  "......394..",
];

/** The centres of its boxes, from the cage's up. */
export const CENTRES = ["r10c8", "r9c5", "r8c2", "r7c9", "r6c6", "r5c3", "r4c10", "r3c7", "r2c4"];

/** The row and column of a cell's name, from 1. */
export const place = (name) => name.match(/\d+/g).map(Number);

/** Each digit of some rows of text, with the name of its cell. */
export const entries = (rows) =>
  rows
    .flatMap((row, down) => [...row].map((digit, across) => [`r${down + 1}c${across + 1}`, digit]))
    .filter(([, digit]) => digit !== ".");

/** The text of a save or a link with these bytes, as docs/board.md lays it out. */
export function sealed(bytes) {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(Buffer.from(bytes)));
  return Buffer.concat([Buffer.from(bytes), checksum]).toString("base64url");
}

/** A link's text for a puzzle with no moves. `clues` maps cells' names to their bytes. */
export function puzzleLink({ title = "", size, clues }) {
  const clueBytes = Object.entries(clues).flatMap(([name, clue]) => {
    const [row, column] = place(name);
    return [(row - 1) * 16 + column - 1, clue];
  });
  const name = [...Buffer.from(title)];
  const puzzle = [name.length, ...name, 0, size, 0, clueBytes.length / 2, ...clueBytes, 0];
  return sealed([1, 1, ...puzzle, 0, 0, 0]);
}

export class Board {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.root = page.locator(".board");
    this.grid = this.root.getByRole("grid");
    this.status = this.root.getByRole("status");
    this.broken = this.root.locator('[role="gridcell"][aria-invalid="true"]');
    this.selected = this.root.locator('[role="gridcell"][aria-selected="true"]');
  }

  /** Opens the front page with that fragment, chooses Guided if asked, and waits for its board. */
  static async open(page, fragment = "") {
    await page.goto(`./${fragment}`);
    const board = new Board(page);
    const guided = page.locator('.invitation [value="guided"]');
    if (await guided.isVisible()) {
      await guided.click();
      await page.locator(".board-modes :focus").blur();
    }
    await board.grid.waitFor();
    return board;
  }

  cell(name) {
    return this.root.locator(`[data-cell="${name}"]`);
  }

  key(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** The cell or the key of that name. */
  target(name) {
    return /^r\d+c\d+$/.test(name) ? this.cell(name) : this.key(name);
  }

  /** The middle of a cell on the screen. */
  async point(name) {
    return middle(this.cell(name));
  }

  /** Touches cells and keys in turn, by their names, and waits where a touch would be swallowed. */
  async tap(...names) {
    for (const name of names) {
      const { x, y } = await middle(this.target(name));
      const last = this.lastTap;
      const isNear = last && Math.hypot(x - last.x, y - last.y) <= 24;
      if (isNear && (name === "Hint" || name !== last.name)) await setTimeout(DOUBLE_TAP_MS);
      await this.page.touchscreen.tap(x, y);
      this.lastTap = { name, x, y };
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Moves the focus to a cell by arrow keys alone. */
  async arrowTo(name) {
    const from = place(await this.page.evaluate(() => document.activeElement.dataset.cell));
    const [down, right] = place(name).map((line, axis) => line - from[axis]);
    const run = (by, back, forth) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    await this.press(
      ...run(down, "ArrowUp", "ArrowDown"),
      ...run(right, "ArrowLeft", "ArrowRight"),
    );
  }

  /** Presses Tab until the grid has the focus. */
  async tabIn() {
    const hasFocus = () => this.grid.evaluate((grid) => grid.contains(document.activeElement));
    while (!(await hasFocus())) await this.press("Tab");
  }

  /** Writes digits with the mouse and keyboard: `{ r1c1: 5 }`. */
  async write(digits) {
    for (const [name, digit] of Object.entries(digits)) {
      await this.cell(name).click();
      await this.press(String(digit));
    }
  }

  async choose(item) {
    await this.key("More").click();
    await this.key(item).click();
  }

  /** The digits on show, row by row, with a full stop for none. */
  rows() {
    return this.grid.evaluate((grid) =>
      [...grid.querySelectorAll('[role="row"]')].map((row) =>
        [...row.children].map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""),
      ),
    );
  }

  /** Every saved game's text, by its key in storage. */
  saves() {
    return this.page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(":game/"))),
    );
  }

  /** Moves fingers through their lists of points together, then lifts them. */
  async touch(...paths) {
    const protocol = await this.page.context().newCDPSession(this.page);
    for (const step of paths[0].keys()) {
      const touchPoints = paths.map((path, id) => ({ ...path[step], id }));
      const type = step === 0 ? "touchStart" : "touchMove";
      await protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await protocol.detach();
  }

  /** Drags one finger through the middles of these cells. */
  async swipe(...names) {
    await this.touch(await Promise.all(names.map((name) => this.point(name))));
  }
}

const middle = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
