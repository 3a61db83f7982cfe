package table

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/replay"
	"cardroom/engine/seating"
)

// Gist implements [replay.Hand]. It tells every viewer the same.
func (d *Deal) Gist(viewer engine.Viewer) replay.Gist {
	shown := poker.ShowBoards(d.boards()...)
	gist := replay.Gist{
		Number: d.Number, Variant: d.Play.Variant.String(), GameName: d.Play.Game.Name().For(viewer),
		Board: shown.Board, Boards: shown.Boards, Summary: d.summary().For(viewer),
	}
	for _, s := range d.seats() {
		gist.Players = append(gist.Players, s.Name)
	}
	switch {
	case d.Misdeal:
		gist.Mark = replay.Misdeal
	case d.Incomplete:
		gist.Mark = replay.Incomplete
	case d.Voided:
		gist.Mark = replay.Voided
	}
	return gist
}

// Retell implements [replay.Hand]. The last steps are the hand as it was stored and
// then corrected, so its result never depends on playing it again.
func (d *Deal) Retell(viewer engine.Viewer) (replay.Story, error) {
	at, err := d.redeal()
	if err != nil {
		return replay.Story{}, err
	}
	history := d.Play.History()
	var steps []replay.Step
	told, lead := 0, []engine.Message{}
	for moved := true; moved && !at.Play.Done(); {
		upTo := min(len(at.Play.History()), len(history))
		steps = append(steps, d.scene(at, viewer, append(lead, d.words(history[told:upTo])...)))
		told = upTo
		if lead, moved, err = d.follow(&at.Play, history[told:]); err != nil {
			return replay.Story{}, err
		}
	}
	end := d.clone()
	end.Amendments = nil
	steps = append(steps, d.scene(end, viewer, append(d.words(history[told:]), end.summary())))
	for i, amendment := range d.Amendments {
		end.Amendments = d.Amendments[:i+1]
		steps = append(steps, d.scene(end, viewer, []engine.Message{amendment.sentence(), end.summary()}))
	}
	return replay.Story{Steps: steps, Equity: d.Play.Variant.OddsByStreet(d.parts(viewer), d.boards()...)}, nil
}

// redeal returns the deal as it stood before the first move.
func (d *Deal) redeal() (at *Deal, err error) {
	players := d.Play.Players[:d.Play.Size]
	at = d.clone()
	at.Voided, at.Amendments, at.Offer = false, nil, runOffer{}
	if at.Play, err = d.Play.Setup().Start(); err != nil {
		return nil, err
	}
	deal := func(position int) {
		if p := players[position]; p.Dealt && !at.Play.Players[position].Dealt {
			err = cmp.Or(err, at.Play.DealHole(position, d.Play.Hole(position)...))
		}
	}
	// Whoever left in mid-deal goes first, or the betting would open with them in it.
	for _, action := range d.Play.History() {
		if action.Early {
			deal(action.Position)
			err = cmp.Or(err, at.Play.Forfeit(action.Position))
		}
	}
	for position := range players {
		if at.Play.Awaits == poker.AwaitHole {
			deal(position)
		}
	}
	return at, err
}

// rewind returns the betting as it stood after so many actions, with every street dealt that was then due.
func (d *Deal) rewind(actions int) (poker.Hand, error) {
	at, err := d.redeal()
	if err != nil {
		return poker.Hand{}, err
	}
	history := d.Play.History()[:actions]
	for moved := true; moved && err == nil; {
		_, moved, err = d.follow(&at.Play, history[min(len(at.Play.History()), actions):])
	}
	return at.Play, err
}

// follow takes a hand one move or one street further along the stored one, if
// either is left. It returns the words for a street, which is not an action.
func (d *Deal) follow(play *poker.Hand, rest []poker.Action) (words []engine.Message, moved bool, err error) {
	if len(rest) > 0 && rest[0].Street == play.Street() && !play.SecondDue() {
		switch next := rest[0]; next.Kind {
		case poker.Forfeit:
			return nil, true, play.Forfeit(next.Position)
		case poker.Fold, poker.Check, poker.Call:
			return nil, true, play.Act(next.Position, poker.Move{Kind: next.Kind})
		case poker.Raise:
			return nil, true, play.Act(next.Position, poker.Move{Kind: next.Kind, To: next.To})
		}
	}
	if d.Play.RunTwice && play.BoardLen == d.Play.Shared && play.CanRunTwice(0) {
		return []engine.Message{engine.Say("poker.run_it.twice")}, true, play.RunItTwice()
	}
	board := d.Play.Board()
	if play.SecondDue() {
		board = d.Play.Boards()[1]
	}
	end := play.StreetDue().BoardSize()
	if play.BoardDue() == 0 || end > len(board) {
		return nil, false, nil
	}
	street := board[end-play.BoardDue() : end]
	words = append(words, play.StreetDue().Announce(play.SecondDue(), street...))
	return words, true, play.DealBoard(street...)
}

func (d *Deal) words(actions []poker.Action) (words []engine.Message) {
	for _, action := range actions {
		words = append(words, d.sentence(action))
	}
	return words
}

// scene shows the table at one point of this deal, with the hands that were shown
// later face up already.
func (d *Deal) scene(at *Deal, viewer engine.Viewer, words []engine.Message) replay.Step {
	at = at.clone()
	at.ByHand = false // a replay waits for no cards
	for i := range d.Players {
		at.Play.Players[i].Shown = d.Play.Players[i].Shown
	}
	t := table{
		Setup: Setup{Seats: d.Seats, Stakes: d.Stakes, Plan: poker.Plan{Game: d.Play.Game}, Reveal: d.Revealed},
		Seats: at.seats(), blinds: blinds{Button: d.button()}, Hand: at,
		Log: seating.Log[about]{{Message: engine.Join("sentences", words...)}},
	}
	view := t.View(viewer).(View)
	view.You, view.Legal, view.OpenSeat, view.Choices = nil, []poker.Choice{}, nil, nil
	if at.Voided {
		view.ToAct = nil
	} else if at.Play.Done() {
		view.Last = at.Result(viewer)
	}
	return replay.Step{Text: view.Log[0].Text, View: view}
}

// seats returns those who were dealt in, in order, with the chips that they have behind.
func (d *Deal) seats() []seat {
	seats := make([]seat, len(d.Players))
	for i, p := range d.Players {
		seats[i] = seat{Sitter: p.Sitter, Stack: d.stack(i)}
	}
	slices.SortFunc(seats, func(a, b seat) int { return cmp.Compare(a.Seat, b.Seat) })
	return seats
}

func (d *Deal) parts(viewer engine.Viewer) []poker.Part {
	parts := make([]poker.Part, len(d.Players))
	for i, p := range d.Players {
		parts[i] = poker.Part{Seat: p.Seat, Name: p.Name, Saw: d.Play.BoardLen, Dead: d.showsAll(viewer)}
		if d.Shows(viewer, i) {
			parts[i].Cards = d.hole(i)
		}
	}
	for _, action := range d.Play.History() {
		if action.Kind == poker.Fold || action.Kind == poker.Forfeit {
			parts[action.Position].Saw = action.Street.BoardSize()
		}
	}
	slices.SortFunc(parts, func(a, b poker.Part) int { return cmp.Compare(a.Seat, b.Seat) })
	return parts
}
