package table

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

const (
	welcome  = 1000
	bankroll = 100_000
)

// story runs a table as the appliance would, with a ledger in memory. After each
// step it checks the escrow, and that the state before it was left alone.
type story struct {
	*testing.T
	game     engine.Game
	policies Policies
	random   *rand.Rand
	chips    map[ledger.Account]int64
	keys     map[string]bool
	booked   map[string]int64 // each player's result in physical chips
	events   []engine.Event
	letters  []engine.Letter
	records  map[string]engine.Record
	handIDs  int64
	elapsed  time.Duration
	started  time.Duration // elapsed at the last restart
	closed   bool
	diskFull bool // every step is thrown away
}

func usual(seats, bots int) Setup {
	return Setup{
		Table: "T", Seats: seats, Stakes: poker.Stakes{SmallBlind: 1, BigBlind: 2}, Opened: true,
		Turn: 30 * time.Second, Pause: 5 * time.Second,
		Bots: BotRules{Max: bots, Profile: bot.Trivial, BuyInBB: 100, MinBankroll: 1000},
	}
}

func open(t *testing.T, setup Setup) *story {
	policies := Policies{"BULLY": bot.Bully(0)}
	policies[bot.Trivial], _ = bot.Named(bot.Trivial)
	policies[bot.Loose], _ = bot.Named(bot.Loose)
	s := &story{
		T: t, game: New(policies), policies: policies, random: rand.New(rand.NewPCG(1, 2)),
		chips: map[ledger.Account]int64{ledger.Treasury: bankroll}, keys: map[string]bool{}, booked: map[string]int64{}, records: map[string]engine.Record{},
	}
	for _, name := range people {
		s.chips[ledger.User(name)] = welcome
	}
	s.must(s.apply(setup))
	return s
}

var people = []string{"Ana", "Ben", "Cy", "Dev", "Eve"}

func player(name string) engine.Viewer {
	return engine.Viewer{Role: engine.Player, Player: name, Name: name}
}

