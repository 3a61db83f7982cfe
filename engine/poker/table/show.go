package table

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/seating"
)

// usualBuyIn is the buy-in that screens suggest, in big blinds.
const usualBuyIn = 100

// View implements [engine.Game], and returns a [View].
func (t *table) View(viewer engine.Viewer) any {
	view := t.outline(viewer)
	view.Last, view.Log = t.Last.Result(viewer), showLog(t.Log, viewer)
	return view
}

// Outline implements [engine.Outlined].
func (t *table) Outline(viewer engine.Viewer) (any, []engine.Section) {
	return t.outline(viewer), []engine.Section{
		engine.SectionOf("last_result", t.Last, viewer, (*Deal).Result),
		engine.ListSection("log", t.Log, viewer.Public(), showLog),
	}
}

func showLog(log seating.Log[about], viewer engine.Viewer) []Line {
	lines := make([]Line, len(log))
	for i, line := range log {
		lines[i] = Line{line.ID, line.About.Seat, line.For(viewer)}
	}
	return lines
}

func (t *table) outline(viewer engine.Viewer) View {
	stakes := t.Setup.Stakes
	if t.Hand != nil {
		stakes = t.Hand.Stakes
	}
	least, most := t.buyInFor(viewer.Player)
	view := View{
		MaxSeats: t.Setup.Seats, SmallBlind: stakes.SmallBlind, BigBlind: stakes.BigBlind, Ante: stakes.Ante,
		BuyIn: BuyIn{Min: least, Max: most, Suggested: min(max(usualBuyIn*stakes.BigBlind, least), most)},
		Chips: "ledger", Paused: t.Paused, Closing: t.Closing, Overtime: t.inOvertime(),
		Phase: "waiting", Street: "idle", HandNumber: t.handNumber(),
		BoardsView: poker.ShowBoards(nil), Pots: []PotView{}, Seats: make([]SeatView, 0, len(t.Seats)), Waiting: []string{}, Legal: []poker.Choice{},
		AllCards: viewer.Role == engine.Broadcast || t.Setup.Reveal && (t.Last == nil || t.Last.Revealed),
		Idle:     engine.Say(t.idleReason()).For(viewer),
	}
	if stakes.BigBlindAnte {
		view.Ante, view.BigBlindAnte = 0, stakes.Ante
	}
	if t.Button != 0 {
		view.Button = new(t.Button)
	}
	if number, err := t.placeFor(nil); err == nil && !t.inTournament() {
		view.OpenSeat = &number
	}
	for _, w := range t.Queue {
		view.Waiting = append(view.Waiting, w.Name)
	}
	for _, r := range t.Requests {
		if viewer.Deals() {
			view.Requests = append(view.Requests, r.Request)
		}
	}
	if t.inTournament() {
		view.Chips, view.Tournament = "tournament", t.Tournament.Order.View(t.Tournament.ID)
	}
	if t.Physical {
		view.Chips = "physical"
	}
	if d := t.undoable(); d != nil && viewer.Deals() {
		history := d.Play.History()
		view.UndoMove = &UndoView{d.sentence(history[d.lastMove()]).For(viewer), len(history)}
	}
	d := t.onFelt()
	t.fillGame(&view, viewer)
	var odds []poker.Chance
	if d != nil {
		d.fillMiddle(&view)
		if t.Physical && d == t.Hand {
			d = t.ahead()
			view.Street, view.BoardsView = string(d.Play.Street()), poker.ShowBoards(d.boards()...)
		}
		odds = d.odds(viewer)
	}
	for _, s := range t.Seats {
		seatView := s.view()
		seatView.WaitsForBlind, seatView.MoveTo = t.waitsForBlind(s), s.MoveTo
		if !s.isBot() && !t.operated(s.Sitter) {
			seatView.BankSeconds = int(t.bankLeft(&s) / time.Second)
		}
		if position, ok := d.position(s.Sitter); ok {
			d.fillSeat(&seatView, viewer, position, odds[position])
		}
		view.Seats = append(view.Seats, seatView)
	}
	if viewer.Role == engine.Player {
		t.fillYou(&view, viewer.Player)
	}
	t.source().describe(t, &view, viewer)
	return view
}

func (t *table) fillGame(view *View, viewer engine.Viewer) {
	next := &NextView{t.nextGame().View(viewer), t.Bomb}
	view.GameView, view.Bomb = next.GameView, next.Bomb
	if d := t.onFelt(); d != nil {
		view.GameView, view.Bomb, view.RunItAsked = d.Play.View(viewer), d.bomb(), d.undecided()
		if next.GameView != view.GameView || next.Bomb != nil {
			view.Next = next
		}
	}
	view.MostBoards, view.MayStraddle, view.MayRunTwice = t.mostBoards(), t.Setup.Straddle, t.Setup.RunItTwice
	if t.chooses(viewer) {
		view.Choices = poker.Choices(len(t.Seats), viewer)
	}
}

// onFelt returns the hand whose cards are out, or nil.
func (t *table) onFelt() *Deal {
	if t.Resting && !t.Last.Voided {
		return t.Last
	}
	return t.Hand
}

