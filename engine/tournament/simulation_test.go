package tournament_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
	"cardroom/engine/tournament"
)

const (
	cupID    = "CUP"
	purse    = 250 // an entry and one or two rebuys, so that some cannot pay
	maxSteps = 2_000_000
)

var host = engine.Viewer{Role: engine.Admin}

// evening plays a tournament on phones with real betting tables, in memory and on a clock of its
// own. Commits fail, the box restarts, letters are slow, and the rules are checked at every commit.
type evening struct {
	testing.TB
	seed      uint64
	random    *rand.Rand
	now, boot time.Duration
	games     []*hosted // the tournament first
	letters   []engine.Letter
	chips     map[ledger.Account]int64
	absent    map[string]bool
	players   int
	handIDs   int64
	tally     map[string]int
}

// hosted is a game, with the times at which its waits are due.
type hosted struct {
	id   string
	game engine.Game
	due  map[string]time.Duration
	view betting.View // of a table
}

var errNotSaved = errors.New("not saved")

func playEvening(t testing.TB, seed uint64, players int, tally map[string]int) {
	e := &evening{TB: t, seed: seed, random: rand.New(rand.NewPCG(seed, 17)), chips: map[ledger.Account]int64{}, absent: map[string]bool{}, tally: tally}
	e.open()
	for range max(players*9/10, 2) {
		for errors.Is(e.register(), errNotSaved) {
		}
	}
	for e.act(e.games[0], host, "start", nil) != nil {
		continue // the commit failed
	}
	for steps := 0; e.cup().Status != tournament.Finished || len(e.letters) > 0; steps++ {
		e.require(steps < maxSteps, "it has not ended")
		switch roll := e.random.IntN(1000); {
		case roll < 2:
			e.restart()
		case roll < 25:
			e.interfere(players)
		case len(e.letters) > 0 && roll < 800:
			e.deliver()
		default:
			e.play()
		}
	}
	e.checkResult()
}

func (e *evening) require(ok bool, format string, args ...any) {
	if !ok {
		e.Helper()
		e.Fatalf("seed %d: %s", e.seed, fmt.Sprintf(format, args...))
	}
}

func (e *evening) cup() *tournament.Tournament { return e.games[0].game.(*tournament.Tournament) }

func (e *evening) find(id string) *hosted {
	if i := slices.IndexFunc(e.games, func(h *hosted) bool { return h.id == id }); i >= 0 {
		return e.games[i]
	}
	return nil
}

func (e *evening) open() {
	var levels []tournament.Level
	for blind := int64(100); blind < 1e6; blind *= 2 {
		if levels = append(levels, tournament.Level{SmallBlind: blind, BigBlind: 2 * blind, Ante: blind / 10 * e.random.Int64N(2), Seconds: 40}); len(levels) == 3 {
			levels = append(levels, tournament.Level{Break: true, Seconds: 30})
		}
	}
	variant := poker.VariantNames[e.random.IntN(len(poker.VariantNames))]
	game, _ := poker.ParseGame(variant, "")
	values := engine.Values{}
	for key, value := range map[string]any{
		"play": "phones", "variant": variant, "seats": 2 + e.random.IntN(game.Variant.MaxSeats()-1), "starting_stack": 1000, "buy_in": 97, "rebuy_cost": 61, "levels": levels,
	} {
		values[key], _ = json.Marshal(value)
	}
	settings, err := tournament.ReadSettings(values)
	e.require(err == nil, "settings: %v", err)
	e.games = []*hosted{{id: cupID, game: tournament.New(cupID, "", settings)}}
}

func (e *evening) register() error {
	player := fmt.Sprint("p", e.players)
	e.chips[ledger.User(player)], e.absent[player] = purse, e.random.IntN(10) == 0
	err := e.act(e.games[0], phone(player), "register", nil)
	if err == nil {
		e.players++
	}
	return err
}

func phone(player string) engine.Viewer {
	return engine.Viewer{Role: engine.Player, Player: player, Name: player}
}

func (e *evening) act(at *hosted, by engine.Viewer, event string, payload any) error {
	encoded, _ := json.Marshal(payload)
	err := e.apply(at, engine.Action{By: by, Event: event, Payload: encoded})
	if err == nil && at.id == cupID {
		e.tally[event]++
	}
	return err
}

