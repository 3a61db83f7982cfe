// One picture of a poker table, made from either kind of frame. The TV, the overlay and a replay
// draw the picture, so none of them asks which kind of table it shows.

import { bettingPicture } from "./betting.js";
import { livePicture } from "./live.js";

/** @import { Face, Place } from "../parts/card.js" */
/** @import { BettingView, Game, LiveView } from "./frames.js" */

/**
 * @typedef {object} Picture
 * @property {SeatPicture[]} seats
 * @property {Game} game of the cards that are on the felt
 * @property {Game | null} next the next hand's, if it differs
 * @property {import("./lights.js").BoardPicture[]} boards one or two
 * @property {string} activity what the dealer is doing between hands, or ""
 * @property {string} heading the line above the board
 * @property {"exact" | "dealing" | "doubtful"} certainty how far to trust the equity
 * @property {string} [caveat] the same in words, unless it is exact
 * @property {string[]} warnings
 * @property {Caption | null} caption
 * @property {string} [question] what the table has stopped to ask, which is also the heading
 * @property {string} [state] a pause, a time bank or a final hand, which is otherwise the heading
 * @property {{pot: number, pots: number[]}} [chips] `pots` is empty unless there are side pots
 * @property {{prompt: string, flag: string}} [awaits] what betting with real cards is waiting for
 * @property {import("./announcer.js").BotMove} [botMove]
 * @typedef {{label: string, text: string, cards?: Face[], warns?: boolean}} Caption
 */

/**
 * @typedef {object} SeatPicture
 * @property {number} seat
 * @property {string} name
 * @property {string} note the line under the name
 * @property {import("../parts/seat.js").Plate["standing"]} standing
 * @property {Place[]} cards
 * @property {number} places how many cards the game deals
 * @property {import("./lights.js").Lights} [lights]
 * @property {string} [lowName]
 * @property {import("./by-board.js").OnBoard[]} [byBoard]
 * @property {{name: string, hand_name: string, leading: boolean}} [player] unless out of the hand
 * @property {number | null} equity
 * @property {import("./split.js").Share[]} [split]
 * @property {Face[]} outs
 * @property {boolean} [open] nobody sits there
 * @property {string} [position] "button", "small", "big" or "straddle"
 * @property {SeatChips} [chips]
 */

/**
 * @typedef {object} SeatChips
 * @property {number} stack
 * @property {string} tag such as "Bot"
 * @property {string} handName which the stack has pushed out of the note
 * @property {import("./betting.js").Action} action
 * @property {"figure" | "tray" | ""} actionPlace where a TV has room for the action
 * @property {boolean} acting
 * @property {import("../parts/socket.js").Frame["clock"]} clock
 */

/** @param {LiveView | BettingView} view */
export function pictureOf(view) {
  return "pot" in view ? bettingPicture(view) : livePicture(view);
}
