package match

import (
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/seating"
)

// View is the table as one viewer sees it. Lists are never null.
//
// A player sends these events. All but join are refused to a spectator.
//
//	join {position?}           take a seat that is Open; between games, move to one
//	add_bot {position?, bot?}  bot is "search" (the default) or "thumb"
//	remove_bot {position}      between games; it also frees the seat of a player who is Away
//	ready {ready?}             the game starts when four sit and every human is ready; false takes it back
//	rematch                    ready, once the game is complete
//	leave                      in mid-game a bot takes the seat
//	bid {amount}               6 to 14, or "pass"
//	declare_trump {suit}
//	select_hand {cards}        the Finnish rob
//	play_card {card}
//	hint                       on your turn; replies {"hint": Action, "text": "Bid 8"} and changes nothing
//
// With real cards there are only join, leave and these, which the dealer and the admin may send too.
//
//	contract {position, amount, suit}
//	all_passed                 under house rules
//	points {north_south?, east_west?}
//	end_hand                   the referee scores what it has seen
//	undo                       takes back the latest points or contract
//	set_dealer {position}
//	name_seats {north?, east?, south?, west?}
//	clear_pad                  wipes the score and the tally
type View struct {
	Rules pidro.Rules `json:"rules"`
	Cards string      `json:"cards"` // "shuffled" or "real"
	Hints bool        `json:"hints"`
	// Phase rests in dealer_selection (the seats are filling), bidding, declaring,
	// second_deal (the Finnish rob), playing, hand_complete and complete. The
	// other three pass within a step, and show in Events.
	Phase pidro.Phase `json:"phase"`
	// Position is the viewer's own seat, or null for a spectator.
	Position *pidro.Seat `json:"position"`
	// Players has all four positions. A free seat has an empty name.
	Players map[pidro.Seat]Player `json:"players"`
	// PlayedBy names who plays the hand on the table. Once it is over they stay,
	// whoever sits down. PlayedAs is the viewer's seat among them, or null.
	PlayedBy map[pidro.Seat]string `json:"played_by"`
	PlayedAs *pidro.Seat           `json:"played_as"`
	// TimedOut tells the viewer what was done for them, if the clock made their last move.
	TimedOut string `json:"timed_out,omitempty"`

	GameNumber    int         `json:"game_number"` // from 1, or 0 before the first
	HandNumber    int         `json:"hand_number"` // within the game, likewise
	CurrentDealer *pidro.Seat `json:"current_dealer"`
	CurrentTurn   *pidro.Seat `json:"current_turn"` // null when nobody can move
	LegalActions  []Action    `json:"legal_actions"`

	Bids       []Bid       `json:"bids"`
	HighestBid *Bid        `json:"highest_bid"`           // the standing bid, and then the contract
	BidderName string      `json:"bidder_name,omitempty"` // who made it
	Trump      *cards.Suit `json:"trump"`
	// CurrentTrick empties as soon as a trick is won. Show LastTrick until the next lead.
	CurrentTrick []Play      `json:"current_trick"`
	LastTrick    *Trick      `json:"last_trick"`
	Tricks       []Trick     `json:"tricks"` // this hand's finished tricks
	Points       pidro.Score `json:"points"` // taken in this hand

	Scores pidro.Score `json:"scores"`
	Goal   int         `json:"goal"`
	// Results is the game's score sheet, oldest first, cut to the latest 30 hands.
	// In hand_complete and complete the last one explains the hand on the table.
	Results []Result    `json:"results"`
	Winner  *pidro.Team `json:"winner"`
	// GamesWon is the tally of games, the one on the table included once it is won.
	GamesWon pidro.Score `json:"games_won"`

	// KeepsScore says that the viewer may write on the score pad. It and the next three are for real cards.
	KeepsScore bool `json:"keeps_score,omitempty"`
	// Undo says what that event would take back, and is empty if that is nothing.
	Undo string `json:"undo,omitempty"`
	// NextRules is those of the next hand, which differ from Rules if a new game brings a change.
	NextRules *pidro.Rules `json:"next_rules,omitempty"`
	// Referee is null unless all four seats have antennas.
	Referee *Referee `json:"referee"`

	// Tournament is the id of the one whose match this is. It and the next two are absent otherwise.
	Tournament string                `json:"tournament,omitempty"`
	Fixture    *FixtureView          `json:"fixture,omitempty"`
	TeamNames  map[pidro.Team]string `json:"team_names,omitempty"`

	// Events is the latest 16 things that happened, oldest first, and Message is
	// the text of the last.
	Events  []Event `json:"events"`
	Message string  `json:"message"`
}

// Referee is what the follower of real cards has to say, beside the tricks.
type Referee struct {
	Following bool   `json:"following"` // a contract is open, and cards are being read
	Flags     []Flag `json:"flags"`
}

