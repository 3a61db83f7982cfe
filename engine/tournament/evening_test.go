package tournament

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// friday has two levels of ten minutes, a break of five, and a last level.
const friday = `{"seats":9,"starting_stack":1000,"buy_in":100,"levels":[
	{"small_blind":5,"big_blind":10,"seconds":600},{"small_blind":10,"big_blind":20,"seconds":600},
	{"break":true,"seconds":300},{"small_blind":20,"big_blind":40,"ante":5,"seconds":600}]}`

const purse = 1000

var host = engine.Viewer{Role: engine.Admin}

// evening runs a tournament as the runtime does, and checks its chips and seats at every commit.
// A player's id is their name, such as "p1".
type evening struct {
	testing.TB
	*Tournament
	stored []byte
	random *rand.Rand
	clock  time.Duration // since the last restart
	wall   time.Time
	moved  map[ledger.Account]int64 // by transfers
	booked map[string]int64         // each player's result with physical chips
	result engine.Result
	shown  int // how many steps screens were sent
}

func readSettings(t testing.TB, layers ...string) (Settings, error) {
	t.Helper()
	values := engine.Values{}
	for _, layer := range layers {
		if err := json.Unmarshal([]byte(layer), &values); err != nil {
			t.Fatal(err)
		}
	}
	return ReadSettings(values)
}

// newEvening opens friday, with some of its settings changed, and registers so many players.
func newEvening(t testing.TB, changes string, players int) *evening {
	t.Helper()
	settings, err := readSettings(t, friday, "{"+changes+"}")
	if err != nil {
		t.Fatal(err)
	}
	e := &evening{
		TB: t, Tournament: New("T", "", settings), random: rand.New(rand.NewPCG(1, uint64(players))),
		wall: time.Date(2026, 1, 2, 19, 0, 0, 0, time.UTC), moved: map[ledger.Account]int64{}, booked: map[string]int64{},
	}
	e.must(Open{})
	for range players {
		e.enter()
	}
	return e
}

func begunEvening(t testing.TB, changes string, players int) *evening {
	t.Helper()
	e := newEvening(t, changes, players)
	e.do("start")
	return e
}

func (e *evening) newcomer() Register {
	name := fmt.Sprint("p", len(e.Entrants)+1)
	return Register{Player: name, Name: name}
}

func (e *evening) enter() { e.Helper(); e.must(e.newcomer()) }

func (e *evening) try(in engine.Input) (reply any, err error) {
	e.Helper()
	balance := func(account ledger.Account) int64 { return purse + e.moved[account] }
	step, err := e.Apply(in, engine.Env{Now: e.wall, Clock: e.clock, Rand: e.random, Balance: balance})
	if e.stored != nil && string(e.encode(e.Tournament)) != string(e.stored) {
		e.Fatalf("%+v changed the state that it was applied to", in)
	}
	if err == nil && step.Next != nil {
		e.commit(step)
	}
	return step.Reply, err
}

func (e *evening) encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		e.Fatal(err)
	}
	return encoded
}

func (e *evening) commit(step engine.Step) {
	e.Helper()
	e.Tournament, e.stored = step.Next.(*Tournament), e.encode(step.Next)
	for _, transfer := range step.Transfers {
		e.moved[transfer.From] -= transfer.Amount
		e.moved[transfer.To] += transfer.Amount
		if e.moved[ledger.Escrow(e.ID)] < 0 || e.moved[transfer.From] < -purse && transfer.From != ledger.Escrow(e.ID) {
			e.Fatalf("%+v overdraws its account", transfer)
		}
	}
	for _, booking := range step.Bookings {
		e.booked[booking.Player] += booking.CashedOut - booking.BoughtIn
	}
	if step.Result != nil {
		e.result = *step.Result
	}
	if !step.Unseen {
		e.shown++
	}
	e.checkChips()
	e.checkSeats()
}

func (e *evening) checkChips() {
	e.Helper()
	v, s := e.view(), e.Settings
	same(e.TB, "the chips", v.Chips, int64(v.Entries)*s.StartingStack+int64(v.Rebuys)*s.RebuyChips+int64(v.AddOns)*s.AddOnChips)
	var booked, unpaid int64
	for _, net := range e.booked {
		booked += net
	}
	if v.Status != Finished {
		unpaid = int64(v.Entries)*s.BuyIn + int64(v.Rebuys)*s.RebuyCost + int64(v.AddOns)*s.AddOnCost
	}
	same(e.TB, "the escrow", e.moved[ledger.Escrow(e.ID)], ledger.Total(e.Holdings()))
	same(e.TB, "what is booked in", -booked, ledger.Total(e.PhysicalChips()))
	same(e.TB, "the unpaid pool", ledger.Total(e.Holdings())-booked, unpaid)
	same(e.TB, "the sum of the prizes", sum(v.Prizes), v.PrizePool)
	same(e.TB, "the league has a result", len(e.result.Placings) > 0, v.Status == Finished && !v.Cancelled)
}

