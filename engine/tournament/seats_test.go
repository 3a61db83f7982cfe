package tournament

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

func (e *evening) called(why Why) (moves []Move) {
	for _, m := range e.Moves {
		if m.Why == why {
			moves = append(moves, m)
		}
	}
	return moves
}

func TestTheDrawUsesTheFewestTablesAndGivesEverySeatItsChance(t *testing.T) {
	for players, want := range map[int]string{2: "[2]", 9: "[9]", 10: "[5 5]", 19: "[7 6 6]", 27: "[9 9 9]"} {
		same(t, "the tables", fmt.Sprint(begunEvening(t, "", players).sizes()), want)
	}
	e, seen := newEvening(t, `"seats":3`, 6), map[Position]bool{}
	for range 100 {
		e.do("start")
		seen[e.entrant("p1").Position] = true
		e.do("undo")
	}
	same(t, "the seats that p1 has drawn", len(seen), 6)
}

func TestTablesAreBalancedAndBrokenDownToAFreshFinalTable(t *testing.T) {
	e := begunEvening(t, `"seats":4`, 12)
	e.bustAt(1)
	same(t, "moves while the tables differ by one", len(e.Moves), 0)
	e.bustAt(1)
	same(t, "the moves to balance", len(e.called(Balance)), 1)
	same(t, "their table", e.Moves[0].To.Table, 1)

	for len(e.left()) > 9 {
		e.bustAt(3)
	}
	same(t, "the tables", fmt.Sprint(e.sizes()), "[3 3 3]")
	e.bustAt(1)
	same(t, "the tables", fmt.Sprint(e.sizes()), "[4 4]")
	same(t, "the moves from the broken table", len(e.called(Break)), 3)

	for len(e.left()) > 5 {
		e.bustAt(2)
	}
	redrawn := false
	for seed := range uint64(10) {
		e.random = rand.New(rand.NewPCG(seed, 0))
		e.bustAt(2)
		same(t, "the moves to the final table", len(e.called(Final)), 4)
		same(t, "the final table", e.view().FinalTable, true)
		for _, m := range e.Moves {
			redrawn = redrawn || m.From.Table == 1 && m.From != m.To
		}
		e.do("undo")
	}
	same(t, "those at table 1 draw again too", redrawn, true)
}

func TestALateEntryOpensATableWhenTheOthersAreFull(t *testing.T) {
	e := begunEvening(t, `"seats":4`, 7)
	e.enter()
	same(t, "the tables and moves", fmt.Sprint(e.sizes(), len(e.Moves)), "[4 4] 0")
	e.enter()
	same(t, "the tables and moves", fmt.Sprint(e.sizes(), len(e.Moves)), "[3 3 3] 2")
}

func TestTheHostPicksAnotherPlayerToMove(t *testing.T) {
	e := begunEvening(t, `"seats":4`, 8)
	e.bustAt(1)
	e.bustAt(1)
	first, other := e.Moves[0], *e.at(2)[0]
	instead := func(player string) string {
		return fmt.Sprintf(`move_instead "move":%d,"player_id":%q`, first.ID, player)
	}
	e.refuse(instead(first.Player), "is not at table 2")
	e.do(instead(other.Player))
	e.refuse(instead(other.Player), "has been changed")
	same(t, "the first player's seat", e.entrant(first.Player).Position, first.From)
	same(t, "the calls", fmt.Sprint(len(e.Moves), e.Moves[0].Player, e.Moves[0].From, e.Moves[0].To), fmt.Sprint(1, other.Player, other.Position, first.To))

	e.do("undo")
	same(t, "the call after an undo", e.called(Balance)[0], first)
	same(t, "who is called back", e.called(Undone)[0].Player, other.Player)
}

func TestTheHostMovesAPlayerUnlessThatUnbalancesTheTables(t *testing.T) {
	e := begunEvening(t, `"seats":4`, 6)
	ana, ben := *e.sitting(Position{1, 1}), *e.sitting(Position{2, 1})
	to := func(table, seat int) string {
		return fmt.Sprintf(`move "player_id":%q,"table":%d,"seat":%d`, ana.Player, table, seat)
	}
	e.refuse(to(2, 4), "differ by more than one")
	e.refuse(to(3, 1), "from 1 to 2")
	e.refuse(to(1, 5), "from 1 to 4")
	e.do(to(2, 1))
	e.refuse(to(2, 1), "already has that seat")
	same(t, "the other's seat", e.entrant(ben.Player).Position, ana.Position)
	same(t, "the calls", len(e.called(Host)), 2)
}

func TestCalledMovesStayForThreeMinutesOfPlayOrUntilCleared(t *testing.T) {
	e := begunEvening(t, `"seats":2`, 3)
	e.do(`set_level "level":4`, `set_time "seconds":1`, "bust p1", "pause")
	e.pass(time.Hour)
	e.do("resume")
	e.pass(170 * time.Second)
	same(t, "the calls", len(e.view().Moves), 2)
	shown := e.shown
	e.pass(15 * time.Second)
	same(t, "the calls and new frames", fmt.Sprint(len(e.view().Moves), e.shown-shown), "0 1")

	e = begunEvening(t, `"seats":2`, 3)
	e.do("bust p1", "add_on p2", "clear_moves", "undo")
	same(t, "the calls", len(e.view().Moves), 0)
}
