package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/replay"
)

// Gist implements [replay.Hand]. It is the same for every viewer.
func (d *Deal) Gist(engine.Viewer) replay.Gist {
	if !d.whole() {
		return replay.Unread()
	}
	gist := replay.Gist{Number: d.Number, Board: cards.Faces(d.boardCards()...), Summary: d.summary()}
	for _, s := range d.seats() {
		gist.Players = append(gist.Players, s.Name)
	}
	if d.Misdeal {
		gist.Mark = replay.Misdeal
	} else if d.Voided {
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
	told, lead := 0, []string{}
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
		steps = append(steps, d.scene(end, viewer, []string{amendment.sentence(), end.summary()}))
	}
	return replay.Story{Steps: steps, Equity: replay.Equity(d.holdings(viewer), d.boardCards())}, nil
}

// redeal returns the deal as it stood before the first move.
func (d *Deal) redeal() (at *Deal, err error) {
	if !d.whole() {
		return nil, errors.New("part of the hand is missing")
	}
	players := d.Play.Players[:d.Play.Size]
	setup := poker.Setup{MinBet: d.Play.MinBet, DeadAntes: d.Play.DeadAntes}
	for _, p := range players {
		setup.Entries = append(setup.Entries, p.Entry)
	}
	at = d.clone()
	at.Voided, at.Amendments = false, nil
	if at.Play, err = setup.Start(); err != nil {
		return nil, err
	}
	deal := func(position int) {
		if p := players[position]; p.Dealt && !at.Play.Players[position].Dealt {
			err = cmp.Or(err, at.Play.DealHole(position, p.Hole))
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

// follow takes a hand one move or one street further along the stored one, if
// either is left. It returns the words for a street, which is not an action.
func (d *Deal) follow(play *poker.Hand, rest []poker.Action) (words []string, moved bool, err error) {
	if len(rest) > 0 && rest[0].Street == play.Street() {
		switch next := rest[0]; next.Kind {
		case poker.Forfeit:
			return nil, true, play.Forfeit(next.Position)
		case poker.Fold, poker.Check, poker.Call:
			return nil, true, play.Act(next.Position, poker.Move{Kind: next.Kind})
		case poker.Raise:
			return nil, true, play.Act(next.Position, poker.Move{Kind: next.Kind, To: next.To})
		}
	}
	due := play.BoardDue()
	if due == 0 || play.BoardLen+due > d.Play.BoardLen {
		return nil, false, nil
	}
	street := d.Play.Board()[play.BoardLen:][:due]
	err = play.DealBoard(street...)
	return []string{fmt.Sprintf("The %s is %s", play.Street(), cards.Spell(street...))}, true, err
}

func (d *Deal) words(actions []poker.Action) (words []string) {
	for _, action := range actions {
		if sentence := d.sentence(action); sentence != "" {
			words = append(words, sentence)
		}
	}
	return words
}

// scene shows the table at one point of this deal, with the hands that were shown
// later face up already.
func (d *Deal) scene(at *Deal, viewer engine.Viewer, words []string) replay.Step {
	at = at.clone()
	at.ByHand = false // a replay waits for no cards
	for i := range d.Players {
		at.Play.Players[i].Shown = d.Play.Players[i].Shown
	}
	t := table{
		Setup: Setup{Seats: d.Seats, Stakes: d.Stakes, Reveal: d.Revealed},
		Seats: at.seats(), blinds: blinds{Button: d.button()}, Hand: at,
	}
	view := t.View(viewer).(View)
	view.You, view.Legal, view.OpenSeat = nil, []poker.Choice{}, nil
	view.Log = []Line{{Text: strings.Join(words, ". ")}}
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

func (d *Deal) holdings(viewer engine.Viewer) []replay.Holding {
	holdings := make([]replay.Holding, len(d.Players))
	for i, p := range d.Players {
		holdings[i] = replay.Holding{Seat: p.Seat, Name: p.Name, Saw: d.Play.BoardLen, Dead: d.showsAll(viewer)}
		if d.Shows(viewer, i) {
			holdings[i].Cards = d.hole(i)
		}
	}
	boardSize := map[poker.Street]int{poker.Flop: 3, poker.Turn: 4, poker.River: 5}
	for _, action := range d.Play.History() {
		if action.Kind == poker.Fold || action.Kind == poker.Forfeit {
			holdings[action.Position].Saw = boardSize[action.Street]
		}
	}
	slices.SortFunc(holdings, func(a, b replay.Holding) int { return cmp.Compare(a.Seat, b.Seat) })
	return holdings
}
