// The errors that JavaScript raises itself. `src/errors.rs` makes the engine's own.

/** @import { ErrorCode } from "./engine.js" */

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function failure(code, message, options) {
  const Kind = code === "invalid-argument" ? TypeError : Error;
  return Object.assign(new Kind(message, options), { code });
}

/**
 * An error with a code, for whatever was thrown.
 * @param {ErrorCode} code
 * @param {string} context
 * @param {unknown} cause
 */
export function causedBy(code, context, cause) {
  const message = cause instanceof Error ? `${context}: ${cause.message}` : context;
  return failure(code, message, { cause });
}
