package match

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/pad"
	"cardroom/engine/replay"
)

// realDetail is a stored hand that was played with real cards. It holds no hidden card.
type realDetail struct {
	Cards string `json:"cards"` // "real", which tells it from a [Detail]
	pad.Hand
	Names [pidro.Seats]string `json:"names"`
	// Plays is what a referee saw, if there was one.
	Plays []pidro.Played `json:"plays,omitempty"`
}

func (s *step) recordReal(hand pad.Hand, plays []pidro.Played) {
	detail := realDetail{Cards: "real", Hand: hand, Plays: plays}
	for seat := range pidro.Seats {
		detail.Names[seat] = s.nameAt(seat)
	}
	s.out.Records = append(s.out.Records, engine.Record{ID: hand.ID, Started: hand.Started, Ended: s.env.Now, Detail: detail, Version: recordVersion})
}

// Gist implements [replay.Hand].
func (d *realDetail) Gist(viewer engine.Viewer) replay.Gist {
	public, result := d.Public(), d.Result()
	gist := replay.Gist{GameNumber: d.Game, Number: d.Number, Board: cards.Faces(), Summary: resultOf(&public).explain().For(viewer)}
	for seat := range pidro.Seats {
		gist.Players = append(gist.Players, cmp.Or(d.Names[seat], seatName(seat).For(viewer)))
	}
	score := standing(result.After)
	if result.Won {
		first := pidro.Seat(result.Winner)
		score = victory([]string{gist.Players[first], gist.Players[first.Partner()]}, result, d.Goal)
	}
	gist.Standing = score.For(viewer)
	return gist
}

// Retell implements [replay.Hand].
func (d *realDetail) Retell(viewer engine.Viewer) (replay.Story, error) {
	at := &step{game: game{Number: d.Game, Real: realTable{On: true, Names: d.Names}}}
	var steps []replay.Step
	show := func(hand pad.Hand, plays []pidro.Played, lastComplete bool) {
		at.Real.Sheet = pad.Sheet{Hands: []pad.Hand{hand}, Dealer: hand.Dealer}
		view := at.View(viewer).(View)
		view.KeepsScore, view.Undo, view.GamesWon = false, "", pidro.Score{}
		view.showPlays(plays, lastComplete)
		steps = append(steps, replay.Step{Text: at.Events.Sentences().For(viewer), View: view})
		at.Events = nil
	}
	public := d.Public()
	if d.Contract == nil {
		at.tell(pidro.Scoring, nil, "passed_out", resultOf(&public).explain())
	} else {
		inPlay := d.Hand
		inPlay.Points = nil
		at.tellContract(*d.Contract)
		show(inPlay, nil, false)
		for i, play := range d.Plays {
			at.tellOfSeat(pidro.Playing, play.Seat, "played", "pidro.event.played", "card", cards.Spell(play.Card))
			show(inPlay, d.Plays[:i+1], !slices.ContainsFunc(d.Plays[i+1:], func(p pidro.Played) bool { return p.Trick == play.Trick }))
		}
		at.tellScore(&public)
	}
	show(d.Hand, d.Plays, true)
	return replay.Story{Steps: steps, Equity: []replay.Point{}}, nil
}
