package table

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"cardroom/engine"
)

func (s *story) hostRefused(event, payload, want string) {
	s.Helper()
	_, err := s.host(event, payload)
	s.expect("the refusal of "+event, err, want)
}

func TestAPausedTableStandsStill(t *testing.T) {
	s := homeGame(t, asItIs)
	s.deal()
	s.refuses("Ana pause", "Only the dealer")
	s.must(s.host("pause", ""))
	s.must(s.host("pause", ""))
	s.restart()
	s.expect("paused, its waits, and Ana's moves", []any{s.view("").Paused, len(s.game.Waiting()), s.view("Ana").Legal}, "[true 0 []]")
	s.refuses("Ana call", "paused")
	s.must(s.host("resume", ""))
	s.do("Ana call")
}

func TestTheHostRemovesAPlayerOrABot(t *testing.T) {
	s := open(t, usual(6, 2))
	s.do("Ana join 100", "Ben join 100")
	s.must(s.host("remove_player", `{"seat":2}`))
	s.expectSeats("1 Ana 100, 3 bot 200, 4 Ben 100")
	s.hostRefused("remove_player", `{"seat":2}`, "Nobody is in seat 2")
	s.hostRefused("remove_player", `{"seat":4,"player_id":"Ana"}`, "Someone else is in seat 4 now")
	s.deal()
	s.must(s.host("remove_player", `{"seat":1}`))
	s.expectSeats("3 bot 199, 4 Ben 98")
	s.expect("Ana's balance", s.balance("Ana"), welcome)
}

func TestAMoveWaitsForTheHandAndKeepsItsSeat(t *testing.T) {
	s := homeGame(t, asItIs)
	s.deal()
	s.must(s.host("move_player", `{"seat":1,"to":5}`))
	s.hostRefused("move_player", `{"seat":2,"to":5}`, "Seat 5 is taken")
	s.refuses(`Dev join {"buy_in":10,"seat":5}`, "Seat 5 is taken")
	s.do("Ana fold")
	s.expectSeats("1 Ana 100, 2 Ben 99, 3 Cy 98")
	s.do("Ben fold")
	s.elapse("rest")
	s.expect("who is in seat 5", s.seat(5).Name, "Ana")
}

func TestABotThatIsMovedHasNoDouble(t *testing.T) {
	setup := usual(6, 1)
	s := open(t, setup)
	s.do("Ana join 100")
	s.must(s.host("move_player", `{"seat":2,"to":6}`))
	setup.Bots.Max = 2
	s.must(s.apply(setup))
	s.expect("the bots", []string{s.seat(2).Name, s.seat(6).Name}, "[Bot Carl Bot Blaise]")
	s.do("Ana leave")
	s.expectEveryChipHome()
}

func TestEveryoneIsCashedOutAfterTheHand(t *testing.T) {
	s := open(t, usual(6, 2))
	s.do("Ana join 100", "Ben join 100")
	s.deal()
	s.must(s.host("pause", ""))
	s.must(s.host("cash_out_all", ""))
	s.restart()
	s.refuses("Cy join 100", "being cashed out")
	again, err := s.game.Apply(engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: "cash_out_all"}, engine.Env{})
	s.expect("whether asking again changes the table", []any{again.Next != nil, err}, "[false <nil>]")
	s.finish()
	s.expect("seats while the result is shown", len(s.view("").Seats), 4)
	s.elapse("rest")
	s.expectSeats("")
	s.expectEveryChipHome()
	s.do("Cy join 100")
}

func TestBuyInsKeepToTheTablesLimits(t *testing.T) {
	s := homeGame(t, func(setup *Setup) { setup.BuyIns = BuyInRules{Min: 40, Max: 100, ReturnWithStack: true} })
	s.refuses("Dev join 39", "at least 40")
	s.refuses("Dev join 101", "no more than 100")
	s.refuses("Ana top_up 1", "as many chips as")
	s.deal()
	s.do("Ana fold", "Ben fold")
	s.refuses("Ben top_up 2", "no more than 1 ")
	s.do("Ben top_up 1", "Cy leave")
	s.expect("Cy's range", s.view("Cy").BuyIn, "{101 101 101}")
	s.refuses("Cy join 100", "at least 101")
	s.do("Cy join 101")
}

