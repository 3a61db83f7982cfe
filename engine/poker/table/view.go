package table

import (
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
	"cardroom/engine/seating"
)

// The events that a player may send. Each is answered with {} unless it says otherwise.
const (
	// {buy_in, seat?} answers {seat}, or {waiting: true} while a bot makes room.
	eventJoin = "join"
	// Cashes out, or gives up waiting. It folds a hand that could still be bet.
	eventLeave = "leave"
	// Keeps the seat but skips the hands after this one.
	eventSitOut = "sit_out"
	eventSitIn  = "sit_in"
	// {amount} adds to the stack: at once between hands, or else after this one.
	eventTopUp = "top_up"
	// Takes back a buy-in or a top-up that waits for the host, and keeps any seat.
	eventWithdrawBuyIn = "withdraw_buy_in"
	// Turns the player's cards face up after they have won unseen.
	eventShow  = "show"
	eventCheck = "check"
	eventCall  = "call"
	eventFold  = "fold"
	// {to} is the street's total, and also makes an opening bet.
	eventRaise = "raise"
	// {on} has the player straddle whenever they are next after the big blind.
	eventStraddle = "straddle"
	// {times} is 1 or 2, and answers the question whether to run an all-in twice.
	eventRunIt = "run_it"
)

// The host's controls, which the dealer and the admin have at every betting table. One
// that is about a seat may add {player_id}, and is then refused if someone else sits there.
const (
	// Stop and restart every clock, move and card. Each may be sent twice.
	eventPause  = "pause"
	eventResume = "resume"
	// {seat} is cashed out, as if they had left.
	eventRemovePlayer = "remove_player"
	// {seat, to} moves someone to a free seat, between hands.
	eventMovePlayer = "move_player"
	// Everyone is cashed out once the hand in play is over. It ends a pause.
	eventCashOutAll = "cash_out_all"
	// {player_id} answers one of the view's buy_in_requests.
	eventApproveBuyIn = "approve_buy_in"
	eventDeclineBuyIn = "decline_buy_in"
)

// The operator's controls, at a table with physical chips. There the dealer and the admin
// may seat any member with seat_player, and send the players' events for anyone.
const (
	// {seat} has the button in the next hand.
	eventSetButton = "set_button"
	// {seat, stack} says how many chips a seat has behind. With {buy_in: true} the difference is booked.
	eventSetStack = "set_stack"
	// Takes back the last move, even after the showdown, and is answered with a {message}.
	// With the view's {actions}, it is refused once the hand has changed.
	eventUndoMove = "undo_move"
)

// eventBombPot is {ante, boards?} or {cancel: true}, from the dealer or the admin. Like
// [poker.EventSetVariant] it is for the next hand, and is answered with a {message}.
const eventBombPot = "bomb_pot"

// The events of the dealer and the admin, at a table that is dealt by hand.
//
// They may also send these of the players' events, with {seat} in the payload:
//   - check, call, raise, straddle, run_it, top_up and leave, for a guest (a player with no phone);
//   - sit_out and sit_in, for any human;
//   - fold, for anyone. Out of turn it waits for the turn, as the muck does.
//
// And they correct the reads as at a live table: set_card, remove_card, reread,
// confirm, undo and redo (see package felt). None of those takes back a move, but
// unfold {seat} takes the betting back to a fold of this round.
//
// [dealing.EventSeatPlayer] is answered as join is.
const (
	// {seat} has its cards although they were not read, so betting need not wait.
	eventDealIn = "deal_in"
	// {seat} was passed over, and is left out of the hand that is being dealt.
	eventDealOut = "deal_out"
	// Returns every bet. The same player keeps the button.
	eventMisdeal = "misdeal"
	// {seat} gives up its hand once the betting is over. Its cards need not be known.
	eventMuck = "muck"
	// Forgets the cards on the table. It is refused once the betting has opened. Without
	// {clear: true}, it leaves alone the first cards of a deal that has just begun.
	eventNextHand = "next_hand"
	// {from, to, amount, reason} puts the last payout right, between the players who
	// had those seats, before the next betting opens. Everyone sees it as an [Amendment].
	// With {game_id, amendments} it is refused unless the last hand is that one, and
	// has that many amendments.
	eventMoveChips = "move_chips"
)

