package match

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/seating"
)

func (g *game) View(viewer engine.Viewer) any {
	v := g.outline(viewer)
	if v.Events = showEvents(g.Events, viewer); v.Results == nil {
		v.Results = showResults(g.Results, viewer)
	}
	return v
}

// Outline implements [engine.Outlined].
func (g *game) Outline(viewer engine.Viewer) (any, []engine.Section) {
	v := g.outline(viewer)
	var sections []engine.Section
	if v.Results == nil { // else they are the score pad's
		sections = append(sections, engine.ListSection("results", g.Results, viewer.Public(), showResults))
	}
	return v, append(sections, engine.ListSection("events", g.Events, viewer.Public(), showEvents))
}

func showResults(results []Result, viewer engine.Viewer) []Result {
	shown := make([]Result, len(results))
	for i, result := range results {
		result.Text = result.explain().For(viewer)
		shown[i] = result
	}
	return shown
}

func showEvents(log seating.Log[EventTag], viewer engine.Viewer) []Event {
	events := make([]Event, len(log))
	for i, line := range log {
		events[i] = Event{line.ID, line.About, line.For(viewer)}
		events[i].Name = nameFor(line.About.Name, viewer)
	}
	return events
}

func (g *game) outline(viewer engine.Viewer) View {
	v := View{
		Rules: g.rules(), Phase: g.phase(), Players: map[pidro.Seat]Player{}, PlayedBy: map[pidro.Seat]string{},
		GameNumber: g.Number, HandNumber: g.Deal.Number, Goal: g.goal(),
		Cards: "shuffled", Hints: g.hints(), GamesWon: g.Tally.Won,
		LegalActions: []Action{}, Bids: []Bid{}, CurrentTrick: []Play{}, Tricks: []Trick{},
	}
	if n := len(g.Events); n > 0 {
		v.Message = g.Events[n-1].Message.For(viewer)
	}
	for seat := range pidro.Seats {
		v.Players[seat] = g.player(seat, viewer)
	}
	if v.Phase != pidro.DealerSelection {
		v.showTable(&g.Deal.Hand.Public)
		g.showCredit(&v, viewer)
	}
	if g.Real.On {
		g.showReal(&v, viewer)
	}
	g.showFixture(&v)
	if seat, ok := g.seatOf(viewer.Player); ok {
		v.Position, v.TimedOut = &seat, g.Seats[seat].TimedOut.For(viewer)
		sight := g.Deal.Hand.Sight(seat)
		for _, move := range sight.Legal() {
			v.LegalActions = append(v.LegalActions, action(move, &sight))
		}
	}
	return v
}

func (g *game) player(seat pidro.Seat, viewer engine.Viewer) Player {
	o, public := g.Seats[seat], &g.Deal.Hand.Public
	p := Player{
		Name: nameFor(o.Name, viewer), PlayerID: o.Player, Occupied: !o.free(), IsBot: o.Bot != "", Bot: o.Bot,
		Ready: o.Ready || o.Bot != "" || g.playing(), Open: g.open(seat, viewer.Player), Away: o.Away,
		Hand: []Card{}, Killed: sorted(public.Killed[seat], public), Cold: public.Cold[seat], Shown: sorted(public.Shown[seat], public),
	}
	if public.Declared() {
		p.Drew = new(int(public.Drew[seat]))
	}
	if !g.playing() { // the seat may have changed hands since these cards were dealt
		return p
	}
	p.CardCount = int(public.Counts[seat])
	if g.Deal.Revealed || viewer.Role == engine.Broadcast || o.human() && o.Player == viewer.Player {
		p.Hand = sorted(g.Deal.Hand.Held[seat], public)
		p.CardCount = len(p.Hand)
	}
	return p
}

// showTable fills in what everyone knows of the hand.
func (v *View) showTable(p *pidro.Public) {
	v.CurrentDealer, v.Points, v.Scores = new(p.Dealer), p.Taken, p.Before
	if !p.Over() {
		v.CurrentTurn = new(p.Turn)
	} else {
		result := p.Result()
		if v.Scores = result.After; result.Won {
			v.Winner = &result.Winner
		}
	}
	for _, call := range p.Calls() {
		bid := Bid{Position: call.Seat, Amount: "pass"}
		if call.Amount > 0 {
			bid.Amount = int(call.Amount)
			v.HighestBid = &bid
		}
		v.Bids = append(v.Bids, bid)
	}
	if p.Declared() {
		v.Trump = new(p.Trump)
	}
	v.CurrentTrick = plays(p.Trick())
	start := 0
	for i, played := range p.Plays()[:p.TrickStart] {
		if end := i + 1; end == int(p.TrickStart) || p.PlayLog[end].Trick != played.Trick {
			v.Tricks, start = append(v.Tricks, finished(p.PlayLog[start:end], p.Trump)), end
		}
	}
	if n := len(v.Tricks); n > 0 {
		v.LastTrick = &v.Tricks[n-1]
	}
}

func finished(trick []pidro.Played, trump cards.Suit) Trick {
	best := pidro.Best(trick, trump)
	return Trick{Number: int(best.Trick) + 1, Plays: plays(trick), Winner: best.Seat, Points: pidro.TrickPoints(trick, best.Seat, trump)}
}

func plays(trick []pidro.Played) []Play {
	list := make([]Play, len(trick))
	for i, p := range trick {
		list[i] = Play{Position: p.Seat, Card: face(p.Card)}
	}
	return list
}

func action(move pidro.Move, sight *pidro.Sight) Action {
	switch move.Kind {
	case pidro.Bids:
		return Action{Type: "bid", Amount: move.Amount}
	case pidro.Declares:
		return Action{Type: "declare_trump", Suit: &move.Suit}
	case pidro.Keeps:
		o, p := sight.Options(), &sight.Public
		return Action{Type: "select_hand", Count: o.Keep, Required: sorted(o.Must, p), Optional: sorted(o.May, p), Cards: sorted(move.Cards, p)}
	case pidro.Plays:
		return Action{Type: "play_card", Card: new(face(move.Card))}
	default:
		return Action{Type: "pass"}
	}
}

func face(c cards.Card) Card { return Card{Rank: c.Rank(), Suit: c.Suit()} }

// sorted puts trumps first, and then the suits in alternating colours.
func sorted(set cards.Set, p *pidro.Public) []Card {
	order := [...]int{cards.Spades: 0, cards.Hearts: 1, cards.Clubs: 2, cards.Diamonds: 3}
	list := set.Cards()
	slices.SortFunc(list, func(a, b cards.Card) int {
		byPower := 0
		if p.Declared() {
			byPower = pidro.Power(b, p.Trump) - pidro.Power(a, p.Trump)
		}
		return cmp.Or(byPower, order[a.Suit()]-order[b.Suit()], cards.HighFirst(a, b))
	})
	faces := make([]Card, len(list))
	for i, c := range list {
		faces[i] = face(c)
	}
	return faces
}
