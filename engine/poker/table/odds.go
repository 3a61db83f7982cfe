package table

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

// chance is how one hand stands. The zero chance says nothing.
type chance struct {
	share   *float64
	leading bool
	outs    cards.Set
}

// odds returns each position's chance, if the viewer sees every hand that is in.
// Folded cards count as dead only for those who see them all.
func (d *Deal) odds(viewer engine.Viewer) (odds [poker.MaxPlayers]chance) {
	in := d.in()
	if slices.ContainsFunc(in, func(i int) bool { return !d.Shows(viewer, i) || !d.knows(i) }) {
		return odds
	}
	spot := d.spot(in)
	for i := range d.Players {
		if d.showsAll(viewer) && !slices.Contains(in, i) {
			spot.Dead |= d.hole(i)
		}
	}
	result, err := equity.Exact(spot)
	if err != nil { // only one hand is left
		return odds
	}
	for n, outs := range equity.Outs(spot) {
		share := result.Equity[n]
		odds[in[n]] = chance{share: &share, leading: share == slices.Max(result.Equity), outs: outs}
	}
	return odds
}

func (d *Deal) spot(positions []int) equity.Spot {
	spot := equity.Spot{Board: d.board()}
	for _, i := range positions {
		spot.Hands = append(spot.Hands, d.hole(i))
	}
	return spot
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
		shares := []float64{1} // Exact refuses a pot that only one hand can win
		if result, err := equity.Exact(d.spot(pot.Eligible)); err == nil {
			shares = result.Equity
		}
		for n, share := range shares {
			expected[pot.Eligible[n]] += share * float64(pot.Amount)
		}
	}
	for _, i := range d.in() {
		d.Players[i].Expected = &expected[i]
	}
}