// View is a table as one viewer may see it. No list is nil. The frame's clock,
// when it has one, is the turn of ToAct.
type View struct {
	// The game of the hand whose cards are out, or else of the next.
	poker.GameView
	Bomb *Bomb `json:"bomb_pot"` // likewise
	// Next is the next hand, if it differs from that.
	Next *NextView `json:"next_hand"`
	// Choices holds the games that the viewer may pick for the next hand, and is otherwise empty.
	Choices []poker.GameView `json:"game_choices,omitempty"`
	// MostBoards is how many boards a bomb pot may have.
	MostBoards int `json:"most_boards"`
	// MayStraddle and MayRunTwice say whether the table allows those.
	MayStraddle bool `json:"straddle"`
	MayRunTwice bool `json:"run_it_twice"`
	// RunItAsked has the seats that have yet to say whether to run it twice. The frame's clock is then theirs.
	RunItAsked   []int `json:"run_it_asked,omitempty"`
	BigBlindAnte int64 `json:"big_blind_ante"`

	MaxSeats   int   `json:"max_seats"`
	SmallBlind int64 `json:"small_blind"`
	BigBlind   int64 `json:"big_blind"`
	Ante       int64 `json:"ante"`
	BuyIn      BuyIn `json:"buy_in"`

	// Chips is "ledger", "physical" or "tournament".
	Chips string `json:"chips"`
	// Tournament is the one that has the table, if any.
	Tournament *lineup.View `json:"tournament,omitempty"`
	// UndoMove is what undo_move would take back. Only the dealer and the admin see it.
	UndoMove *UndoView `json:"undo_move,omitempty"`
	Paused   bool      `json:"paused"`
	// Closing says that everyone will be cashed out after this hand.
	Closing bool `json:"cashing_out,omitempty"`
	// Overtime says that the frame's clock is a time bank.
	Overtime bool `json:"on_time_bank,omitempty"`
	// Requests is the buy-ins that wait for approval. Only the dealer and the admin see it.
	Requests []Request `json:"buy_in_requests,omitempty"`

	// Phase is "waiting" (for players), "betting", "runout" (the board is coming
	// with nobody left to bet) or "result" (the pause after a hand, when its
	// cards are still out and the stacks have been paid). A table that is
	// dealt by hand also has "dealing" (from the first card until the betting
	// opens), "board" (between two rounds of betting) and "showdown" (a card has
	// to be checked before the pot is paid).
	Phase string `json:"phase"`
	// Street is "idle", "preflop", "flop", "turn" or "river".
	Street     string  `json:"street"`
	HandNumber int     `json:"hand_number"` // of this hand or else the last, from 1
	GameID     *string `json:"game_id"`     // nil while waiting
	poker.BoardsView
	Button *int `json:"button"` // a seat, which may be empty, or nil before the first hand
	// Pot is every chip put in during this hand, the seats' bets included. It is
	// zero once it has been paid.
	Pot int64 `json:"pot"`
	// Pots divides the chips of the earlier streets, main pot first.
	Pots  []PotView  `json:"pots"`
	ToAct *int       `json:"to_act"`
	Seats []SeatView `json:"seats"` // the occupied ones, in order
	// OpenSeat is the seat that a join would get, free or a bot's, or nil if none.
	OpenSeat *int `json:"open_seat"`
	// Waiting names those for whom a bot is giving up its seat, first come first.
	Waiting []string `json:"waiting"`
	// Idle says why those at the table cannot be dealt a hand, if they cannot.
	Idle string `json:"idle_reason,omitempty"`

	// Legal holds the viewer's moves, and is empty off-turn.
	Legal []poker.Choice `json:"legal_actions"`
	You   *YouView       `json:"you"` // nil unless the viewer is a player

	// AllCards says that this viewer sees every hand.
	AllCards bool `json:"all_cards"`
	// Last is how the latest finished hand ended. It stays through the next one.
	Last *ResultView `json:"last_result"`
	Log  []Line      `json:"log"` // what happened lately, oldest first

	// Felt is there only while the table is dealt by hand.
	Felt *FeltView `json:"felt,omitempty"`
}

