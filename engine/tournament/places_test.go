package tournament

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
)

// together returns the order that puts out players in one hand. They come by turns with their stacks.
func together(falls ...any) string {
	var list []string
	for i := 0; i < len(falls); i += 2 {
		list = append(list, fmt.Sprintf(`{"player_id":%q,"stack":%d}`, falls[i], falls[i+1]))
	}
	return `bust "players":[` + strings.Join(list, ",") + "]"
}

func TestTheLastPlayerWinsAndThePrizesAreBooked(t *testing.T) {
	e := begunEvening(t, `"name":"Friday","payouts":[50,30,20],"buy_in":101`, 4)
	e.do("bust p2")
	e.refuse("bust p2", "p2 is already out")
	e.refuse("bust p9", "not registered")
	e.refuse(together("p1", 5, "p1", 5), "p1 is already out")
	e.refuse(together("p1", 5, "p3", 5, "p4", 5), "nobody to win")
	e.do("bust p4")
	same(t, "the places", e.results(), "3. p4 81, 4. p2 0")
	same(t, "p4's result before the finish", e.booked["p4"], -101)
	e.do("bust p1")
	e.refuse("bust p3", "is over")
	same(t, "the status", e.view().Status, Finished)
	same(t, "the places", e.results(), "1. p3 202, 2. p1 121, 3. p4 81, 4. p2 0")
	same(t, "the night's results", fmt.Sprint(e.booked), "map[p1:20 p2:-101 p3:101 p4:-20]")
	same(t, "the league's result", fmt.Sprint(e.result.Name, e.result.Entrants), "Friday4")
	same(t, "the winner in the league", e.result.Placings[2], engine.Placing{Player: "p3", Place: 1, Paid: 101, Prize: 202})
}

func TestThoseOutInOneHandArePlacedByStackAndEqualStacksShare(t *testing.T) {
	e := begunEvening(t, `"payouts":[50,30,15,5],"buy_in":101`, 5)
	e.do(together("p1", 300, "p2", 900, "p3", 300, "p4", 100))
	same(t, "the places", e.results(), "1. p5 253, 2. p2 151, 3. p1 51, 3. p3 50, 5. p4 0")
}

func TestOnTheBubbleThoseOutAtDifferentTablesTie(t *testing.T) {
	e := begunEvening(t, `"seats":3,"payouts":[40,30,20,10]`, 6)
	same(t, "hand for hand", e.view().HandForHand, false)
	e.bustAt(1)
	same(t, "hand for hand", e.view().HandForHand, true)
	one, two := e.at(1)[0].Player, e.at(2)[0].Player
	e.do(together(one, 900, two, 100))
	same(t, "the places", strings.Join(strings.Split(e.results(), ", ")[:2], ", "), fmt.Sprintf("4. %s 30, 4. %s 30", min(one, two), max(one, two)))
	same(t, "the bubble", e.view().Bubble, false)
}

func TestMorePrizesThanPlayersMustBeMendedBeforeTheStart(t *testing.T) {
	e := newEvening(t, `"payouts":[50,30,20]`, 2)
	e.refuse("start", "3 prizes and only 2 players")
	e.do(`amend "payouts":[70,30]`, "start")
	e.refuse(`amend "payouts":[50,30,20]`, "3 prizes and only 2 players")
	e.do(`amend "payouts":null`)
	same(t, "the suggested prizes", fmt.Sprint(e.view().Prizes), "[200]")
}

func TestSharesAreWholeByLargestRemainder(t *testing.T) {
	for _, c := range []struct {
		total   int64
		weights []int64
		want    string
	}{
		{101, []int64{50, 30, 20}, "[51 30 20]"},
		{9, []int64{50, 30, 20}, "[4 3 2]"},
		{2, []int64{1, 1, 1}, "[1 1 0]"},
		{0, []int64{3, 1}, "[0 0]"},
		{1e12, []int64{1e12, 1e12, 1e12}, "[333333333334 333333333333 333333333333]"},
	} {
		same(t, fmt.Sprint(c.total, " by ", c.weights), fmt.Sprint(apportion(c.total, c.weights)), c.want)
	}
}
