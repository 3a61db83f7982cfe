package live

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
)

// An evening's parts, each at a person's pace.
const (
	pitched  = "+10 ~0.5 1:As 2:Qh 3:8c 1:Ks 2:Qd 3:7c "
	played   = "+8 m:8c7c +8 b:2s5s9h +10 b:Jc +10 b:3s +10 "
	repitch  = "+10 ~0.5 1:Td 2:6h 3:4h 1:Tc 2:6s 3:4d +5 "
	washed   = "+5 ~0.2 b:Kd 1:9c m:Ah b:6d 2:Jh b:Th m:2d 3:5c b:8h 1:Qc b:3d m:7h 2:Kh b:Js b:4c 3:9d m:Ac b:5h "
	riffled  = "+4 ~0.2 2:KdJh +4 2:9c5c +4 2:AhTh "
	first    = "1:AsKs 2:QhQd 3:(8c7c) b:2s5s9hJc3s"
	second   = "1:TdTc 2:6s6h 3:4h4d"
	twoHands = first + " | " + second
)

// hands returns the latest record of each game that was not withdrawn, in order.
func (r *room) hands() (hands []engine.Record) {
	for _, record := range r.records {
		if i := slices.IndexFunc(hands, func(h engine.Record) bool { return h.ID == record.ID }); i >= 0 {
			hands[i] = record
		} else {
			hands = append(hands, record)
		}
	}
	return slices.DeleteFunc(hands, func(h engine.Record) bool { return h.Withdrawn })
}

// history tells every game, with folded hands in brackets.
func (r *room) history() string {
	var games []string
	for _, record := range r.hands() {
		var words []string
		detail, board := record.Detail.(Detail), "b:"
		for _, seat := range detail.Seats {
			text := cards.Join(slices.SortedFunc(seat.Cards.All(), cards.HighFirst))
			if seat.Folded && !seat.Swept {
				text = "(" + text + ")"
			}
			words = append(words, fmt.Sprint(seat.Number, ":", text))
		}
		for _, moment := range detail.Story {
			if moment.Kind == BoardDealt {
				board += moment.Card.String()
			}
		}
		if board != "b:" {
			words = append(words, board)
		}
		if detail.Ending == ByMisdeal {
			words = append(words, "misdeal")
		}
		games = append(games, strings.Join(words, " "))
	}
	return strings.Join(games, " | ")
}

func TestAnEveningNeedsNoTapAndRaisesNoAlarm(t *testing.T) {
	for name, evening := range map[string]struct{ story, want string }{
		"a clean deal follows":          {pitched + played + repitch, twoHands},
		"a wash before the first hand":  {washed + pitched + played, first},
		"a wash between hands":          {pitched + played + washed + repitch, twoHands},
		"a wash and a riffle":           {pitched + played + washed + riffled + repitch, twoHands},
		"a riffle at a seat":            {pitched + played + riffled + repitch, twoHands},
		"a riffle on the board":         {pitched + played + strings.ReplaceAll(riffled, "2:", "b:") + repitch, twoHands},
		"a wash after a short hand":     {pitched + "+8 m:8c7c +5 m:QhQd " + washed + repitch, "1:AsKs 2:(QhQd) 3:(8c7c) | " + second},
		"a restart during the wash":     {pitched + played + washed + "restart " + riffled + repitch, twoHands},
		"cards are drawn in late":       {pitched + played + "~0.2 3:4h4d +3 1:TcTd +4 2:6s6h +5", twoHands},
		"a rabbit hunt":                 {pitched + "+8 m:8c7c +8 b:2s5s9h +8 m:QhQd +5 b:Jc3s " + repitch, "1:AsKs 2:(QhQd) 3:(8c7c) b:2s5s9h | " + second},
		"the showdown is swept":         {pitched + played + "~0.3 m:AsKs m:QhQd m:2s5s9hJc3s " + repitch, twoHands},
		"a shown showdown is swept":     {pitched + played + "show_hands +5 m:AsKs +5 m:QhQd " + repitch, twoHands},
		"the stub is put on the muck":   {pitched + "+1 m:Kd9c " + played + repitch, twoHands},
		"next hand amid the first ones": {pitched + played + "~0.5 1:Td 2:6h next_hand 3:4h 1:Tc 2:6s 3:4d +5", twoHands},
		"next hand after a wash":        {pitched + played + washed + "+10 ~0.5 1:Td next_hand 2:6h 3:4h 1:Tc 2:6s 3:4d +5", twoHands},
		"next hand twice":               {pitched + played + "next_hand +5 1:Td 2:6h next_hand 3:4h 1:Tc 2:6s 3:4d +5", twoHands},
		"next hand between whole hands": {pitched + played + "~0.2 1:TdTc +1 2:6s6h +1 next_hand 3:4h4d +5", twoHands},
		"next hand at the first card":   {pitched + played + "~0.5 1:Td next_hand 2:6h 3:4h 1:Tc 2:6s 3:4d +5", twoHands},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t).play(evening.story)
			expect(t, "history", r.history(), evening.want)
			expect(t, "an alarm", r.alarmed, false)
		})
	}
}

func TestScreensNameThePhase(t *testing.T) {
	r := open(t)
	for _, step := range [][2]string{
		{"", "idle"}, {washed, "shuffling"}, {"+10 ~0.5 1:As 2:Qh", "dealing"}, {"3:8c 1:Ks 2:Qd 3:7c", "playing"},
		{played, "gathering"}, {"1:Td 2:6h", "dealing"},
	} {
		expect(t, "phase after "+step[0], r.play(step[0]).view(engine.Public).Phase, step[1])
	}
}