// UndoView is a move that the operator can take back.
type UndoView struct {
	Text    string `json:"text"`
	Actions int    `json:"actions"` // in its hand so far
}

// NextView is what the next hand will be.
type NextView struct {
	poker.GameView
	Bomb *Bomb `json:"bomb_pot"`
}

// FeltView is what a table that is dealt by hand adds to its view. It names no card.
type FeltView struct {
	// Awaits is "players", "deal", "hole_cards", "move", "run_it", "board", "showdown" or "dealer".
	Awaits string `json:"awaits"`
	// Prompt says the same to everyone, such as "Waiting for the flop".
	Prompt string `json:"prompt"`
	// Reads has every seat that has an antenna, a player or a card, in order.
	Reads []ReadView `json:"reads"`
	// HeldBack counts the board cards that came before the betting had ended. They
	// join the board when it has, unless the dealer removes them.
	HeldBack int `json:"held_back"`
	// SecondBoard says that the board card which is awaited, held back or in doubt is the second board's.
	SecondBoard bool `json:"second_board,omitempty"`
	// NextDeal says that the next deal has begun, and waits for this hand to end.
	NextDeal bool `json:"next_deal"`
	// Shuffling says that the deck is being shuffled over the antennas.
	Shuffling bool `json:"shuffling"`
	// Looked says that the dealer has learnt whether some card is in this hand.
	Looked bool `json:"admin_looked"`

	// Doubts is empty for all but the dealer and the admin. Beside a live table's
	// kinds it has "unread" (enter the seat's cards with set_card), "brushed_muck",
	// "no_player" (cards at a seat that is not in the hand), and two with no seats
	// or answers: "early_board" (remove_card takes it away) and "short_board".
	Doubts []dealing.DoubtView `json:"doubts"`
	// Undo and Redo tell the dealer what those events would do, or are empty.
	Undo string `json:"undo"`
	Redo string `json:"redo"`
	// Guest is the turn that the dealer is to enter. It is nil for anyone else.
	Guest *GuestTurn `json:"guest_turn"`
}

// ReadView is a seat's read status. Its Name is empty if nobody sits there, and
// its Status is "folded" from when its cards reach the muck.
type ReadView struct {
	dealing.SeatView
	Antenna bool `json:"antenna"`
	// DealtIn says that the seat is in this hand or, between hands, is to get cards.
	DealtIn bool `json:"dealt_in"`
	// Answers are the dealer's ways past a seat for whose cards the betting waits.
	Answers []dealing.Answer `json:"answers"`
}

// GuestTurn holds the moves of a guest whose turn it is. A guest has no clock.
type GuestTurn struct {
	Seat  int            `json:"seat"`
	Name  string         `json:"name"`
	Legal []poker.Choice `json:"legal_actions"`
}

// Amendment is chips that the dealer moved after a payout.
type Amendment struct {
	From   string `json:"from"` // a name
	To     string `json:"to"`
	Amount int64  `json:"amount"`
	Reason string `json:"reason"`
	// The seats are 0 in older hands, in which the names must do.
	FromSeat int `json:"from_seat,omitempty"`
	ToSeat   int `json:"to_seat,omitempty"`
}

// BuyIn is the range of the viewer's buy-in. The player's balance limits it too.
type BuyIn struct {
	Min       int64 `json:"min"`
	Max       int64 `json:"max"`
	Suggested int64 `json:"suggested"`
}

// PotView is the main pot or a side pot.
type PotView struct {
	Amount int64 `json:"amount"`
	Seats  []int `json:"seats"` // who can win it
}

