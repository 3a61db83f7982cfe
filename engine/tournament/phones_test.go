package tournament_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker/lineup"
	"cardroom/engine/tournament"
)

// floor is a tournament on phones whose tables the test plays. Players are named for
// the table and seat that they were drawn to, as in "2.3".
type floor struct {
	*testing.T
	*tournament.Tournament
	random  *rand.Rand
	clock   time.Duration
	ids     map[string]string       // by that name
	orders  map[string]lineup.Order // the latest to each table that is open
	letters []string                // of the latest step, as "table subject"
	unseen  bool
}

func newFloor(t *testing.T, players, seats int, payouts string) *floor {
	var values engine.Values
	err := json.Unmarshal(fmt.Appendf(nil, `{"play":"phones","seats":%d,"starting_stack":1000,"buy_in":100,"payouts":%s,"levels":[
		{"small_blind":5,"big_blind":10,"seconds":60},{"break":true,"seconds":30},{"small_blind":10,"big_blind":20,"big_blind_ante":20,"seconds":60}]}`, seats, payouts), &values)
	settings, invalid := tournament.ReadSettings(values)
	if err != nil || invalid != nil {
		t.Fatal(err, invalid)
	}
	f := &floor{T: t, Tournament: tournament.New(cupID, "", settings), random: rand.New(rand.NewPCG(3, 4)), ids: map[string]string{}, orders: map[string]lineup.Order{}}
	for i := range players {
		f.must(tournament.Register{Player: fmt.Sprint("p", i), Name: fmt.Sprint("p", i)})
	}
	f.do("start", "")
	for _, e := range f.Entrants {
		f.ids[fmt.Sprint(e.Table, ".", e.Seat)] = e.Player
	}
	return f
}

func (f *floor) try(in engine.Input) error {
	step, err := f.Apply(in, engine.Env{Clock: f.clock, Rand: f.random, Balance: func(ledger.Account) int64 { return 1000 }})
	if err != nil {
		return err
	}
	f.Tournament, f.letters, f.unseen = step.Next.(*tournament.Tournament), nil, step.Unseen
	for _, letter := range step.Letters {
		var order lineup.Order
		if delete(f.orders, letter.To); letter.Decode(&order) == nil {
			f.orders[letter.To] = order
		}
		f.letters = append(f.letters, letter.To+" "+letter.Subject)
	}
	return nil
}

func (f *floor) must(in engine.Input) {
	f.Helper()
	if err := f.try(in); err != nil {
		f.Fatal(err)
	}
}

func (f *floor) event(event, name string) engine.Action {
	return engine.Action{By: host, Event: event, Payload: fmt.Appendf(nil, `{"player_id":%q,"method":"chips"}`, f.ids[name])}
}

func (f *floor) do(event, name string) { f.Helper(); f.must(f.event(event, name)) }

func (f *floor) refuses(in engine.Input, words string) {
	f.Helper()
	if err := f.try(in); err == nil || !strings.Contains(err.Error(), words) {
		f.Fatalf("got %v, want %q", err, words)
	}
}

// report is a table's after a hand in which the first player took so much from each of the others.
func (f *floor) report(table int, winner string, losses ...any) engine.Letter {
	report := lineup.Report{Played: true, BigBlind: f.Venues[table-1].BigBlind}
	var won int64
	for loss := range slices.Chunk(losses, 2) {
		report.Changes = append(report.Changes, lineup.Change{Player: f.ids[loss[0].(string)], Chips: -int64(loss[1].(int))})
		won += int64(loss[1].(int))
	}
	if won > 0 {
		report.Changes = append(report.Changes, lineup.Change{Player: f.ids[winner], Chips: won})
	}
	letter := engine.Write(cupID, lineup.SubjectReport, report)
	letter.From = f.Venues[table-1].ID
	return letter
}

func (f *floor) hand(table int, winner string, losses ...any) {
	f.Helper()
	f.must(f.report(table, winner, losses...))
}

func (f *floor) pass(d time.Duration) {
	for end := f.clock + d; f.clock < end; {
		wait := f.Waiting()[0]
		f.clock += wait.After
		f.must(wait.Then)
	}
}

