package tournament

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

func TestPlayersRegisterOnceAndMayWithdrawBeforeTheStart(t *testing.T) {
	e := newEvening(t, "", 0)
	e.must(orderBy("pia", "register"))
	e.refuse(orderBy("pia", "register"), "pia is already registered")
	e.refuse("start", "at least two players")
	e.enter()
	e.enter()
	e.refuse(orderBy("pia", "withdraw p2"), "Only the host")
	e.refuse(orderBy("pat", "register p9"), "Only the host")
	e.must(orderBy("pia", "withdraw"))
	e.refuse(orderBy("pia", "withdraw"), "not registered")
	same(t, "the night's results", fmt.Sprint(e.booked), "map[p2:-100 p3:-100 pia:0]")
	e.do("start")
	e.refuse("start", "already started")
	e.refuse("withdraw p2", "already started")
}

func TestOnlyTheHostRunsATournament(t *testing.T) {
	e := begunEvening(t, "", 3)
	for name := range events() {
		for _, role := range []engine.Role{engine.Public, engine.Dealer, engine.Broadcast, engine.Player} {
			action := orderBy("p1", name+" p2")
			action.By.Role = role
			_, err := e.try(action)
			if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Fault != engine.Forbidden {
				t.Errorf("%s by role %d: %v", name, role, err)
			}
		}
	}
	e.refuse(orderBy("p1", "rebuy"), "Only the host")
	e.refuse("dance", "Unknown event")
	e.refuse("rebuy", "Say which player")
	same(t, "a player is offered the undo", e.View(orderBy("p1", "").By).(View).Undo != nil, false)
	same(t, "a player's own row", e.View(orderBy("p2", "").By).(View).You.Name, "p2")
}

func TestLateEntriesRebuysAndTheAddOnCloseAfterTheirLevels(t *testing.T) {
	e := newEvening(t, `"late_entry_until":1,"rebuy_until":2,"add_on_until":3,"max_rebuys":2,"rebuy_cost":50,"add_on_cost":70,"add_on_chips":3000`, 4)
	e.refuse("rebuy p1", "has not started")
	e.do("start", "bust p1")
	e.enter()
	same(t, "the first out, after a late entry", e.results(), "5. p1 0")
	e.refuse("add_on p1", "p1 is already out")
	e.pass(10 * time.Minute)
	e.refuse(e.newcomer(), "Registration has closed")

	e.do("rebuy p1")
	same(t, "the places, after a rebuy", e.results(), "")
	e.do(`rebuy "player_id":"p1","rebuys":1`)
	e.refuse(`rebuy "player_id":"p1","rebuys":2`, "p1 has no rebuys left")
	e.pass(10 * time.Minute)
	e.refuse("rebuy p2", "Rebuys are closed")

	e.do("add_on p1")
	e.refuse("add_on p1", "already taken")
	e.pass(5 * time.Minute)
	e.refuse("add_on p2", "add-on is closed")
	same(t, "the pool", e.view().PrizePool, 670)
	same(t, "the average stack", e.view().AverageStack, 2000)
	same(t, "what p1 has paid", e.booked["p1"], -270)
}

func TestADoubledRebuyIsPaidForOnce(t *testing.T) {
	e := begunEvening(t, "", 3)
	e.do("rebuy p1")
	e.pass(300 * time.Millisecond)
	e.refuse("rebuy p1", "just been done")
	e.do(`rebuy "player_id":"p2","rebuys":0`)
	e.pass(time.Minute)
	e.refuse(`rebuy "player_id":"p2","rebuys":0`, "just been done")
	e.do("rebuy p1")
	same(t, "the night's results", fmt.Sprint(e.booked), "map[p1:-300 p2:-200 p3:-100]")
}

func TestEntriesOnPhonesComeFromTheLedgerAndCancellingRefundsThem(t *testing.T) {
	e := newEvening(t, `"play":"phones","buy_in":600`, 2)
	e.moved[ledger.User("p3")] = -401
	e.refuse(e.newcomer(), "p3 would have to pay 600, and has only 599")
	same(t, "the escrow", e.moved[ledger.Escrow("T")], 1200)
	e.do("cancel")
	e.refuse("cancel", "already been cancelled")
	e.refuse(e.newcomer(), "is over")
	same(t, "the balances", fmt.Sprint(e.moved), "map[POKER_TABLE:T:0 USER:p1:0 USER:p2:0 USER:p3:-401]")
	same(t, "bookings", len(e.booked), 0)
}

func TestCancellingTakesBackEveryEntryAndPrize(t *testing.T) {
	e := begunEvening(t, "", 3)
	e.do("rebuy p1", "add_on p2", "bust p3", "bust p2", "cancel")
	same(t, "the night's results", fmt.Sprint(e.booked), "map[p1:0 p2:0 p3:0]")
	same(t, "the places", e.results(), "")
	same(t, "balances moved", len(e.moved), 0)
}

func TestAFullTournamentTakesNobodyElse(t *testing.T) {
	e := newEvening(t, "", 0)
	e.Entrants, e.stored = make([]Entrant, MaxEntrants), nil
	e.refuse(e.newcomer(), "full, with 300 players")
}

func TestAnEntrantKeepsANewNameThroughAnUndoAndTheFinish(t *testing.T) {
	e := begunEvening(t, "", 2)
	same(t, "p1's part", e.Part("p1"), engine.Sitting)
	e.do("bust p2")
	same(t, "p1's part", e.Part("p1"), engine.Named)
	e.must(engine.MemberChanged{Player: "p2", Name: "Ben"})
	e.do("undo", "bust p1")
	same(t, "the places", e.results(), "1. Ben 200, 2. p1 0")
}
