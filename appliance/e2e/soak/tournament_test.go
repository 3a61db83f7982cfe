package soak

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"cardroom/appliance/testbed"
	betting "cardroom/engine/poker/table"
	"cardroom/engine/tournament"
)

var tournamentKills = flag.Int("tournament-kills", 3, "how many times to kill the box during a tournament")

const cupStack = 1000

// cup is the players of one tournament on phones after another. Each table has a [party].
type cup struct {
	*box
	seats   int
	tokens  map[string]string // by player id
	client  *http.Client
	id      string
	tables  map[string]*party
	rebuys  map[string]int // that were acknowledged
	allInIn int            // one move in so many is the largest raise

	tableOf         map[string]string // at which each stack that was bought was last found
	moved, finished int
}

func newCup(b *box, players, seats, allInIn int) *cup {
	c := &cup{box: b, seats: seats, allInIn: allInIn, tokens: map[string]string{}, client: &http.Client{Timeout: testbed.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 50}}}
	for i := range players {
		pass := b.SignIn(fmt.Sprint("Player ", i))
		c.tokens[pass.ID] = pass.Token
	}
	c.begin()
	return c
}

func (c *cup) begin() {
	var opened struct{ ID string }
	settings := fmt.Sprintf(`{"play":"phones","seats":%d,"starting_stack":%d,"buy_in":97,"levels":[{"small_blind":10,"big_blind":20,"seconds":3600}]}`, c.seats, cupStack)
	must(c.tb, json.Unmarshal([]byte(c.Do("POST /admin/tournaments", testbed.AdminKey, settings)), &opened))
	c.id, c.tables, c.rebuys, c.tableOf = opened.ID, map[string]*party{}, map[string]int{}, map[string]string{}
	for _, token := range c.tokens {
		must(c.tb, c.send(token, "register", nil))
	}
	must(c.tb, c.send(testbed.AdminKey, "start", nil))
}

func (c *cup) send(key, event string, payload any) error {
	body, err := json.Marshal(object{"event": event, "payload": payload})
	if err == nil {
		_, err = request(c.client, http.MethodPost, c.URL+"/api/tournaments/"+c.id+"/actions?key="+key, body)
	}
	return err
}

func (c *cup) view() (view tournament.View, err error) {
	body, err := request(c.client, http.MethodGet, c.URL+"/api/tournaments/"+c.id, nil)
	if err == nil {
		err = json.Unmarshal(body, &view)
	}
	return view, err
}

func (c *cup) table(id string) *party {
	if c.tables[id] == nil {
		c.tables[id] = &party{room: c.Room, table: id, client: c.client, random: rand.New(rand.NewPCG(uint64(len(c.tables)), 5))}
	}
	return c.tables[id]
}

// bet makes the move that a table waits for, if any, and returns how long its answer took.
func (c *cup) bet(p *party) (took time.Duration, err error) {
	var view betting.View
	if err = p.look(); err == nil {
		err = json.Unmarshal(p.view, &view)
	}
	if err != nil || view.ToAct == nil {
		return 0, unlessClosed(err)
	}
	token := c.tokens[view.Seats[slices.IndexFunc(view.Seats, func(s betting.SeatView) bool { return s.Seat == *view.ToAct })].PlayerID]
	if err := p.viewAs(token, &view); err != nil || len(view.Legal) == 0 {
		return 0, unlessClosed(err)
	}
	choice := view.Legal[p.random.IntN(2)]
	if p.random.IntN(c.allInIn) == 0 {
		choice = view.Legal[len(view.Legal)-1]
	}
	start := time.Now()
	err = p.act(token, string(choice.Kind), object{"to": choice.Max})
	return time.Since(start), err
}

// unlessClosed forgives a table for being broken, or not open yet. The audit finds one that stays so.
func unlessClosed(err error) error {
	if errors.Is(err, errNoTable) {
		return nil
	}
	return err
}

// round makes a move at each table, and has those who are out rebuy, up to so many in all. It reports whether play goes on.
func (c *cup) round(rebuys int) (bool, error) {
	view, err := c.view()
	for _, e := range view.Entrants {
		if err == nil && e.Place != nil && e.MayRebuy && view.Rebuys < rebuys {
			view.Rebuys++
			if err = c.send(c.tokens[e.Player], "rebuy", object{"rebuys": e.Rebuys}); err == nil {
				c.rebuys[e.Player]++
			} else if !errors.Is(err, errNoAnswer) { // it may have finished meanwhile
				err = nil
			}
		}
	}
	for _, table := range view.Tables {
		if err == nil {
			_, err = c.bet(c.table(table.ID))
		}
	}
	return view.Status != tournament.Finished, err
}

