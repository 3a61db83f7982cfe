package pidro

import (
	"cmp"

	"cardroom/engine/cards"
)

// The numbers of the game.
const (
	MinBid    = 6
	MaxBid    = 14 // and all the points of a hand
	DealSize  = 9
	HandSize  = 6 // when play begins
	StockSize = 16
	UsualGoal = 62
)

// Call is one turn of the auction.
type Call struct {
	Seat   Seat  `json:"seat"`
	Amount uint8 `json:"amount"` // 0 is a pass
}

// Played is a card on the table.
type Played struct {
	Seat  Seat       `json:"seat"`
	Card  cards.Card `json:"card"`
	Trick uint8      `json:"trick"` // from 0
}

// Public is all that everyone at the table knows of a hand.
type Public struct {
	Rules  Rules `json:"rules"`
	Dealer Seat  `json:"dealer"`
	Before Score `json:"before"`         // the game's score when the hand was dealt
	Goal   int   `json:"goal,omitempty"` // read through [Public.ToWin]
	Phase  Phase `json:"phase"`
	Turn   Seat  `json:"turn"` // until the hand is complete

	// CallLog has room for nine rising bids and three passes. See [Public.Calls].
	CallLog   [12]Call `json:"calls"`
	CallCount uint8    `json:"call_count"`
	Bid       uint8    `json:"bid"` // the standing bid, or 0
	Bidder    Seat     `json:"bidder"`

	Trump cards.Suit `json:"trump"` // once the phase is past Declaring
	// Drew is how many cards each seat took from the stock. The dealer takes the rest.
	Drew   [Seats]uint8     `json:"drew"`
	Killed [Seats]cards.Set `json:"killed"`
	// Counts is how many cards each seat holds. A dealer who is robbing counts
	// six at most, since the size of the pool would tell how many trumps were dealt.
	Counts [Seats]uint8 `json:"counts"`

	// PlayLog is read through [Public.Plays] and [Public.Trick].
	PlayLog    [HandSize * Seats]Played `json:"plays"`
	PlayCount  uint8                    `json:"play_count"`
	TrickStart uint8                    `json:"trick_start"` // where the open trick begins in PlayLog
	Tricks     uint8                    `json:"tricks"`      // how many are finished
	// Cold seats have had a turn with no trump, and have shown what they had left.
	Cold  [Seats]bool      `json:"cold"`
	Shown [Seats]cards.Set `json:"shown"`
	Taken Score            `json:"taken"` // the points in finished tricks
}

// ToWin returns the score that wins the game.
func (p *Public) ToWin() int { return cmp.Or(p.Goal, UsualGoal) }

// Calls returns the auction so far.
func (p *Public) Calls() []Call { return p.CallLog[:p.CallCount] }

// Plays returns every card played, in order.
func (p *Public) Plays() []Played { return p.PlayLog[:p.PlayCount] }

// Trick returns the open trick, which is empty before a lead.
func (p *Public) Trick() []Played { return p.PlayLog[p.TrickStart:p.PlayCount] }

// Over reports whether the hand was played out or passed out.
func (p *Public) Over() bool { return p.Phase == HandComplete }

// Declared reports whether trumps have been named.
func (p *Public) Declared() bool { return p.Phase > Declaring && p.Bid > 0 }

// Hand is one deal with all its secrets. It holds no pointers, so assigning it
// copies it. A bot may build one from a [Sight] and a guess at the rest.
type Hand struct {
	Public
	Held [Seats]cards.Set `json:"held"`
	// Discarded is what each seat put away face down, including what the dealer did not keep.
	Discarded [Seats]cards.Set `json:"discarded"`
	// Stock is as it was dealt, top first. It is spent once trumps are named.
	Stock [StockSize]cards.Card `json:"stock"`
}

// Sight is all that one seat knows.
type Sight struct {
	Public
	Seat      Seat
	Held      cards.Set // for a dealer who is robbing, the whole pool
	Discarded cards.Set
}

// Deal starts a hand. The deck must be the whole pack, and deck[0] leaves first.
func Deal(rules Rules, dealer Seat, before Score, deck []cards.Card) Hand {
	h := Hand{Public: Public{Rules: rules, Dealer: dealer, Before: before, Phase: Bidding, Turn: dealer}}
	if rules == Finnish {
		h.Turn = dealer.Left()
	}
	const packet, dealt = 3, DealSize * int(Seats)
	for i, c := range deck[:dealt] {
		seat := (dealer.Left() + Seat(i/packet)) % Seats
		h.hold(seat, h.Held[seat]|1<<c)
	}
	h.Stock = [StockSize]cards.Card(deck[dealt:])
	return h
}

// Sight returns what a seat knows.
func (h *Hand) Sight(seat Seat) Sight {
	return Sight{Public: h.Public, Seat: seat, Held: h.Held[seat], Discarded: h.Discarded[seat]}
}

// Apply makes a seat's move and every automatic step that follows from it, or
// refuses it and changes nothing.
func (h *Hand) Apply(seat Seat, m Move) error {
	if err := h.check(seat, h.Held[seat], m); err != nil {
		return err
	}
	h.Do(m)
	return nil
}

// Do is [Hand.Apply] for a move that is known to be legal for the seat in turn.
func (h *Hand) Do(m Move) {
	switch m.Kind {
	case Passes, Bids:
		h.call(uint8(m.Amount))
	case Declares:
		h.declare(m.Suit)
	case Keeps:
		h.rob(m.Cards)
	case Plays:
		h.play(m.Card)
	}
}

func (h *Hand) hold(seat Seat, held cards.Set) {
	h.Held[seat], h.Counts[seat] = held, uint8(held.Len())
}
