package pairs

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/tournament"
)

// evening runs a tournament as the runtime would, and keeps what its steps put out.
type evening struct {
	*Tournament
	t       *testing.T
	random  *rand.Rand
	letters []engine.Letter
	booked  map[string]int64 // each player's result in the night
	result  engine.Result
}

var host = engine.Viewer{Role: engine.Admin}

// open enters pairs named P1, P2 and so on, each under its one name.
func open(t *testing.T, seed uint64, settings string, pairs int) *evening {
	t.Helper()
	var values engine.Values
	expect(t, "error", json.Unmarshal([]byte(settings), &values), nil)
	read, err := ReadSettings(values)
	expect(t, "error", err, nil)
	e := &evening{Tournament: New("CUP", "", read), t: t, random: rand.New(rand.NewPCG(seed, 1)), booked: map[string]int64{}}
	for i := range pairs {
		e.enter(fmt.Sprint("P", i+1), "")
	}
	return e
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func (e *evening) apply(in engine.Input) error {
	step, err := e.Apply(in, engine.Env{Rand: e.random, Balance: func(ledger.Account) int64 { return 1000 }})
	if err != nil {
		return err
	}
	e.Tournament, e.letters = step.Next.(*Tournament), append(e.letters, step.Letters...)
	for _, b := range step.Bookings {
		e.booked[b.Player] += b.CashedOut - b.BoughtIn
	}
	if step.Result != nil {
		e.result = *step.Result
	}
	return nil
}

func (e *evening) must(in engine.Input) {
	e.t.Helper()
	expect(e.t, "error", e.apply(in), nil)
}

func (e *evening) enter(name, payload string) {
	e.t.Helper()
	e.must(tournament.Register{Player: name, Name: name, Guest: true, Action: engine.Action{By: host, Payload: []byte(payload)}})
}

func (e *evening) do(event, payload string, args ...any) {
	e.t.Helper()
	e.must(engine.Action{By: host, Event: event, Payload: fmt.Appendf(nil, payload, args...)})
}

func (e *evening) snapshot() string {
	encoded, err := json.Marshal(e.Tournament)
	expect(e.t, "error", err, nil)
	return string(encoded)
}

// restart goes on from the snapshot.
func (e *evening) restart() {
	game, err := Decode([]byte(e.snapshot()))
	expect(e.t, "error", err, nil)
	e.Tournament = game.(*Tournament)
}

func (e *evening) refuse(by engine.Viewer, event, payload, reason string) {
	e.t.Helper()
	before := e.snapshot()
	err := e.apply(engine.Action{By: by, Event: event, Payload: []byte(payload)})
	if err == nil || !strings.Contains(err.Error(), reason) || e.snapshot() != before {
		e.t.Fatalf("%s %s: got %v, want %q and no change", event, payload, err, reason)
	}
}

// playRound has the host type a random result for each table that lacks one.
func (e *evening) playRound() {
	e.t.Helper()
	for _, m := range e.present() {
		if !e.decided(m) {
			e.do("result", `{"round":%d,"table":%d,"north_south":62,"east_west":%d}`, m.Round, m.Table, 1+2*e.random.IntN(61))
		}
	}
}

// report has a table of the present round send its score.
func (e *evening) report(table, northSouth, eastWest int) {
	e.t.Helper()
	at := e.Tables[table-1]
	report := match.Report{Begun: true, Score: pidro.Score{northSouth, eastWest}, Won: northSouth >= 62}
	letter := engine.Write(e.ID, match.NewsSubject, match.News{Serial: at.Fixture.Serial, Report: report})
	letter.From = at.ID
	e.must(letter)
}

// mail returns the letters sent since it was last called.
func (e *evening) mail() string {
	var sent []string
	for _, letter := range e.letters {
		sent = append(sent, letter.To+":"+strings.TrimPrefix(letter.Subject, "pidro_"))
	}
	e.letters = nil
	return strings.Join(sent, " ")
}

func (e *evening) view() View { return e.View(host).(View) }