// audit waits until the tables hold exactly the players and the chips that the tournament says. They
// are read one by one while letters arrive, so only a difference that lasts is a fault.
func (c *cup) audit() (view tournament.View) {
	for start := time.Now(); ; {
		view, err := c.view()
		must(c.tb, err)
		var bought, stacks int64
		for _, e := range view.Entrants {
			if bought, stacks = bought+cupStack*int64(1+e.Rebuys), stacks+e.Stack; e.Rebuys < c.rebuys[e.Player] {
				c.tb.Fatalf("%s has lost a rebuy", e.Name)
			}
		}
		if len(view.Entrants) != len(c.tokens) || bought != stacks {
			c.tb.Fatalf("%d entrants have %d chips, and bought %d", len(view.Entrants), stacks, bought)
		}
		if err = c.compare(view); err == nil {
			return view
		}
		if time.Since(start) > testbed.Patience {
			c.tb.Fatal(err)
		}
	}
}

func (c *cup) compare(view tournament.View) error {
	var listed, seated []string
	var chips int64
	for _, e := range view.Entrants {
		if e.Place == nil {
			listed, chips = append(listed, fmt.Sprint(e.Player, "@", *e.Table, ":", *e.Seat)), chips+e.Stack
		}
	}
	for _, row := range testbed.Get[struct {
		Tables []struct{ ID, Tournament string }
	}](c.Room, "/api/tables", "").Tables {
		if row.Tournament == "" {
			continue
		}
		var table betting.View
		p := c.table(row.ID)
		if err := p.look(); errors.Is(err, errNoTable) {
			return err
		} else if err != nil {
			c.tb.Fatal(err)
		}
		must(c.tb, json.Unmarshal(p.view, &table))
		chips -= table.Pot
		for _, s := range table.Seats {
			seated, chips = append(seated, fmt.Sprint(s.PlayerID, "@", row.ID, ":", s.Seat)), chips-s.Stack
		}
	}
	slices.Sort(listed)
	if slices.Sort(seated); !slices.Equal(listed, seated) || chips != 0 {
		return fmt.Errorf("the tournament has %v, and the tables %v with %d chips fewer", listed, seated, chips)
	}
	return nil
}

// move is a round in which a dozen rebuys keep the field large.
func (c *cup) move() error {
	_, err := c.round(12)
	return err
}

// recoverFrom restarts the box and audits it, and begins another tournament if this one has finished.
func (c *cup) recoverFrom(kill int) {
	c.client.CloseIdleConnections()
	c.restart()
	c.box.audit(kill)
	view := c.audit()
	for _, e := range view.Entrants {
		if stack := fmt.Sprint(e.Player, e.Rebuys); e.Table != nil { // the audit has found them at that table
			if was, seen := c.tableOf[stack]; seen && was != *e.Table {
				c.moved++
			}
			c.tableOf[stack] = *e.Table
		}
	}
	if view.Status == tournament.Finished {
		c.checkPrizes()
		c.begin()
	}
}

func (c *cup) finish() {
	for playing, err := true, error(nil); playing; must(c.tb, err) {
		playing, err = c.round(0)
	}
	c.checkPrizes()
	c.tb.Logf("%d tournaments; %d times, a player was found at another table after a kill", c.finished, c.moved)
}

// Three tables play flat out with many all-ins, so that players keep going out, rebuying and being moved.
// A short run goes on until someone has been.
func TestNoPlayerIsLostOrDoubledWhenATournamentIsCutOff(t *testing.T) {
	c := newCup(launch(t, ""), 12, 4, 3)
	random := rand.New(rand.NewPCG(17, 17))
	kill, inTransit := 0, 0
	for kill < *tournamentKills || c.moved == 0 {
		if kill++; c.moved == 0 && kill > 300 {
			t.Fatal("nobody is ever moved to another table")
		}
		c.killAmid(kill, time.Duration(random.Int64N(int64(100*time.Millisecond))), c.move)
		// Looking recovers the database, so every other time that is left to the box.
		if kill%2 == 0 && len(c.SQL(`SELECT seq FROM letter`)) > 0 {
			inTransit++
		}
		c.recoverFrom(kill)
	}
	c.finish()
	t.Logf("%d kills; %d of the %d that were looked at left letters on their way", kill, inTransit, kill/2)
}

