// Package simulator plays poker or Pidro on an imaginary table with antennas under it.
//
// A seeded dealer moves real cards about the felt and knows where each one is.
// The antennas report what passes over them, as tidily or as noisily as asked,
// and [Run] publishes those reports as M5Stack readers would. A profile sets the
// pace and the habits: a brisk table, or an evening in real time with its shuffles.
package simulator

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/poker"
)

// Hand is the truth about one deal.
type Hand struct {
	Game
	Number  int // from 1
	Deck    string
	Players []Player // those dealt in, by seat
	Board   []cards.Card
	Tabled  bool // the dealer turned the remaining hands face up

	// Second holds the cards that only a second board has. A second run shares the first Shared of Board.
	Second   []cards.Card
	RunTwice bool
	Shared   int

	// Pidro is the whole truth about a hand of Pidro, which has no Players or Board.
	Pidro *pidro.Hand
}

// Player is one seat's part in a [Hand].
type Player struct {
	Seat   int
	Cards  []cards.Card
	Folded bool
}

// String tells the hand in a line, such as "1:AsKd 3:7h2c(folded) board:Qs7s2d".
func (h Hand) String() string {
	if h.Pidro != nil {
		return tellPidro(h.Pidro)
	}
	var words []string
	if h.Variant != poker.Holdem {
		words = append(words, h.Variant.String())
	}
	for _, p := range h.Players {
		word := fmt.Sprintf("%d:%s", p.Seat, cards.Join(p.Cards))
		if p.Folded {
			word += "(folded)"
		}
		words = append(words, word)
	}
	if len(h.Board) > 0 {
		words = append(words, "board:"+cards.Join(h.Board))
	}
	if len(h.Second) > 0 {
		words = append(words, "second:"+cards.Join(h.secondBoard()))
	}
	return strings.Join(words, " ")
}

func (h Hand) secondBoard() []cards.Card { return slices.Concat(h.Board[:h.Shared], h.Second) }

// secondDue reports whether the next street is the second board's.
func (h Hand) secondDue() bool {
	return h.TwoBoards && len(h.Second) < len(h.Board) || h.RunTwice && len(h.Board) == poker.BoardSize && len(h.secondBoard()) < poker.BoardSize
}

// player returns a seat's part in the hand, or nil if it was not dealt to.
func (h Hand) player(seat int) *Player {
	if i := slices.IndexFunc(h.Players, func(p Player) bool { return p.Seat == seat }); i >= 0 {
		return &h.Players[i]
	}
	return nil
}

// stillIn returns the players who have not folded.
func (h Hand) stillIn() []Player {
	return slices.DeleteFunc(slices.Clone(h.Players), func(p Player) bool { return p.Folded })
}

// The dealer's events.
const (
	showHands = "show_hands"
	nextHand  = "next_hand"
)

// moment is one thing that reaches the appliance, or a time to look at it. It
// holds a scan, an event, a checkpoint, or only its pause.
type moment struct {
	pause   time.Duration // before it
	scan    *scan
	event   string
	payload object // of the event
	check   *checkpoint
}

// checkpoint is what a screen should show once all earlier scans have arrived.
type checkpoint struct {
	Hand
	stage stage
}

// stage says how far a hand has come.
type stage uint8

const (
	playing stage = iota
	decided       // the result is on the table
	ended         // the dealer has ended the game, so a screen should show none
)
