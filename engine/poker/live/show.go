package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker/equity"
)

// The size of the board on each street.
const (
	flop  = 3
	turn  = 4
	river = 5
)

// View implements [engine.Game], and returns a [View].
func (t table) View(viewer engine.Viewer) any {
	view := View{Street: "idle", Phase: cmp.Or(string(t.Follower.Phase), "idle"), Board: cards.Faces(), Players: []PlayerView{}, Doubts: []dealing.DoubtView{}}
	seesAll := viewer.Role == engine.Broadcast || t.Setup.Reveal
	var deal felt.Deal
	if g := t.Game; g != nil {
		deal = g.Deal
		view.GameID, view.Street = new(g.ID), street(len(deal.Board))
		view.Board = cards.Faces(felt.Cards(deal.Board)...)
		view.Players = sight{g, seesAll}.players(deal.In(), g.odds(seesAll))
		view.Tabled, view.Incomplete, view.Looked = g.Deal.Tabled != 0, incomplete(deal), g.Looked
		view.Look = g.Look
	}
	view.Seats = seatViews(t.Setup, deal)
	followed, _ := t.Follower.Deal()
	for i, seat := range view.Seats {
		if old := followed.Doubt(seat.Seat).Old; old > 0 { // see [felt.Deal.Counts]
			view.Seats[i].Status, view.Seats[i].CardsRead = "dealing", seat.CardsRead+old
		}
	}
	if viewer.Deals() {
		for _, doubt := range deal.Doubts {
			view.Doubts = append(view.Doubts, dealing.Ask(t.Follower, doubt, viewer))
		}
		undo, redo := t.undoable()
		view.Undo, view.Redo = undo.For(viewer), redo.For(viewer)
	}
	if t.Last != nil {
		view.Last = sight{t.Last, seesAll}.result()
	}
	return view
}

func street(boardSize int) string {
	return [...]string{"preflop", "preflop", "preflop", flop: "flop", turn: "turn", river: "river"}[min(boardSize, river)]
}

func seatViews(setup Setup, deal felt.Deal) []dealing.SeatView {
	views := []dealing.SeatView{}
	for number := 1; number <= felt.MaxSeats; number++ {
		seat, furnished := setup.seat(number)
		h := deal.Hand(number)
		if !furnished && len(h.Cards) == 0 {
			continue
		}
		views = append(views, dealing.Status(h, seat.Name))
	}
	return views
}

// sight is a game as one audience sees it.
type sight struct {
	*game
	all bool
}

func (s sight) hides(h felt.Hand) bool { return !s.all && !s.shows(h) }

func (g *game) odds(seesAll bool) odds {
	if seesAll {
		return g.seen
	}
	return g.public
}

// winners returns the seats of the best hands, if the audience can tell.
func (s sight) winners(hands []felt.Hand) []int {
	if slices.ContainsFunc(hands, s.hides) || s.Ending == ByMisdeal {
		return nil
	}
	return s.best(hands)
}

func (s sight) players(hands []felt.Hand, o odds) []PlayerView {
	views, winners := []PlayerView{}, s.winners(hands)
	for _, h := range hands {
		view := PlayerView{Seat: h.Seat, Name: s.holder(h.Seat).Name, Hand: cards.Faces(), Outs: cards.Faces(), Winning: cards.Faces()}
		if !s.hides(h) {
			seven := s.spot(nil, 0).Board | h.Set()
			share, outs := o.of(h)
			if view.Hand = cards.Faces(sorted(h)...); s.isHoldem() {
				view.HandName = equity.Evaluate(seven).String()
			}
			view.Equity, view.Leading = share, share != nil && *share == slices.Max(o.shares)
			view.Outs = cards.Faces(slices.SortedFunc(outs.All(), cards.HighFirst)...)
			if slices.Contains(winners, h.Seat) {
				view.Winning = cards.Faces(equity.BestFive(seven)...)
			}
		}
		views = append(views, view)
	}
	return views
}

func (s sight) result() *ResultView {
	hands, o := s.showdown(), s.odds(s.all)
	if len(hands) > len(s.Deal.In()) { // a showdown that was swept into the muck
		o = odds{}
		if !slices.ContainsFunc(hands, s.hides) {
			o = oddsOf(s.spot(hands, 0))
		}
	}
	return &ResultView{
		GameID: s.ID, Board: cards.Faces(felt.Cards(s.Deal.Board)...), Players: s.players(hands, o),
		Summary: s.summary(hands), Misdeal: s.Ending == ByMisdeal,
	}
}

func (s sight) summary(hands []felt.Hand) string {
	if s.Ending == ByMisdeal {
		return "Misdeal"
	}
	if incomplete(s.Deal) {
		return ""
	}
	if seat := s.lastIn(); seat != 0 {
		return s.holder(seat).Name + " was last in"
	}
	winners := s.winners(hands)
	if len(winners) == 0 {
		return ""
	}
	names := make([]string, len(winners))
	for i, seat := range winners {
		names[i] = s.holder(seat).Name
	}
	value := equity.Evaluate(s.Deal.Hand(winners[0]).Set() | s.board())
	return fmt.Sprintf("%s held the best hand: %s", strings.Join(names, " and "), strings.ToLower(value.String()))
}