func (d *Deal) fillMiddle(view *View) {
	view.GameID, view.Street, view.BoardsView = new(d.ID), string(d.Play.Street()), poker.ShowBoards(d.boards()...)
	view.Button = new(d.button())
	if d.Play.Done() {
		view.Phase = "result"
		return
	}
	view.Phase, view.Pot = "runout", d.Play.Pot()
	if position, ok := d.Play.ToAct(); ok {
		view.Phase, view.ToAct = "betting", new(d.Players[position].Seat)
	}
	for _, pot := range d.Play.Pots() {
		var seats []int
		for _, position := range pot.Eligible {
			seats = append(seats, d.Players[position].Seat)
		}
		slices.Sort(seats)
		view.Pots = append(view.Pots, PotView{Amount: pot.Amount, Seats: seats})
	}
}

func (s seat) view() SeatView {
	view := SeatView{
		Seat: s.Seat, Name: s.Name, PlayerID: s.PlayerID, Bot: s.isBot(), BotProfile: s.Profile, Guest: s.Guest,
		Stack: s.Stack, LeaveAfterHand: s.LeaveAfterHand, SittingOut: s.SittingOut, Status: "waiting",
		Straddles: s.Straddles, Aside: s.Aside, CheckStack: s.Unchecked, CardsView: poker.Hidden(), Chance: poker.NoChance(),
	}
	if s.SittingOut || s.Stack == 0 {
		view.Status = "sitting_out"
	}
	return view
}

func (d *Deal) fillSeat(view *SeatView, viewer engine.Viewer, position int, odds poker.Chance) {
	p := &d.Play.Players[position]
	view.Status, view.Bet, view.Won, view.Shown = status(p), p.Bet, d.won(position), p.Shown
	view.LastAction = d.lastAction(position)
	switch small, big := d.blindPositions(); position {
	case small:
		view.Blind = "small"
	case big:
		view.Blind = "big"
	default:
		if p.Entry.Blind > 0 {
			view.Blind = "straddle"
		}
	}
	view.CardsView, view.Chance = d.cardsView(viewer, position), odds
}

func status(p *poker.Player) string {
	switch {
	case p.Folded:
		return "folded"
	case p.Mucked:
		return "mucked"
	case p.AllIn():
		return "all_in"
	}
	return "in"
}

func (d *Deal) lastAction(position int) string {
	for action := range d.Play.Log.Backward {
		if action.Position == position && action.Street == d.Play.Street() && isMove(action.Kind) {
			return d.verb(action)
		}
	}
	return ""
}

// cardsView returns what a viewer may know of a position's cards.
func (d *Deal) cardsView(viewer engine.Viewer, position int) poker.CardsView {
	var hole cards.Set
	if d.Shows(viewer, position) {
		hole = d.hole(position)
	}
	var won []poker.Contest
	if hole != 0 && d.Play.Players[position].Won > 0 && d.showdown() && d.Amendments == nil {
		won = d.Play.Wins(position)
	}
	return d.Play.Variant.Show(viewer, hole, won, d.boardSets()...)
}

func (t *table) fillYou(view *View, player string) {
	view.You = &YouView{}
	if i := t.requestOf(player); i >= 0 {
		view.You.Asked = t.Requests[i].Amount
	}
	for _, w := range t.Queue {
		if w.PlayerID == player {
			view.You.Waiting, view.You.HeldSeat = true, w.Seat
		}
	}
	own := t.seatOf(player)
	if own == nil {
		return
	}
	view.You.Seat, view.You.TopUp, view.You.CanShow = new(own.Seat), own.TopUp, t.canShow(own.Sitter)
	view.You.MaxTopUp = max(t.roomForTopUp(own), 0)
	if position, ok := t.Hand.position(own.Sitter); ok && !t.Paused {
		view.Legal = t.Hand.Play.Options(position).Choices()
	}
}

// Result returns how a finished deal ended, as a viewer may see it. With no deal it is nil.
func (d *Deal) Result(viewer engine.Viewer) *ResultView {
	if d == nil {
		return nil
	}
	result := &ResultView{
		GameID: d.ID, HandNumber: d.Number, GameView: d.Play.View(viewer), BoardsView: poker.ShowBoards(d.boards()...),
		Showdown: d.showdown(), Voided: d.Voided, Incomplete: d.Incomplete, Summary: d.summary().For(viewer), Amendments: d.Amendments,
		Players: make([]FinisherView, 0, len(d.Players)),
	}
	for i, p := range d.Players {
		play := &d.Play.Players[i]
		view := FinisherView{Seat: p.Seat, Name: p.Name, Folded: play.Folded, Corrected: d.corrected(i), Net: d.corrected(i)}
		if !d.Voided {
			view.Won = d.won(i)
			view.Net += play.Won - play.Paid
			result.Pot += play.Won
		}
		view.CardsView = d.cardsView(viewer, i)
		result.Players = append(result.Players, view)
	}
	slices.SortFunc(result.Players, func(a, b FinisherView) int { return cmp.Compare(a.Seat, b.Seat) })
	return result
}
