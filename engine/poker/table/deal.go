package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/phh"
)

// Deal is one hand with who played it.
type Deal struct {
	Header
	Players []Player   `json:"players"` // by position in Play
	Play    poker.Hand `json:"play"`
	Offer   runOffer   `json:"offer,omitzero"`
	// Amendments are the chips that the dealer moved afterwards. Play stays as it was paid.
	Amendments []Amendment `json:"amendments,omitempty"`
	Audits     []Audit     `json:"audits,omitempty"` // for the admin alone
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
	return cards.SetOf(d.Play.Hole(position)...) & cards.Pack
}

// boards returns each board in order, without any card that the dealer has removed.
func (d *Deal) boards() [][]cards.Card {
	boards := d.Play.Boards()
	for i, board := range boards {
		boards[i] = slices.DeleteFunc(board, func(card cards.Card) bool { return card == 0 })
	}
	return boards
}

func (d *Deal) boardSets() (sets []cards.Set) {
	for _, board := range d.boards() {
		sets = append(sets, cards.SetOf(board...))
	}
	return sets
}

// faceUp returns the cards of all the boards.
func (d *Deal) faceUp() cards.Set { return cards.SetOf(slices.Concat(d.boards()...)...) }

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
		export.Notes = append(export.Notes, amendment.sentence().String())
	}
	return export
}

func (d *Deal) boardKnown() bool { return !slices.Contains(slices.Concat(d.Play.Boards()...), 0) }

// knows reports whether a position's cards and the board are all known.
func (d *Deal) knows(position int) bool { return d.hole(position) != 0 && d.boardKnown() }

func isMove(kind poker.Kind) bool {
	return slices.Contains([]poker.Kind{poker.Fold, poker.Forfeit, poker.Check, poker.Call, poker.Raise}, kind)
}
