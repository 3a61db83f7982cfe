package live

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// View implements [engine.Game], and returns a [View].
func (t table) View(viewer engine.Viewer) any {
	view := t.outline(viewer)
	view.Last = t.sight(t.Last, viewer).result(viewer)
	return view
}

// Outline implements [engine.Outlined].
func (t table) Outline(viewer engine.Viewer) (any, []engine.Section) {
	return t.outline(viewer), []engine.Section{engine.SectionOf("last_result", t.sight(t.Last, viewer), viewer, sight.result)}
}

func (t table) sight(g *game, viewer engine.Viewer) sight {
	return sight{g, viewer.Role == engine.Broadcast || t.Setup.Reveal}
}

func (t table) outline(viewer engine.Viewer) View {
	view := View{Street: "idle", Phase: cmp.Or(string(t.Follower.Phase), "idle"), Players: []PlayerView{}}
	t.showGame(&view, viewer)
	view.Tournament = t.Tournament.Order.View(t.Tournament.ID)
	var deal felt.Deal
	if g := t.Game; g != nil {
		deal = g.Deal
		view.GameID, view.Street = new(g.ID), string(poker.StreetOf(len(deal.Board)))
		view.BoardsView = poker.ShowBoards(g.boards()...)
		s := t.sight(g, viewer)
		view.Players = s.players(deal.In(), s.odds(), viewer)
		view.Tabled, view.Incomplete, view.Looked = g.Deal.Tabled != 0, incomplete(deal), g.Looked
		view.Look = g.Look.For(viewer)
	}
	view.Seats, view.Doubts = t.seatViews(deal, viewer), t.doubtViews(deal, viewer)
	if viewer.Deals() {
		undo, redo := t.undoable()
		view.Undo, view.Redo = undo.For(viewer), redo.For(viewer)
	}
	return view
}

func (t table) seatViews(deal felt.Deal, viewer engine.Viewer) []dealing.SeatView {
	views := make([]dealing.SeatView, 0, len(t.Setup.Seats))
	followed, _ := t.Follower.Deal()
	for number := 1; number <= felt.MaxSeats; number++ {
		seat, furnished := t.Setup.seat(number)
		hand := deal.Hand(number)
		if !furnished && len(hand.Cards) == 0 {
			continue
		}
		status := dealing.Status(hand, nameOf(seat).For(viewer))
		if old := followed.Doubt(number).Old; old > 0 { // see [felt.Deal.Counts]
			status.Status, status.CardsRead = "dealing", status.CardsRead+old
		}
		views = append(views, status)
	}
	return views
}

func (t table) doubtViews(deal felt.Deal, viewer engine.Viewer) []dealing.DoubtView {
	views := []dealing.DoubtView{}
	if viewer.Deals() {
		for _, doubt := range deal.Doubts {
			views = append(views, dealing.Ask(t.Follower, doubt, viewer))
		}
	}
	return views
}

// showGame fills in what is played, and the empty boards of a hand that is yet to be dealt.
func (t table) showGame(view *View, viewer engine.Viewer) {
	now, next := t.current(), t.next()
	view.GameView, view.Bomb = now.View(viewer), now.bomb()
	if next.Game != now.Game || t.Game != nil && next.TwoBoards {
		view.Next = &NextView{next.View(viewer), next.bomb()}
	}
	view.BoardsView = poker.ShowBoards(now.rules(false).Boards(felt.Deal{})...)
	view.MostBoards, view.MayRunTwice, view.RunTwice = mostBoards(next.Variant, t.seatsInUse()), t.checkSecondRun() == nil, now.SecondRun
	if viewer.Deals() {
		view.Choices = poker.Choices(t.seatsInUse(), viewer)
	}
}

func (k Kind) bomb() *BombView {
	if !k.isBombPot() {
		return nil
	}
	return &BombView{Boards: 2}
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
		return s.seen.odds
	}
	return s.public.odds
}

// verdicts returns who has the best hands, if the audience can tell.
func (s sight) verdicts(hands []felt.Hand) []verdict {
	if slices.ContainsFunc(hands, s.hides) {
		return nil
	}
	return s.judge(hands)
}

func (s sight) players(hands []felt.Hand, o odds, viewer engine.Viewer) []PlayerView {
	views, verdicts := make([]PlayerView, 0, len(hands)), s.verdicts(hands)
	var boards []cards.Set // with none, no hand is named
	if s.fitsVariant() {
		boards = s.streetBoards()
	}
	for _, h := range hands {
		shown := s.Variant.Show(viewer, s.cards(h), wins(verdicts, h.Seat), boards...)
		views = append(views, PlayerView{Seat: h.Seat, Name: nameOf(s.holder(h.Seat).Seat).For(viewer), CardsView: shown, Chance: o.of(h.Seat)})
	}
	return views
}

func (s sight) result(viewer engine.Viewer) *ResultView {
	if s.game == nil {
		return nil
	}
	hands, o := s.showdown(), s.odds()
	if len(hands) > len(s.Deal.In()) { // a showdown that was swept into the muck
		o = s.spotOf(hands, s.all).price().odds
	}
	return &ResultView{
		GameID: s.ID, GameView: s.View(viewer), BoardsView: poker.ShowBoards(s.boards()...), Players: s.players(hands, o, viewer),
		Summary: s.summary(hands).For(viewer), Misdeal: s.Ending == ByMisdeal,
	}
}

func (s sight) summary(hands []felt.Hand) (summary engine.Message) {
	switch verdicts := s.verdicts(hands); {
	case s.Ending == ByMisdeal:
		return engine.Say("live.misdeal")
	case incomplete(s.Deal):
	case s.lastIn() != 0:
		return engine.Say("live.last_in", "name", nameOf(s.holder(s.lastIn()).Seat))
	case verdicts != nil:
		return s.words(verdicts)
	}
	return summary
}
