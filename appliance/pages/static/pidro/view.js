// A Pidro table's view, and the facts that both the phone and the TV draw from it.

import { say } from "../parts/words.js";

/** @typedef {"north" | "east" | "south" | "west"} Position */
/** @typedef {"north_south" | "east_west"} Team */
/** @typedef {import("../parts/card.js").Suit} Suit */
/** @typedef {Record<Team, number>} Score */
/** @typedef {{rank: number, suit: Suit}} Card */
/** @typedef {{position: Position, amount: number | "pass"}} Bid */
/** @typedef {{position: Position, card: Card}} Play */
/** @typedef {{number: number, plays: Play[], winner: Position, winner_name: string, points: Score}} Trick */
/** @typedef {{seq: number, type: string, position: Position | null, name?: string, key: string, args?: object}} LogLine */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} occupied
 * @property {boolean} is_bot
 * @property {boolean} ready
 * @property {boolean} open the viewer may take this seat
 * @property {boolean} away in a game, a bot stands in
 * @property {Card[]} hand empty unless this viewer may see it
 * @property {number} card_count
 * @property {number | null} drew
 * @property {Card[]} killed
 * @property {boolean} cold
 * @property {Card[]} shown what a cold seat had left
 */

/**
 * @typedef {object} Action
 * @property {"pass" | "bid" | "declare_trump" | "select_hand" | "play_card"} type
 * @property {number} [amount]
 * @property {Suit} [suit]
 * @property {Card} [card]
 * @property {number} [count] how many cards a rob keeps
 * @property {Card[]} [required]
 * @property {Card[]} [optional]
 * @property {Card[]} [cards] one good rob
 */

/**
 * @typedef {object} Result
 * @property {number} hand
 * @property {Position | null} bidder null if all four passed
 * @property {string} [bidder_name]
 * @property {number} bid
 * @property {Suit | null} trump
 * @property {boolean} made
 * @property {Score} points
 * @property {Score} change
 * @property {Score} scores
 */

/**
 * Something that the referee of real cards doubts.
 * @typedef {object} Flag
 * @property {string} kind
 * @property {string} message
 * @property {{label: string, event: string, payload: object}[]} answers
 */

/**
 * @typedef {object} Table
 * @property {"shuffled" | "real"} cards
 * @property {boolean} hints
 * @property {number} game_number
 * @property {Score} games_won
 * @property {boolean} [keeps_score] the viewer may write on the score pad
 * @property {string} [undo] what it would take back
 * @property {"house" | "finnish"} [next_rules]
 * @property {{following: boolean, flags: Flag[]} | null} referee
 * @property {Partial<Record<Team, string>>} [team_names] a tournament's pairs
 * @property {string} [tournament] its id
 * @property {{round: number, table: number}} [fixture] which of its matches this is
 * @property {"house" | "finnish"} rules
 * @property {string} phase
 * @property {Position | null} position the viewer's own
 * @property {Record<Position, Player>} players
 * @property {Partial<Record<Position, string>>} played_by the names of those who play, or played, this hand
 * @property {Position | null} played_as the viewer's seat among them
 * @property {string} [timed_out] what the clock did for the viewer, if it made their last move
 * @property {number} hand_number
 * @property {Position | null} current_dealer
 * @property {Position | null} current_turn
 * @property {Action[]} legal_actions
 * @property {Bid[]} bids
 * @property {Bid | null} highest_bid
 * @property {string} [bidder_name]
 * @property {Suit | null} trump
 * @property {Play[]} current_trick
 * @property {Trick | null} last_trick
 * @property {Trick[]} tricks
 * @property {Score} points
 * @property {Score} scores
 * @property {number} goal
 * @property {Result[]} results
 * @property {Team | null} winner
 * @property {LogLine[]} events
 */

/** @typedef {Table & import("../parts/socket.js").Frame} View */

/** @type {Position[]} */
export const POSITIONS = ["north", "east", "south", "west"];
/** @type {Team[]} */
export const TEAMS = ["north_south", "east_west"];

/** @param {Position} position */
export function positionName(position) {
  return say(`pidro.seat.${position}`);
}

