package table

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

func TestVoidingInMidHandReturnsEveryBetEvenToThoseWhoLeft(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	s.do("Ana raise 20", "Ben call", "Cy call", "Ben raise 15", "Ana leave")
	s.must(s.apply(engine.Clear{}))
	s.expectSeats("2 Ben 100, 3 Cy 50")
	s.expect("Ana's balance", s.balance("Ana"), welcome)
	s.expect("the result", s.view("").Last.Summary, "The hand was voided, and every bet went back")
}

func TestJoiningAtTheMomentOfSettlementTakesNoShare(t *testing.T) {
	s := threeHanded(t)
	s.deal("AsAd", "QhQd", "7c2d", "Ks9s8d4c3h")
	s.do("Ana raise 100", "Ben call", "Cy leave")
	s.elapse("street")
	s.elapse("street")
	s.do("Dev join 60") // in the seat that Cy had in this hand
	s.elapse("street")
	s.do("Eve join 70")
	s.expectSeats("1 Ana 302, 2 Ben 0, 3 Dev 60, 4 Eve 70")
	s.expect("Dev's cards", s.view("Dev").Seats[2].Hand, "[]")
}

func TestLeavingInMidHandFoldsAndLeavingTwicePaysOnce(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	s.do("Ana raise 10", "Ana leave")
	s.refuses("Ana leave", "no seat")
	s.expect("Ana's balance and the pot", fmt.Sprint(s.balance("Ana"), s.view("").Pot), "990 13")
	s.do("Ana join 200")
	s.refuses("Ana call", "Not your turn")
	s.do("Ben fold")
	s.expectSeats("1 Ana 200, 2 Ben 99, 3 Cy 61")
}

func TestAnAllInPlayerWhoLeavesIsPaidAfterTheHand(t *testing.T) {
	s := threeHanded(t)
	s.deal("AsAd", "QhQd", "7c2d", "Ks9s8d4c3h")
	s.do("Ana raise 200", "Ana leave")
	s.refuses("Ana leave", "already leaving")
	s.finish()
	s.expectSeats("2 Ben 0, 3 Cy 0")
	s.expect("Ana's balance", s.balance("Ana"), 1150)
}

func TestAReplacementBotIsFundedAfreshOrNotSeated(t *testing.T) {
	s := open(t, usual(3, 2))
	s.do("Ana join 200")
	first := s.seat(2).PlayerID
	s.do("Ana leave", "Ana join 200")
	s.expect("the bot of seat 2", s.seat(2).PlayerID, first)
	s.expect("treasury", s.chips[ledger.Treasury], bankroll-200)
	s.do("Ana leave")
	s.chips[ledger.Treasury] = 999
	s.do("Ana join 200")
	s.expectSeats("1 Ana 200")
}

func TestTheBotsFinishTheHandAndLeaveAfterTheLastHuman(t *testing.T) {
	s := open(t, usual(6, 2))
	s.do("Ana join 200")
	s.deal()
	s.do("Ana call", "Ana leave")
	s.expectSeats("2 bot 199 leaving, 3 bot 198 leaving")
	s.finish()
	s.elapse("rest")
	s.expectSeats("")
	s.expectEveryChipHome()
}

func TestThoseWhoGoOrSitOutAreCashedOutAndTheTableCloses(t *testing.T) {
	s := open(t, usual(6, 2))
	s.must(s.apply(engine.Seen{Player: "Ben", Online: true}))
	s.do("Ana join 200", "Ben join 200", "Ben sit_out")
	before := s.wait("gone:Ana").Key
	s.must(s.apply(engine.Seen{Player: "Ana"}))
	if s.wait("gone:Ana").Key == before || s.wait("gone:Ben") != nil {
		t.Error("a request did not restart Ana's time, or Ben's socket did not stop his")
	}
	s.elapse("gone:Ana")
	s.expect("a hand among the bots", s.wait("deal"), (*engine.Wait)(nil))
	s.elapse("away")
	s.expect("closing in front of Ben", s.wait("close"), (*engine.Wait)(nil))
	s.must(s.apply(engine.Seen{Player: "Ben"}))
	s.elapse("close")
	s.expect("closed", s.closed, true)
	s.expectEveryChipHome()
}

