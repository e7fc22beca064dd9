// Copies arguments into plain data before the module sees them. A getter or a proxy may throw, or
// free the very object that is being called, and neither may happen while Rust is running.

/** The deepest that any call needs is a hole, in the holes of the shape of the settings. */
const MAX_DEPTH = 4;

/** Stands for an inherited field that cannot be copied. Only a call that needs it is refused. */
const UNREADABLE = Symbol("unreadable");

/**
 * @param {unknown} value
 * @param {(value: object) => object | undefined} replace Gives what stands for an engine's object.
 * @returns {unknown}
 */
export function plainCopy(value, replace, depth = 0) {
  if (typeof value === "function") throw new TypeError("it holds a function");
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw new TypeError("it is nested too deeply");

  // Each of these throws if the buffer is detached.
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value).slice();

  const copy = (/** @type {unknown} */ part) => plainCopy(part, replace, depth + 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return copyItems(/** @type {Iterable<unknown>} */ (value), copy);
  }
  return replace(value) ?? copyFields(value, copy, depth);
}

/**
 * @param {Iterable<unknown>} items
 * @param {(part: unknown) => unknown} copy
 */
function copyItems(items, copy) {
  const copies = [];
  for (const item of items) {
    // This also ends a sparse array of billions at its first gap.
    if (item === undefined) throw new TypeError(`item ${copies.length} is missing`);
    copies.push(copy(item));
  }
  return copies;
}

/**
 * @param {Record<string, any>} object
 * @param {(part: unknown) => unknown} copy
 * @param {number} depth
 */
function copyFields(object, copy, depth) {
  const fields = Object.create(null);
  for (const key of Object.keys(object)) fields[key] = copy(object[key]);

  // Inherited fields, such as a DOMPoint's, can be read, but do not count as misspelt keys.
  let parent = Object.getPrototypeOf(object);
  for (; parent && parent !== Object.prototype; parent = Object.getPrototypeOf(parent)) {
    for (const key of Object.getOwnPropertyNames(parent)) {
      if (key in fields || key === "__proto__") continue;
      try {
        const value = object[key];
        if (typeof value !== "function") Object.defineProperty(fields, key, { value: copy(value) });
      } catch (error) {
        // To go on at every depth would walk all that an endless getter leads to.
        if (depth > 0) throw error;
        Object.defineProperty(fields, key, { value: UNREADABLE });
      }
    }
  }
  return fields;
}
