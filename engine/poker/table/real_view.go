package table

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// describe adds what the table has read, and what it waits for.
func (*realCards) describe(t *table, view *View, viewer engine.Viewer) {
	f := &FeltView{HeldBack: t.heldBack(), NextDeal: t.Felt.Tracked.Overtaken != nil, Looked: t.Felt.Looked, Doubts: []dealing.DoubtView{}}
	view.Felt, f.Shuffling = f, t.Felt.Follower.Phase == felt.Shuffling
	f.SecondBoard = t.atSecondBoard()
	var line []seat
	var prompt engine.Message
	if t.Hand != nil {
		line = t.Hand.seats()
		f.Awaits, prompt = t.handPrompt()
	} else {
		line = t.realLineUp()
		f.Awaits, prompt = t.pitchPrompt(line)
	}
	f.Reads, f.Prompt = t.readViews(line, viewer), prompt.For(viewer)
	switch {
	case t.pitching() && line != nil:
		view.Phase, view.Street, view.Button = "dealing", string(poker.Preflop), new(t.blindsFor(line).Button)
		view.GameID, view.HandNumber = new(t.gameID()), view.HandNumber+1
	case t.Hand == nil:
	case t.Hand.Play.Awaits == poker.AwaitShowdown:
		view.Phase = "showdown"
	case t.Hand.Play.Awaits == poker.AwaitBoard && !t.Hand.Play.Tabled:
		view.Phase = "board"
	}
	if viewer.Deals() {
		f.Doubts, f.Guest = append(t.seatDoubts(f.Reads, viewer), t.boardDoubts(viewer)...), t.guestTurn()
		undo, redo := dealing.Undoable(t.Felt.reads())
		f.Undo, f.Redo = undo.For(viewer), redo.For(viewer)
	}
}

func (t *table) pitchPrompt(line []seat) (awaits string, prompt engine.Message) {
	switch {
	case line == nil && t.Tournament.Order.Hold != "":
		return "players", engine.Say(t.Tournament.idleReason())
	case line == nil:
		return "players", engine.Say("felt.waiting.players")
	case t.pitching() && t.misdealt(line) != nil:
		return "dealer", aboutSeats("felt.waiting.check_seats", t.misdealt(line))
	case t.pitching() && t.lacking(line) != nil && t.manyCards():
		return "hole_cards", aboutSeats("felt.waiting.cards_each", t.lacking(line), "hole", t.Felt.reads().Rules().HoleCards())
	case t.pitching() && t.lacking(line) != nil:
		return "hole_cards", aboutSeats("felt.waiting.cards", t.lacking(line))
	case t.pitching():
		return "hole_cards", engine.Say("felt.waiting.settle")
	}
	if button := t.blindsFor(line).Button; button != line[len(line)-1].Seat {
		return "deal", engine.Say("felt.waiting.deal.dead_button", "seat", button)
	}
	return "deal", engine.Say("felt.waiting.deal", "name", line[len(line)-1].Name)
}

func (t *table) handPrompt() (awaits string, prompt engine.Message) {
	d := t.Hand
	position, betting := d.Play.ToAct()
	p, deal := d.Players[position], t.Felt.deal()
	passing := func(seat int) bool { return deal.Hand(seat).Complete() && deal.Doubt(seat).Level == felt.Passing }
	toCheck := slices.DeleteFunc(d.unsure(deal), passing)
	switch {
	case betting && (!p.isBot() || d.knows(position) || passing(p.Seat)):
		return "move", engine.Say("felt.waiting.move", "name", p.Name)
	case !d.boardSure(deal):
		return "dealer", engine.Say("felt.waiting.check_board")
	case betting:
		return "dealer", aboutSeats("felt.waiting.check_seats", []int{p.Seat})
	case d.Play.Awaits == poker.AwaitShowdown && len(toCheck) == 0:
		return "showdown", engine.Say("felt.waiting.showdown")
	case d.Play.Awaits == poker.AwaitShowdown:
		return "dealer", aboutSeats("felt.waiting.check_seats", toCheck)
	case d.Offer.Open:
		return "run_it", engine.Say("felt.waiting.run_it")
	case d.Play.SecondDue():
		return "board", engine.Say("felt.waiting.second." + string(d.Play.StreetDue()))
	case d.Play.TwoBoards || d.Play.RunTwice:
		return "board", engine.Say("felt.waiting.first." + string(d.Play.StreetDue()))
	}
	return "board", engine.Say("felt.waiting.street." + string(d.Play.StreetDue()))
}

// manyCards reports whether the game in play deals more than two cards each.
func (t *table) manyCards() bool { return t.Felt.reads().Rules().HoleCards() > 2 }

func aboutSeats(key string, seats []int, args ...any) engine.Message {
	return engine.Say(key, append(args, "seats", seats, "count", len(seats))...)
}

func answerAt(seat int, key, event string, viewer engine.Viewer) dealing.Answer {
	return dealing.AnswerAt(seat, engine.Say(key).For(viewer), event)
}

