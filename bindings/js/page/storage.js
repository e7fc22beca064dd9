// The browser's storage, which may be blocked, full, or shared with other pages.

const HELD_KEY = "minesweeper:held";

/**
 * Even naming a blocked storage throws.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * There are no fields if the text is not ours.
 * @type {(text: string | null | undefined) => Record<string, unknown>}
 */
const fieldsOf = (text) => ({ ...attempt(() => JSON.parse(text ?? "{}")) });

/** What outlives a reload, but not the tab. */
export const thisTab = {
  /** @param {string} key */
  read: (key) => fieldsOf(attempt(() => sessionStorage.getItem(key))),

  /** @type {(key: string, value: object) => void} */
  write(key, value) {
    // If the value is refused, a reload must not find an older one in its place.
    attempt(() => sessionStorage.removeItem(key));
    attempt(() => sessionStorage.setItem(key, JSON.stringify(value)));
  },
};

/** What `localStorage` refused. In this tab, it stands in front of any older value there. */
const held = new Map(Object.entries(thisTab.read(HELD_KEY)));
const keepHeld = () => thisTab.write(HELD_KEY, Object.fromEntries(held));

/** What outlives the tab, if the browser lets it. */
export const lasting = {
  heldKeys: () => [...held.keys()],
  keys: () => [...new Set([...held.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])])],

  /** @param {string} key */
  isHeld: (key) => held.has(key),

  /** @type {(key: string) => string | null | undefined} */
  text: (key) => (held.has(key) ? `${held.get(key)}` : attempt(() => localStorage.getItem(key))),

  /** @type {(key: string) => Record<string, unknown>} */
  read: (key) => fieldsOf(lasting.text(key)),

  /**
   * Tells whether the browser took it.
   * @type {(key: string, value: object) => boolean}
   */
  offer(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      return false;
    }
    if (held.delete(key)) keepHeld();
    return true;
  },

  /** @type {(key: string, value: object) => void} */
  hold(key, value) {
    held.set(key, JSON.stringify(value));
    keepHeld();
  },

  /** @type {(key: string, value: object) => void} */
  write(key, value) {
    if (!lasting.offer(key, value)) lasting.hold(key, value);
  },

  /** @param {string} key */
  remove(key) {
    attempt(() => localStorage.removeItem(key));
    if (held.delete(key)) keepHeld();
  },
};
