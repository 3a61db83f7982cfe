package simulator

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
	"cardroom/engine/poker/recording"
	betting "cardroom/engine/poker/table"
)

const bankroll = 1_000_000

var mixedFlag = flag.Bool("mixed", false, "play a rotation of games, with bomb pots and second runs")

// auditor is a bettingTable in memory. It keeps the books of a Hold'em game, and
// compares what the game does with the dealer's truth.
type auditor struct {
	tb       testing.TB
	dealer   *bettingDealer
	game     engine.Game
	env      engine.Env
	chips    map[ledger.Account]int64
	due      map[string]countdown // by the key of its wait
	guests   int                  // the seats that they take
	paid     []*betting.Deal      // during this hand
	misshown bool                 // a phone has had a card that was not its own
	deaf     bool                 // see [auditor.misses]
	recorder                      // its reads only, since a replay has no betting
}

func newAuditor(tb testing.TB, number int, how trial) *auditor {
	tb.Helper()
	d := numberedDealer(tb, number, how)
	a := &auditor{tb: tb, chips: map[ledger.Account]int64{ledger.Treasury: bankroll}, guests: len(d.seats), deaf: how.deaf}
	policy, _ := bot.Named(bot.Trivial)
	a.game, a.dealer = betting.New(betting.Policies{bot.Trivial: policy}), &bettingDealer{dealer: d, table: a}
	var hands int64
	a.env = engine.Env{
		Now: time.Unix(1e9, 0), Rand: rand.New(rand.NewPCG(1, 2)),
		HandID: func() int64 { hands++; return hands }, Balance: func(account ledger.Account) int64 { return a.chips[account] },
	}
	setup := betting.Setup{
		Table: "T", Seats: len(d.seats), Stakes: poker.Stakes{SmallBlind: 1, BigBlind: 2}, Pause: 5 * time.Second,
		Bots: betting.BotRules{Profile: bot.Trivial, BuyInBB: 100},
	}
	if len(d.seats) > 3 { // a bot, and an empty seat
		setup.Bots.Max, a.guests = 1, a.guests-2
	}
	if how.mixed {
		setup.Plan, setup.RunItTwice = poker.Plan{Rotation: "omaha, short_deck, omaha_hi_lo, holdem", Hands: 1}, true
	}
	antennas := dealing.Antennas{SecondBoard: len(d.at(secondPlace())) > 0}
	for _, seat := range d.seats {
		antennas.Seats = append(antennas.Seats, dealing.Seat{Number: seat})
	}
	a.must(setup)
	a.must(antennas)
	return a
}

func (a *auditor) must(in engine.Input) {
	if err := a.apply(in); err != nil {
		a.tb.Fatalf("%+v: %v", in, err)
	}
}

// apply runs one input, and fails unless the table's chips are those in its escrow.
func (a *auditor) apply(in engine.Input) error {
	step, err := a.game.Apply(in, a.env)
	if err != nil || step.Next == nil {
		return err
	}
	a.game = step.Next
	due := map[string]countdown{}
	for _, wait := range a.game.Waiting() {
		if due[wait.Key] = a.due[wait.Key]; due[wait.Key].after != wait.After {
			due[wait.Key] = countdown{wait.After, a.env.Clock + wait.After}
		}
	}
	a.due = due
	if step.Fleeting {
		return nil
	}
	for _, t := range step.Transfers {
		a.chips[t.From] -= t.Amount
		a.chips[t.To] += t.Amount
	}
	if held, escrow := ledger.Total(engine.Holdings(a.game)), a.chips[ledger.Escrow("T")]; held != escrow {
		a.tb.Fatalf("after %+v the table holds %d chips, and its escrow %d", in, held, escrow)
	}
	for _, record := range step.Records {
		if stored, ended := record.Detail.(betting.Record); ended {
			deal := stored.Deal()
			a.paid = append(a.paid, deal)
		}
	}
	if len(step.Records) > 0 { // as there is whenever a face changes
		a.checkPhones()
	}
	return nil
}

// pass lets time go by, and ends each wait but a bot's as it falls due.
func (a *auditor) pass(d time.Duration) {
	for end := a.env.Clock + d; a.env.Clock < end; {
		next, then := end, engine.Input(nil)
		for _, wait := range a.game.Waiting() {
			if due := a.due[wait.Key].at; wait.Think == nil && due <= next && due >= a.env.Clock && due > 0 {
				next, then = due, wait.Then
			}
		}
		if a.env.Now, a.env.Clock = a.env.Now.Add(next-a.env.Clock), next; then != nil {
			a.must(then)
		}
	}
}

// countdown is a wait that is under way.
type countdown struct{ after, at time.Duration }

func (a *auditor) view() betting.View {
	return a.game.View(engine.Viewer{Role: engine.Dealer}).(betting.View)
}

