package match

import (
	"cmp"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
	"cardroom/engine/replay"
)

// Gist implements [replay.Hand]. It hides nothing from any viewer.
func (d *Detail) Gist(viewer engine.Viewer) replay.Gist {
	hand, err := d.Replay()
	if err != nil {
		return replay.Unread(viewer)
	}
	gist := replay.Gist{GameNumber: d.GameNumber, Number: d.Hand, Players: []string{}, Board: cards.Faces(), Mark: replay.Voided}
	for _, player := range d.Players {
		gist.Players = append(gist.Players, nameFor(player.Name, viewer))
	}
	summary, score := engine.Say("pidro.ended.in_mid_hand"), standing(d.Before)
	if hand.Over() {
		summary, score, gist.Mark = resultOf(&hand.Public).explain(), d.standingAfter(hand.Result(), viewer), ""
	}
	gist.Summary, gist.Standing = summary.For(viewer), score.For(viewer)
	return gist
}

func (d *Detail) standingAfter(result pidro.Result, viewer engine.Viewer) engine.Message {
	switch {
	case result.Won:
		var winners []string
		for _, player := range d.Players {
			if player.position().Team() == result.Winner {
				winners = append(winners, nameFor(player.Name, viewer))
			}
		}
		return victory(winners, result, cmp.Or(d.Goal, pidro.UsualGoal))
	case d.Last:
		return engine.Join("sentences", standing(result.After), engine.Say("pidro.ended.no_winner"))
	}
	return standing(result.After)
}

// Retell implements [replay.Hand].
func (d *Detail) Retell(viewer engine.Viewer) (replay.Story, error) {
	if _, err := d.Replay(); err != nil {
		return replay.Story{}, err
	}
	at := &step{game: game{
		Number: d.GameNumber,
		Deal:   deal{Number: d.Hand, Revealed: d.Revealed, Handovers: d.Handovers, Hand: d.Deal()},
	}}
	d.seatPlayers(at, 0)
	at.tellDealt()
	steps := []replay.Step{at.replayStep(viewer)}
	for i, made := range d.Steps {
		at.Events = nil
		d.seatPlayers(at, i)
		if err := at.move(made.Seat, made.Move); err != nil {
			return replay.Story{}, err
		}
		steps = append(steps, at.replayStep(viewer))
	}
	if !at.Deal.Hand.Over() {
		at.Events = nil
		at.tell(at.phase(), nil, "ended", engine.Say("pidro.ended.in_mid_hand"))
		steps = append(steps, at.replayStep(viewer))
	}
	return replay.Story{Steps: steps, Equity: []replay.Point{}}, nil
}

// seatPlayers names each seat as it was for one of the moves. Its cards stay
// with whoever had it at the end.
func (d *Detail) seatPlayers(at *step, move int) {
	for _, player := range d.Players {
		o := occupant{Name: nameAtMove(player, d.Handovers, move), Player: player.Player}
		if player.Bot {
			o.Bot = bot.Search // history does not say which
		}
		at.Seats[player.position()] = o
	}
}

// replayStep shows the table, and tells its events.
func (g *game) replayStep(viewer engine.Viewer) replay.Step {
	view := g.View(viewer).(View)
	view.Position, view.PlayedAs, view.LegalActions = nil, nil, []Action{}
	view.GamesWon = pidro.Score{} // history does not keep the tally
	return replay.Step{Text: g.Events.Sentences().For(viewer), View: view}
}
