// Keeps the second press of a double tap or click from whatever the first put in its place, and
// from Hint, whose question it would skip.

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const CONTROLS = 'button, a, summary, label, input, select, textarea, dialog, [role="grid"]';

/** @param {{ x: number, y: number }} point */
const controlAt = ({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS);

export function guardDoubleTaps() {
  /** @type {{ x: number, y: number, control: Element, lifted: number } | undefined} */
  let first;
  let isStray = false;
  let isMouse = false;

  /** @param {PointerEvent} press */
  function strays({ x, y, timeStamp }) {
    if (!first || timeStamp - first.lifted > WITHIN_MS) return false;
    if (Math.hypot(x - first.x, y - first.y) > WITHIN_PX) return false;
    const [before, now] = [first.control, controlAt(first)];
    if (now?.matches('[data-key="Hint"]')) return true;
    // A key that is drawn afresh is still the same key.
    const isRedrawn = !before.isConnected && now?.textContent === before.textContent;
    return now !== before && !isRedrawn;
  }

  /** @param {PointerEvent} press */
  function begin(press) {
    isMouse = press.pointerType === "mouse";
    isStray = press.isPrimary && strays(press);
    if (!isStray) remember(press);
  }

  /** @param {MouseEvent} press */
  function remember({ x, y }) {
    const control = controlAt({ x, y });
    first = control ? { x, y, control, lifted: -Infinity } : undefined;
  }

  /** A mouse counts its own clicks, but tells only `mousedown` and what follows it. */
  function trustMouse(/** @type {MouseEvent} */ press) {
    if (!isStray || !isMouse || press.detail >= 2) return;
    isStray = false;
    remember(press);
  }

  /** @param {PointerEvent} lift */
  function end({ timeStamp }) {
    if (first && !isStray) first.lifted = timeStamp;
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    // A click from a keyboard or a script has no count.
    const isOfPress = event.type.startsWith("pointer") ? !isMouse : event.detail > 0;
    if (!isStray || !isOfPress) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("mousedown", trustMouse, true);
  addEventListener("pointerup", end, true);
  for (const type of /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "click"])) {
    addEventListener(type, swallow, true);
  }
}