func (c *cup) checkPrizes() {
	view := c.audit()
	var prizes, winners int64
	for _, e := range view.Entrants {
		if prizes += e.Prize; *e.Place == 1 {
			winners++
		}
	}
	if pool := 97 * int64(view.Entries+view.Rebuys); prizes != pool || winners != 1 {
		c.tb.Fatalf("%d winners, and %d paid of %d", winners, prizes, pool)
	}
	c.box.audit(0)
	c.finished++
}

// phone is a player's socket on their table, which follows them as the page does.
type phone struct {
	table  string
	hangUp context.CancelFunc
}

func (c *cup) connect(table, token string) (context.CancelFunc, error) {
	ctx, hangUp := context.WithCancel(c.tb.Context())
	conn, err := dial(ctx, c.SocketURL("/ws?table="+table+"&key="+token))
	if err == nil {
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		go follow(conn, nil)
	}
	return hangUp, err
}

// playFor has every table move at a pace for a time, and returns how long each move took to be answered.
func (c *cup) playFor(length, pace time.Duration, phones map[string]phone) (answers []time.Duration) {
	view, err := c.view()
	must(c.tb, err)
	for _, e := range view.Entrants {
		if was := phones[e.Player]; e.Table != nil && *e.Table != was.table {
			if hangUp, err := c.connect(*e.Table, c.tokens[e.Player]); err == nil {
				if phones[e.Player] = (phone{*e.Table, hangUp}); was.hangUp != nil {
					was.hangUp()
				}
			}
		}
		if e.Place != nil && e.MayRebuy { // which keeps the field at its full size
			must(c.tb, c.send(c.tokens[e.Player], "rebuy", object{"rebuys": e.Rebuys}))
		}
	}
	until, times, failures := time.Now().Add(length), make([][]time.Duration, len(view.Tables)), make([]error, len(view.Tables))
	var playing sync.WaitGroup
	for i, table := range view.Tables {
		p := c.table(table.ID)
		playing.Go(func() {
			for failures[i] == nil && time.Now().Before(until) {
				time.Sleep(time.Duration(p.random.Int64N(int64(2 * pace))))
				var took time.Duration
				if took, failures[i] = c.bet(p); took > 0 {
					times[i] = append(times[i], took)
				}
			}
		})
	}
	playing.Wait()
	must(c.tb, errors.Join(failures...))
	c.ForgetLog()
	return slices.Concat(times...)
}

// BenchmarkTournament plays 200 players and one table of 9 in turn, on a box each, so that whatever else
// the machine is doing falls on them alike. Every phone has a socket on its table and one on the tournament.
func BenchmarkTournament(b *testing.B) {
	const pace = 500 * time.Millisecond
	type field struct {
		*cup
		phones  map[string]phone
		answers []time.Duration
	}
	large, small := &field{cup: newCup(launch(b, ""), 200, 9, 60)}, &field{cup: newCup(launch(b, ""), 9, 9, 60)}
	for _, f := range []*field{large, small} {
		f.phones = map[string]phone{}
		for token := range maps.Values(f.tokens) {
			_, err := f.connect(f.id+"&brief", token)
			must(b, err)
		}
	}
	for b.Loop() {
		for _, f := range []*field{large, small} {
			for range 3 {
				f.answers = append(f.answers, f.playFor(5*time.Second, pace, f.phones)...)
			}
		}
	}
	for _, f := range []*field{small, large} {
		b.Logf("%3d players: %5d moves, median %.2f ms, p90 %.2f ms, p99 %.2f ms; %.2f ms of CPU a move; peak %.0f MB", len(f.tokens), len(f.answers),
			percentile(f.answers, 50), percentile(f.answers, 90), percentile(f.answers, 99), f.cpuMS()/float64(len(f.answers)), f.PeakMB())
	}
	b.ReportMetric(0, "ns/op")
	atMost(b, "the p99 over that of one table", percentile(large.answers, 99)/percentile(small.answers, 99), 3)
	atMost(b, "the peak in MB", large.PeakMB(), 256)
}