func (a *auditor) refresh(moments []moment) (betting.View, error) {
	for _, m := range moments {
		if a.pass(m.pause); m.scan == nil || a.misses(m.scan.deckCard) {
			continue
		}
		if read, ok := m.scan.read(); ok {
			a.record(a.env.Clock, recording.Line{Read: read})
			a.must(read)
		}
	}
	return a.view(), nil
}

// misses reports whether no antenna can read a card. A deaf table misses one hole
// card in every other hand, until the dealer first puts something right.
func (a *auditor) misses(card deckCard) bool {
	hand := a.dealer.hand
	if !a.deaf || hand.Number%2 != 0 || a.dealer.corrections > 0 || len(hand.Players) == 0 {
		return false
	}
	n := hand.Number / 2
	return card == deckCard{hand.Deck, hand.Players[n/2%len(hand.Players)].Cards[n%2]}
}

// checkPhones notes whether anyone is shown a card that they were not dealt.
func (a *auditor) checkPhones() {
	view := a.view()
	if view.Pot == 0 {
		return
	}
	for i, seat := range view.Seats {
		var own []cards.Face
		if p := a.dealer.hand.player(seat.Seat); p != nil {
			own = cards.Faces(p.Cards...)
		}
		if seat.Status == "in" || seat.Status == "all_in" {
			shown := a.game.View(engine.Viewer{Role: engine.Player, Player: seat.PlayerID}).(betting.View).Seats[i].Hand
			if slices.ContainsFunc(shown, func(f cards.Face) bool { return !slices.Contains(own, f) }) {
				a.misshown = true
			}
		}
	}
}

func dealerSends(event string, payload object) engine.Action {
	text, _ := json.Marshal(payload)
	return engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: event, Payload: text}
}

func (a *auditor) send(event string, payload object) error {
	_ = a.apply(dealerSends(event, payload)) // the dealer plays on after a refusal
	return nil
}

func (a *auditor) seatGuests() error {
	seated := 0
	for _, seat := range a.view().Seats {
		if seat.Guest && seat.Stack == 0 && seat.Status != "all_in" || seat.Guest && seat.Stack > 1000 {
			a.must(dealerSends("leave", object{"seat": seat.Seat}))
		} else if seat.Guest {
			seated++
		}
	}
	for ; seated < a.guests; seated++ {
		id := a.env.UUID()
		a.chips[ledger.User(id)] = 200
		a.must(dealing.SeatGuest{Action: dealerSends(dealing.EventSeatPlayer, object{"buy_in": 200}), PlayerID: id, Name: id[:4]})
	}
	return nil
}

func (a *auditor) waitForOthers() error {
	c := a.dealer
	thinks := func(wait engine.Wait) bool { return wait.Think != nil }
	if !slices.ContainsFunc(a.game.Waiting(), thinks) {
		c.wait(c.pace.turn.least)
		return nil
	}
	c.spend(c.pace.turn)
	c.refresh()
	waits := a.game.Waiting()
	if i := slices.IndexFunc(waits, thinks); i >= 0 {
		return a.apply(waits[i].Think(context.Background(), a.env.Rand))
	}
	return nil
}

// nextHand plays a hand, and says what was wrong with it, if anything.
func (a *auditor) nextHand() (fault string) {
	a.paid, a.misshown = nil, false
	if a.dealer.extras && a.dealer.hand.Number%3 == 2 {
		_ = a.send("bomb_pot", object{"ante": 4, "boards": 2})
	}
	if err := a.dealer.play(); err != nil {
		a.tb.Fatal(err)
	}
	paid := slices.DeleteFunc(slices.Clone(a.paid), func(d *betting.Deal) bool { return d.Voided })
	switch {
	case len(paid) > 1 || len(paid) == 1 && !a.deserved(paid[0]):
		return "wrong pot"
	case a.misshown:
		return "wrong card shown"
	case a.dealer.corrections > 0 || len(a.paid) != 1 || len(paid) != 1:
		return "corrected"
	}
	return ""
}

// deserved reports whether everyone who was folded meant to fold, and the true
// cards would have paid just the same.
func (a *auditor) deserved(d *betting.Deal) bool {
	play := d.Play
	copy(play.Community[:], a.dealer.hand.Board)
	copy(play.Second[play.Shared:], a.dealer.hand.Second)
	for i, p := range d.Players {
		truth, booked := a.dealer.hand.player(p.Seat), &play.Players[i]
		chose := slices.ContainsFunc(d.Audits, func(audit betting.Audit) bool { return audit.SeatNo == p.Seat && audit.Action == poker.Fold })
		if truth == nil || booked.Folded && !chose && (!truth.Folded || !p.Guest) {
			return false
		}
		copy(booked.Hole[:], truth.Cards)
		booked.Mucked = false
	}
	var won [poker.MaxPlayers]int64
	for _, pot := range play.Pots() {
		for _, share := range pot.Winners {
			won[share.Position] += share.Amount
		}
	}
	return slices.EqualFunc(won[:], d.Play.Players[:], func(chips int64, p poker.Player) bool { return chips == p.Won })
}