func TestTheHostApprovesBuyIns(t *testing.T) {
	setup := usual(6, 0)
	setup.BuyIns.Approve = true
	s := open(t, setup)
	s.expect("the reply", s.do("Ana join 100", "Ben join 50", "Cy join 70"), `{"waiting":true}`)
	s.refuses("Ana join 100", "already asked")
	s.do("Cy leave")
	s.restart()
	s.expect("requests", s.game.View(engine.Viewer{Role: engine.Admin}).(View).Requests, "[{Ana Ana 100} {Ben Ben 50}]")
	s.expect("what the public and Ana see", []any{s.view("").Requests, s.view("Ana").You.Asked, s.escrow()}, "[[] 100 0]")
	s.must(s.host("approve_buy_in", `{"player_id":"Ana"}`))
	s.hostRefused("approve_buy_in", `{"player_id":"Ana"}`, "That buy-in has been answered or withdrawn")
	s.must(s.host("decline_buy_in", `{"player_id":"Ben"}`))
	s.do("Ana top_up 50", "Ana withdraw_buy_in")
	s.refuses("Ana withdraw_buy_in", "answered or withdrawn")
	s.do("Ana top_up 20")
	s.expectSeats("1 Ana 100")
	s.must(s.host("approve_buy_in", `{"player_id":"Ana"}`))
	s.expectSeats("1 Ana 120")
}

func TestATimeBankRunsOnceTheTurnHas(t *testing.T) {
	s := homeGame(t, func(setup *Setup) { setup.Bank = time.Minute })
	s.deal()
	s.elapse("turn")
	s.expect("the bank's clock", []any{s.wait("turn").After, s.view("").Overtime}, "[1m0s true]")
	s.elapsed += 45 * time.Second
	s.do("Ana call", "Ben call", "Cy check", "Ben check", "Cy raise 2")
	s.expect("the turn's clock", s.wait("turn").After, "30s")
	s.elapse("turn")
	s.expect("what is left of the bank", s.wait("turn").After, "15s")
	s.elapsed += 15 * time.Second
	s.elapse("turn")
	s.expect("Ana", []any{s.seat(1).Status, s.seat(1).BankSeconds}, "[folded 0]")
}

// The story checks the escrow after each step, so this has only to stir the table.
func TestTheEscrowHoldsThroughEveryControl(t *testing.T) {
	accepted := map[string]int{}
	controls := []string{"pause", "resume", "resume", "remove_player", "move_player", "move_player", "cash_out_all", "approve_buy_in", "approve_buy_in", "approve_buy_in", "decline_buy_in"}
	for seed := range uint64(4) {
		setup := usual(3+int(seed), 2)
		setup.Bank, setup.Bots.BuyInBB = time.Minute, 15
		setup.BuyIns = BuyInRules{Min: 4, Max: 35, ReturnWithStack: seed%2 == 0, Approve: seed > 1}
		s := open(t, setup)
		s.random = rand.New(rand.NewPCG(seed, 6))
		for range 500 {
			s.diskFull = s.random.IntN(20) == 0
			if event := controls[s.random.IntN(len(controls))]; s.view("").Paused || s.random.IntN(5) == 0 {
				order := fmt.Sprintf(`{"seat":%d,"to":%d}`, 1+s.random.IntN(setup.Seats), 1+s.random.IntN(setup.Seats))
				if event == "approve_buy_in" || event == "decline_buy_in" {
					order = fmt.Sprintf(`{"player_id":%q}`, people[s.random.IntN(len(people))])
				}
				if _, err := s.host(event, order); err == nil {
					accepted[event]++
				}
			} else {
				s.stir()
			}
			seats := map[any]bool{}
			for _, seat := range s.view("").Seats {
				seats[seat.Seat], seats[seat.PlayerID] = true, true
			}
			s.expect("distinct seats and players", len(seats), 2*len(s.view("").Seats))
		}
		s.diskFull = false
		s.must(s.host("cash_out_all", ""))
		for len(s.view("").Seats) > 0 {
			s.elapse("turn", "bot", "street", "rest")
		}
		s.expectEveryChipHome()
	}
	for _, event := range controls {
		if accepted[event] == 0 {
			t.Errorf("no %s was accepted", event)
		}
	}
}
