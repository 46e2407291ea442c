// Defines <madrigal-board>, which wraps /embed/ in a frame as tall as its content.
// Attributes: mode, theme, game, puzzle, share, daily, figure, inputs. Events: change, solved.
(() => {
  if (customElements.get("madrigal-board")) return;

  const script =
    document.currentScript ?? document.querySelector('script[type="module"][src$="embed.js"]');
  const site = new URL("./", script instanceof HTMLScriptElement ? script.src : location.href);
  const ATTRIBUTES = ["mode", "theme", "game", "puzzle", "share", "daily", "figure"];
  const TALLEST = 20_000;
  const LONGEST_SAVE = 256_000;
  const MOST_SAVES = 64;
  const SAVE_KEY = /^(?:game\/(?:classic|daily)|(?:game\/)?madrigal)\/embed\/(.+)\/[\w~-]{1,64}$/s;
  /** What this script's keys in the post's storage begin with. */
  const PREFIX = `madrigal-board:${site}:`;

  // The post places the element as it does a paragraph, and cannot reach what is inside. Like a
  // paragraph's text, the frame asks for all the width there is, and can do with less.
  const STYLES = `
    :host { display: block; margin-block: 1em; height: auto !important; max-height: none !important; }
    :host([hidden]) { display: none !important; }
    iframe { display: block; width: 100vw; max-width: 100%; height: 640px; border: 0; border-radius: 8px; }
    a { font: 16px/2 system-ui, sans-serif; }`;

  /** For each message, whether its detail has the right shape. */
  const SHAPES = new Map(
    Object.entries(
      /** @type {Record<string, (detail: Record<string, unknown> | undefined) => boolean>} */ ({
        height: (detail) => typeof detail === "number" && detail > 0 && detail <= TALLEST,
        change: (detail) => typeof detail?.grid === "string" && /^[1-9.]{1,196}$/.test(detail.grid),
        solved: (detail) => Number.isInteger(detail?.seconds),
        ready: (detail) => typeof detail === "string",
        save: (detail) =>
          typeof detail?.key === "string" && (detail.text === null || isSaveText(detail.text)),
      }),
    ),
  );

  class MadrigalBoard extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, "inputs"];

    #frame = document.createElement("iframe");
    /** Shown until the frame speaks, since a host's security policy may never let it load. */
    #link = document.createElement("a");
    #defaultGame = "";
    #game = "";
    /** Where the frame's height is noted, so that a reload leaves the post as long as it was. */
    #heightKey = "";
    #hasSpoken = false;
    #stopWatching = () => {};

    constructor() {
      super();
      Object.assign(this.#frame, { loading: "lazy", allow: "clipboard-write" });
      Object.assign(this.#link, { href: site.href, textContent: "Play this on Madrigal" });
      const sheet = document.createElement("style");
      sheet.textContent = STYLES;
      this.attachShadow({ mode: "open" }).append(sheet, this.#frame, this.#link);
    }

    connectedCallback() {
      const place = [...document.querySelectorAll("madrigal-board")].indexOf(this) + 1;
      this.#defaultGame = `${location.host}${location.pathname}${postQuery()}#${place}`;
      this.#hasSpoken = false;
      addEventListener("message", this);
      this.#stopWatching = watchLook(this, () => this.#sendTheme());
      this.#point();
    }

    disconnectedCallback() {
      removeEventListener("message", this);
      this.#stopWatching();
    }

    attributeChangedCallback() {
      if (this.#defaultGame) this.#point();
    }

    #point() {
      const parameters = new URLSearchParams({ game: this.#defaultGame, element: "1" });
      // A day's puzzle is the same on every page of a blog, and so is the reader's game.
      if (this.hasAttribute("daily")) {
        parameters.set("game", "daily");
        parameters.set("daily", "easy");
      }
      for (const name of ATTRIBUTES) {
        const value = this.getAttribute(name);
        if (value) parameters.set(name, value);
      }
      this.#game = parameters.get("game") ?? "";
      this.#heightKey = `${PREFIX}height/${parameters}`;
      const height = Number(attempt(() => sessionStorage.getItem(this.#heightKey)));
      if (height && !this.#hasSpoken) this.#fit(height);
      if (parameters.get("theme") === "page") parameters.set("theme", lookAround(this));
      const figure = parameters.get("figure");
      this.#frame.title = figure ? `Madrigal figure: ${figure}` : "Madrigal puzzle board";
      const inputs = (figure && this.getAttribute("inputs")?.split("&")) || [];
      const pairs = [String(parameters).replaceAll("+", "%20"), ...inputs.filter(isInput)];
      this.#frame.src = `${site}embed/#${pairs.join("&")}`;
    }

    /** @param {MessageEvent} message */
    handleEvent({ source, origin, data }) {
      if (source !== this.#frame.contentWindow || origin !== site.origin) return;
      if (data?.madrigal !== 1 || !SHAPES.get(data.type)?.(data.detail)) return;
      const { type, detail } = data;
      this.#hasSpoken = true;
      this.#link.remove();
      if (type === "height") {
        this.#fit(detail);
        attempt(() => sessionStorage.setItem(this.#heightKey, detail));
      } else if (type === "ready") {
        this.#sendTheme();
        this.#send("saves", (detail === this.#game && attempt(() => savesOf(detail))) || []);
      } else if (type === "save") {
        attempt(() => keep(this.#game, detail));
      } else {
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
      }
    }

    /** @param {number} height */
    #fit(height) {
      this.#link.remove();
      this.#frame.style.height = `${height}px`;
    }

    /** A message, since each new address of a frame is a step in the post's history. */
    #sendTheme() {
      if (this.#hasSpoken && this.getAttribute("theme") === "page") {
        this.#send("theme", lookAround(this));
      }
    }

    /**
     * @param {string} type
     * @param {unknown} detail
     */
    #send(type, detail) {
      this.#frame.contentWindow?.postMessage({ madrigal: 1, type, detail }, site.origin);
    }
  }

  /**
   * The post's storage may be blocked or full. The frame still has its own.
   * @template T
   * @param {() => T} useStorage
   */
  function attempt(useStorage) {
    try {
      return useStorage();
    } catch {
      return undefined;
    }
  }

  /** @param {unknown} text */
  function isSaveText(text) {
    return typeof text === "string" && text.length <= LONGEST_SAVE && /^[\w-]+$/.test(text);
  }

  /** The game that a key of the frame's storage belongs to. @param {string} key */
  function gameOf(key) {
    return SAVE_KEY.exec(key)?.[1];
  }

  /** @param {string} game */
  function keysOf(game) {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length)).filter((key) => gameOf(key) === game);
  }

  /** @param {string} game */
  function savesOf(game) {
    const saves = keysOf(game).map((key) => ({ key, text: localStorage.getItem(PREFIX + key) }));
    return saves.filter(({ text }) => isSaveText(text));
  }

  /**
   * Keeps a copy in the post's storage, since a browser may erase the frame's when it closes.
   * @param {string} game
   * @param {{key: string, text: string | null}} save
   */
  function keep(game, { key, text }) {
    if (gameOf(key) !== game) return;
    if (text === null) localStorage.removeItem(PREFIX + key);
    else if (PREFIX + key in localStorage || makeRoom(game))
      localStorage.setItem(PREFIX + key, text);
  }

  /**
   * Whether there is room for one more save. Each day brings a new daily game, so the earliest of
   * those gives way. Their keys end in their dates.
   * @param {string} game
   */
  function makeRoom(game) {
    const keys = keysOf(game);
    if (keys.length < MOST_SAVES) return true;
    const [earliest] = keys.filter((key) => key.startsWith("game/daily/")).sort();
    if (earliest) localStorage.removeItem(PREFIX + earliest);
    return Boolean(earliest);
  }

  /**
   * What an element stands in, from the inside out, through any shadow trees.
   * @param {Element} element
   * @returns {Element[]}
   */
  function ancestors(element) {
    const parent = element.parentNode;
    const next = parent instanceof ShadowRoot ? parent.host : element.parentElement;
    return next ? [next, ...ancestors(next)] : [];
  }

  /** Red, green, blue and opacity, each to 255, in whatever notation. @param {string} colour */
  function channels(colour) {
    if (colour.startsWith("rgb")) {
      const [red, green, blue, opacity = 1] = (colour.match(/[\d.]+/g) ?? []).map(Number);
      return [red, green, blue, opacity * 255];
    }
    const pen = document.createElement("canvas").getContext("2d");
    if (!pen) return [0, 0, 0, 0];
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  }

  /** The post's look: by the colour behind the element, or else by its text. @param {Element} element */
  function lookAround(element) {
    /** @param {number[]} colour */
    const isLight = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue > 128;
    for (const ancestor of ancestors(element)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(ancestor);
      if (backgroundImage !== "none") break;
      const colour = channels(backgroundColor);
      if (colour[3] > 128) return isLight(colour) ? "light" : "dark";
    }
    return isLight(channels(getComputedStyle(element).color)) ? "dark" : "light";
  }

  /**
   * Calls `changed` after anything that a post switches its look with. Returns a way to stop.
   * @param {Element} element
   * @param {() => void} changed
   */
  function watchLook(element, changed) {
    const observer = new MutationObserver(changed);
    for (const ancestor of ancestors(element)) observer.observe(ancestor, { attributes: true });
    observer.observe(document.head, { attributes: true, childList: true, subtree: true });
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, options);
    for (const type of ["change", "load", "transitionend"]) {
      document.addEventListener(type, changed, options);
    }
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }

  /** @param {string} pair */
  function isInput(pair) {
    const [name] = new URLSearchParams(pair).keys();
    return Boolean(name) && !["figure", "game", "theme"].includes(name);
  }

  /** WordPress names a post by `?p=`. The rest of a query is tracking, and names no new page. */
  function postQuery() {
    const query = new URLSearchParams(location.search);
    const post = query.get("p") ?? query.get("page_id");
    return post ? `?p=${post}` : "";
  }

  customElements.define("madrigal-board", MadrigalBoard);
})();
