package felt

import (
	"slices"

	"cardroom/engine/cards"
)

// Rules are what the follower must be told of one deal. The zero Rules are Hold'em.
type Rules struct {
	Hole int `json:"hole,omitempty"` // cards to a hand, from 2 to MaxHole
	// Stripped holds the cards that the game's deck is without.
	Stripped  cards.Set `json:"stripped,omitempty"`
	TwoBoards bool      `json:"two_boards,omitempty"`
	// SecondRun says that the second board follows the whole of the first, and begins
	// with its first Shared cards. If not, the two are dealt street by street.
	SecondRun bool `json:"second_run,omitempty"`
	Shared    int  `json:"shared,omitempty"`
	// OneAntenna says that a second board has no antenna of its own, and is laid on the first's.
	OneAntenna bool `json:"one_antenna,omitempty"`
}

// HoleCards returns the number of cards to a hand.
func (r Rules) HoleCards() int { return min(max(r.Hole, 2), MaxHole) }

// RunTwice returns the rules once the rest of a board of so many cards is to be dealt twice.
func (r Rules) RunTwice(shared int) Rules {
	r.TwoBoards, r.SecondRun, r.Shared = true, true, shared
	return r
}

// Boards returns a deal's board, or both. The second begins with the cards that they share.
func (r Rules) Boards(d Deal) [][]cards.Card {
	if !r.TwoBoards {
		return [][]cards.Card{Cards(d.Board)}
	}
	return [][]cards.Card{Cards(d.Board), Cards(slices.Concat(d.Board[:min(r.Shared, len(d.Board))], d.Second))}
}

// Rules returns those of the deal in play, or else of the next.
func (f Follower) Rules() Rules { return f.Current.Rules }

// WithRules sets the rules of the deal in play and of the one that will follow it.
// While no deal is in play, both are the next deal's.
func (f Follower) WithRules(now, next Rules) Follower {
	if now != f.Current.Rules || next != f.Next {
		f.Current.Rules, f.Next = now, next
		f.reconsider()
	}
	return f
}

// Misfit reports whether the cards that are out may be those of another game: there has
// been no play, and no hand is whole, or there are too many cards or some of another deck.
func (f Follower) Misfit() bool {
	r := &f.Current
	return r.Played == 0 && r.Over == 0 && (r.Deal.completeHands() == 0 || r.Deal.BreaksRules())
}
