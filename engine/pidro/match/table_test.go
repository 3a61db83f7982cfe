package match

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// table runs a game as the appliance would, but ends its waits by hand.
type table struct {
	*game
	t       *testing.T
	random  *rand.Rand
	records []engine.Record
	letters []engine.Letter
	told    []Event
	closed  bool
}

func paced(rules pidro.Rules) Setup {
	return Setup{Rules: rules, Turn: 45 * time.Second, Think: time.Second, NextHand: 5 * time.Second, Abandon: 10 * time.Minute}
}

func newTable(t *testing.T, setup Setup) *table {
	tb := &table{game: &game{}, t: t, random: rand.New(rand.NewPCG(1, 2))}
	tb.must(setup)
	return tb
}

// fourFriends starts a game in which each player is named for their seat.
func fourFriends(t *testing.T, setup Setup) *table {
	tb := newTable(t, setup)
	for seat := range pidro.Seats {
		tb.do(seat.String(), "join", "")
		tb.do(seat.String(), "ready", "")
	}
	return tb
}

func player(name string) engine.Viewer {
	return engine.Viewer{Role: engine.Player, Player: name, Name: name}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func encode(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	expect(t, "error", err, nil)
	return string(text)
}

func (tb *table) apply(in engine.Input) (reply any, err error) {
	step, err := tb.Apply(in, engine.Env{Now: time.Unix(1e9, 0), Rand: tb.random})
	if step.Next != nil {
		tb.game, tb.closed = step.Next.(*game), step.Closed
	}
	tb.records = append(tb.records, step.Records...)
	tb.letters = append(tb.letters, step.Letters...)
	for _, event := range tb.view("").Events {
		if event.Seq > len(tb.told) {
			tb.told = append(tb.told, event)
		}
	}
	return step.Reply, err
}

func (tb *table) must(in engine.Input) any {
	tb.t.Helper()
	reply, err := tb.apply(in)
	expect(tb.t, "error", err, nil)
	return reply
}

func (tb *table) do(who, event, payload string) any {
	tb.t.Helper()
	return tb.must(engine.Action{By: player(who), Event: event, Payload: []byte(payload)})
}

func (tb *table) refuse(who, event, payload, reason string) {
	tb.t.Helper()
	before := encode(tb.t, tb.game)
	_, err := tb.apply(engine.Action{By: player(who), Event: event, Payload: []byte(payload)})
	if err == nil || !strings.Contains(err.Error(), reason) || encode(tb.t, tb.game) != before {
		tb.t.Fatalf("%s %s %s: got %v, want %q and no change", who, event, payload, err, reason)
	}
}

func (tb *table) view(who string) View { return tb.View(player(who)).(View) }

// wait returns the wait whose key starts with prefix, or nil.
func (tb *table) wait(prefix string) *engine.Wait {
	waits := tb.Waiting()
	if i := slices.IndexFunc(waits, func(w engine.Wait) bool { return strings.HasPrefix(w.Key, prefix) }); i >= 0 {
		return &waits[i]
	}
	return nil
}

func (tb *table) endWait(prefix string) {
	tb.t.Helper()
	switch wait := tb.wait(prefix); {
	case wait == nil:
		tb.t.Fatalf("nothing waits for %q in %s", prefix, tb.phase())
	case wait.Think != nil:
		tb.must(wait.Think(context.Background(), tb.random))
	default:
		tb.must(wait.Then)
	}
}

// advance has the friend in turn follow the hint, or ends the pause between hands.
func (tb *table) advance() {
	tb.t.Helper()
	seat, moving := tb.turn()
	if !moving {
		tb.endWait("next hand")
		return
	}
	hint := tb.do(seat.String(), "hint", "").(map[string]any)["hint"].(Action)
	tb.do(seat.String(), hint.Type, encode(tb.t, hint))
}

func (tb *table) advanceTo(phase pidro.Phase) {
	tb.t.Helper()
	for tb.phase() != phase {
		tb.advance()
	}
}

func (tb *table) inTurn() string { return tb.Deal.Hand.Turn.String() }
