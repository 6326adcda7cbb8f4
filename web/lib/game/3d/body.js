// What a 3D body has for games.
import { CharacterBody } from '../character.js';

export class GameBody extends CharacterBody {}
