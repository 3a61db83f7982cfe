package match

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// showReal fills in the view of a table with real cards.
func (g *game) showReal(v *View, viewer engine.Viewer) {
	sheet := g.Real.Sheet
	v.Cards, v.KeepsScore = "real", g.keepsScore(viewer)
	for seat := range pidro.Seats {
		player := v.Players[seat]
		player.Name = g.nameAt(seat)
		v.Players[seat], v.PlayedBy[seat] = player, player.Name
	}
	for _, hand := range sheet.Scored() {
		public := hand.Public()
		result := resultOf(&public)
		result.Hand, result.BidderName = hand.Number, hand.BidderName
		result.Text = result.explain().For(viewer)
		v.Results = append(v.Results, result)
	}
	if hand, ok := sheet.Last(); ok {
		public := hand.Public()
		v.Rules, v.Goal, v.Phase, v.HandNumber, v.BidderName = hand.Rules, hand.Goal, phaseOf(&public), hand.Number, hand.BidderName
		v.showTable(&public)
		if _, err := sheet.Undo(); err == nil {
			v.Undo = engine.Say("pad.undo."+latestEntry(hand), "hand", hand.Number).For(viewer)
		}
	}
	v.NextRules = new(g.rules())
	v.CurrentDealer, v.CurrentTurn = new(sheet.Dealer), nil
	g.showReferee(v, viewer)
}

// showPlays shows real cards as tricks. The last is still open unless it is said to be complete.
// The view must have its trump. Its points are those of the tricks until the hand has been scored.
func (v *View) showPlays(played []pidro.Played, lastComplete bool) {
	for len(played) > 0 {
		end := slices.IndexFunc(played, func(p pidro.Played) bool { return p.Trick != played[0].Trick })
		if end < 0 && !lastComplete {
			v.CurrentTrick = plays(played)
			return
		}
		if end < 0 {
			end = len(played)
		}
		trick := finished(played[:end], *v.Trump)
		trick.WinnerName = v.PlayedBy[trick.Winner]
		if v.Phase == pidro.Playing {
			v.Points = v.Points.Plus(trick.Points)
		}
		v.Tricks, v.LastTrick, played = append(v.Tricks, trick), &trick, played[end:]
	}
}
