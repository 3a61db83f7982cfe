package tournament

import (
	"strconv"

	"cardroom/engine"
	"cardroom/engine/seating"
)

// View implements [engine.Game]. A tournament has no secrets, so viewers differ only in You and Undo.
func (t *Tournament) View(viewer engine.Viewer) any {
	v := View{
		ID: t.ID, Name: t.Settings.Name, Play: t.Settings.Play, GameName: t.Settings.PokerGame().Name().For(viewer), Settings: t.Settings,
		Status: t.Status, Cancelled: t.Cancelled,
		Entries: len(t.Entrants), PlayersLeft: t.playersLeft(), Chips: t.chips(),
		PrizePool: t.pool(), Prizes: t.prizes(), Deal: t.Deal,
		EntryOpen: t.entryOpen(), RebuyOpen: t.openUntil(t.Settings.RebuyUntil), AddOnOpen: t.openUntil(t.Settings.AddOnUntil),
		Bubble: t.onBubble(), HandForHand: t.handForHand(), HandsInPlay: t.handsInPlay(), FinalTable: t.Tables == 1,
		Log: []LineView{},
	}
	if v.PlayersLeft > 0 {
		v.AverageStack = v.Chips / int64(v.PlayersLeft)
	}
	t.showClock(&v)
	t.showEntrants(&v, viewer)
	t.showSeating(&v)
	for _, line := range t.Log {
		v.Log = append(v.Log, showLine(line, viewer))
	}
	if viewer.Role == engine.Admin && len(t.Undos) > 0 {
		v.Undo = new(showLine(t.Undos[len(t.Undos)-1].Line, viewer))
	}
	if viewer.Brief {
		v.Entrants, v.Log = nil, nil
	}
	return v
}

// Summary implements [Listed].
func (t *Tournament) Summary() Summary {
	return Summary{
		ID: t.ID, Key: t.Key, Name: t.Settings.Name, Game: t.Settings.Game, Play: t.Settings.Play, Status: t.Status, Cancelled: t.Cancelled,
		BuyIn: t.Settings.BuyIn, Entries: len(t.Entrants), PlayersLeft: t.playersLeft(), EntryOpen: t.entryOpen(),
	}
}

func (t *Tournament) playersLeft() int {
	if t.Cancelled {
		return 0
	}
	return len(t.left())
}

func (t *Tournament) showClock(v *View) {
	v.Level, v.Ticking, v.OnBreak, v.BreakWaits = t.Clock.Level, t.ticking(), t.onBreak(), t.Clock.Held
	v.Blinds = t.showBlinds(t.blindsLevel())
	if next := t.blindsAfter(t.Clock.Level); next != 0 {
		v.NextBlinds = new(t.showBlinds(next))
	}
	var between int64
	for _, level := range t.Settings.Levels[t.Clock.Level:] {
		if level.Break {
			v.BreakAfterMS = &between
			return
		}
		between += level.length().Milliseconds()
	}
}

func (t *Tournament) showBlinds(level int) BlindsView {
	l := t.Settings.Levels[level-1]
	blinds := BlindsView{SmallBlind: l.SmallBlind, BigBlind: l.BigBlind, Ante: l.Ante, BigBlindAnte: l.BigBlindAnte, Seconds: l.Seconds}
	for _, played := range t.Settings.Levels[:level] {
		if !played.Break {
			blinds.Number++
		}
	}
	return blinds
}

func (t *Tournament) showEntrants(v *View, viewer engine.Viewer) {
	v.Entrants = make([]EntrantView, len(t.Entrants))
	for i, standing := range t.standings() {
		e := t.Entrants[i]
		v.Entrants[i] = t.showEntrant(e, standing)
		if v.Rebuys += e.Rebuys; e.AddOn {
			v.AddOns++
		}
		if viewer.Role == engine.Player && viewer.Player == e.Player {
			v.You = &v.Entrants[i]
		}
	}
}

func (t *Tournament) showEntrant(e Entrant, standing standing) EntrantView {
	v := EntrantView{
		Player: e.Player, Name: e.Name, Stack: e.Stack, Prize: standing.prize, Rebuys: e.Rebuys, AddOn: e.AddOn, Paid: e.Paid,
		MayRebuy: t.checkRebuy(e) == nil, MayAddOn: t.checkAddOn(e) == nil,
	}
	if e.Table != 0 {
		v.Table, v.TableNumber, v.Seat = new(t.tableID(e.Table)), new(e.Table), new(e.Seat)
	}
	if standing.place != 0 {
		v.Place = new(standing.place)
	}
	return v
}

// tableID returns what the API calls a table.
func (t *Tournament) tableID(number int) string {
	if t.Settings.Play == Phones && number <= len(t.Venues) {
		return t.Venues[number-1].ID
	}
	return strconv.Itoa(number)
}

func (t *Tournament) showSeating(v *View) {
	v.Tables, v.Moves = []TableView{}, []MoveView{}
	for i, size := range t.sizes() {
		table := TableView{ID: t.tableID(i + 1), Number: i + 1, Players: size}
		if t.Venues[i].Featured {
			table.At = t.Venues[i].ID
		}
		v.Tables = append(v.Tables, table)
	}
	if t.Feature.At != "" {
		v.Feature = new(t.Feature)
	}
	for _, m := range t.Moves {
		v.Moves = append(v.Moves, MoveView{
			ID: m.ID, Player: m.Player, Name: t.entrant(m.Player).Name, Why: m.Why,
			FromTable: m.From.Table, FromSeat: m.From.Seat, ToTable: m.To.Table, ToSeat: m.To.Seat,
		})
	}
}

func showLine(line seating.Line[struct{}], viewer engine.Viewer) LineView {
	return LineView{ID: line.ID, Sentence: line.For(viewer)}
}
