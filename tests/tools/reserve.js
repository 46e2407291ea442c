// Measures every figure of the built site, and writes the heights that its placeholder holds until
// it mounts into web/pages/*/heights.css.

import { writeFileSync } from "node:fs";
import { mountedHeights, withhold, withPage } from "../support/bench.js";
import { pagePaths } from "../support/server.js";

/** The width at which each range of screens is measured, and where that range begins. */
const SCREENS = [
  { width: 375, height: 667, from: 0 },
  { width: 560, height: 900, from: 480 },
  { width: 800, height: 1000, from: 680 },
  { width: 1280, height: 800, from: 928 },
];

async function reservations(page, { from, ...viewport }) {
  await page.setViewportSize(viewport);
  const heights = await mountedHeights(page);
  const rules = heights.map(([id, height]) => `#${id} { --reserve: ${height}px; }`);
  return from ? `@media (min-width: ${from}px) {\n  ${rules.join("\n  ")}\n}` : rules.join("\n");
}

for (const path of pagePaths().filter((path) => !["embed/", "verify/"].includes(path))) {
  const sections = ["/* Written by tests/tools/reserve.js. */"];
  await withPage("about:blank", async (page) => {
    await withhold(page, /-worker/);
    await page.goto(`./${path || "#mode=guided"}`);
    for (const screen of SCREENS) sections.push(await reservations(page, screen));
  });
  writeFileSync(`web/pages/${path || "home/"}heights.css`, `${sections.join("\n")}\n`);
}