// interfere does something that a host or a player might. Much of it is refused.
func (e *evening) interfere(players int) {
	cup, someone := e.games[0], e.cup().Entrants[e.random.IntN(len(e.cup().Entrants))]
	switch roll := e.random.IntN(40); {
	case e.cup().Status == tournament.Registering:
		_ = e.act(cup, host, "start", nil)
	case e.cup().Status == tournament.Paused && roll < 10:
		_ = e.act(cup, host, "resume", nil)
	case roll < 18:
		_ = e.act(cup, phone(someone.Player), "rebuy", nil)
	case roll < 24:
		_ = e.act(cup, phone(someone.Player), "add_on", nil)
	case roll < 30 && e.players < players:
		_ = e.register()
	case roll < 34:
		e.absent[someone.Player] = e.random.IntN(5) == 0
	case roll == 34:
		_ = e.act(cup, host, "pause", nil)
	case roll < 39 && len(e.cup().Entrants) > 2 && e.cup().Status != tournament.Finished:
		if roll == 35 {
			_ = e.act(cup, host, "pause", nil) // which can always be undone
		}
		_ = e.act(cup, host, "undo", nil)
	case roll == 39 && len(e.games) > 1 && e.random.IntN(4) == 0:
		e.lose(e.games[1+e.random.IntN(len(e.games)-1)].id)
		e.tally["lost table"]++
	}
}

// lose takes a table away with the letters to it, and tells the tournament as the runtime would.
func (e *evening) lose(id string) {
	e.games = slices.DeleteFunc(e.games, func(h *hosted) bool { return h.id == id })
	e.letters = slices.DeleteFunc(e.letters, func(l engine.Letter) bool { return l.To == id })
	e.letters = append(e.letters, engine.Letter{From: id, To: cupID, Subject: engine.Farewell})
}

func (e *evening) deliver() {
	letter := e.letters[0]
	to := e.find(letter.To)
	if to == nil && letter.Opens != nil {
		to = &hosted{id: letter.To, game: betting.New(nil)}
		e.games = append(e.games, to)
		setup := betting.Setup{Table: to.id, Owner: cupID, Seats: 6, Stakes: poker.Stakes{SmallBlind: 1, BigBlind: 2}, Turn: 20 * time.Second, Pause: 3 * time.Second}
		for e.apply(to, setup) != nil {
			continue // the commit failed
		}
	}
	if to == nil || letter.Subject == engine.Farewell && letter.From == cupID {
		e.games = slices.DeleteFunc(e.games, func(h *hosted) bool { return h == to })
	} else if err := e.apply(to, letter); err != nil {
		e.require(errors.Is(err, errNotSaved), "%s refused a letter: %v", to.id, err)
		return
	}
	if e.letters = e.letters[1:]; len(e.letters) == 0 {
		e.checkSeats()
	}
}

// play has someone move if it is their turn, and otherwise lets time pass until the next wait ends.
func (e *evening) play() {
	for _, i := range e.random.Perm(len(e.games)) {
		table := e.games[i]
		for _, seat := range table.view.Seats {
			switch {
			case e.absent[seat.PlayerID]:
			case seat.SittingOut:
				_ = e.act(table, phone(seat.PlayerID), "sit_in", nil)
				return
			case table.view.ToAct != nil && *table.view.ToAct == seat.Seat:
				e.bet(table, phone(seat.PlayerID))
				return
			}
		}
	}
	var first *hosted
	var wait engine.Wait
	for _, h := range e.games {
		for _, w := range h.game.Waiting() {
			if due, pending := h.due[w.Key]; pending && due >= 0 && (first == nil || due < first.due[wait.Key]) {
				first, wait = h, w
			}
		}
	}
	if first == nil {
		e.require(len(e.letters) > 0 || e.cup().Status != tournament.Running, "nothing is due, and nobody can move")
		return
	}
	e.now = max(e.now, first.due[wait.Key])
	if err := e.apply(first, wait.Then); err != nil {
		e.require(errors.Is(err, errNotSaved), "%s refused its wait %s: %v", first.id, wait.Key, err)
	} else if _, stays := first.due[wait.Key]; stays {
		first.due[wait.Key] = -1 // a wait ends only once
	}
}

