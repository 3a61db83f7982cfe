// The frames of the two kinds of poker table, as view.go defines them in engine/poker/live and in
// engine/poker/table.

/** @import { Face } from "../parts/card.js" */
/** @import { Frame } from "../parts/socket.js" */

export const BOARD_CARDS = 5;

/**
 * @typedef {object} Game
 * @property {string} variant such as "omaha_hi_lo"
 * @property {"no_limit" | "pot_limit" | "fixed_limit"} limit
 * @property {string} game_name such as "Pot-limit Omaha"
 * @property {number} hole_cards
 * @property {Bomb | null} [bomb_pot]
 * @typedef {{ante?: number, boards: number}} Bomb
 */

/**
 * @typedef {object} Boards
 * @property {Face[]} board the first of `boards`
 * @property {Face[][]} boards one or two. A second run repeats the cards that it shares with the first.
 */

/**
 * What hole cards make with one board.
 * @typedef {object} Made
 * @property {string} hand_name
 * @property {string} [low_name]
 * @property {Face[]} [playing_cards] the two hole cards of an Omaha hand, from the flop on
 * @property {Face[]} [playing_low_cards]
 * @property {Face[]} winning_cards
 * @property {Face[]} [winning_low_cards]
 */

/**
 * @typedef {object} Chance
 * @property {number | null} equity
 * @property {boolean} leading
 * @property {Face[]} outs
 * @property {number} [high] in hi-lo, the share of that half
 * @property {number} [low]
 * @property {number} [scoop]
 * @property {Chance[]} [equity_by_board] with two boards, when the whole has no outs and no scoop
 */

/**
 * A player's cards, and what they make on the first board. While they are hidden, only the seat and
 * the name are filled.
 * @typedef {Made & {seat: number, name: string, hand: Face[], on_second_board?: Made}} Holding
 * @typedef {Holding & Chance} Player
 * @typedef {Holding & {won: number, net: number, folded: boolean}} Finisher
 */

/**
 * What a seat's antenna has read.
 * @typedef {object} Read
 * @property {number} seat
 * @property {string} name
 * @property {"empty" | "dealing" | "in" | "folded"} status
 * @property {number} cards_read
 * @property {boolean} [antenna]
 * @property {boolean} [dealt_in]
 * @property {Answer[]} [answers] the dealer's ways on, if the betting waits for this seat
 */

/**
 * What a dealer is told about the reads.
 * @typedef {object} Dealing
 * @property {Doubt[]} doubts
 * @property {string} undo what that event would do, or "" if it would be refused
 * @property {string} redo
 * @property {boolean} admin_looked
 * @typedef {{kind: string, seats: number[], message: string, answers: Answer[]}} Doubt
 * @typedef {{label: string, event: string, payload: {seat: number}}} Answer
 */

/**
 * @typedef {object} Table
 * @property {string | null} game_id
 * @property {"idle" | "preflop" | "flop" | "turn" | "river"} street
 * @property {Game | null} next_hand if it differs from this one
 * @property {Game[]} [game_choices] for those who may pick the next hand's game
 * @property {number} [most_boards] how many a bomb pot may have
 * @property {Tournament} [tournament] the one that the table belongs to
 * @typedef {Frame & Game & Boards & Table} AnyTable
 */

/**
 * @typedef {{small_blind: number, big_blind: number, ante: number, big_blind_ante: number}} Stakes
 * @typedef {Stakes & {id: string, name: string, table: number, level: number}} Tournament its stakes
 *   are the next hand's
 */

/**
 * @typedef {object} LiveTable
 * @property {"idle" | "shuffling" | "dealing" | "playing" | "gathering"} phase
 * @property {Player[]} players the complete hands that are still in
 * @property {Read[]} seats
 * @property {boolean} tabled
 * @property {boolean} equity_incomplete
 * @property {string} look how someone came to learn of a hidden card
 * @property {boolean} [may_run_twice]
 * @property {boolean} [run_twice] the rest of the board is being dealt twice
 * @property {(Game & Boards & {players: Player[], summary: string, misdeal: boolean}) | null} last_result
 * @typedef {AnyTable & Dealing & LiveTable} LiveView
 */

