package live

import (
	"errors"
	"testing"

	"cardroom/engine"
)

func (r *room) table() string {
	view := r.view(engine.Broadcast)
	text := view.Street
	for _, p := range view.Players {
		text += " " + spell(p.Hand)
	}
	return text + " [" + spell(view.Board) + "]"
}

func TestTheDealerCorrectsAHandAndUndoesIt(t *testing.T) {
	const before = "flop AsKs QhQd [2s5s9h]"
	for _, c := range [][2]string{
		{`fold{"seat":2}`, "flop AsKs [2s5s9h]"},
		{`set_card{"card":"7c","seat":3}`, "flop AsKs QhQd 8c7c [2s5s9h]"},
		{`set_card{"card":"Jc","board":true}`, "turn AsKs QhQd [2s5s9hJc]"},
		{`remove_card{"board":true}`, "preflop AsKs QhQd []"}, // a seat lacks a card, so two are held back
		{`remove_card{"seat":1}`, "flop QhQd [2s5s9h]"},
		{`remove_card{"seat":1,"position":2}`, "flop QhQd [2s5s9h]"},
		{`remove_card{"card":"Qd"}`, "flop AsKs [2s5s9h]"},
		{`next_hand`, "idle []"},
		{`misdeal`, "idle []"},
	} {
		r := open(t).play("1:AsKs 2:QhQd 3:8c " + theFlop)
		id := *r.view(engine.Public).GameID
		expect(t, c[0], r.play(c[0]).table(), c[1])
		expect(t, c[0]+" undone", r.play("undo").table(), before)
		expect(t, "game", r.lastRecord().ID == id && r.lastRecord().Ended.IsZero(), true)
	}
}

func TestUndoTurnsTabledHandsOver(t *testing.T) {
	r := open(t).play(three + "show_hands m:8c undo")
	expect(t, "tabled after the fold is undone", r.view(engine.Public).Tabled, true)
	expect(t, "players", tell(r.play("undo").view(engine.Public).Players), "1: 2: 3:")
}

func TestAMisdealIsKeptAndMarked(t *testing.T) {
	r := open(t).play(three + "misdeal")
	expect(t, "ending", r.lastRecord().Detail.(Detail).Ending, ByMisdeal)
	expect(t, "result", r.view(engine.Public).Last.Misdeal, true)
}

func TestEveryAnswerSettlesItsDoubt(t *testing.T) {
	for _, story := range []string{three + "1:4h", three + "4:4h " + theFlop, three + theFlop + "4:4h4d", three + theFlop + "1:4h4d 2:6h6d 3:8c7c"} {
		for i := range open(t).play(story).view(engine.Dealer).Doubts[0].Answers {
			r := open(t).play(story)
			public := r.view(engine.Public)
			expect(t, "flagged without detail", public.Incomplete && len(public.Doubts) == 0, true)
			answer := r.view(engine.Dealer).Doubts[0].Answers[i]
			r.play(answer.Event + string(encode(t, answer.Payload)))
			expect(t, answer.Label, r.view(engine.Dealer).Incomplete, false)
		}
	}
}

func TestAnOldPairIsDealtInOnceItIsReadAgain(t *testing.T) {
	r := open(t).play(three + theFlop + `1:4h4d 2:6h6d 3:8c7c reread{"seat":3} 3:8c7c`)
	view := r.view(engine.Dealer)
	expect(t, "players", tell(view.Players), "1: 2: 3:")
	expect(t, "incomplete", view.Incomplete, false)
}

func TestAnOldPairStaysOutOnceItIsDenied(t *testing.T) {
	r := open(t).play(three + theFlop + `1:4h4d 2:6h6d 3:8c7c confirm{"seat":3} 3:8c7c b:TcTdJd 3:8c7c`)
	view := r.view(engine.Dealer)
	expect(t, "players", tell(view.Players), "1: 2:")
	expect(t, "incomplete", view.Incomplete, false)
}

func TestBadEventsAreRefused(t *testing.T) {
	for _, c := range []struct {
		word   string
		fault  engine.Fault
		looked bool
	}{
		{`shuffle`, engine.Malformed, false},
		{`fold`, engine.Malformed, false},
		{`fold{"seat":"one"}`, engine.Malformed, false},
		{`fold{"seat":4}`, engine.Missing, false},
		{`fold{"seat":1}`, engine.Illegal, false},
		{`set_card{"seat":4}`, engine.Malformed, false},
		{`set_card{"card":"Zz","seat":4}`, engine.Malformed, false},
		{`set_card{"card":"4h","seat":4,"board":true}`, engine.Malformed, false},
		{`set_card{"card":"Qh","seat":1}`, engine.Illegal, false},
		{`set_card{"card":"9h","seat":4}`, engine.Illegal, false},
		{`set_card{"card":"Qh","seat":4}`, engine.Illegal, true},
		{`remove_card{"card":"4h"}`, engine.Missing, true},
		{`remove_card{"board":true,"position":4}`, engine.Missing, false},
		{`remove_card{"seat":4}`, engine.Missing, false},
	} {
		r := open(t).play(three + theFlop + "m:Qh m:8c")
		_, err := r.apply(inputs(c.word)[0])
		if refusal, _ := errors.AsType[*engine.Refusal](err); refusal == nil || refusal.Fault != c.fault {
			t.Errorf("%s gave %v, want fault %d", c.word, err, c.fault)
		}
		expect(t, c.word+" counts as a look", r.view(engine.Public).Looked, c.looked)
		expect(t, c.word, r.table(), "flop AsKs [2s5s9h]")
	}
}

func TestOnlyTheDealerAndTheAdminDeal(t *testing.T) {
	for _, role := range []engine.Role{engine.Public, engine.Player, engine.Broadcast} {
		_, err := open(t).play(three).apply(engine.Action{By: engine.Viewer{Role: role}, Event: "show_hands"})
		if refusal, _ := errors.AsType[*engine.Refusal](err); refusal == nil || refusal.Fault != engine.Forbidden {
			t.Errorf("role %d got %v", role, err)
		}
	}
}
