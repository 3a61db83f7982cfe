package table

import (
	"log/slog"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/phh"
)

// Deal is one hand with who played it. A finished one is the Detail of its
// [engine.Record], hidden cards and all.
type Deal struct {
	ID      string       `json:"id"`
	Number  int          `json:"number"`
	Started time.Time    `json:"started"`
	Ended   time.Time    `json:"ended,omitzero"`
	Seats   int          `json:"seats"`
	Stakes  poker.Stakes `json:"stakes"`
	// Blinds is zero in older hands, whose button and blinds follow from the positions.
	Blinds blinds `json:"blinds,omitzero"`
	// Revealed says that it was dealt face up for everyone.
	Revealed bool       `json:"revealed,omitempty"`
	Players  []Player   `json:"players"` // by position in Play
	Play     poker.Hand `json:"play"`
	// ByHand says that the cards were real. Those never known for sure are zero in Play.
	ByHand bool `json:"by_hand,omitempty"`
	// Amendments are the chips that the dealer moved afterwards. Play stays as it was paid.
	Amendments []Amendment `json:"amendments,omitempty"`
	// Voided says that the admin or the dealer stopped Play where it is, and every bet went back.
	Voided  bool    `json:"voided,omitempty"`
	Misdeal bool    `json:"misdeal,omitempty"` // is why it was voided
	Audits  []Audit `json:"audits,omitempty"`  // for the admin alone
}

// Player is someone who was dealt in.
type Player struct {
	Sitter
	HandID int64 `json:"hand_id"`
	// Expected is their mean share of the pots over every board, as things stood
	// when an all-in was tabled. It is nil if they were in no such all-in.
	Expected *float64 `json:"expected,omitempty"`
}

func (d *Deal) clone() *Deal {
	if d == nil {
		return nil
	}
	own := *d
	own.Players, own.Audits = slices.Clone(d.Players), slices.Clip(d.Audits)
	return &own
}

// whole reports whether a deal that was read back, if there is one, can be used.
func (d *Deal) whole() bool {
	return d == nil || len(d.Players) == d.Play.Size && d.Play.Size >= poker.MinPlayers && d.Play.Size <= poker.MaxPlayers
}

// position returns where a sitter is in a deal, which may be nil.
func (d *Deal) position(who Sitter) (int, bool) {
	if d == nil {
		return 0, false
	}
	i := slices.IndexFunc(d.Players, func(p Player) bool { return p.Sitting == who.Sitting })
	return i, i >= 0
}

// Shows reports whether a viewer may see the cards of a position.
func (d *Deal) Shows(viewer engine.Viewer, position int) bool {
	own := viewer.Role == engine.Player && viewer.Player == d.Players[position].PlayerID
	return own || d.showsAll(viewer) || d.Play.Players[position].Shown
}

func (d *Deal) showsAll(viewer engine.Viewer) bool {
	return d.Revealed || viewer.Role == engine.Broadcast
}

// hole returns a position's cards, which are none while they are unknown.
func (d *Deal) hole(position int) cards.Set {
	return cards.SetOf(d.Play.Players[position].Hole[:]...) & cards.Pack
}

func (d *Deal) board() cards.Set { return cards.SetOf(d.Play.Board()...) & cards.Pack }

// boardCards returns the board in order, without any card that the dealer has removed.
func (d *Deal) boardCards() []cards.Card {
	return slices.DeleteFunc(d.Play.Board(), func(card cards.Card) bool { return card == 0 })
}

// in returns the positions that can still win a pot.
func (d *Deal) in() []int {
	var positions []int
	for i := range d.Players {
		if d.Play.Players[i].In() {
			positions = append(positions, i)
		}
	}
	return positions
}

func (d *Deal) attrs(more ...slog.Attr) []slog.Attr {
	return append([]slog.Attr{slog.String("game_id", d.ID), slog.Int("hand_number", d.Number)}, more...)
}

// record returns the deal's history rows. One that has not ended has no Detail,
// so no export can tell a hand in progress.
func (d *Deal) record() engine.Record {
	record := engine.Record{ID: d.ID, Started: d.Started, Ended: d.Ended, Voided: d.Voided}
	if !d.Ended.IsZero() {
		record.Detail = d
	}
	odds := d.odds(engine.Viewer{Role: engine.Broadcast})
	for i, p := range d.Players {
		record.Members = append(record.Members, p.PlayerID)
		if d.hole(i) == 0 {
			continue
		}
		play := &d.Play.Players[i]
		record.Hands = append(record.Hands, engine.HandRecord{ID: p.HandID, Equity: odds[i].share, Mucked: !play.In()})
		for _, card := range play.Hole {
			record.Cards = append(record.Cards, engine.CardRecord{Card: card, HandID: p.HandID})
		}
	}
	for _, card := range d.boardCards() {
		record.Cards = append(record.Cards, engine.CardRecord{Card: card, Board: true})
	}
	return record
}

// Export returns a finished deal for a hand history, as a viewer may have it.
func (d *Deal) Export(table string, viewer engine.Viewer) phh.Export {
	export := phh.Export{Hand: d.Play, SeatCount: d.Seats, Table: table, Number: int64(d.Number), Began: d.Started}
	for i, p := range d.Players {
		export.Names, export.Seats = append(export.Names, p.Name), append(export.Seats, p.Seat)
		if d.Shows(viewer, i) {
			export.Own = append(export.Own, i)
		}
		if len(d.Amendments) > 0 {
			export.Corrections = append(export.Corrections, d.corrected(i))
		}
	}
	for _, amendment := range d.Amendments {
		export.Notes = append(export.Notes, amendment.sentence())
	}
	return export
}