// Flag is something that the referee doubts. Play goes on whether or not it is answered.
type Flag struct {
	ID       string      `json:"id"`
	Kind     string      `json:"kind"`
	Position *pidro.Seat `json:"position"` // whom it is about, if anyone
	Message  string      `json:"message"`
	Answers  []Answer    `json:"answers"`
}

// Answer is an event that settles a [Flag].
type Answer struct {
	Label   string `json:"label"`
	Event   string `json:"event"`
	Payload any    `json:"payload"`
}

// Player is one seat.
type Player struct {
	Name     string `json:"name"`
	PlayerID string `json:"player_id,omitempty"`
	Occupied bool   `json:"occupied"`
	IsBot    bool   `json:"is_bot"`
	Bot      string `json:"bot,omitempty"` // "search" or "thumb"
	Ready    bool   `json:"ready"`
	// Open says that the viewer may join this seat, once signed in.
	Open bool `json:"open"`
	// Away says that the player has dropped. In a game, a bot stands in until they return.
	Away bool `json:"away"`
	// Hand is empty unless the viewer may see it. It is sorted: trumps from the
	// highest, then suit by suit. During the rob the dealer's is the whole pool.
	Hand      []Card `json:"hand"`
	CardCount int    `json:"card_count"`
	Drew      *int   `json:"drew"`   // in the second deal, and null before it
	Killed    []Card `json:"killed"` // trumps beyond six, which everyone sees
	Cold      bool   `json:"cold"`
	Shown     []Card `json:"shown"` // what a cold seat had left
}

// Card is a card as a Pidro frame carries it. Rank is 2 to 14. Once trumps are
// named, the trumps are the cards of that suit and the other five of its colour.
type Card struct {
	Rank cards.Rank `json:"rank"`
	Suit cards.Suit `json:"suit"`
}

// Action is a legal move. Type is pass, bid, declare_trump, select_hand or play_card.
type Action struct {
	Type   string      `json:"type"`
	Amount int         `json:"amount,omitempty"`
	Suit   *cards.Suit `json:"suit,omitempty"`
	Card   *Card       `json:"card,omitempty"`
	// A select_hand keeps Count cards: all of Required, and the rest from Optional.
	// Cards is one good choice. Required and Optional are left out when empty.
	Count    int    `json:"count,omitempty"`
	Required []Card `json:"required,omitempty"`
	Optional []Card `json:"optional,omitempty"`
	Cards    []Card `json:"cards,omitempty"`
}

// Bid is one turn of the auction.
type Bid struct {
	Position pidro.Seat `json:"position"`
	Amount   any        `json:"amount"` // a number, or "pass"
}

// Play is a card in a trick.
type Play struct {
	Position pidro.Seat `json:"position"`
	Card     Card       `json:"card"`
}

// Trick is a finished trick.
type Trick struct {
	Number     int         `json:"number"` // from 1
	Plays      []Play      `json:"plays"`
	Winner     pidro.Seat  `json:"winner"`
	WinnerName string      `json:"winner_name"` // who played the winning card
	Points     pidro.Score `json:"points"`      // both teams may score, since the two scores for whoever played it
}

// Result explains how a hand was scored.
type Result struct {
	Hand       int         `json:"hand"`
	Bidder     *pidro.Seat `json:"bidder"` // null, like Trump, if all four passed
	BidderName string      `json:"bidder_name,omitempty"`
	Bid        int         `json:"bid"`
	Trump      *cards.Suit `json:"trump"`
	Made       bool        `json:"made"`
	Points     pidro.Score `json:"points"`         // taken in tricks
	Change     pidro.Score `json:"change"`         // added to the scores
	Scores     pidro.Score `json:"scores"`         // afterwards
	Goal       int         `json:"goal,omitempty"` // 0 is the usual one
	Text       string      `json:"text,omitempty"` // only in a view
}

// Event is something that happened in everyone's sight.
//
// Its types are joined, left, ready, unready, away, back, timed_out, thrown_in and
// ended, and in the order of a game: dealer_selected, dealt, bid, passed,
// passed_out, auction_won, trump_declared, discarded, drew, robbed, killed, played,
// cold, trick_won, scored, hand_complete and game_won. Real cards add contract and undone.
type Event struct {
	Seq int `json:"seq"` // rises by one, so a screen can tell which are new
	EventTag
	seating.Sentence // such as "North bid 8" or "East played A♠"
}

// EventTag says what an [Event] is about. Snapshots hold it too.
type EventTag struct {
	Type     string      `json:"type"`
	Phase    pidro.Phase `json:"phase"` // in which it happened
	Position *pidro.Seat `json:"position"`
	Name     string      `json:"name,omitempty"` // of whoever sat there then
}