// The story checks the escrow after each step, so this has only to stir the table.
func TestTheEscrowHoldsThroughJoinsLeavesTimeoutsFailedCommitsAndRestarts(t *testing.T) {
	hands := 0
	for seed := range uint64(5) {
		setup := usual(2+int(seed%5), 2)
		setup.Stakes.Ante, setup.Bots.BuyInBB, setup.Bots.Profile = int64(seed%2), 15, []string{bot.Loose, "BULLY", bot.Trivial}[seed%3]
		s := open(t, setup)
		s.random = rand.New(rand.NewPCG(seed, 4))
		for range 500 {
			s.diskFull = s.random.IntN(15) == 0
			s.stir()
			s.expectOrder(setup)
		}
		s.diskFull = false
		for !s.closed {
			s.elapse("gone", "bot", "street", "rest", "close")
		}
		s.expectEveryChipHome()
		hands += s.view("").HandNumber
	}
	if hands < 100 {
		t.Errorf("only %d hands were played", hands)
	}
}

var simulations = flag.Int("simulations", 4, "how many seeded tables play every game and option")

func TestEveryGameAndOptionBalancesReplaysAndKeepsItsSecrets(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(*simulations) {
		setup := usual([]int{6, 3, 10, 4, 7, 2, 9}[seed%7], int(2+seed*2)%9)
		setup.Straddle, setup.RunItTwice, setup.ButtonChooses = true, true, seed%3 == 0
		setup.Stakes.Ante, setup.Stakes.BigBlindAnte = int64(seed%3), seed%2 == 1
		setup.Bots.BuyInBB, setup.Bots.Profile = 10, []string{"BULLY", bot.Trivial, "BULLY", bot.Loose}[seed%4]
		if setup.Seats <= 7 && seed%4 < 2 {
			setup.Plan = poker.Plan{Rotation: "omaha6 short_deck/fixed_limit omaha5_hi_lo holdem/pot_limit", Hands: int(seed % 3)}
		}
		s := open(t, setup)
		s.random = rand.New(rand.NewPCG(seed, 5))
		checked := ""
		for step := range 400 {
			s.diskFull = s.random.IntN(30) == 0
			if s.random.IntN(6) == 0 {
				s.stirGame()
			} else {
				s.stir()
			}
			s.expectOrder(setup)
			viewer := []engine.Viewer{{}, {Role: engine.Admin}, player(people[step%len(people)])}[step%3]
			s.expectNoTell(viewer)
			if last := s.game.(*table).Last; last != nil && last.ID != checked {
				checked = last.ID
				s.expectFaithfulRecord(last)
				s.expectNoTellInHistory(viewer)
				for _, trait := range traits(last) {
					seen[trait]++
				}
			}
		}
		s.diskFull = false
		for !s.closed {
			s.elapse("gone", "run_it", "bot", "street", "rest", "close")
		}
		s.expectEveryChipHome()
	}
	t.Log(seen)
	for _, trait := range slices.Concat(poker.VariantNames, poker.LimitNames, slices.Collect(maps.Keys(options(&Deal{})))) {
		if seen[trait] == 0 {
			t.Errorf("no hand had %s", trait)
		}
	}
}

func options(d *Deal) map[string]bool {
	return map[string]bool{
		"a straddle": d.Play.Straddle > 0, "a big-blind ante": d.Play.DeadAntes, "a bomb pot": d.Play.BombPot,
		"two boards": d.Play.TwoBoards, "two runs": d.Play.RunTwice, "a voiding": d.Voided,
		"a leaver": slices.ContainsFunc(d.Play.History(), func(a poker.Action) bool { return a.Kind == poker.Forfeit }),
	}
}

// traits names what a hand has tried out.
func traits(d *Deal) []string {
	had := options(d)
	maps.DeleteFunc(had, func(_ string, has bool) bool { return !has })
	return slices.AppendSeq([]string{d.Play.Variant.String(), d.Play.Limit.String()}, maps.Keys(had))
}

