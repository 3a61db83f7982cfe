package table

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
)

// Reads implements [dealing.Followed].
func (t *table) Reads() dealing.Reads {
	if !t.source().hasDealer() {
		return dealing.Reads{}
	}
	view, reads := t.View(engine.Viewer{Role: engine.Admin}).(View), dealing.Reads{RealCards: true, PhysicalChips: t.Physical}
	reads.Doubts = view.Felt.Doubts
	if view.GameID != nil {
		reads.Hand = *view.GameID
	}
	for _, seat := range view.Felt.Reads {
		reads.Seats = append(reads.Seats, seat.SeatView)
	}
	return reads
}

// Offer implements [engine.Hosting]. Real cards are dealt only to those who are at
// the table, so such a table offers no new seat.
func (t *table) Offer(player engine.Viewer) engine.Offer {
	switch view := t.View(player).(View); {
	case view.You.Seat != nil:
		return engine.Offer{Seat: *view.You.Seat, Own: true}
	case view.You.Waiting:
		return engine.Offer{Seat: view.You.HeldSeat, Own: true}
	case view.Felt == nil && view.OpenSeat != nil:
		humans := slices.ContainsFunc(view.Seats, func(s SeatView) bool { return !s.Bot })
		return engine.Offer{Seat: *view.OpenSeat, Company: humans, MinBuyIn: view.BuyIn.Min}
	}
	return engine.Offer{}
}
