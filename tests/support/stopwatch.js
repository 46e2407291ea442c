// Timing a board's waits from inside its page.

import { percentile, report } from "./bench.js";

/** Runs in the page: gives it ways to act, or press a button, and time what follows. */
export function addStopwatch() {
  window.timeUntil = (isDone, act) =>
    new Promise((resolve) => {
      const start = performance.now();
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve((performance.now() - start) / 1000);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      act();
    });
  window.timePress = (name, isDone) => {
    const buttons = [...document.querySelectorAll("button")];
    const button = buttons.find((button) => button.textContent.trim() === name);
    return window.timeUntil(isDone, () => button.click());
  };
}

/** Runs in the page: finishes the game by hints, and times the first press of each. */
export async function playByHints() {
  const status = () => document.querySelector(".board-status").textContent;
  const times = [];
  while (!status().includes("Solved")) {
    const isNew = !status().includes("Hint again");
    const seconds = await window.timePress("Hint", () => !status().includes("Thinking"));
    if (isNew) times.push(seconds);
  }
  return times;
}

export function reportTail(name, times, budget) {
  const milliseconds = (share) => (percentile(times, share) * 1000).toFixed(0);
  const note = `(of ${times.length}: median ${milliseconds(0.5)} ms, most ${milliseconds(1)} ms)`;
  report(`${name}, 95th percentile`, percentile(times, 0.95), budget, note);
}
