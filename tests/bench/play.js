// The workbench's two waits, at the 95th percentile: a new puzzle of each kind, and a hint.

import { withPage } from "../support/bench.js";
import { addStopwatch, playByHints, reportTail } from "../support/stopwatch.js";

const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Fiendish"];
const SYMMETRIES = ["None", "Half turn", "Quarter turn", "Mirror", "Diagonal"];
const DEALS = 20;

async function deal(page, level, symmetry) {
  await page.getByRole("button", { name: "New puzzle" }).click();
  for (const name of [level, symmetry]) {
    await page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();
  }
  return page.evaluate(() => {
    const board = document.querySelector(".board");
    return window.timePress("Make a puzzle", () => !board.isConnected);
  });
}

await withPage("play/", async (page) => {
  await page.evaluate(addStopwatch);
  for (const level of LEVELS) {
    const hints = [];
    for (const symmetry of SYMMETRIES) {
      const deals = [];
      while (deals.length < DEALS) deals.push(await deal(page, level, symmetry));
      reportTail(`${level}, ${symmetry}: a new puzzle`, deals, 1);
      hints.push(...(await page.evaluate(playByHints)));
    }
    reportTail(`${level}: a hint`, hints, 0.05);
  }
});