/**
 * @typedef {object} Seated
 * @property {string} player_id
 * @property {boolean} is_bot
 * @property {boolean} [is_guest] has no phone, so the dealer acts for them
 * @property {number} stack
 * @property {boolean} leave_after_hand
 * @property {boolean} sitting_out
 * @property {number} [move_to] the seat that they go to after this hand
 * @property {boolean} [check_stack] since a hand was not entered to its end
 * @property {boolean} [waits_for_blind] is not dealt in until the big blind reaches them
 * @property {"waiting" | "sitting_out" | "in" | "all_in" | "folded" | "mucked"} status
 * @property {"small" | "big" | "straddle" | ""} blind
 * @property {boolean} [straddles] whenever they are next after the big blind
 * @property {number} bet
 * @property {"check" | "call" | "bet" | "raise" | "fold" | ""} last_action
 * @property {number} won
 * @typedef {Player & Seated} Seat
 */

/**
 * @typedef {Game & Boards & Outcome} Result
 * @typedef {object} Outcome
 * @property {string} game_id
 * @property {number} hand_number
 * @property {string} summary
 * @property {boolean} voided
 * @property {Finisher[]} players
 * @property {Amendment[]} [amendments]
 * @typedef {{from: string, to: string, amount: number, reason: string}} Amendment
 */

/**
 * What a betting table adds when it is dealt by hand.
 * @typedef {object} Felt
 * @property {string} awaits what the table is waiting for, such as "deal"
 * @property {string} prompt
 * @property {Read[]} reads
 * @property {number} held_back
 * @property {boolean} [second_board] the card that is awaited, held back or missing is that board's
 * @property {boolean} next_deal
 * @property {boolean} shuffling
 * @property {{seat: number, name: string, legal_actions: Legal[]} | null} guest_turn
 * @typedef {{type: string, amount?: number, min?: number, max?: number}} Legal
 */

/**
 * @typedef {object} You
 * @property {number | null} seat
 * @property {boolean} waiting for a bot's seat
 * @property {number} [asked] the buy-in or top-up that waits for the host
 * @property {number} top_up what is added after this hand
 * @property {number} [max_top_up]
 * @property {boolean} can_show
 */

/**
 * @typedef {object} BettingTable
 * @property {number} max_seats
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} ante
 * @property {number} big_blind_ante
 * @property {boolean} straddle whether the table allows it
 * @property {boolean} run_it_twice likewise
 * @property {number[]} [run_it_asked] the seats that have yet to answer
 * @property {{min: number, max: number, suggested: number}} buy_in
 * @property {"waiting" | "dealing" | "betting" | "board" | "runout" | "showdown" | "result"} phase
 * @property {"ledger" | "physical" | "tournament"} chips
 * @property {boolean} paused
 * @property {boolean} [cashing_out] everyone is cashed out after this hand
 * @property {boolean} [on_time_bank] the clock is the time bank of `to_act`
 * @property {number} hand_number
 * @property {number | null} button
 * @property {number} pot
 * @property {{amount: number, seats: number[]}[]} pots
 * @property {number | null} to_act
 * @property {Seat[]} seats
 * @property {string[]} waiting
 * @property {string} [idle_reason] why no hand can be dealt
 * @property {number | null} open_seat the seat that a join would get
 * @property {Legal[]} legal_actions
 * @property {You | null} you
 * @property {Result | null} last_result
 * @property {({id: number, seat: number, text: string} & import("../parts/words.js").Message)[]} log
 * @property {BuyInRequest[]} [buy_in_requests]
 * @property {{text: string, actions: number}} [undo_move] what that event would take back
 * @property {Felt & Dealing} [felt]
 * @typedef {{player_id: string, name: string, amount: number}} BuyInRequest
 * @typedef {AnyTable & BettingTable} BettingView
 */

/**
 * Returns what a player makes on each board.
 * @param {Holding} player
 * @returns {Made[]}
 */
export function madeBy(player) {
  return player.on_second_board ? [player, player.on_second_board] : [player];
}

/**
 * Returns the cards to light at a showdown, for the high and the low on every board.
 * @param {Holding[]} players
 */
export function winningCards(players) {
  return players
    .flatMap(madeBy)
    .flatMap((m) => [...m.winning_cards, ...(m.winning_low_cards ?? [])]);
}

/**
 * @param {number} count
 * @returns {"back"[]}
 */
export function faceDown(count) {
  return Array(count).fill("back");
}

/**
 * Isolates each name, so that a right-to-left one does not reorder its neighbours.
 * @param {{name: string}[]} players
 */
export function namesOf(players) {
  return players.map(({ name }) => `\u2068${name}\u2069`);
}
