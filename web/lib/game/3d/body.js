// Characters and tilemaps are 2D only, so a 3D body has nothing for them.

export class GameBody {}
