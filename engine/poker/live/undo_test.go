package live

import (
	"fmt"
	"slices"
	"testing"

	"cardroom/engine"
)

// atTheFlop stops with two players in, so that only what follows says that the hand is over.
const atTheFlop = pitched + "+8 m:8c7c +8 b:2s5s9h +10 "

func (r *room) reply() string { return r.replies[len(r.replies)-1] }

func TestUndoTakesBackANewDealsFirstCardAndNothingOfTheLastHand(t *testing.T) {
	const stopped = "1:AsKs 2:QhQd 3:(8c7c) b:2s5s9h"
	for name, c := range map[string]struct{ story, last string }{
		"with no tap":                {pitched + played + "1:Kd", first},
		"a card of the last hand":    {pitched + played + "1:Qh", first},
		"long after it came":         {pitched + played + "1:Kd +20", first},
		"after a wash":               {pitched + played + washed + "+10 1:Kd", first},
		"after next hand":            {pitched + played + "next_hand +5 1:Kd", first},
		"after next hand and a wash": {pitched + played + "next_hand " + washed + "+10 1:Kd", first},
		"after a correction":         {pitched + played + "show_hands +5 1:Kd", first},
		"after a flop":               {atTheFlop + "1:Kd", stopped},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t).play(c.story + " undo")
			expect(t, "reply", r.reply(), "{Undone: the card read at seat 1} <nil>")
			expect(t, "history", r.history(), c.last)
			expect(t, "history after the deal", r.play("+1 ~0.5 1:Td 2:6h 3:4h 1:Tc 2:6s 3:4d +5").history(), c.last+" | "+second)
			expect(t, "in doubt", r.view(engine.Dealer).Incomplete, false)
		})
	}
}

func TestAFirstCardIsOfferedForUndoAndCanBeRedone(t *testing.T) {
	r := open(t).play(pitched + played + "1:Td")
	expect(t, "offer", r.view(engine.Dealer).Undo, "the card read at seat 1")
	expect(t, "history", r.play("undo redo 2:6h 3:4h 1:Tc 2:6s 3:4d +5").history(), twoHands)
}

func TestACorrectionSinceTheFirstCardIsUndoneBeforeIt(t *testing.T) {
	r := open(t).play(pitched + played + "1:Td show_hands undo")
	expect(t, "reply", r.reply(), "{Undone: showing the hands} <nil>")
}

func TestUndoReopensAHandWhoseCardsAreStillRead(t *testing.T) {
	for _, again := range []string{"1:AsKs 2:QhQd b:2s5s9h", "-1:AsKs 1:AsKs", "-1:AsKs -2:QhQd +2 1:AsKs"} {
		r := open(t).play(atTheFlop + "next_hand " + again + " undo")
		expect(t, "reply after "+again, r.reply(), "{Undone: ending the hand} <nil>")
	}
}

func TestRedoRetracesEveryUndoInOrder(t *testing.T) {
	for _, ending := range []Ending{ByDealer, ByMisdeal} {
		r := open(t).play(pitched + played + "show_hands " + string(ending))
		var undone []string
		for range 4 {
			undone = append(undone, r.view(engine.Dealer).Undo)
			r.play("undo +10 2:Qh restart")
		}
		for _, words := range slices.Backward(undone) {
			expect(t, "offer", r.view(engine.Dealer).Redo, words)
			expect(t, "reply", r.play("redo").reply(), "{Redone: "+words+"} <nil>")
		}
		detail := r.lastRecord().Detail.(Detail)
		expect(t, "ending", detail.Ending, ending)
		expect(t, "best hand", slices.Equal(detail.Best, []int{1}), ending == ByDealer)
	}
}

func TestAHandThatGoesOnCannotBeEndedByRedo(t *testing.T) {
	for _, more := range []string{"b:Jc", "show_hands", "undo show_hands", "undo b:9d"} {
		r := open(t).play(atTheFlop + "next_hand undo " + more)
		for range 2 {
			_, _ = r.apply(inputs("redo")[0]) // a card may still be redone
		}
		expect(t, "in play after "+more, r.view(engine.Dealer).GameID != nil, true)
	}
}

func TestRedoOfAnEndingLosesNoCardOfTheNextDeal(t *testing.T) {
	r := open(t).play(pitched + played + "next_hand undo +5 1:Td")
	_, err := r.apply(inputs("redo")[0])
	expect(t, "refusal", fmt.Sprint(err), "There is nothing to redo")
	expect(t, "history", r.play("2:6h 3:4h 1:Tc 2:6s 3:4d +5").history(), twoHands)
}

func TestUndoDoesNotTellThatASeatHasACardOfItsLastHand(t *testing.T) {
	for _, card := range []string{"Jh", "Qh"} {
		r := open(t).play(pitched + played + "1:Td 2:" + card)
		expect(t, "offer after "+card, r.view(engine.Dealer).Undo, "the card read at seat 2")
		expect(t, "reply", r.play("undo").reply(), "{Undone: the card read at seat 2} <nil>")
		expect(t, "history", r.play("2:6h 3:4h 1:Tc 2:6s 3:4d +5").history(), twoHands)
	}
}
