// Package poker is the rules of poker: the variants, the betting of one hand, and the
// odds that a viewer may be shown.
//
// A [Hand] says what it awaits, and is given cards and moves until it has paid
// its pots. It does not know where cards come from, and it looks at their faces
// only to settle, so a card may be unknown or corrected until then.
//
// Players are known by position. Position 0 is left of the button and the last
// position has the button, so heads-up position 0 is the big blind.
package poker

import (
	"encoding/json"
	"iter"

	"cardroom/engine"
	"cardroom/engine/cards"
)

// The number of players in a hand.
const (
	MinPlayers = 2
	MaxPlayers = 10
)

// Await is what a hand needs next.
type Await string

// What a hand may await, and the method that supplies it.
const (
	AwaitHole     Await = "hole_cards" // [Hand.DealHole], for everyone who is in
	AwaitMove     Await = "move"       // [Hand.Act], by the player at [Hand.ToAct]
	AwaitBoard    Await = "board"      // [Hand.DealBoard], with [Hand.BoardDue] cards
	AwaitShowdown Await = "showdown"   // [Hand.Settle]
	AwaitNothing  Await = "nothing"    // the pots are paid
)

// Hand is the state of one hand, and its JSON encoding is its snapshot.
//
// Assignment makes an independent copy. Methods change the hand in place, or
// return an [engine.Refusal] and change nothing. The fields are for reading.
type Hand struct {
	Terms
	Awaits  Await              `json:"awaits"`
	Size    int                `json:"size"` // how many of Players are dealt in
	Players [MaxPlayers]Player `json:"players"`

	Community [BoardSize]cards.Card `json:"board"`
	BoardLen  int                   `json:"board_len"`
	// A second board is dealt beside the first in a bomb pot, or after it if the hand is
	// RunTwice. Its first Shared cards are then those of the first board, and zero here.
	Second    [BoardSize]cards.Card `json:"second,omitzero"`
	SecondLen int                   `json:"second_len,omitzero"`
	Shared    int                   `json:"shared,omitzero"`
	RunTwice  bool                  `json:"run_twice,omitzero"`

	Actor     int   `json:"actor"`      // whose turn it is or was last
	Aggressor int   `json:"aggressor"`  // who shows first: the street's last raiser, or 0
	Level     int64 `json:"level"`      // the bet to match on this street
	FullRaise int64 `json:"full_raise"` // the least by which Level may be raised
	// Tabled says that the betting ended with someone all-in, so that every
	// hand is face up while the board runs out.
	Tabled bool `json:"tabled,omitzero"`

	Log Log `json:"history"`
}

// Player is one position in a hand.
type Player struct {
	Entry Entry `json:"entry,omitzero"`
	Hole  Hole  `json:"hole,omitzero"`

	Stack int64 `json:"stack,omitzero"` // chips behind, and in the end winnings too
	Bet   int64 `json:"bet,omitzero"`   // put in on this street
	Paid  int64 `json:"paid,omitzero"`  // put in during the hand, Bet included
	Dead  int64 `json:"dead,omitzero"`  // the part of Paid that is a dead ante
	Won   int64 `json:"won,omitzero"`   // taken from the pots

	Dealt  bool `json:"dealt,omitzero"`
	Acted  bool `json:"acted,omitzero"` // on this street
	Folded bool `json:"folded,omitzero"`
	Shown  bool `json:"shown,omitzero"`  // everyone may see Hole
	Mucked bool `json:"mucked,omitzero"` // gave up at the showdown
}

// Hole is a player's cards, in the order of dealing. A zero card is unknown, or
// beyond the number that the variant deals.
type Hole [MaxHole]cards.Card

// MarshalJSON leaves out the zero cards at the end.
func (h Hole) MarshalJSON() ([]byte, error) {
	n := len(h)
	for n > 0 && h[n-1] == 0 {
		n--
	}
	return json.Marshal(h[:n])
}

// In reports whether the player can still win a pot.
func (p *Player) In() bool { return !p.Folded && !p.Mucked }

// AllIn reports whether the player is in, with every chip put in.
func (p *Player) AllIn() bool { return p.In() && p.Paid == p.Entry.Stack }

func (p *Player) canBet() bool { return p.In() && p.Stack > 0 }

// pay puts up to that many chips in the pot, and returns how many it put in.
func (p *Player) pay(chips int64) int64 {
	chips = min(chips, p.Stack)
	p.Stack -= chips
	p.Bet += chips
	p.Paid += chips
	return chips
}

// Done reports whether the pots have been paid.
func (h *Hand) Done() bool { return h.Awaits == AwaitNothing }

// ToAct returns the position whose turn it is, if anyone may move.
func (h *Hand) ToAct() (position int, ok bool) { return h.Actor, h.Awaits == AwaitMove }

// Street returns the street that the board has reached.
func (h *Hand) Street() Street { return StreetOf(h.BoardLen) }

// Board returns the board cards dealt so far. It is never nil.
func (h *Hand) Board() []cards.Card {
	return append([]cards.Card{}, h.Community[:h.BoardLen]...)
}

// Boards returns the board, and the second one if the hand has two.
func (h *Hand) Boards() [][]cards.Card {
	if !h.TwoBoards && !h.RunTwice {
		return [][]cards.Card{h.Board()}
	}
	return [][]cards.Card{h.Board(), append(h.Board()[:h.Shared], h.Second[h.Shared:h.SecondLen]...)}
}

// Hole returns a position's cards. A zero card is unknown.
func (h *Hand) Hole(position int) []cards.Card {
	hole := h.Players[position].Hole
	return hole[:h.Variant.Rules().Hole]
}

// Pot returns every chip put in during the hand, less uncalled bets that were
// returned. It stays the same once the pots are paid.
func (h *Hand) Pot() (chips int64) {
	for _, p := range h.all() {
		chips += p.Paid
	}
	return chips
}

// Stacks returns the chips that each position has behind.
func (h *Hand) Stacks() []int64 {
	stacks := make([]int64, h.Size)
	for i, p := range h.all() {
		stacks[i] = p.Stack
	}
	return stacks
}

// all yields every position and its player.
func (h *Hand) all() iter.Seq2[int, *Player] {
	return func(yield func(int, *Player) bool) {
		for i := range h.Players[:h.Size] {
			if !yield(i, &h.Players[i]) {
				return
			}
		}
	}
}

// from yields every position and its player, going round the table from first.
func (h *Hand) from(first int) iter.Seq2[int, *Player] {
	return func(yield func(int, *Player) bool) {
		for step := range h.Size {
			i := first + step
			if i >= h.Size {
				i -= h.Size
			}
			if !yield(i, &h.Players[i]) {
				return
			}
		}
	}
}

func (h *Hand) count(is func(*Player) bool) (n int) {
	for _, p := range h.all() {
		if is(p) {
			n++
		}
	}
	return n
}

// player returns the player at a position that came from outside.
func (h *Hand) player(position int) (*Player, error) {
	if position < 0 || position >= h.Size {
		return nil, engine.Refuse(engine.Missing, "poker.not_in_hand")
	}
	return &h.Players[position], nil
}

// refuse turns down what a player or a dealer can ask for.
func refuse(key string, args ...any) error { return engine.Refuse(engine.Illegal, key, args...) }

// illegal and malformed turn down what only a program or a hand history can.
func illegal(format string, args ...any) error {
	return engine.Refusef(engine.Illegal, format, args...)
}

func malformed(format string, args ...any) error {
	return engine.Refusef(engine.Malformed, format, args...)
}
