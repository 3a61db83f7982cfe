package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// fillFelt adds what a table that is dealt by hand knows and waits for.
func (t *table) fillFelt(view *View, viewer engine.Viewer) {
	f := &FeltView{HeldBack: t.heldBack(), NextDeal: t.Felt.Tracked.Overtaken != nil, Looked: t.Felt.Looked, Doubts: []dealing.DoubtView{}}
	view.Felt, f.Shuffling = f, t.Felt.Follower.Phase == felt.Shuffling
	var line []seat
	if t.Hand != nil {
		line = t.Hand.seats()
		f.Awaits, f.Prompt = t.handPrompt()
	} else {
		line = t.realLineUp()
		f.Awaits, f.Prompt = t.pitchPrompt(line)
	}
	f.Reads = t.readViews(line, viewer)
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
		f.Doubts, f.Guest = append(t.seatDoubts(f.Reads, viewer), t.boardDoubts()...), t.guestTurn()
		undo, redo := dealing.Undoable(t.Felt.reads())
		f.Undo, f.Redo = undo.For(viewer), redo.For(viewer)
	}
}

func (t *table) heldBack() int {
	switch {
	case t.Hand == nil && t.pitching():
		return len(t.Felt.deal().Board)
	case t.Hand == nil, t.Hand.Play.Awaits == poker.AwaitBoard && t.Hand.boardKnown():
		return 0
	}
	return t.Felt.Tracked.Spare.Len()
}

func (t *table) pitchPrompt(line []seat) (awaits, prompt string) {
	switch {
	case line == nil:
		return "players", "Waiting for players"
	case t.pitching() && t.lacking(line) != nil:
		return "hole_cards", "Waiting for cards at " + seatList(t.lacking(line))
	case t.pitching():
		return "hole_cards", "Waiting for the cards to settle"
	}
	if button := t.blindsFor(line).Button; button != line[len(line)-1].Seat {
		return "deal", fmt.Sprintf("Waiting for the deal. The button is at seat %d", button)
	}
	return "deal", fmt.Sprintf("Waiting for the deal. %s has the button", line[len(line)-1].Name)
}

func (t *table) handPrompt() (awaits, prompt string) {
	d := t.Hand
	position, betting := d.Play.ToAct()
	p, deal := d.Players[position], t.Felt.deal()
	passing := func(seat int) bool { return deal.Hand(seat).Complete() && deal.Doubt(seat).Level == felt.Passing }
	toCheck := slices.DeleteFunc(d.unsure(deal), passing)
	switch {
	case betting && (!p.isBot() || d.knows(position) || passing(p.Seat)):
		return "move", "Waiting for " + p.Name
	case !d.boardKnown():
		return "dealer", "Waiting for the dealer to check the board"
	case betting:
		return "dealer", "Waiting for the dealer to check " + seatList([]int{p.Seat})
	case d.Play.Awaits == poker.AwaitShowdown && len(toCheck) == 0:
		return "showdown", "Waiting for the showdown"
	case d.Play.Awaits == poker.AwaitShowdown:
		return "dealer", "Waiting for the dealer to check " + seatList(toCheck)
	}
	next := map[poker.Street]poker.Street{poker.Preflop: poker.Flop, poker.Flop: poker.Turn, poker.Turn: poker.River}
	return "board", fmt.Sprint("Waiting for the ", next[d.Play.Street()])
}

// seatList writes "seat 3" or "seats 1, 3 and 4".
func seatList(seats []int) string {
	var words []string
	for _, seat := range seats {
		words = append(words, strconv.Itoa(seat))
	}
	if last := len(words) - 1; last > 0 {
		return "seats " + strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return "seat " + strings.Join(words, "")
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
			hand.Cards, hand.Lacks = make([]felt.Dealt, landed[number]), 2-landed[number]
		}
		view := ReadView{
			SeatView: dealing.Status(hand, name), Antenna: t.Felt.Antennas.has(number), Answers: []dealing.Answer{},
			DealtIn: slices.ContainsFunc(line, func(s seat) bool { return s.Seat == number }),
		}
		if slices.Contains(lacking, number) {
			view.Answers = append(view.Answers,
				dealing.AnswerAt(number, "Not dealt in", eventDealOut), dealing.AnswerAt(number, "Has cards, not read", eventDealIn))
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
	ask := func(kind, format string, answers ...dealing.Answer) (dealing.DoubtView, bool) {
		return dealing.DoubtView{Kind: kind, Seats: []int{seat}, Message: fmt.Sprintf(format, seat), Answers: append([]dealing.Answer{}, answers...)}, true
	}
	position, in := -1, read.DealtIn
	if t.Hand != nil && in {
		position = slices.IndexFunc(t.Hand.Players, func(p Player) bool { return p.Seat == seat })
		in = t.Hand.Play.Players[position].In()
	}
	switch doubt := deal.Doubt(seat); {
	case doubt.Kind == "", doubt.Level == felt.Passing:
	case doubt.Kind == felt.BrushedMuck && (position < 0 || t.Hand.moved(position)):
	case doubt.Kind == felt.SharedCard || in && hand.Complete() && (t.Hand != nil || doubt.Level == felt.Serious):
		return dealing.Ask(t.Felt.reads(), doubt, viewer), true
	}
	switch {
	case !read.DealtIn && hand.In():
		return ask("no_player", "Seat %d has cards, but is not in the hand", dealing.AnswerAt(seat, "Take them away", felt.RemoveCard))
	case !in || t.Hand == nil:
	case !hand.Complete() && t.Hand.Play.BettingOver():
		return ask("unread", "Seat %d has a card that was not read. Lay both its cards on the antenna, or enter it", dealing.AnswerAt(seat, "The hand is mucked", eventMuck))
	case !hand.Complete() && read.Antenna:
		return ask("unread", "Seat %d has a card that was not read. Lay both its cards on the antenna, or enter it")
	}
	return dealing.DoubtView{}, false
}

func (t *table) boardDoubts() (doubts []dealing.DoubtView) {
	ask := func(kind, message string) {
		doubts = append(doubts, dealing.DoubtView{Kind: kind, Seats: []int{}, Message: message, Answers: []dealing.Answer{}})
	}
	if t.Hand != nil && !t.Hand.boardKnown() {
		ask("short_board", "A board card is missing. Lay it on the antenna, or enter it")
	}
	if t.heldBack() > 0 {
		ask("early_board", "A board card came before the betting had ended. It is held back until then, unless you remove it")
	}
	return doubts
}

func (t *table) guestTurn() *GuestTurn {
	if t.Hand == nil {
		return nil
	}
	position, betting := t.Hand.Play.ToAct()
	if p := t.Hand.Players[position]; betting && p.Guest {
		return &GuestTurn{Seat: p.Seat, Name: p.Name, Legal: t.Hand.Play.Options(position).Choices()}
	}
	return nil
}
