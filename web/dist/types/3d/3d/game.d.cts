export class GameBody {
}
