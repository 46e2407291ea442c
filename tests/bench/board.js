// From a tap to the paint that shows it, on a phone with its processor slowed four times, in games
// that are already 2,000 moves long.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { percentile, report, withPage } from "../support/bench.js";
import { Board, CENTRES } from "../support/board.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const [MOVES, TAPS] = [2000, 200];

/** The most that a board may take, as a multiple of the page of one button. */
const MOST = 1.5;
let floorTime;

/** Between the taps of a quick player, in milliseconds. */
const PAUSE = 350;

/** Runs in the page: presses the keys in turn, that many times. */
function pressMany([keys, times]) {
  const grid = document.querySelector('.board [role="grid"]');
  for (let time = 0; time < times; time++) {
    for (const key of keys[time % keys.length]) {
      grid.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    }
  }
}

/** Runs in the page: times each lift of a finger until the frame that answers it has been painted. */
function timeTaps() {
  window.times = [];
  addEventListener("click", ({ timeStamp }) => {
    // A message posted in a frame's callback is handled once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.times.push((performance.now() - timeStamp) / 1000);
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

/** Taps the middles of `targets` in turn. Nothing else runs in the page while it is timed. */
async function time(name, page, targets) {
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  await page.evaluate(timeTaps);
  const protocol = await page.context().newCDPSession(page);
  await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let count = 0; count < TAPS; count++) {
    const { x, y, width, height } = boxes[count % boxes.length];
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await setTimeout(PAUSE);
  }
  const times = await page.evaluate(() => window.times);
  assert.equal(times.length, TAPS, "every tap is timed");
  const slow = percentile(times, 0.95);
  floorTime ??= slow;
  const median = (percentile(times, 0.5) * 1000).toFixed(0);
  const note = `(${(slow / floorTime).toFixed(2)} times one button; median ${median} ms)`;
  report(`${name}: tap to paint, 95th percentile`, slow, MOST * floorTime, note);
}

/** What the browser takes by itself on this machine: a page of one button that counts its taps. */
async function floor(page) {
  await page.goto("about:blank");
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button onclick="this.textContent++" style="width: 44px; height: 44px">0</button>`);
  await time("One button", page, [page.getByRole("button")]);
}

async function hard(page) {
  const board = await Board.open(page, "#mode=hard");
  // Hints fill most of the grid, so that there is much to draw and to judge.
  await page.evaluate(pressMany, [[["h"]], 42]);
  await board.tap("r6c6");
  await page.evaluate(pressMany, [[["1"], ["2"]], MOVES]);
  const taps = ["r1c1", "5", "r5c5", "3", "Undo", "Redo", "r9c4", "Erase", "7", "r11c2", "Shade"];
  await time(
    "Hard",
    page,
    taps.map((name) => board.target(name)),
  );
}

async function guided(page) {
  const board = await Board.open(page, "#mode=guided");
  await page.evaluate(pressMany, [[["h"]], 48]);
  await board.tap(CENTRES[0]);
  await page.evaluate(pressMany, [[["r"]], MOVES + 1]);
  const taps = [CENTRES[4], "Turn", "Mirror", CENTRES[2], "Flip", "Undo", "Redo", "Half turn"];
  await time(
    "Guided",
    page,
    taps.map((name) => board.target(name)),
  );
}

for (const game of [floor, hard, guided]) await withPage("./", game, PHONE);
