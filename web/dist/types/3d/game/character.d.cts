export function ask(body: any, action: (...numbers: number[]) => number, ...numbers: number[]): number | undefined;
export class CharacterBody {
    /** @returns {Body | null} what a character stood on at the end of the last step, which may be a soft body */
    get ground(): Body | null;
    get grounded(): boolean;
    /** @returns {import('#dim/geometry/types.js').Vector} against the gravity at this body: the way to jump */
    get up(): import("../geometry/3d/types.cjs").Vector;
    /** Whether the last step left a character no room between solid bodies. */
    get crushed(): boolean;
    /** Lets a character fall through the one-way platform that it stands on. Gives whether it stands on one. */
    dropThrough(): boolean;
}
export type Body = import("../world/body.cjs").Body;