func encode(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func (s *story) apply(in engine.Input) (reply string, err error) {
	s.Helper()
	before := encode(s.game)
	step, err := s.game.Apply(in, engine.Env{
		Now: time.Unix(1e9, 0).UTC().Add(s.elapsed), Clock: s.elapsed - s.started, Rand: s.random,
		HandID:  func() int64 { s.handIDs++; return s.handIDs },
		Balance: func(a ledger.Account) int64 { return s.chips[a] },
	})
	if encode(s.game) != before {
		s.Fatalf("%v changed the state that it was applied to", in)
	}
	if err != nil || step.Next == nil || s.diskFull {
		return "", err
	}
	for _, t := range step.Transfers {
		if s.keys[t.Key] || t.Amount < 1 || t.Amount > s.chips[t.From] {
			s.Fatalf("the ledger would refuse %+v", t)
		}
		s.keys[t.Key] = true
		s.chips[t.From] -= t.Amount
		s.chips[t.To] += t.Amount
	}
	for _, b := range step.Bookings {
		s.booked[b.Player] += b.CashedOut - b.BoughtIn
	}
	s.game, s.events, s.closed = step.Next, append(s.events, step.Events...), step.Closed
	s.letters = append(s.letters, step.Letters...)
	for _, record := range step.Records {
		s.records[record.ID] = record
	}
	view := s.view("")
	onTable := view.Pot
	for _, seat := range view.Seats {
		onTable += seat.Stack + seat.Aside
	}
	if view.Tournament != nil {
		onTable = 0 // its chips are in no book
	}
	if held := ledger.Total(engine.Holdings(s.game)); held != s.escrow() || onTable != held+ledger.Total(engine.PhysicalChips(s.game)) {
		s.Fatalf("after %v the escrow is %d, the holdings %d, and the stacks and pot %d", in, s.escrow(), held, onTable)
	}
	return encode(step.Reply), nil
}

func (s *story) must(reply string, err error) string {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
	return reply
}

// try sends a line such as "Ana join 200", "Ana raise 6" or `Ana join {"seat":2}`.
func (s *story) try(line string) (string, error) {
	s.Helper()
	words := append(strings.SplitN(line, " ", 3), "")
	payload := words[2]
	if field := map[string]string{"join": "buy_in", "raise": "to", "top_up": "amount"}[words[1]]; payload != "" && payload[0] != '{' {
		payload = fmt.Sprintf(`{%q:%s}`, field, payload)
	}
	return s.apply(engine.Action{By: player(words[0]), Event: words[1], Payload: []byte(payload)})
}

func (s *story) do(lines ...string) (reply string) {
	s.Helper()
	for _, line := range lines {
		var err error
		if reply, err = s.try(line); err != nil {
			s.Fatalf("%s: %v", line, err)
		}
	}
	return reply
}

func (s *story) refuses(line, reason string) {
	s.Helper()
	if _, err := s.try(line); err == nil || !strings.Contains(err.Error(), reason) {
		s.Errorf("%s: got %v, want %q", line, err, reason)
	}
}

func (s *story) wait(prefix string) *engine.Wait {
	for _, wait := range s.game.Waiting() {
		if strings.HasPrefix(wait.Key, prefix) {
			return &wait
		}
	}
	return nil
}

// elapse ends the first wait whose key starts with one of the prefixes.
func (s *story) elapse(prefixes ...string) {
	s.Helper()
	for _, prefix := range prefixes {
		if wait := s.wait(prefix); wait != nil {
			in := wait.Then
			if wait.Think != nil {
				in = wait.Think(context.Background(), s.random)
			}
			s.must(s.apply(in))
			return
		}
	}
	s.Fatalf("the table is not waiting for %v", prefixes)
}

// deal starts a hand. Its cards, if given, are each seat's in order and then the board.
func (s *story) deal(hands ...string) {
	s.Helper()
	s.elapse("deal", "rest")
	if len(hands) == 0 {
		return
	}
	t := s.game.(*table)
	t.Deck = cards.MustParse(hands[len(hands)-1])
	for i, own := range t.Seats {
		position, _ := t.Hand.position(own.Sitter)
		copy(t.Hand.Play.Players[position].Hole[:], cards.MustParse(hands[i]))
	}
}

// finish plays the hand out, with every human checking or calling.
func (s *story) finish() {
	s.Helper()
	for s.game.(*table).Hand != nil {
		if s.wait("bot") != nil || s.wait("street") != nil {
			s.elapse("bot", "street")
			continue
		}
		name := s.seat(*s.view("").ToAct).Name
		s.do(name + " " + string(s.view(name).Legal[1].Kind))
	}
}

func (s *story) restart() {
	s.Helper()
	game, err := Format(s.policies).Decode(formatVersion, []byte(encode(s.game)))
	s.must("", err)
	s.game, s.started = game, s.elapsed
}

// recorded returns a finished hand as history would read it back.
func (s *story) recorded(id string) *Deal {
	s.Helper()
	d, err := ReadRecord(s.records[id].Version, []byte(encode(s.records[id].Detail)))
	s.must("", err)
	return d
}

func (s *story) view(name string) View {
	if name == "" {
		return s.game.View(engine.Viewer{}).(View)
	}
	return s.game.View(player(name)).(View)
}

func (s *story) seat(number int) SeatView {
	seats := s.view("").Seats
	return seats[slices.IndexFunc(seats, func(v SeatView) bool { return v.Seat == number })]
}

func (s *story) escrow() int64 { return s.chips[ledger.Escrow("T")] }

func (s *story) balance(name string) int64 { return s.chips[ledger.User(name)] }

// expectSeats compares the seats with text such as "1 Ana 200, 2 bot 198 leaving".
func (s *story) expectSeats(want string) {
	s.Helper()
	var seats []string
	for _, v := range s.view("").Seats {
		if v.Bot {
			v.Name = "bot"
		}
		seats = append(seats, fmt.Sprint(v.Seat, " ", v.Name, " ", v.Stack, map[bool]string{true: " leaving"}[v.LeaveAfterHand]))
	}
	s.expect("seats", strings.Join(seats, ", "), want)
}

func (s *story) expect(what string, got, want any) {
	s.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// expectEveryChipHome checks that no chip is left on the table or with a bot.
func (s *story) expectEveryChipHome() {
	s.Helper()
	var home int64
	for account := range maps.Keys(s.chips) {
		if _, user := account.Player(); user || account == ledger.Treasury {
			home += s.chips[account]
		}
	}
	s.expect("chips at home", home, bankroll+welcome*len(people))
}
