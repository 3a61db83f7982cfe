package live

import (
	"encoding/json"
	"fmt"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// recordVersion is that of [Detail]. In version 1, Look was a sentence.
const recordVersion = 2

// Detail is a live game as history stores it: all that a replay needs.
// It holds hidden cards, so it must not be served as it is.
type Detail struct {
	Kind
	Seats []SeatDetail `json:"seats"` // those that were dealt a complete hand
	Story []Moment     `json:"story"` // in the order of play
	// Ending is empty while the game is active.
	Ending Ending `json:"ending,omitempty"`
	// Best lists the seats with the best hand among those in at the river, high or low
	// and on either board. It is as secret as those hands are.
	Best []int `json:"best,omitempty"`
	// LastIn is the seat whose opponents all folded.
	LastIn     int            `json:"last_in,omitempty"`
	Incomplete bool           `json:"incomplete,omitempty"` // the reads did not add up
	Looked     bool           `json:"admin_looked,omitempty"`
	Look       engine.Message `json:"look,omitzero"`      // how that came about
	Revealed   bool           `json:"revealed,omitempty"` // it was face up for everyone throughout
}

// SeatDetail is one seat's part in a game. Its cards are public only if Tabled.
type SeatDetail struct {
	Seat
	HandID int64     `json:"hand_id"`
	Cards  cards.Set `json:"cards"`
	Folded bool      `json:"folded,omitempty"`
	Tabled bool      `json:"tabled,omitempty"`
	// Swept says that it reached the muck with the showdown, in which it counts.
	Swept bool `json:"swept,omitempty"`
}

// Moment is one thing that everyone at the table saw happen.
type Moment struct {
	Kind   MomentKind `json:"kind"`
	Seat   int        `json:"seat,omitempty"`
	Card   cards.Card `json:"card,omitempty"`   // for [BoardDealt] only
	Second bool       `json:"second,omitempty"` // likewise: it is the second board's
}

// MomentKind says what happened.
type MomentKind string

// The kinds of moment.
const (
	HandDealt  MomentKind = "hand"
	HandFolded MomentKind = "fold"
	HandTabled MomentKind = "show"
	BoardDealt MomentKind = "board"
	RunTwice   MomentKind = "run_twice"
)

// Ending says what ended a game.
type Ending string

// The endings.
const (
	ByNextDeal Ending = "next_deal"
	ByDealer   Ending = "next_hand"
	ByMisdeal  Ending = "misdeal"
	ByAdmin    Ending = "cleared"
	ByTimeout  Ending = "timeout"
)

// ReadRecord reads a stored game of this or an earlier version.
func ReadRecord(version int, detail []byte) (d *Detail, err error) {
	if version > recordVersion {
		return nil, fmt.Errorf("the hand's record has version %d, and this build reads versions up to %d", version, recordVersion)
	}
	d = new(Detail)
	return d, json.Unmarshal(detail, d)
}

func (g *game) record() engine.Record {
	record := engine.Record{ID: g.ID, Started: g.Started, Ended: g.Ended, Detail: g.detail(), Version: recordVersion}
	for _, h := range g.Deal.Hands {
		holder := g.holder(h.Seat)
		if h.Complete() {
			record.Hands = append(record.Hands, engine.HandRecord{ID: holder.HandID, PlayerID: holder.PlayerID, Equity: g.seen.odds[h.Seat].Equity, Mucked: h.Folded})
		}
		for _, dealt := range h.Cards {
			record.Cards = append(record.Cards, engine.CardRecord{Card: dealt.Card, HandID: holder.HandID, Serial: dealt.Serial})
		}
	}
	for _, dealt := range slices.Concat(g.Deal.Board, g.Deal.Second) {
		record.Cards = append(record.Cards, engine.CardRecord{Card: dealt.Card, Board: true, Serial: dealt.Serial})
	}
	return record
}

func (g *game) detail() Detail {
	detail := Detail{
		Kind: g.Kind, Seats: []SeatDetail{}, Story: append([]Moment{}, g.Story...),
		Ending: g.Ending, Incomplete: incomplete(g.Deal) || g.Deal.Dealing() && len(g.Deal.In()) > 1, Looked: g.Looked, Look: g.Look, Revealed: g.Revealed,
	}
	verdicts := g.judge(g.showdown())
	for _, holder := range g.Holders {
		h := g.Deal.Hand(holder.Number)
		if wins(verdicts, h.Seat) != nil {
			detail.Best = append(detail.Best, h.Seat)
		}
		detail.Seats = append(detail.Seats, SeatDetail{
			Seat: holder.Seat, HandID: holder.HandID, Cards: h.Set(), Folded: h.Folded, Tabled: g.shows(h), Swept: h.Swept,
		})
	}
	if g.Ending != ByMisdeal {
		detail.LastIn = g.lastIn()
	}
	return detail
}

// incomplete reports whether a deal's equity may be wrong.
func incomplete(deal felt.Deal) bool { return len(deal.Doubts) > 0 }
