package table

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker"
)

// odds returns each position's chance as a viewer sees it, while two hands are in.
// Folded cards count as dead only for those who see them all.
func (d *Deal) odds(viewer engine.Viewer) []poker.Chance {
	holdings := make([]poker.Holding, len(d.Players))
	for i := range holdings {
		h := &holdings[i]
		h.Out = !d.Play.Players[i].In()
		if len(d.in()) > 1 && d.knows(i) && (d.showsAll(viewer) || !h.Out && d.Shows(viewer, i)) {
			h.Cards = d.hole(i)
		}
	}
	return d.Play.Variant.Odds(holdings, d.boardSets()...)
}

// expectOnce notes what each hand stands to win, pot by pot, as soon as an
// all-in is tabled with cards to come and every face is known.
func (d *Deal) expectOnce() {
	if !d.Play.Tabled || d.Play.Awaits != poker.AwaitBoard {
		return
	}
	if slices.ContainsFunc(d.in(), func(i int) bool { return !d.knows(i) || d.Players[i].Expected != nil }) {
		return
	}
	var expected [poker.MaxPlayers]float64
	for _, pot := range d.Play.Pots() {
		holdings := slices.Repeat([]poker.Holding{{Out: true}}, len(d.Players))
		for _, i := range pot.Eligible {
			holdings[i] = poker.Holding{Cards: d.hole(i)}
		}
		for i, chance := range d.Play.Variant.Odds(holdings, d.boardSets()...) {
			if chance.Equity != nil {
				expected[i] += *chance.Equity * float64(pot.Amount)
			}
		}
	}
	for _, i := range d.in() {
		d.Players[i].Expected = &expected[i]
	}
}
