package simulator

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	"cardroom/engine/poker/recording"
)

var (
	handsFlag    = flag.Int("hands", 10_000, "how many hands BenchmarkBetting plays, and BenchmarkEvenings for each kind of reader")
	firstFlag    = flag.Int("first", 0, "the number of the first table that BenchmarkBetting or BenchmarkEvenings plays, which seeds it")
	deafFlag     = flag.Bool("deaf", false, "in every other hand of BenchmarkBetting, leave a hole card unread")
	shufflesFlag = flag.Bool("shuffles", false, "play BenchmarkBetting with the pace and the habits of an evening")
	holeFlag     = flag.Int("hole", 2, "how many hole cards BenchmarkEvenings deals")
	hurriedFlag  = flag.Bool("hurried", false, "give BenchmarkTracking its reads with no pauses, as a script would")
)

const (
	handsPerTable = 50
	opening       = 1e9 // when each table opens, in Unix time
)

// judge feeds a dealer's hands to a live game, and compares it with the truth.
type judge struct {
	tb     testing.TB
	dealer *dealer
	game   engine.Game
	env    engine.Env
	games  map[string]engine.Record // what history keeps, by id
	order  []string                 // the ids, oldest first
	lastID string                   // of the previous hand's game
	recorder
}

// verdict is how one hand was tracked.
type verdict struct {
	fault   string // the first one, or empty if the hand was tracked right
	silent  bool   // something was wrong while nothing was flagged
	doubted bool   // something was flagged at a checkpoint
	gameID  string // as the first checkpoint showed it
}

func newJudge(tb testing.TB, number int, how trial) *judge {
	tb.Helper()
	var hands int64
	j := &judge{tb: tb, dealer: numberedDealer(tb, number, how), game: live.New(), games: map[string]engine.Record{}}
	j.env = engine.Env{Now: time.Unix(opening, 0), Rand: rand.New(rand.NewPCG(1, 2)), HandID: func() int64 { hands++; return hands }}
	setup := live.Setup{Plan: poker.Plan{Game: j.dealer.game.Variant.Game()}}
	for _, seat := range j.dealer.seats {
		setup.Seats = append(setup.Seats, live.Seat{Number: seat, PlayerID: int64(seat), Name: fmt.Sprint("Seat ", seat)})
	}
	if err := j.apply(setup); err != nil {
		tb.Fatal(err)
	}
	return j
}

func (j *judge) apply(in engine.Input) error {
	step, err := j.game.Apply(in, j.env)
	if step.Next != nil {
		j.game = step.Next
	}
	for _, record := range step.Records {
		if record.Withdrawn {
			delete(j.games, record.ID)
			j.order = slices.DeleteFunc(j.order, func(id string) bool { return id == record.ID })
			continue
		}
		if _, known := j.games[record.ID]; !known {
			j.order = append(j.order, record.ID)
		}
		j.games[record.ID] = record
	}
	return err
}

// pass lets time go by.
func (j *judge) pass(d time.Duration) {
	if *hurriedFlag {
		return
	}
	end := j.env.Clock + d
	for waits := j.game.Waiting(); len(waits) > 0 && j.env.Clock+waits[0].After <= end; waits = j.game.Waiting() {
		j.env.Clock += waits[0].After
		if err := j.apply(waits[0].Then); err != nil {
			j.tb.Fatal(err)
		}
	}
	j.env.Now, j.env.Clock = j.env.Now.Add(d), end
}

func (j *judge) nextHand() verdict {
	_, moments := j.dealer.play()
	var v verdict
	for _, m := range moments {
		j.pass(m.pause)
		switch {
		case m.scan != nil:
			j.read(*m.scan)
		case m.event != "":
			// A refusal follows from a game gone wrong, which the checkpoints see.
			_ = j.apply(engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: m.event})
			j.record(j.env.Clock, recording.Line{Event: m.event})
		case m.check != nil:
			j.check(*m.check, &v)
		}
	}
	// Cards that were gathered over a seat may have opened the next deal's game already.
	if started := slices.Index(j.order, v.gameID) - slices.Index(j.order, j.lastID); started != 1 && v.fault == "" {
		v.fault, v.silent = fmt.Sprintf("%d games started in one deal", started), !v.doubted
	}
	j.lastID = v.gameID
	return v
}

func (j *judge) read(s scan) {
	if read, ok := s.read(); ok {
		j.record(j.env.Clock, recording.Line{Read: read})
		if err := j.apply(read); err != nil {
			j.tb.Fatalf("%+v: %v", read, err)
		}
	}
}

