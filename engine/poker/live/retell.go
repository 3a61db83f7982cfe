package live

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/replay"
)

// Gist implements [replay.Hand].
func (d *Detail) Gist(viewer engine.Viewer) replay.Gist {
	end := sight{d.after(d.Story), d.showsAll(viewer)}
	shown := poker.ShowBoards(end.boards()...)
	gist := replay.Gist{Players: []string{}, Board: shown.Board, Boards: shown.Boards, Variant: d.Variant.String(), GameName: d.Name().For(viewer)}
	for _, seat := range d.Seats {
		gist.Players = append(gist.Players, nameOf(seat.Seat).For(viewer))
	}
	summary := end.summary(end.showdown())
	switch {
	case d.Ending == ByMisdeal:
		gist.Mark, summary = replay.Misdeal, engine.Say("live.called_misdeal")
	case d.Incomplete:
		gist.Mark, summary = replay.Doubtful, engine.Say("live.doubtful")
	case len(end.showdown()) == 0:
		summary = engine.Say("live.no_hand")
	case summary.Key == "":
		var in []int
		for _, h := range end.showdown() {
			in = append(in, h.Seat)
		}
		summary = engine.Say("live.ended_with", "names", d.names(in))
	}
	gist.Summary = summary.For(viewer)
	return gist
}

// Retell implements [replay.Hand].
func (d *Detail) Retell(viewer engine.Viewer) (replay.Story, error) {
	story := d.played()
	var steps []replay.Step
	for from := 0; from < len(story); {
		to := from + 1
		for to < len(story) && d.together(story[:to], story[to]) {
			to++
		}
		steps = append(steps, replay.Step{Text: d.tell(story[:to], from).For(viewer), View: d.view(story[:to], viewer)})
		from = to
	}
	steps = append(steps, replay.Step{Text: d.Gist(viewer).Summary, View: d.view(story, viewer)})
	told := replay.Story{Steps: steps, Equity: []replay.Point{}}
	if end := d.after(story); end.fitsVariant() {
		told.Equity = d.Variant.OddsByStreet(d.parts(story, viewer), end.boards()...)
	}
	return told, nil
}

func (d *Detail) showsAll(viewer engine.Viewer) bool {
	return d.Revealed || viewer.Role == engine.Broadcast
}

// played returns the story without the sweeping of a showdown into the muck.
func (d *Detail) played() []Moment {
	showdown := d.after(d.Story).showdown()
	return slices.DeleteFunc(slices.Clone(d.Story), func(m Moment) bool {
		return m.Kind == HandFolded && slices.ContainsFunc(showdown, func(h felt.Hand) bool { return h.Seat == m.Seat })
	})
}

// after returns the game as it stood after these moments, without its odds.
func (d *Detail) after(story []Moment) *game {
	g := &game{Kind: d.Kind, Story: story, Ending: d.Ending, Looked: d.Looked, Look: d.Look}
	if d.SecondRun && !slices.Contains(story, Moment{Kind: RunTwice}) {
		g.Kind = Kind{Game: d.Game}
	}
	for _, seat := range d.Seats {
		if !slices.Contains(story, Moment{Kind: HandDealt, Seat: seat.Number}) {
			continue
		}
		folded := slices.Contains(story, Moment{Kind: HandFolded, Seat: seat.Number})
		g.Deal.Hands = append(g.Deal.Hands, felt.Hand{Seat: seat.Number, Cards: laid(seat.Cards.Cards()), Folded: folded, Swept: seat.Swept})
		g.Holders = append(g.Holders, holder{Seat: seat.Seat})
		if seat.Tabled {
			g.Deal.Tabled |= seat.Cards
		}
	}
	g.Deal.Board, g.Deal.Second = laid(boardOf(story, false)), laid(boardOf(story, true))
	return g
}

func (d *Detail) view(story []Moment, viewer engine.Viewer) View {
	t := table{Setup: Setup{Reveal: d.Revealed, Plan: poker.Plan{Game: d.Game}}, Game: d.after(story)}
	for _, seat := range d.Seats {
		t.Setup.Seats = append(t.Setup.Seats, seat.Seat)
	}
	t.Follower.Phase = felt.Playing
	t.Game.price()
	view := t.View(viewer).(View)
	view.GameID, view.Incomplete, view.Choices, view.MayRunTwice = nil, d.Incomplete, nil, false
	return view
}

func (d *Detail) parts(story []Moment, viewer engine.Viewer) []poker.Part {
	var parts []poker.Part
	for _, seat := range d.Seats {
		h := poker.Part{Seat: seat.Number, Name: nameOf(seat.Seat).For(viewer), Saw: poker.BoardSize}
		if fold := slices.Index(story, Moment{Kind: HandFolded, Seat: seat.Number}); fold >= 0 {
			h.Saw = len(boardOf(story[:fold], false))
		}
		if seat.Tabled || d.showsAll(viewer) {
			h.Cards, h.Dead = seat.Cards, true
		}
		parts = append(parts, h)
	}
	return parts
}

// together reports whether a moment belongs to the same step as the one before:
// a deal, a flop and a showing of hands are one step each.
func (d *Detail) together(story []Moment, next Moment) bool {
	if last := story[len(story)-1]; next.Kind != last.Kind || next.Second != last.Second {
		return false
	}
	return next.Kind != HandFolded && (next.Kind != BoardDealt || poker.StreetOf(len(d.latestBoard(story))) == poker.Preflop)
}

// latestBoard returns the whole of the board that a story's last moment is about.
func (d *Detail) latestBoard(story []Moment) []cards.Card {
	boards := d.after(story).boards()
	if story[len(story)-1].Second {
		return boards[len(boards)-1]
	}
	return boards[0]
}

// tell words the step that starts at a moment and ends the story.
func (d *Detail) tell(story []Moment, from int) engine.Message {
	var seats []int
	for _, m := range story[from:] {
		seats = append(seats, m.Seat)
	}
	switch board, second := d.latestBoard(story), story[from].Second; {
	case story[from].Kind == RunTwice:
		return engine.Say("poker.run_it.twice")
	case story[from].Kind == HandDealt:
		return engine.Say("live.cards_for", "names", d.names(seats))
	case story[from].Kind == HandFolded:
		return engine.Say("poker.action.fold", "name", d.names(seats))
	case story[from].Kind == HandTabled:
		return engine.Say("live.shown_by", "names", d.names(seats))
	case len(board) <= poker.Flop.BoardSize():
		return poker.StreetOf(len(board)).Announce(second, board...)
	default:
		return poker.StreetOf(len(board)).Announce(second, board[len(board)-1])
	}
}

func (d *Detail) names(seats []int) (names []engine.Message) {
	for _, seat := range d.Seats {
		if slices.Contains(seats, seat.Number) {
			names = append(names, nameOf(seat.Seat))
		}
	}
	return names
}

// boardOf returns the cards that were dealt to the first board, or to the second.
func boardOf(story []Moment, second bool) (board []cards.Card) {
	for _, m := range story {
		if m.Kind == BoardDealt && m.Second == second {
			board = append(board, m.Card)
		}
	}
	return board
}

func laid(list []cards.Card) []felt.Dealt {
	dealt := make([]felt.Dealt, len(list))
	for i, card := range list {
		dealt[i].Card = card
	}
	return dealt
}