func TestAShowdownThatIsSweptKeepsItsBestHand(t *testing.T) {
	for _, sweep := range []string{"m:AsKs m:QhQd ", "m:QhQd m:AsKs "} {
		r := open(t).play(pitched + played + "~0.3 " + sweep + repitch)
		detail := r.hands()[0].Detail.(Detail)
		expect(t, "the best hand and the last in, after "+sweep, fmt.Sprint(detail.Best, detail.LastIn), "[1] 0")
	}
}

func TestACorrectionAfterTheRiverStands(t *testing.T) {
	r := open(t).play("~0.5 2:Qh 3:8c 2:Qd 3:7c +8 b:2s5s9h +10 b:Jc +10 b:3s +5 " +
		`set_card{"seat":1,"card":"As"} set_card{"seat":1,"card":"Ks"} show_hands ` + repitch)
	expect(t, "history", r.history(), "1:AsKs 2:QhQd 3:8c7c b:2s5s9hJc3s | "+second)
	expect(t, "the best hand", fmt.Sprint(r.hands()[0].Detail.(Detail).Best), "[1]")
}

func TestAMisdealAmidTheFirstCardsVoidsOnlyTheNewDeal(t *testing.T) {
	for _, cards := range []string{"1:Kd ", "1:Kd 2:Jh "} {
		r := open(t).play(pitched + played + cards + "misdeal " + repitch)
		expect(t, "history after "+cards, r.history(), first+" | misdeal | "+second)
	}
}

func TestAFinishedHandKeepsItsNames(t *testing.T) {
	r, renamed := open(t).play(pitched+played), furnished()
	renamed.Seats[0] = Seat{Number: 1, PlayerID: 15, Name: "Eve"}
	r.must(renamed)
	var names []string
	for _, hand := range r.play(repitch).hands() {
		names = append(names, hand.Detail.(Detail).Seats[0].Name)
	}
	expect(t, "seat 1", fmt.Sprint(names), "[Ana Eve]")
}

func TestTooManyCardsAreADoubtAndGetNoEquity(t *testing.T) {
	r := open(t).play("~0.5 1:As 2:Qh 1:Ks 2:Qd 1:8c 2:7c 1:4h 2:4d +10")
	expect(t, "doubt", r.view(engine.Dealer).Doubts[0].Kind, "too_many_cards")
	expect(t, "hands", tell(r.view(engine.Broadcast).Players), "1:AsKs 2:QhQd")
}

func TestACardBetweenTwoAntennasIsOneDoubtAndNoWrite(t *testing.T) {
	const flicker = "+2 ~0.1 1:Ks 2:Ks "
	r := open(t).play(pitched + strings.Repeat(flicker, 6))
	r.writes = 0
	r.play(strings.Repeat(flicker, 6))
	expect(t, "doubts and writes", [2]int{len(r.view(engine.Dealer).Doubts), r.writes}, [2]int{1, 0})
}

func TestAnyFoldIsTakenBackAtItsSeat(t *testing.T) {
	r := open(t).play(pitched + played + `unfold{"seat":3} +5 m:8c7c`)
	expect(t, "while the muck repeats the cards", r.history(), "1:AsKs 2:QhQd 3:8c7c b:2s5s9hJc3s")
	r.play("undo")
	expect(t, "undo", r.replies[len(r.replies)-1], "{Undone: taking back the fold at seat 3} <nil>")
	expect(t, "after undo", r.history(), first)
	r.play("redo")
	expect(t, "after redo", r.history(), "1:AsKs 2:QhQd 3:8c7c b:2s5s9hJc3s")
}

func TestACardThatIsAskedForAgainIsAccepted(t *testing.T) {
	for _, again := range []string{"1:Ks", "-1:Ks 1:Ks"} {
		r := open(t).play(pitched + `+5 remove_card{"seat":1,"position":2} +20`)
		expect(t, "doubt", r.view(engine.Dealer).Doubts[0].Kind, "missing_card")
		expect(t, "after "+again, r.play(again).history(), "1:AsKs 2:QhQd 3:8c7c")
	}
}

func TestAMisdealKeepsTheLastHandWhenNoScreenShowsTheNewCard(t *testing.T) {
	for cards, want := range map[string]string{washed + "+10 1:Kd": twoHands, "1:Kd +9": first + " | misdeal | " + second} {
		expect(t, "history after "+cards, open(t).play(pitched+played+cards+" misdeal "+repitch).history(), want)
	}
}

func TestNoViewTellsThatACardWasOutBeforeTheWash(t *testing.T) {
	watch := func(second, third string) (seen string) {
		r := open(t).play(pitched + played + washed + "+10 ~0.5")
		for _, read := range []string{"1:Td", "2:" + second, "3:" + third, "1:Tc", "2:6s", "3:4d"} {
			seen += string(encode(t, r.play(read).view(engine.Public)))
		}
		return seen
	}
	expect(t, "the same views", watch("Jc", "8c") == watch("6h", "4h"), true)
}

func TestAShuffledHandCannotBeReadAgain(t *testing.T) {
	r := open(t).play(pitched + played + washed)
	if _, err := r.apply(inputs(`reread{"seat":1}`)[0]); err == nil || r.history() != first {
		t.Errorf("got %v, and history is %s", err, r.history())
	}
}

func TestHandsThatAreDrawnInLateDoNotBringTheDealingBack(t *testing.T) {
	r := open(t).play(pitched)
	for read := range strings.FieldsSeq("+3 ~0.2 4:5d 4:6d +3") {
		expect(t, "the phase after "+read, r.play(read).view(engine.Dealer).Phase, "playing")
	}
	r = open(t).play(pitched + "+3 4:5d +2")
	expect(t, "the phase while a card is missing", r.view(engine.Dealer).Phase, "dealing")
}
