// The front page on a first visit, which early.js marks: the choice of Guided or Hard.

const root = document.documentElement;
const invitation = document.querySelector(".invitation");

/** The button of the mode in play, once the board has mounted, or null if it cannot. */
async function modeButton() {
  while (!root.classList.contains("inert")) {
    await new Promise(requestAnimationFrame);
    const button = document.querySelector('.board-modes [aria-pressed="true"]');
    if (button instanceof HTMLElement) return button;
  }
  return null;
}

/**
 * The board reads the mode from the address, now or when it loads, and remembers it.
 * @param {string} mode
 */
async function choose(mode) {
  const fragment = `#mode=${mode}`;
  history.replaceState(null, "", fragment);
  dispatchEvent(new HashChangeEvent("hashchange"));
  scrollTo(0, 0);
  const button = await modeButton();
  // An address that is passed on should lead the next person to the opening.
  if (button && location.hash === fragment) {
    history.replaceState(null, "", location.pathname + location.search);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  const focused = document.activeElement;
  if (focused === document.body || invitation?.contains(focused)) {
    button?.focus({ preventScroll: true });
  }
}

function pointToChoice() {
  invitation?.classList.add("pointing");
  invitation?.querySelector("button")?.focus();
}

/**
 * Until the choice is made, the board is there to be looked at.
 * @param {Event} event
 */
function keepFromBoard(event) {
  const { target } = event;
  const isOnBoard = target instanceof Element && target.closest(".board") !== null;
  const isLooseKey = event.type === "keydown" && target === document.body;
  if (!root.classList.contains("first-visit") || !(isOnBoard || isLooseKey)) return;
  event.stopPropagation();
  if (event.type === "click") pointToChoice();
}

function makeWayForGame() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (asked.has("mode") || asked.has("share")) root.classList.remove("first-visit");
}

invitation?.querySelector("svg")?.addEventListener("click", pointToChoice);
for (const button of invitation?.querySelectorAll("button") ?? []) {
  button.addEventListener("click", () => choose(button.value));
}
for (const type of ["pointerdown", "click", "focusin", "keydown"]) {
  addEventListener(type, keepFromBoard, true);
}
addEventListener("hashchange", makeWayForGame);
// The address may have changed while this script was on its way.
makeWayForGame();