func (f *floor) view() tournament.View { return f.View(host).(tournament.View) }

// where gives each player's seat, or their place and prize.
func (f *floor) where(names ...string) string {
	var all []string
	for _, name := range names {
		e := f.view().Entrants[slices.IndexFunc(f.Entrants, func(e tournament.Entrant) bool { return e.Player == f.ids[name] })]
		if e.Place != nil {
			all = append(all, fmt.Sprint("#", *e.Place, " ", e.Prize))
		} else {
			all = append(all, fmt.Sprint(*e.TableNumber, ".", *e.Seat))
		}
	}
	return strings.Join(all, ", ")
}

// tables gives each table's size as it was last told, and whether it may deal or what holds it.
func (f *floor) tables() string {
	var all []string
	for _, table := range f.view().Tables {
		order := f.orders[table.ID]
		all = append(all, strings.TrimSpace(fmt.Sprint(len(order.Players), map[bool]string{true: " lent"}[order.Lent], " ", order.Hold)))
	}
	return strings.Join(all, ", ")
}

func (f *floor) expect(what string, got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func TestThePlayerDueTheBigBlindMovesToTheSeatThatIsDueItSoonest(t *testing.T) {
	f := newFloor(t, 12, 6, "[100]")
	f.hand(2, "") // the big blind goes from seat 3 to seat 4, and then to seat 6
	f.hand(2, "2.1", "2.2", 1000, "2.5", 1000)
	f.expect("the tables while the larger is in a hand", f.tables(), "6 lent, 4 lent")
	f.hand(1, "")
	// Seat 5 is between the blinds, and seat 2 is two hands from the big one.
	f.expect("whom the big blind had reached", f.where("1.4"), "2.2")
	f.expect("who is told first", f.letters, "[CUP-1 order CUP-2 order]")
	f.expect("the tables", f.tables(), "5 lent, 5 lent")
}

func TestATableBreaksAfterItsHandAndTheFinalTableWaitsForAll(t *testing.T) {
	f := newFloor(t, 7, 3, "[100]")
	f.hand(1, "1.1", "1.2", 1000)
	f.expect("the tables", f.tables(), "2 lent, 2 lent, 2 lent seating")
	f.hand(3, "")
	f.expect("after the break", f.tables(), "3 lent, 3 lent")
	f.expect("the broken table", f.letters[0], "CUP-3 farewell")

	f.hand(1, "1.1", "1.3", 1000)
	f.hand(2, "2.1", "2.2", 1000)
	f.hand(1, "1.1", map[bool]string{true: "3.1", false: "3.2"}[f.where("3.1")[0] == '1'], 1000)
	f.expect("before the final", f.tables(), "1 seating, 2 lent seating")
	f.hand(2, "")
	f.expect("the final table", fmt.Sprintf("%s, draw %d, %d moves", f.tables(), f.orders["CUP-1"].Draw, len(f.Moves)), "3 lent, draw 1, 3 moves")
}

func TestThoseWhoBustInOneHandArePlacedByTheirStacksAtItsStart(t *testing.T) {
	f := newFloor(t, 4, 4, "[50,30,20]")
	f.hand(1, "1.2", "1.1", 100)
	f.hand(1, "1.2", "1.1", 900, "1.3", 1000, "1.4", 1000)
	f.expect("the result", f.where("1.2", "1.3", "1.4", "1.1"), "#1 200, #2 100, #2 100, #4 0")
	f.expect("the table", f.letters, "[CUP-1 farewell]")
}

func TestOnTheBubbleTablesPlayHandForHandAndBustOutsTie(t *testing.T) {
	f := newFloor(t, 5, 3, "[40,30,20,10]")
	f.hand(2, "2.1", "2.2", 400)
	f.expect("the tables", f.tables(), "3 lent, 2 hand_for_hand")
	f.hand(1, "")
	f.expect("the next hand", f.tables(), "3 lent, 2 lent")
	f.hand(2, "2.1", "2.2", 600)
	f.expect("while the other table plays", f.where("2.2"), "2.2")
	f.hand(1, "1.1", "1.2", 1000)
	f.expect("the tie", f.where("1.2", "2.2"), "#4 25, #4 25")
	f.expect("the final table", f.tables(), "3 lent")
}

func TestARebuyOnTheBubbleSavesAPlayerWhoIsNotYetOut(t *testing.T) {
	f := newFloor(t, 5, 3, "[40,30,20,10]")
	f.hand(2, "2.1", "2.2", 1000)
	f.do("rebuy", "2.2")
	f.hand(1, "")
	f.expect("the tables", f.tables(), "3 lent, 2 lent")
}

func TestABreakStartsWhenTheHandsInPlayHaveEnded(t *testing.T) {
	f := newFloor(t, 6, 3, "[100]")
	f.pass(time.Minute)
	f.hand(1, "")
	f.clock += time.Minute
	f.expect("the tables", fmt.Sprint(f.tables(), " ", f.view().BreakWaits), "3 break, 3 lent break true")
	f.hand(2, "")
	f.expect("the break", f.Countdown(f.clock), "{30000}")
	f.pass(30 * time.Second)
	f.expect("after it", fmt.Sprint(f.tables(), " ", f.orders["CUP-2"].Stakes), "3 lent, 3 lent {10 20 20 true}")
}

func TestChipsThatMayBeInAPotCannotBeUndoneOrDealtFor(t *testing.T) {
	f := newFloor(t, 3, 3, "[100]")
	f.refuses(f.event("undo", ""), "too late to undo")
	f.do("add_on", "1.1")
	f.refuses(f.event("undo", ""), "too late to undo")
	f.refuses(f.event("deal", ""), "Pause first")
	f.do("pause", "")
	f.hand(1, "1.2", "1.3", 300)
	f.do("add_on", "1.3")
	f.do("undo", "")
	f.expect("the stack", f.orders["CUP-1"].Players[slices.IndexFunc(f.orders["CUP-1"].Players, func(p lineup.Player) bool { return p.Seat == 3 })].Stack, 700)
	f.do("deal", "")
	f.do("undo", "")
	f.clock += 2 * time.Second
	f.do("undo", "")
	f.expect("with the deal and the pause undone", f.view().Tables[0].ID+" "+f.tables(), "CUP-2 3 lent")
}

func TestAReportThatMakesOrLosesChipsIsRefused(t *testing.T) {
	f := newFloor(t, 4, 2, "[100]")
	f.refuses(f.report(1, "1.1", "1.2", 1001), "does not have them")
	f.refuses(f.report(1, "2.1", "1.2", 10), "does not have them")
	f.refuses(f.report(1, "1.1", "1.2", -10), "from nowhere")
}

func TestALargeFieldsStacksAreShownOnlySoOften(t *testing.T) {
	f := newFloor(t, 45, 9, "[100]")
	f.hand(1, "1.1", "1.2", 10)
	f.expect("unseen", f.unseen, true)
	f.hand(1, "1.1", "1.3", 1000)
	f.expect("a bust-out is unseen", f.unseen, false)
	f.clock += 20 * time.Second
	f.hand(1, "1.1", "1.2", 10)
	f.expect("unseen after a while", f.unseen, false)
}

func TestATableGoesToTheAntennasBetweenHandsAndTheFinalTableFollows(t *testing.T) {
	f := newFloor(t, 4, 2, "[100]")
	stage := tournament.Stage{Feature: tournament.Feature{At: "main", Table: 2}}
	f.refuses(stage, "follows no betting")
	stage.Stage = engine.Stage{Bets: true, Busy: true}
	f.refuses(stage, "cash them out")
	stage.Busy = false
	f.must(stage)
	f.expect("the tables", f.tables(), "2 lent, 2 lent seating")
	f.hand(2, "")
	f.expect("the letters", f.letters, "[CUP-2 farewell main order]")
	f.hand(2, "2.1", "2.2", 1000)
	f.hand(1, "1.1", "1.2", 1000)
	f.expect("the letters for the final table", f.letters, "[CUP-1 farewell main farewell main order]")

	f.must(engine.Letter{From: "main", Subject: engine.Farewell})
	f.expect("without the antennas", fmt.Sprint(f.view().Tables, f.view().Feature), "[{CUP-3 1 2 }] <nil>")
}
