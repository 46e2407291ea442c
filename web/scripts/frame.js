// Starts /embed/: one board or one figure, which tells the page around it what happens.

import { boot, showNotice } from "./boot.js";
import { guardDoubleTaps } from "./double-tap.js";
import { greetElement, tellHost } from "./frame-host.js";

const root = document.documentElement;
const parameters = () => new URLSearchParams(location.hash.slice(1));

/** A frame with no `game=` is told apart by the page that holds it and its place there. */
function defaultGame() {
  // A day's puzzle is the same on every page, and so is the reader's game.
  if (parameters().has("daily")) return "daily";
  const place = Array.from({ length: parent.length }, (_, n) => parent[n]).indexOf(window);
  return `${document.referrer.split(/[?#]/)[0]}#${place + 1}`;
}

/** @param {string} game */
function startBoard(game) {
  root.dataset.game = game;
  if (parameters().has("daily")) return boot("embed-daily", "daily-worker");
  if (parameters().has("puzzle")) return boot("embed-classic", "play-worker");
  return boot("home", "");
}

/** @param {string} id */
async function startFigure(id) {
  const address = new URL(`figure-${encodeURIComponent(id)}.json`, import.meta.url);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) {
    const problem = response ? `There is no figure “${id}”.` : "The figure could not be loaded.";
    showNotice(problem, !response);
    return false;
  }
  /** @type {Record<"markup" | "bundle" | "styles" | "workers" | "title" | "path", string>} */
  const { markup, bundle, styles, workers, title, path } = await response.json();
  const page = new URL(`../${path}`, location.href);
  const sheet = document.createElement("link");
  Object.assign(sheet, { rel: "stylesheet", href: new URL(styles, import.meta.url) });
  document.head.append(sheet);

  const placeholder = document.querySelector("#board");
  placeholder?.insertAdjacentHTML("afterend", `${markup}<p class="source">From <a></a></p>`);
  placeholder?.remove();
  const source = document.querySelector(".source a");
  source?.setAttribute("href", `#${id}`);
  source?.append(title);
  for (const link of document.querySelectorAll("figcaption a, .source a")) {
    Object.assign(link, { href: new URL(link.getAttribute("href") ?? "", page), target: "_blank" });
  }
  import("./figure-tools.js").then((tools) => tools.offerFigureTools(page));
  return boot(bundle, workers);
}

function followFragment() {
  // The board follows `mode=` and `share=` itself. These choose what is loaded at all.
  const subject = () =>
    JSON.stringify(["figure", "game", "puzzle", "daily"].map((name) => parameters().get(name)));
  const showTheme = () => {
    root.dataset.theme = parameters().get("theme") ?? "";
  };
  const loaded = subject();
  addEventListener("hashchange", () => {
    if (!location.hash.includes("=")) return;
    if (subject() !== loaded) return location.reload();
    showTheme();
  });
  // The host may have changed it while this script was on its way.
  showTheme();
}

/** A frame that is out of sight is not drawn and hears of no resizing, so it also measures itself. */
function reportHeights() {
  let [last, isDue] = [0, false];
  const report = () => {
    isDue = false;
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height === last || document.querySelector("#board .note[aria-busy]")) return;
    last = height;
    tellHost("height", height);
  };
  const reportSoon = () => {
    if (!isDue) setTimeout(report, 200);
    isDue = true;
  };
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(reportSoon).observe(document.body, { childList: true, subtree: true });
  report();
  document.fonts.ready.then(report);
}

async function start() {
  const game = parameters().get("game") || defaultGame();
  const figure = parameters().get("figure");
  if (parameters().has("element") && parent !== window) await greetElement(game);
  const hasStarted = await (figure && figure !== "board" ? startFigure(figure) : startBoard(game));
  if (hasStarted) document.querySelector(".poster")?.remove();
  reportHeights();
}

for (const type of ["change", "solved"]) {
  addEventListener(`madrigal:${type}`, (event) => {
    if (event instanceof CustomEvent) tellHost(type, event.detail);
  });
}
followFragment();
guardDoubleTaps();
start();
