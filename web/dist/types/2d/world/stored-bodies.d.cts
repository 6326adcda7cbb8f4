/**
 * A copy whose 32-bit floats have no more digits than it takes to read them back.
 * @param {any} value
 * @returns {any}
 */
export function short(value: any): any;
/**
 * The options that would make a body again, but for its data. It may have been removed.
 * @param {Record<string | symbol, any>} body
 * @param {Fields} [json] the fields to add them to
 */
export function bodyToJSON(body: Record<string | symbol, any>, json?: Fields): Fields;
export type Fields = Record<string, any>;
