// The two waits of /daily/, at the 95th percentile: dealing a puzzle of each level, and a hint.

import { withPage } from "../support/bench.js";
import { addStopwatch, playByHints, reportTail } from "../support/stopwatch.js";

const DAYS = 42;
/** A week of them, so that every kind of clue is hinted. */
const DAYS_HINTED = 7;

const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

/** Runs in the page: the seconds from going to an address until its board is drawn. */
function deal(fragment) {
  const old = document.querySelector(".board");
  const isDealt = () => !old?.isConnected && document.querySelector(".board");
  return window.timeUntil(isDealt, () => location.assign(fragment));
}

await withPage("daily/", async (page) => {
  await page.locator(".levels").waitFor();
  await page.evaluate(addStopwatch);
  for (const level of ["easy", "medium", "hard"]) {
    const [deals, hints] = [[], []];
    for (let day = 0; day < DAYS; day++) {
      deals.push(await page.evaluate(deal, `#date=${dateOf(day)}&level=${level}`));
      if (day < DAYS_HINTED) hints.push(...(await page.evaluate(playByHints)));
    }
    reportTail(`Daily, ${level}: a deal`, deals, 1);
    reportTail(`Daily, ${level}: a hint`, hints, 0.1);
  }
});