func (e *evening) bet(table *hosted, player engine.Viewer) {
	choice := poker.Choice{Kind: poker.Fold}
	if roll := e.random.IntN(10); roll < 3 || othersIn(table) == 1 && roll < 8 {
		legal := table.game.View(player).(betting.View).Legal
		choice = legal[min(1+roll%2, len(legal)-1)]
	}
	err := e.act(table, player, string(choice.Kind), map[string]int64{"to": choice.Max})
	e.require(err == nil || errors.Is(err, errNotSaved), "%s: %v", choice.Kind, err)
}

func othersIn(table *hosted) int {
	return len(slices.DeleteFunc(slices.Clone(table.view.Seats), func(s betting.SeatView) bool { return s.Status != "in" && s.Status != "all_in" })) - 1
}

// restart reads every game back from its snapshot, and starts every wait afresh.
func (e *evening) restart() {
	e.boot = e.now
	e.tally["restart"]++
	for _, h := range e.games {
		format := betting.Format(nil)
		if h.id == cupID {
			format = tournament.Format()
		}
		snapshot, err := json.Marshal(h.game)
		if err == nil {
			h.game, err = format.Decode(format.Version, snapshot)
		}
		e.require(err == nil, "restart %s: %v", h.id, err)
		h.due = nil
		e.schedule(h)
	}
}

func (e *evening) schedule(h *hosted) {
	due := map[string]time.Duration{}
	for _, wait := range h.game.Waiting() {
		due[wait.Key] = cmp.Or(h.due[wait.Key], e.now+wait.After)
	}
	h.due = due
}

func (e *evening) apply(h *hosted, in engine.Input) error {
	step, err := h.game.Apply(in, engine.Env{
		Now: time.Unix(1e9, 0).Add(e.now), Clock: e.now - e.boot, Rand: e.random,
		HandID: func() int64 { e.handIDs++; return e.handIDs }, Balance: func(a ledger.Account) int64 { return e.chips[a] },
	})
	if err != nil || step.Next == nil {
		return err
	}
	if e.random.IntN(50) == 0 {
		e.tally["failed commit"]++
		return errNotSaved
	}
	for _, t := range step.Transfers {
		e.require(h.id == cupID && t.Amount > 0 && t.Amount <= e.chips[t.From], "%s makes the transfer %+v", h.id, t)
		e.chips[t.From] -= t.Amount
		e.chips[t.To] += t.Amount
	}
	for _, letter := range step.Letters {
		letter.From = h.id
		e.letters = append(e.letters, letter)
	}
	before := h.game
	h.game = step.Next
	e.schedule(h)
	e.tally["commit"]++
	if h.id == cupID {
		e.checkTournament(before.(*tournament.Tournament))
	} else {
		e.checkTable(h)
	}
	return nil
}

func (e *evening) checkTournament(before *tournament.Tournament) {
	cup, seats := e.cup(), map[tournament.Position]bool{}
	var stacks, bought, pool int64
	for i, p := range cup.Entrants {
		stacks += p.Stack
		bought += 1000 * int64(1+p.Rebuys)
		if pool += 97 + 61*int64(p.Rebuys); p.AddOn {
			bought, pool = bought+1000, pool+97
		}
		if cup.Status == tournament.Running || cup.Status == tournament.Paused {
			e.require(p.In() == (p.Seat != 0) && !seats[p.Position] && p.Table <= cup.Tables && p.Stack >= 0, "the place of %+v", p)
			seats[p.Position] = p.In()
		}
		if i < len(before.Entrants) && before.Entrants[i].Table != 0 && before.Entrants[i].Position != p.Position {
			left := e.find(before.Venues[before.Entrants[i].Table-1].ID)
			e.require(left == nil || left.game.(engine.Attended).Part(p.Player) != engine.HoldsCards, "%s is moved in mid-hand", p.Player)
		}
	}
	if e.tally["move"] += cup.LastMove - before.LastMove; cup.Status == tournament.Finished {
		pool = 0
	}
	escrow := e.chips[ledger.Escrow(cupID)]
	e.require(stacks == bought, "the stacks come to %d, and %d were bought", stacks, bought)
	e.require(escrow == pool && escrow == ledger.Total(cup.Holdings()), "the escrow is %d, and the pool %d", escrow, pool)
}