// stirGame has someone ask for a game or an option, which may be refused.
func (s *story) stirGame() {
	name := people[s.random.IntN(len(people))]
	game := fmt.Sprintf(`{"variant":%q,"limit":%q}`, poker.Variant(s.random.IntN(len(poker.VariantNames))), poker.Limit(s.random.IntN(3)))
	switch s.random.IntN(8) {
	case 0, 1:
		_, _ = s.host("set_variant", game)
	case 2:
		_, _ = s.try(name + " set_variant " + game)
	case 3:
		_, _ = s.host("bomb_pot", fmt.Sprintf(`{"ante":%d,"boards":%d,"cancel":%t}`, s.random.IntN(12), 1+s.random.IntN(2), s.random.IntN(4) == 0))
	case 4:
		_, _ = s.try(fmt.Sprintf(`%s run_it {"times":%d}`, name, s.random.IntN(3)))
	default:
		_, _ = s.try(fmt.Sprintf(`%s straddle {"on":%t}`, name, s.random.IntN(4) > 0))
	}
}

// expectFaithfulRecord plays a finished hand again from its stored record alone.
func (s *story) expectFaithfulRecord(played *Deal) {
	s.Helper()
	stored := s.recorded(played.ID)
	again, err := stored.redeal()
	for moved := true; err == nil && moved; {
		history := stored.Play.History()
		rest := history[min(len(again.Play.History()), len(history)):]
		// A leaver's uncalled bet goes back before their fold is recorded.
		_, moved, err = stored.follow(&again.Play, slices.DeleteFunc(rest, func(a poker.Action) bool { return a.Kind == poker.Return }))
	}
	if err == nil && again.Play.Awaits == poker.AwaitShowdown {
		err = again.Play.Settle()
	}
	s.must("", err)
	outcome := func(h *poker.Hand) string { return encode([]any{h.Stacks(), h.Boards(), h.Pots(), h.History()}) }
	s.expect("the hand played again", outcome(&again.Play), outcome(&played.Play))
	for _, audit := range stored.Audits {
		if audit.FailedClosed && !strings.Contains(audit.Reason, "their cap") {
			s.Fatal(audit.Reason)
		}
	}
}

func (s *story) stir() {
	name := people[s.random.IntN(len(people))]
	switch n, view := s.random.IntN(100), s.view(""); {
	case n < 25:
		lines := []string{"join", "join", "join", "join", "top_up", "leave", "leave", "sit_out", "sit_in", "sit_in", "show"}
		_, _ = s.try(fmt.Sprintf(`%s %s {"buy_in":%d,"amount":%[3]d}`, name, lines[s.random.IntN(len(lines))], 1+s.random.IntN(40)))
	case n < 29:
		s.restart()
	case n < 30:
		s.must(s.apply(engine.Clear{}))
	case n < 90 && len(view.RunItAsked) > 0:
		s.do(s.seat(view.RunItAsked[0]).Name + ` run_it {"times":2}`)
	case n < 90 && s.wait("turn") != nil:
		name = s.seat(*view.ToAct).Name
		legal := s.view(name).Legal
		move := legal[s.random.IntN(len(legal))]
		s.do(fmt.Sprintf(`%s %s {"to":%d}`, name, move.Kind, move.Min+s.random.Int64N(move.Max-move.Min+1)))
	case view.Phase != "waiting" || s.wait("deal") != nil || s.wait("rest") != nil:
		s.elapse("turn", "run_it", "bot", "street", "rest", "deal")
	}
}

// expectOrder checks the rules of seating that must hold at every moment.
func (s *story) expectOrder(setup Setup) {
	view, bots, leaving := s.view(""), 0, 0
	for _, seat := range view.Seats {
		if seat.Bot {
			bots++
			if seat.LeaveAfterHand {
				leaving++
			}
		}
	}
	room := min(setup.Seats, s.game.(*table).nextGame().Variant.MaxSeats())
	switch waiting := len(view.Waiting); {
	case len(view.Seats) > room:
		s.Fatalf("%d sit where there is room for %d", len(view.Seats), room)
	case bots > setup.Bots.Max:
		s.Fatalf("%d bots", bots)
	case waiting > leaving, waiting > 0 && len(view.Seats) < room:
		s.Fatalf("%v wait at %s", view.Waiting, encode(view.Seats))
	case waiting == 0 && bots == len(view.Seats) && leaving < bots:
		s.Fatalf("bots stay with no human: %s", encode(view.Seats))
	}
}
