package live

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

// View implements [engine.Game], and returns a [View].
func (t table) View(viewer engine.Viewer) any {
	view := View{Street: "idle", Phase: cmp.Or(string(t.Follower.Phase), "idle"), Board: cards.Faces(), Players: []PlayerView{}, Doubts: []dealing.DoubtView{}}
	seesAll := viewer.Role == engine.Broadcast || t.Setup.Reveal
	var deal felt.Deal
	if g := t.Game; g != nil {
		deal = g.Deal
		view.GameID, view.Street = new(g.ID), string(poker.StreetOf(len(deal.Board)))
		view.Board = cards.Faces(felt.Cards(deal.Board)...)
		s := sight{g, seesAll}
		view.Players = s.players(deal.In(), s.odds(), viewer)
		view.Tabled, view.Incomplete, view.Looked = g.Deal.Tabled != 0, incomplete(deal), g.Looked
		view.Look = g.Look.For(viewer)
	}
	view.Seats = []dealing.SeatView{}
	followed, _ := t.Follower.Deal()
	for number := 1; number <= felt.MaxSeats; number++ {
		seat, furnished := t.Setup.seat(number)
		status := dealing.Status(deal.Hand(number), seat.Name)
		if !furnished && status.CardsRead == 0 {
			continue
		}
		if old := followed.Doubt(number).Old; old > 0 { // see [felt.Deal.Counts]
			status.Status, status.CardsRead = "dealing", status.CardsRead+old
		}
		view.Seats = append(view.Seats, status)
	}
	if viewer.Deals() {
		for _, doubt := range deal.Doubts {
			view.Doubts = append(view.Doubts, dealing.Ask(t.Follower, doubt, viewer))
		}
		undo, redo := t.undoable()
		view.Undo, view.Redo = undo.For(viewer), redo.For(viewer)
	}
	if t.Last != nil {
		view.Last = sight{t.Last, seesAll}.result(viewer)
	}
	return view
}

// sight is a game as one audience sees it.
type sight struct {
	*game
	all bool
}

func (s sight) hides(h felt.Hand) bool { return !s.all && !s.shows(h) }

// cards returns those of a hand, or none if they are hidden.
func (s sight) cards(h felt.Hand) cards.Set {
	if s.hides(h) {
		return 0
	}
	return h.Set()
}

func (s sight) odds() odds {
	if s.all {
		return s.seen
	}
	return s.public
}

// winners returns the seats of the best hands and what they hold, if the audience can tell.
func (s sight) winners(hands []felt.Hand) ([]int, equity.Value) {
	if slices.ContainsFunc(hands, s.hides) || s.Ending == ByMisdeal {
		return nil, 0
	}
	return s.best(hands)
}

func (s sight) players(hands []felt.Hand, o odds, viewer engine.Viewer) []PlayerView {
	views := []PlayerView{}
	winners, _ := s.winners(hands)
	for _, h := range hands {
		var won []poker.Contest
		if slices.Contains(winners, h.Seat) {
			won = []poker.Contest{{}}
		}
		shown := s.Variant.Show(viewer, s.cards(h), won, s.streetBoard())
		if !s.fitsVariant() {
			shown.HandName = ""
		}
		views = append(views, PlayerView{Seat: h.Seat, Name: s.holder(h.Seat).Name, CardsView: shown, Chance: o.of(h.Seat)})
	}
	return views
}

func (s sight) result(viewer engine.Viewer) *ResultView {
	hands, o := s.showdown(), s.odds()
	if len(hands) > len(s.Deal.In()) { // a showdown that was swept into the muck
		o = s.oddsOf(hands, s.all)
	}
	return &ResultView{
		GameID: s.ID, Board: cards.Faces(felt.Cards(s.Deal.Board)...), Players: s.players(hands, o, viewer),
		Summary: s.summary(hands).For(viewer), Misdeal: s.Ending == ByMisdeal,
	}
}

func (s sight) summary(hands []felt.Hand) (summary engine.Message) {
	switch winners, value := s.winners(hands); {
	case s.Ending == ByMisdeal:
		return engine.Say("live.misdeal")
	case incomplete(s.Deal):
	case s.lastIn() != 0:
		return engine.Say("live.last_in", "name", s.holder(s.lastIn()).Name)
	case winners != nil:
		var names engine.Message
		for _, seat := range winners {
			names = engine.Join("list", names, engine.Plain("%s", s.holder(seat).Name))
		}
		return engine.Say("live.best_hand", "names", names, "hand", value.Name())
	}
	return summary
}