/** @param {Position} position */
export function initial(position) {
  return say("pidro_page.initials").charAt(POSITIONS.indexOf(position));
}

/**
 * @param {Position} position
 * @returns {Team}
 */
export function teamOf(position) {
  return position === "north" || position === "south" ? "north_south" : "east_west";
}

/** @param {Team} team */
export function partners(team) {
  return POSITIONS.filter((position) => teamOf(position) === team);
}

/**
 * Returns the teams with the viewer's own first.
 * @param {View} view
 */
export function teamsInOrder({ played_as }) {
  return played_as && teamOf(played_as) === "east_west" ? [...TEAMS].reverse() : TEAMS;
}

/**
 * @param {View} view
 * @param {Team} team
 */
export function teamName(view, team) {
  if (!view.played_as) return pairName(view, team);
  return say(teamOf(view.played_as) === team ? "pidro_page.us" : "pidro_page.them");
}

/**
 * Returns a pair's name in its tournament, or with real cards its players' names, or else its seats.
 * @param {View} view
 * @param {Team} team
 */
export function pairName({ team_names, cards, players }, team) {
  const [first, second] = partners(team).map((position) => players[position].name);
  const named = cards === "real" && first && second && say("pad_page.pair", { first, second });
  return team_names?.[team] || named || say(`pidro_page.team.${team}`);
}

/**
 * Says whether the table knows the cards that are played, which a mere score pad does not.
 * @param {View} view
 */
export function seesTricks({ cards, referee, tricks, current_trick }) {
  return cards !== "real" || !!referee || tricks.length + current_trick.length > 0;
}

/**
 * @param {View} view
 * @param {Position} position
 */
export function nameAt(view, position) {
  return view.players[position].name || positionName(position);
}

/**
 * Returns the line under a team's score: its points in this hand, or the score that wins.
 * @param {View} view
 * @param {Team} team
 */
export function progressOf(view, team) {
  const counting = view.phase === "playing" && seesTricks(view);
  const args = { points: view.points[team], goal: view.goal };
  return say(counting ? "pidro_page.took" : "pidro_page.goal", args);
}

/** @param {View} view */
export function isSeating(view) {
  return view.phase === "dealer_selection";
}

/** @param {View} view */
export function isScored(view) {
  return view.phase === "hand_complete" || view.phase === "complete";
}

/** @param {View} view */
export function isBetweenGames(view) {
  return isSeating(view) || view.phase === "complete";
}

/**
 * Says in a few words what matters most about a seat just now.
 * @param {View} view
 * @param {Position} position
 */
export function noteOn(view, position) {
  const { occupied, ready, is_bot, away, cold, drew, card_count } = view.players[position];
  if (view.cards === "real") {
    if (cold && view.phase === "playing") return say("pidro_page.cold");
    return view.players[position].name ? positionName(position) : "";
  }
  if (!occupied) return say("pidro_page.free");
  if (isBetweenGames(view)) {
    if (is_bot || away) return say(is_bot ? "pidro_page.bot" : "pidro_page.away");
    return say(ready ? "pidro_page.ready" : "pidro_page.not_ready");
  }
  if (away) return say(cold ? "pidro_page.away_cold" : "pidro_page.stand_in");
  if (cold) return say("pidro_page.cold");
  if (drew !== null && view.tricks.length === 0) return say("pidro_page.drew", { count: drew });
  return say("pidro_page.cards", { count: card_count });
}

/**
 * Returns the marks that stay on a seat for the whole hand.
 * @param {View} view
 * @param {Position} position
 */
export function badgesOn(view, position) {
  const real = view.cards === "real";
  if (isBetweenGames(view) && !real) return [];
  // With real cards the dealer's mark moves on as soon as a hand is scored.
  const bid =
    (real ? !isScored(view) : view.phase !== "bidding") && view.highest_bid?.position === position;
  return [
    view.current_dealer === position ? say("pidro_page.dealer") : "",
    bid ? say("pidro_page.bid_of", { amount: view.highest_bid?.amount }) : "",
  ].filter(Boolean);
}