func (j *judge) check(truth checkpoint, v *verdict) {
	view := j.view(engine.Broadcast)
	doubts := j.view(engine.Dealer).Doubts
	flagged := view.Incomplete || len(doubts) > 0
	v.doubted = v.doubted || flagged
	got, want := describeView(view), describeTruth(truth)
	if view.GameID != nil {
		v.gameID = cmp.Or(v.gameID, *view.GameID)
		if *view.GameID != v.gameID || v.gameID == j.lastID {
			got += " under another game's id"
		}
	}
	if got != want {
		v.fault = cmp.Or(v.fault, fmt.Sprintf("at %.1f s shows %q, want %q", j.env.Clock.Seconds(), got, want))
		v.silent = v.silent || !flagged
	}
}

func (j *judge) view(role engine.Role) live.View {
	return j.game.View(engine.Viewer{Role: role}).(live.View)
}

func describeView(view live.View) string {
	if view.GameID == nil {
		return "no game"
	}
	hands := map[int][]cards.Face{}
	for _, p := range view.Players {
		hands[p.Seat] = p.Hand
	}
	var words []string
	for _, seat := range view.Seats {
		if seat.Status != "empty" {
			words = append(words, fmt.Sprintf("%d:%s%s", seat.Seat, seat.Status, spell(hands[seat.Seat], 2)))
		}
	}
	return strings.Join(words, " ") + " board" + spell(view.Board, 3)
}

func describeTruth(truth checkpoint) string {
	if truth.stage == ended {
		return "no game"
	}
	var words []string
	for _, p := range truth.Players {
		if p.Folded {
			words = append(words, fmt.Sprintf("%d:folded[]", p.Seat))
		} else {
			words = append(words, fmt.Sprintf("%d:in%s", p.Seat, spell(cards.Faces(p.Cards...), 2)))
		}
	}
	return strings.Join(words, " ") + " board" + spell(cards.Faces(truth.Board...), 3)
}

// spell writes cards, the first few of which may have come in any order.
func spell(faces []cards.Face, unordered int) string {
	var words []string
	for _, face := range faces {
		words = append(words, face.Rank+face.Suit.String()[:1])
	}
	slices.Sort(words[:min(unordered, len(words))])
	return fmt.Sprint(words)
}

func track(tb testing.TB, tables, handsEach int, noisy bool) tally {
	tb.Helper()
	var t tally
	for table := *firstFlag; table < *firstFlag+tables; table++ {
		j := newJudge(tb, table, trial{noisy: noisy})
		for hand := range handsEach {
			v, kind := j.nextHand(), "flagged"
			t.hands++
			if v.silent {
				t.silent, kind = t.silent+1, "silent"
			}
			if v.fault != "" {
				t.misses = append(t.misses, fmt.Sprintf("%d/%d %s: %s", table, hand+1, kind, v.fault))
				j.save(tb, table, j.dealer)
			} else if v.doubted {
				t.falseAlarms++
			}
		}
	}
	return t
}

// BenchmarkTracking counts the noisy hands that are right at every checkpoint
// with no correction from the dealer. A false alarm is a right hand that was flagged.
func BenchmarkTracking(b *testing.B) {
	var t tally
	for b.Loop() {
		t = track(b, *handsFlag/handsPerTable, handsPerTable, true)
	}
	b.ReportMetric(float64(t.hands), "hands")
	b.ReportMetric(100*float64(t.hands-len(t.misses))/float64(t.hands), "%right")
	b.ReportMetric(float64(len(t.misses)-t.silent), "flagged")
	b.ReportMetric(float64(t.silent), "silent")
	b.ReportMetric(float64(t.falseAlarms), "false-alarms")
	t.listMisses(b)
}

func TestTidyHandsAreAllTrackedWithoutDoubt(t *testing.T) {
	t.Parallel()
	got := track(t, 36, 3, false)
	if len(got.misses) > 0 || got.falseAlarms > 0 {
		t.Errorf("%d false alarms and %d misses, first:\n%s", got.falseAlarms, len(got.misses), got.firstMisses(5))
	}
}

func TestNoisyHandsAreTracked(t *testing.T) {
	t.Parallel()
	got := track(t, 36, 6, true)
	if len(got.misses)*200 > got.hands {
		t.Errorf("%d of %d hands went wrong, which is over 0.5%%, first:\n%s", len(got.misses), got.hands, got.firstMisses(5))
	}
}