// SeatView is someone in a seat.
type SeatView struct {
	Seat           int    `json:"seat"`
	Name           string `json:"name"`
	PlayerID       string `json:"player_id"`
	Bot            bool   `json:"is_bot"`
	BotProfile     string `json:"bot_profile,omitempty"`
	Guest          bool   `json:"is_guest,omitempty"` // has no phone, so the dealer acts for them
	Stack          int64  `json:"stack"`
	LeaveAfterHand bool   `json:"leave_after_hand"`
	SittingOut     bool   `json:"sitting_out"`
	Straddles      bool   `json:"straddles,omitempty"`         // when their turn to comes
	MoveTo         int    `json:"move_to,omitempty"`           // the seat that they go to after this hand
	BankSeconds    int    `json:"time_bank_seconds,omitempty"` // that they have left
	CheckStack     bool   `json:"check_stack,omitempty"`       // since a hand was not entered to its end
	// Aside is what they added after this hand ended, before an undo reopened it.
	Aside int64 `json:"aside,omitempty"`
	// WaitsForBlind says that they are not dealt in until the big blind reaches them.
	WaitsForBlind bool `json:"waits_for_blind,omitempty"`

	// Status is "waiting" (to be dealt in), "sitting_out", "in", "all_in",
	// "folded" or "mucked" (beaten at the showdown, and not shown).
	Status string `json:"status"`
	Blind  string `json:"blind"` // "small", "big", "straddle" or ""
	Bet    int64  `json:"bet"`   // on this street
	// LastAction is this street's "check", "call", "bet", "raise" or "fold", or "".
	LastAction string `json:"last_action"`
	Won        int64  `json:"won"` // from the pots, in the result phase

	Shown bool `json:"shown"` // the cards are face up for everyone
	// The cards are hidden from everyone while their reads are in doubt.
	poker.CardsView
	poker.Chance
}

// YouView is where the viewer stands.
type YouView struct {
	Seat     *int `json:"seat"`                // nil unless seated
	Waiting  bool `json:"waiting"`             // for a bot's seat
	HeldSeat int  `json:"held_seat,omitempty"` // that seat
	// Asked is the buy-in or the top-up for whose approval they wait.
	Asked int64 `json:"asked,omitempty"`
	// MaxTopUp is the most that the table's limits let them add to their stack.
	MaxTopUp int64 `json:"max_top_up,omitempty"`
	// TopUp is what will be added to the stack after this hand.
	TopUp   int64 `json:"top_up"`
	CanShow bool  `json:"can_show"` // the show event would be accepted
}

// ResultView is how a hand ended.
type ResultView struct {
	GameID     string `json:"game_id"`
	HandNumber int    `json:"hand_number"`
	poker.GameView
	poker.BoardsView
	Pot        int64 `json:"pot"` // less any bet that was not called
	Showdown   bool  `json:"showdown"`
	Voided     bool  `json:"voided"`
	Incomplete bool  `json:"incomplete,omitempty"`
	// Summary is a sentence such as "Ana wins 24 with two pair, kings and nines".
	Summary string         `json:"summary"`
	Players []FinisherView `json:"players"` // all who were dealt in, by seat
	// Amendments are the dealer's corrections since, oldest first.
	Amendments []Amendment `json:"amendments,omitempty"`
}

// FinisherView is one player's part in a result.
type FinisherView struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
	Won  int64  `json:"won"` // from the pots
	Net  int64  `json:"net"` // that, less what they put in
	// Corrected is the part of Won and Net that the dealer moved after the payout.
	Corrected int64 `json:"corrected,omitempty"`
	Folded    bool  `json:"folded"`
	poker.CardsView
}

// Line is one public thing that happened, such as "Ana raises to 6".
type Line struct {
	ID   int `json:"id"`   // rises by one with each line
	Seat int `json:"seat"` // whom it is about, or 0
	seating.Sentence
}
