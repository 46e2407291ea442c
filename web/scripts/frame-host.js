// The frame's side of its talk with the page around it. web/public/embed.js is the other side.

const root = document.documentElement;
const LONGEST_SAVE = 256_000;
const MOST_SAVES = 64;
const SAVE_KEY = /^(?:game\/(?:classic|daily)|(?:game\/)?madrigal)\/embed\/(.+)\/[\w~-]{1,64}$/s;
const PATIENCE_MS = 8000;

/**
 * The host may be any site, so only what is not private goes to any origin.
 * @param {string} type
 * @param {unknown} detail
 */
export const tellHost = (type, detail, origin = "*") =>
  parent.postMessage({ madrigal: 1, type, detail }, origin);

/** Follows the element's theme, and takes its copy of `game`. @param {string} game */
export function greetElement(game) {
  return new Promise((resolve) => {
    // A copy that comes after the board has started is left alone until the next visit.
    let isWaiting = true;
    const goOn = () => {
      isWaiting = false;
      resolve(undefined);
    };
    setTimeout(goOn, PATIENCE_MS);
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || data?.madrigal !== 1) return;
      const { type, detail } = data;
      if (type === "theme" && ["light", "dark"].includes(detail)) root.dataset.theme = detail;
      if (type !== "saves" || !isWaiting || !Array.isArray(detail)) return;
      if (origin.startsWith("http") && origin !== location.origin) takeCopy(game, detail, origin);
      goOn();
    });
    tellHost("ready", game);
  });
}

/**
 * Offers the copy to the app, which reconciles it with the frame's own save.
 * @param {string} game
 * @param {{key?: unknown, text?: unknown}[]} saves
 * @param {string} origin
 */
function takeCopy(game, saves, origin) {
  /** @param {string} key */
  const isOwn = (key) => SAVE_KEY.exec(key)?.[1] === game;
  const texts = new Map();
  for (const save of saves.slice(0, MOST_SAVES)) {
    const { key, text } = save ?? {};
    if (typeof key !== "string" || typeof text !== "string" || text.length > LONGEST_SAVE) continue;
    if (isOwn(key) && /^[\w-]+$/.test(text) && refill(key, text)) texts.set(key, text);
  }
  const madrigalHostCopy = {
    /** @param {string} key */
    get: (key) => texts.get(key),
    /** @type {(key: string, text?: string) => void} */
    set(key, text) {
      if (!isOwn(key)) return;
      texts.set(key, text);
      tellHost("save", { key, text: text ?? null }, origin);
    },
  };
  Object.assign(window, { madrigalHostCopy });
}

/**
 * Puts back what the browser has erased. False if it was the reader who deleted it.
 * @param {string} key
 * @param {string} text
 */
function refill(key, text) {
  const prefix = `madrigal:${new URL("../", location.href).pathname}:`;
  try {
    if (localStorage.getItem(prefix + key) !== null) return true;
    if (localStorage.getItem(`${prefix}deleted/${key}`) === text) return false;
    localStorage.setItem(prefix + key, text);
  } catch {
    // With no storage of its own, the board plays from the copy.
  }
  return true;
}