func (e *evening) checkSeats() {
	e.Helper()
	taken := map[Position]bool{}
	for _, entrant := range e.Entrants {
		p := entrant.Position
		seated := p.Table >= 1 && p.Table <= e.Tables && p.Seat >= 1 && p.Seat <= e.Settings.Seats
		if seated != (e.inPlay() && entrant.In()) || seated && taken[p] || !seated && p != (Position{}) {
			e.Fatalf("%+v is misplaced among %d tables", entrant, e.Tables)
		}
		taken[p] = true
	}
	for _, m := range e.Moves {
		same(e.TB, "where the screens send "+m.Player, m.To, e.entrant(m.Player).Position)
	}
	if sizes := e.sizes(); e.inPlay() {
		if slices.Max(sizes)-slices.Min(sizes) > 1 || len(e.left()) <= (len(sizes)-1)*e.Settings.Seats {
			e.Fatalf("the tables hold %v", sizes)
		}
	}
}

func (e *evening) must(in engine.Input) any {
	e.Helper()
	reply, err := e.try(in)
	if err != nil {
		e.Fatalf("%s: %v", in, err)
	}
	return reply
}

// order returns the host's event, given as in `bust "player_id":"p1"`, or for short as "bust p1".
func order(text string) engine.Action {
	event, payload, _ := strings.Cut(text, " ")
	if strings.HasPrefix(payload, "p") {
		payload = fmt.Sprintf(`"player_id":%q`, payload)
	}
	return engine.Action{By: host, Event: event, Payload: []byte("{" + payload + "}")}
}

func orderBy(player, text string) engine.Action {
	action := order(text)
	action.By = engine.Viewer{Role: engine.Player, Player: player, Name: player}
	return action
}

func (e *evening) do(orders ...string) (reply any) {
	e.Helper()
	for _, text := range orders {
		reply = e.must(order(text))
	}
	return reply
}

// refuse expects a refusal with these words. The input may be the text of an [order].
func (e *evening) refuse(in engine.Input, words string) {
	e.Helper()
	if text, ok := in.(string); ok {
		in = order(text)
	}
	_, err := e.try(in)
	if _, refused := errors.AsType[*engine.Refusal](err); !refused || !strings.Contains(err.Error(), words) {
		e.Fatalf("%s: got %v, want a refusal with %q", in, err, words)
	}
}

// pass lets time go by, and fires the tournament's timer whenever it is due.
func (e *evening) pass(d time.Duration) {
	e.Helper()
	end := e.clock + d
	for waits := e.Waiting(); len(waits) > 0 && e.Clock.read+waits[0].After <= end; waits = e.Waiting() {
		e.clock = e.Clock.read + waits[0].After
		e.must(waits[0].Then)
	}
	e.clock = end
}

func (e *evening) restart() {
	e.Helper()
	game, err := Format().Decode(Format().Version, e.stored)
	if err != nil {
		e.Fatal(err)
	}
	e.Tournament, e.clock = game.(*Tournament), 0
}

func (e *evening) view() View { return e.View(host).(View) }

// time returns the level and what is left of it, such as "2 9m30s".
func (e *evening) time() string {
	return fmt.Sprint(e.view().Level, " ", time.Duration(e.Countdown(e.clock).(Countdown).RemainingMS)*time.Millisecond)
}

// results returns the places and prizes of those who have one, best first, such as "1. p2 300".
func (e *evening) results() string {
	placed := slices.DeleteFunc(e.view().Entrants, func(v EntrantView) bool { return v.Place == nil })
	slices.SortStableFunc(placed, func(a, b EntrantView) int { return cmp.Compare(*a.Place, *b.Place) })
	var lines []string
	for _, v := range placed {
		lines = append(lines, fmt.Sprintf("%d. %s %d", *v.Place, v.Name, v.Prize))
	}
	return strings.Join(lines, ", ")
}

// bustAt puts out the first player at a table.
func (e *evening) bustAt(table int) { e.Helper(); e.do("bust " + e.at(table)[0].Player) }

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}
