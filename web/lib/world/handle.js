// Lets an object with private fields work inside a Proxy, such as a framework's reactive state.

const SELF = Symbol();

/**
 * Call from the constructor.
 * @param {any} object
 */
export const keepSelf = (object) => void (object[SELF] = object);

/**
 * The object itself, given it or a Proxy of it. A descriptor is read, since a Proxy may wrap whatever is got from it.
 * @template T
 * @param {T} object
 * @returns {T}
 */
export const unwrap = (object) => Object.getOwnPropertyDescriptor(object, SELF)?.value ?? object;

/**
 * Gives a class's instances a kind of their own, which Vue then leaves unwrapped, so that they keep their identity.
 * @param {Function} Class
 * @param {string} value
 */
export const nameKind = ({ prototype }, value) => void Object.defineProperty(prototype, Symbol.toStringTag, { value });
