// The browser's storage, which may be blocked, full, or shared with other pages.

class Store {
  /**
   * What the browser refused lasts until the tab is closed.
   * @type {Map<string, string>}
   */
  refused = new Map();

  /** @param {() => Storage} storage Even naming a blocked storage throws. */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  attempt(use) {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }

  keys() {
    return [...new Set([...this.refused.keys(), ...(this.attempt(Object.keys) ?? [])])];
  }

  /** @param {string} key */
  text(key) {
    return this.refused.get(key) ?? this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /**
   * @param {string} key
   * @returns {Record<string, unknown>} No fields, if the value is not ours.
   */
  read(key) {
    try {
      return { ...JSON.parse(this.text(key) ?? "{}") };
    } catch {
      return {};
    }
  }

  /**
   * @param {string} key
   * @param {object} value
   * @returns {boolean} Whether the browser took it.
   */
  write(key, value) {
    const text = JSON.stringify(value);
    try {
      this.storage().setItem(key, text);
      this.refused.delete(key);
      return true;
    } catch {
      this.refused.set(key, text);
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.refused.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }
}

export const lasting = new Store(() => localStorage);
export const thisTab = new Store(() => sessionStorage);
