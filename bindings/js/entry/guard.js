// Checks every call before it enters the module. An exception that crosses WebAssembly frames
// neither gives their stack back nor unlocks the object, so none may start there.

import { plainCopy } from "./arguments.js";
import { causedBy, failure } from "./errors.js";

/**
 * @typedef {object} Handle An object of wasm-bindgen's.
 * @property {number} [__wbg_ptr] Its address.
 * @property {() => Handle} [__owner] The object itself, even if it is asked through a proxy.
 */
/** @typedef {Function} Class */

/** Guards one module's classes and functions, and loads it. */
export class Guard {
  /** @type {WebAssembly.Global | undefined} It is there once the module is loaded. */
  #stackPointer;
  /** @type {Class[]} */
  #classes;
  #bindings;

  /** @param {Record<string, any>} bindings All that wasm-bindgen wrote for the module. */
  constructor(bindings) {
    this.#bindings = bindings;
    this.#classes = Object.values(bindings).filter((value) => value.prototype?.free);
    for (const Class of this.#classes) this.#guardMembers(Class);
  }

  /** @param {unknown} [source] */
  init = async (source) => {
    try {
      this.#stackPointer = (await this.#bindings.default({ module_or_path: source })).stackPointer;
    } catch (cause) {
      throw causedBy("load-failed", "the WebAssembly module did not load", cause);
    }
  };

  /** @param {unknown} module */
  initSync = (module) => {
    try {
      this.#stackPointer = this.#bindings.initSync({ module }).stackPointer;
    } catch (cause) {
      throw causedBy("load-failed", "the WebAssembly module did not load", cause);
    }
  };

  /**
   * The class or the function, as the package exports it.
   * @template {Function} T
   * @param {T} bare
   * @returns {T}
   */
  exported(bare) {
    const guarded = new Proxy(bare, {
      apply: (_, self, given) => this.#call(bare, self, given),
      construct: (_, given, Subclass) => {
        const construct = (/** @type {unknown[]} */ ...copies) =>
          Reflect.construct(bare, copies, Subclass);
        return this.#call(construct, undefined, given, undefined, bare.length);
      },
    });
    bare.prototype.constructor = guarded;
    return guarded;
  }

  /** @param {Class} Class */
  #guardMembers(Class) {
    const { prototype } = Class;
    this.#guardProperties(Class);
    this.#guardProperties(prototype, Class);

    const freeOnce = prototype.free;
    /** @this {Handle} */
    prototype.free = function () {
      // The collector knows only the owner, and would free again what a proxy of it had freed.
      const owner = this?.__owner?.();
      if (owner?.__wbg_ptr !== 0) freeOnce.call(owner);
    };
    if (Symbol.dispose) prototype[Symbol.dispose] = prototype.free;

    // The address is hidden from copying, or a clone would use it after the original was freed.
    Object.defineProperty(prototype, "__wbg_ptr", {
      set(value) {
        Object.defineProperty(this, "__wbg_ptr", { value, writable: true });
        // A function, since the proxies of frameworks such as Vue wrap every object they give.
        Object.defineProperty(this, "__owner", { value: () => this });
      },
    });
  }

  /**
   * @param {object} owner
   * @param {Class} [Receiver] The class that `this` must have.
   */
  #guardProperties(owner, Receiver) {
    const guard = this;
    for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      const part = property.get ? "get" : "value";
      const bare = property[part];
      if (typeof bare !== "function" || name === "constructor" || name.startsWith("__")) continue;
      /** @this {Handle} */
      property[part] = function (/** @type {unknown[]} */ ...given) {
        return guard.#call(bare, this, given, Receiver);
      };
      Object.defineProperty(owner, name, property);
    }
  }

  /**
   * @param {Function} bare
   * @param {Handle | undefined} self
   * @param {unknown[]} given
   * @param {Class} [Receiver]
   * @param {number} count The number of parameters. Further arguments, as from `map`, are not read.
   */
  #call(bare, self, given, Receiver, count = bare.length) {
    const stackPointer = this.#stackPointer;
    if (!stackPointer) throw failure("not-initialised", "await init() before any other call");
    const copies = count === 0 ? [] : this.#copyArguments(given.slice(0, count));
    if (Receiver) addressOf(self, Receiver);

    const stackTop = stackPointer.value;
    try {
      return bare.apply(self, copies);
    } catch (error) {
      // Only what no check can foresee moves it, such as JavaScript's own stack running out.
      stackPointer.value = stackTop;
      throw withCode(error);
    }
  }

  /** @param {unknown[]} given */
  #copyArguments(given) {
    /** @type {{ standIn: Handle, original: Handle, Class: Class }[]} */
    const handles = [];
    // A bare object stands in for the caller's, whose methods may have been replaced.
    const replace = (/** @type {object} */ original) => {
      const Class = this.#classes.find((Class) => original instanceof Class);
      if (!Class) return undefined;
      const standIn = Object.create(Class.prototype);
      handles.push({ standIn, original, Class });
      return standIn;
    };

    const copies = given.map((value, index) => {
      try {
        return plainCopy(value, replace);
      } catch (cause) {
        throw causedBy("invalid-argument", `argument ${index + 1} cannot be read`, cause);
      }
    });
    // This comes last, because any getter may have freed them.
    for (const { standIn, original, Class } of handles) {
      standIn.__wbg_ptr = addressOf(original, Class);
    }
    return copies;
  }
}

/**
 * @param {Handle | undefined} handle
 * @param {Class} Class
 */
function addressOf(handle, Class) {
  const address = handle?.__owner?.().__wbg_ptr;
  if (!(handle instanceof Class) || address === undefined) {
    throw failure("invalid-argument", `expected a ${Class.name} that the engine made`);
  }
  if (address === 0) throw failure("freed", `this ${Class.name} has been freed`);
  return address;
}

/** @param {any} error */
function withCode(error) {
  if (typeof error?.code === "string") return error;
  // wasm-bindgen checks the class of an argument itself, before it enters the module.
  const expected = /^expected instance of (.*)/.exec(error?.message)?.[1];
  if (expected) return failure("invalid-argument", `expected a ${expected} of this entry`);
  return causedBy("internal", "the call was stopped", error);
}