func chipsAt(view betting.View) int64 {
	chips := view.Pot
	for _, seat := range view.Seats {
		chips += seat.Stack
	}
	return chips
}

func (e *evening) checkTable(h *hosted) {
	before := h.view
	h.view = h.game.View(engine.Viewer{}).(betting.View)
	chips := chipsAt(h.view)
	for _, seat := range h.view.Seats {
		if slices.ContainsFunc(before.Seats, func(was betting.SeatView) bool { return was.PlayerID == seat.PlayerID }) {
			continue
		}
		chips -= seat.Stack
		for _, other := range e.games[1:] {
			e.require(other == h || other.game.(engine.Attended).Part(seat.PlayerID) == engine.NoPart, "%s is at %s and %s", seat.PlayerID, h.id, other.id)
		}
	}
	if h.view.GameID != nil && before.GameID != nil && *h.view.GameID == *before.GameID {
		e.require(chips == chipsAt(before), "the chips at %s went from %d to %d in one hand", h.id, chipsAt(before), chips)
	} else if h.view.GameID != nil {
		e.tally["hand"]++
	}
}

// checkSeats holds the tables to the tournament, when no letter is on its way.
func (e *evening) checkSeats() {
	cup, seated, left := e.cup(), 0, 0
	e.require(len(e.games) == 1+cup.Tables, "%d tables are open for %d", len(e.games)-1, cup.Tables)
	stacks := make([]int64, cup.Tables)
	for _, p := range cup.Entrants {
		if p.Table == 0 {
			continue
		}
		left, stacks[p.Table-1] = left+1, stacks[p.Table-1]+p.Stack
		there := slices.ContainsFunc(e.find(cup.Venues[p.Table-1].ID).view.Seats, func(s betting.SeatView) bool { return s.PlayerID == p.Player && s.Seat == p.Seat })
		e.require(there, "%+v is not at their table", p)
	}
	for i, venue := range cup.Venues {
		view := e.find(venue.ID).view
		seated += len(view.Seats)
		// Chips that are bought in mid-hand join the stack after it.
		e.require(chipsAt(view) == stacks[i] || view.GameID != nil && (stacks[i]-chipsAt(view))%1000 == 0, "%s has %d chips of %d", venue.ID, chipsAt(view), stacks[i])
	}
	e.require(seated == left, "%d are seated of %d", seated, left)
}

func (e *evening) checkResult() {
	entrants := e.cup().View(host).(tournament.View).Entrants
	slices.SortFunc(entrants, func(a, b tournament.EntrantView) int { return *a.Place - *b.Place })
	var paid, won int64
	for i, p := range entrants {
		ties := i > 1 && *p.Place == *entrants[i-1].Place
		e.require(*p.Place == i+1 || ties, "%s has place %d, behind %d others", p.Player, *p.Place, i)
		e.require(e.chips[ledger.User(p.Player)] == purse-p.Paid+p.Prize, "%s has %d", p.Player, e.chips[ledger.User(p.Player)])
		if paid, won = paid+p.Paid, won+p.Prize; ties {
			e.tally["tie"]++
		}
	}
	e.require(paid == won && len(e.games) == 1, "%d was paid in and %d out, and %d tables are open", paid, won, len(e.games)-1)
}

func TestSeededTournamentsOnPhonesKeepEveryRule(t *testing.T) {
	tally := map[string]int{}
	for seed, players := range []int{2, 3, 5, 8, 10, 12, 19, 27} {
		playEvening(t, uint64(seed), players, tally)
	}
	for _, what := range []string{"rebuy", "add_on", "undo", "pause", "move", "restart", "failed commit"} {
		if tally[what] == 0 {
			t.Errorf("no tournament had a %s", what)
		}
	}
}

// BenchmarkPhoneTournaments plays one tournament of 2 to 200 players for each iteration.
// Small fields come up more often, as they do in a club.
func BenchmarkPhoneTournaments(b *testing.B) {
	tally := map[string]int{}
	for seed := uint64(0); b.Loop(); seed++ {
		playEvening(b, seed, int(math.Round(2*math.Pow(100, float64(seed*37%100)/99))), tally)
	}
	b.Log(tally)
}