func (t *table) readViews(line []seat, viewer engine.Viewer) []ReadView {
	var lacking []int
	var landed felt.Counts
	if t.pitching() {
		landed = t.Felt.landed()
		if viewer.Deals() {
			lacking = t.lacking(line)
		}
	}
	views, deal := []ReadView{}, t.Felt.deal()
	for number := 1; number <= felt.MaxSeats; number++ {
		hand, name := deal.Hand(number), ""
		if own := t.seatAt(number); own != nil {
			name = own.Name
		}
		if landed[number] > len(hand.Cards) {
			hand.Cards, hand.Lacks = make([]felt.Dealt, landed[number]), t.Felt.Follower.Rules().HoleCards()-landed[number]
		}
		view := ReadView{
			SeatView: dealing.Status(hand, name), Antenna: t.Felt.Antennas.has(number), Answers: []dealing.Answer{},
			DealtIn: slices.ContainsFunc(line, func(s seat) bool { return s.Seat == number }),
		}
		if slices.Contains(lacking, number) {
			view.Answers = append(view.Answers,
				answerAt(number, "answer.not_dealt_in", eventDealOut, viewer), answerAt(number, "answer.has_cards", eventDealIn, viewer))
		}
		if view.Antenna || view.DealtIn || name != "" || view.CardsRead > 0 {
			views = append(views, view)
		}
	}
	return views
}

func (t *table) seatDoubts(reads []ReadView, viewer engine.Viewer) []dealing.DoubtView {
	doubts, deal := []dealing.DoubtView{}, t.Felt.deal()
	for _, read := range reads {
		if doubt, ok := t.doubtAt(read, deal, viewer); ok {
			doubts = append(doubts, doubt)
		}
	}
	return doubts
}

// doubtAt returns what the dealer should check at a seat, leaving out whatever
// can no longer matter.
func (t *table) doubtAt(read ReadView, deal felt.Deal, viewer engine.Viewer) (dealing.DoubtView, bool) {
	seat, hand := read.Seat, deal.Hand(read.Seat)
	ask := func(kind, key string, answers ...dealing.Answer) (dealing.DoubtView, bool) {
		return dealing.DoubtView{Kind: kind, Seats: []int{seat}, Message: engine.Say(key, "seat", seat).For(viewer), Answers: append([]dealing.Answer{}, answers...)}, true
	}
	position, in := -1, read.DealtIn
	if t.Hand != nil && in {
		position = slices.IndexFunc(t.Hand.Players, func(p Player) bool { return p.Seat == seat })
		in = t.Hand.Play.Players[position].In()
	}
	switch doubt := deal.Doubt(seat); {
	case doubt.Kind == "", doubt.Level == felt.Passing:
	case doubt.Kind == felt.BrushedMuck && (position < 0 || t.Hand.moved(position)):
	case doubt.Kind == felt.SharedCard || in && hand.Complete() && (t.Hand != nil || doubt.Level == felt.Serious),
		in && doubt.Kind == felt.WrongCard,
		in && doubt.Kind == felt.MissingCard && t.Hand == nil && t.manyCards(): // it may have been dealt as Hold'em
		return dealing.Ask(t.Felt.reads(), doubt, viewer), true
	}
	unread := "doubt.unread"
	if t.manyCards() {
		unread = "doubt.unread.many"
	}
	switch {
	case !read.DealtIn && hand.In():
		return ask("no_player", "doubt.no_player", answerAt(seat, "answer.take_away", felt.RemoveCard, viewer))
	case !in || t.Hand == nil:
	case !hand.Complete() && t.Hand.Play.BettingOver():
		return ask("unread", unread, answerAt(seat, "answer.mucked", eventMuck, viewer))
	case !hand.Complete() && read.Antenna:
		return ask("unread", unread)
	}
	return dealing.DoubtView{}, false
}

func (t *table) boardDoubts(viewer engine.Viewer) (doubts []dealing.DoubtView) {
	ask := func(kind string) {
		doubts = append(doubts, dealing.DoubtView{Kind: kind, Seats: []int{}, Message: engine.Say("doubt." + kind).For(viewer), Answers: []dealing.Answer{}})
	}
	if doubt, ok := boardDoubt(t.Felt.deal()); ok {
		doubts = append(doubts, dealing.Ask(t.Felt.reads(), doubt, viewer))
	}
	if t.Hand != nil && !t.Hand.boardKnown() {
		ask("short_board")
	}
	if t.heldBack() > 0 {
		ask("early_board")
	}
	return doubts
}

func (t *table) guestTurn() *GuestTurn {
	if t.Hand == nil {
		return nil
	}
	position, betting := t.Hand.Play.ToAct()
	if p := t.Hand.Players[position]; betting && t.operated(p.Sitter) && !t.Paused {
		return &GuestTurn{Seat: p.Seat, Name: p.Name, Legal: t.Hand.Play.Options(position).Choices()}
	}
	return nil
}