// audit returns how many hands had each fault, and which they were.
func audit(tb testing.TB, tables, handsEach int, how trial) (counts map[string]int, faults []string) {
	tb.Helper()
	counts = map[string]int{}
	for table := *firstFlag; table < *firstFlag+tables; table++ {
		a := newAuditor(tb, table, how)
		for hand := range handsEach {
			fault := a.nextHand()
			if counts[fault]++; fault != "" {
				faults = append(faults, fmt.Sprintf("%d/%d %s", table, hand+1, fault))
				a.save(tb, table, a.dealer.dealer)
			}
			if last := a.dealer.view.Last; last != nil && last.Showdown {
				counts["showdown"]++
			}
			if a.dealer.hand.TwoBoards {
				counts["two boards"]++
			}
			if a.dealer.hand.RunTwice {
				counts["run twice"]++
			}
			if slices.ContainsFunc(a.paid, func(d *betting.Deal) bool { return d.Voided }) {
				counts["misdeal"]++
			}
		}
	}
	return counts, faults
}

// BenchmarkBetting plays noisy hands for chips. It fails at any step after which
// a chip is missing.
func BenchmarkBetting(b *testing.B) {
	var counts map[string]int
	var faults []string
	for b.Loop() {
		counts, faults = audit(b, *handsFlag/handsPerTable, handsPerTable, trial{noisy: true, deaf: *deafFlag, shuffles: *shufflesFlag, mixed: *mixedFlag})
	}
	b.ReportMetric(float64(*handsFlag), "hands")
	b.ReportMetric(float64(counts["showdown"]), "showdowns")
	b.ReportMetric(100*float64(counts[""])/float64(*handsFlag), "%untouched")
	b.ReportMetric(float64(counts["misdeal"]), "misdeals")
	b.ReportMetric(float64(counts["wrong pot"]), "wrong-pots")
	b.ReportMetric(float64(counts["wrong card shown"]), "wrong-cards-shown")
	if *missesFlag > 0 { // the worst first
		slices.SortStableFunc(faults, func(a, b string) int { return strings.Count(b, "wrong") - strings.Count(a, "wrong") })
		b.Log(strings.Join(faults[:min(*missesFlag, len(faults))], ", "))
	}
}

func TestTidyHandsAreBetAndPaidWithNoCorrection(t *testing.T) {
	t.Parallel()
	if _, faults := audit(t, 18, 3, trial{}); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestNoisyHandsPayTheRightPlayer(t *testing.T) {
	t.Parallel()
	if counts, faults := audit(t, 18, 6, trial{noisy: true}); len(faults) > 1 || counts["wrong pot"] > 0 {
		t.Error(faults)
	}
}

func TestAnUnreadHoleCardIsNeverGuessed(t *testing.T) {
	t.Parallel()
	const tables, hands = 18, 4
	if counts, faults := audit(t, tables, hands, trial{deaf: true}); counts["corrected"] != tables*hands/2 || len(faults) != counts["corrected"] {
		t.Error(faults)
	}
}

func TestTheDealerGetsThroughAnEveningWithEveryChip(t *testing.T) {
	t.Parallel()
	if counts, _ := audit(t, 8, 3, trial{noisy: true, shuffles: true}); counts["showdown"] == 0 {
		t.Errorf("no hand was played to its end: %v", counts)
	}
}

// stopwatch is a bettingTable that times how long the table waits for each street.
type stopwatch struct {
	*auditor
	since, longest time.Duration
}

func (s *stopwatch) refresh(moments []moment) (betting.View, error) {
	for i := range moments {
		due := s.view().Phase == "board"
		if _, err := s.auditor.refresh(moments[i : i+1]); err != nil || !due {
			s.since = s.env.Clock
		}
		s.longest = max(s.longest, s.env.Clock-s.since)
	}
	return s.view(), nil
}

func (s *stopwatch) send(event string, payload object) error {
	s.since = s.env.Clock
	return s.auditor.send(event, payload)
}

func TestAStreetThatIsDueIsDealtPromptly(t *testing.T) {
	t.Parallel()
	watch := &stopwatch{auditor: newAuditor(t, 4, trial{shuffles: true})}
	watch.dealer.table = watch
	for range 4 {
		watch.nextHand()
	}
	if watch.longest == 0 || watch.longest > 8*time.Second {
		t.Errorf("the longest wait for a street was %v", watch.longest)
	}
}
