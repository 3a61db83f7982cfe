package lobby

import (
	"encoding/json"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
	betting "cardroom/engine/poker/table"
)

// Place is a seat at a Hold'em table.
type Place struct {
	Table string `json:"table"`
	Seat  int    `json:"seat"`
}

// appeal ranks the tables that Quick Seat may offer.
type appeal int

const (
	noRoom appeal = iota
	open
	withHumans
	ownSeat
)

// QuickSeat finds a player a place, and seats no one: their own seat, or else
// one at a table with humans, at any table with room, or at a new table.
func (l *Lobby) QuickSeat(player engine.Viewer) (Place, error) {
	l.quick.Lock()
	defer l.quick.Unlock()
	balance, err := l.store.Balance(ledger.User(player.Player))
	if err != nil {
		return Place{}, err
	}
	place, best := Place{}, noRoom
	for _, t := range l.room.Tables() {
		if t.Game() != "holdem" {
			continue
		}
		var view betting.View
		if frame, err := t.Frame(player); err != nil || json.Unmarshal(frame.JSON, &view) != nil {
			continue // it has stopped
		}
		if seat, rank := offer(view, balance); rank > best {
			place, best = Place{t.ID(), seat}, rank
		}
	}
	if t, err := l.room.Find(place.Table); best > noRoom && err == nil {
		t.Notice(player) // or an empty table might close before they reach it
		return place, nil
	}
	t, err := l.Open(Order{Game: "holdem"}, player.Player)
	if err != nil {
		return Place{}, err
	}
	return Place{t.ID(), 1}, nil
}

// offer returns the seat that a table has for its viewer.
func offer(view betting.View, balance int64) (int, appeal) {
	if view.You.Seat != nil {
		return *view.You.Seat, ownSeat
	}
	if view.You.Waiting {
		return view.You.HeldSeat, ownSeat
	}
	if view.Felt != nil { // real cards are dealt only to those who are at the table
		return 0, noRoom
	}
	if view.BuyIn.Min > max(balance, usualBigBlind) { // a new table would suit them better
		return 0, noRoom
	}
	rank := open
	if slices.ContainsFunc(view.Seats, func(s betting.SeatView) bool { return !s.Bot }) {
		rank = withHumans
	}
	if view.OpenSeat == nil {
		return 0, noRoom
	}
	return *view.OpenSeat, rank
}
