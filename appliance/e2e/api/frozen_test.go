package api_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/storage"
)

// frozenConfig has no clocks and no bots, so that nothing is left to chance.
const frozenConfig = holdemWithoutPauses + `
pidro: {turn_seconds: 0, next_hand_ms: 0}
bots: {enabled: false}
tables:
  - {id: main, antennas: [{device: seat1, seat: 1}, {device: seat2, seat: 2}, {device: board, role: board}]}
  - {id: cash, game: holdem}
  - {id: felt, game: holdem, antennas: [{device: felt1, seat: 1}, {device: felt2, seat: 2}, {device: felt, role: board}]}
`

// sequel lies beside a frozen database, and says how its hands go on and how they end.
type sequel struct {
	Config string            `json:"config"`
	Pidro  string            `json:"pidro_table"`
	Moves  []frozenMove      `json:"moves"`
	Ending map[string]string `json:"ending"`
}

// frozenMove is a player's action, or cards laid on a device.
type frozenMove struct {
	Table   string `json:"table,omitempty"`
	Token   string `json:"token,omitempty"`
	Event   string `json:"event,omitempty"`
	Payload string `json:"payload,omitempty"`
	Device  string `json:"device,omitempty"`
	Cards   string `json:"cards,omitempty"`
}

func (m frozenMove) make(room *testbed.Room) {
	if m.Device != "" {
		room.Scan(m.Device, m.Cards)
	} else {
		room.Act(m.Table, m.Token, m.Event, m.Payload)
	}
}

func TestEveryFrozenDatabasePlaysOnToItsKnownEnd(t *testing.T) {
	databases, _ := filepath.Glob("testdata/frozen/*.db")
	if len(databases) == 0 {
		t.Fatal("there is no frozen database")
	}
	for _, path := range databases {
		t.Run(filepath.Base(path), func(t *testing.T) { playOn(t, strings.TrimSuffix(path, ".db")) })
	}
}

// The database and its sequel are this test's artifacts, which scripts/freeze keeps.
func TestACopyTakenInMidHandEndsAsTheOriginalDoes(t *testing.T) {
	path := filepath.Join(t.ArtifactDir(), "room")
	freezeRoom(t, path)
	playOn(t, path)
}

// playOn opens path.db, makes the moves in path.json, and expects its ending.
func playOn(t *testing.T, path string) {
	var next sequel
	text, err := os.ReadFile(path + ".json")
	must(t, err)
	must(t, json.Unmarshal(text, &next))
	database, err := os.ReadFile(path + ".db")
	must(t, err)

	room := testbed.Start(t, next.Config)
	room.Stop()
	must(t, os.WriteFile(filepath.Join(room.DataDir, storage.FileName), database, 0o600))
	room.Restart()
	for _, move := range next.Moves {
		move.make(room)
	}
	for what, got := range ending(room, next.Pidro) {
		expect(t, what, got, next.Ending[what])
	}
	if output, err := room.Command("ledger", "verify").CombinedOutput(); err != nil {
		t.Errorf("the ledger does not verify: %v\n%s", err, output)
	}
}

// ending tells how each table's last hand ended, where the chips are, and what history holds.
func ending(room *testbed.Room, pidroTable string) map[string]string {
	facts := map[string]string{}
	for _, table := range []string{"main", "cash", "felt"} {
		facts[table] = testbed.Get[struct {
			Last struct{ Summary string } `json:"last_result"`
		}](room, "/api/tables/"+table, broadcast).Last.Summary
	}
	facts["pidro"] = fmt.Sprint(testbed.Get[struct {
		Results []struct{ Points, Scores map[string]int }
	}](room, "/api/tables/"+pidroTable, "").Results)
	facts["chips"] = strings.Join(room.SQL(`
		SELECT coalesce(name, account) || ' ' || chips FROM balance LEFT JOIN member ON member.id = substr(account, 6) ORDER BY 1`), ", ")
	hands := testbed.Get[struct{ Hands []struct{ ID string } }](room, "/api/hands", admin).Hands
	for _, hand := range hands {
		room.Do("GET /api/hands/"+hand.ID, admin, "")
	}
	facts["hands that replay"] = fmt.Sprint(len(hands))
	return facts
}

// freezer plays a room, and notes each move.
type freezer struct {
	*testbed.Room
	t     *testing.T
	moves []frozenMove
}

func (f *freezer) play(move frozenMove) {
	move.make(f.Room)
	f.moves = append(f.moves, move)
}

func (f *freezer) scan(device, cards string) { f.play(frozenMove{Device: device, Cards: cards}) }

// bet has the players in turn send these events, of which a raise is to 20.
func (f *freezer) bet(table *ringTable, events string) {
	for event := range strings.FieldsSeq(events) {
		token, _ := table.turn()
		move := frozenMove{Table: table.id, Token: token, Event: event}
		if event == "raise" {
			move.Payload = `{"to":20}`
		}
		f.play(move)
	}
}

// pidroUntil makes the first legal move, until a hand has come to a trick.
func (f *freezer) pidroUntil(p *party, hand, tricks int) {
	for v := p.view(""); v.Phase != pidro.Complete && (len(v.Results) < hand-1 || len(v.Tricks) < tricks); v = p.view("") {
		token := p.tokens[*v.CurrentTurn]
		action := p.view(token).LegalActions[0]
		payload, err := json.Marshal(action)
		must(f.t, err)
		f.play(frozenMove{Table: p.id, Token: token, Event: action.Type, Payload: string(payload)})
	}
}

// freezeRoom plays one hand of each game and part of a second, saves the
// database, and notes how the second hands go on.
func freezeRoom(t *testing.T, path string) {
	f := &freezer{Room: testbed.Start(t, frozenConfig), t: t}
	cash, felt, four := ringAt(t, f.Room, "cash", "Ann", "Bob"), ringAt(t, f.Room, "felt", "Cai", "Dee"), seatFour(t, f.Room, "finnish")
	cash.join("Ann", "Bob")
	felt.join("Cai", "Dee")

	f.Deal("2c3d", "7h8h")
	f.Scan("board", "9hThJh4s5d")
	f.Act("main", admin, "next_hand", "")
	f.Deal("AsKs", "QhQd")
	f.Scan("board", "2s7s9d")
	f.bet(cash, "fold raise call")
	f.scan("felt1", "2c3d")
	f.scan("felt2", "7h8h")
	f.bet(felt, "fold")
	f.scan("felt1", "AsKs")
	f.scan("felt2", "QhQd")
	f.bet(felt, "raise call")
	f.scan("felt", "2s7s9d")
	f.pidroUntil(four, 2, 1)

	f.SQL(`VACUUM INTO ?`, path+".db")
	f.moves = nil

	f.scan("board", "Qc3s")
	f.play(frozenMove{Table: "main", Token: admin, Event: "next_hand"})
	f.bet(cash, "raise call check check check check")
	f.bet(felt, "raise call")
	for _, card := range []string{"Qc", "3s"} {
		f.scan("felt", card)
		f.bet(felt, "check check")
	}
	f.pidroUntil(four, 3, 0)
	for _, token := range felt.tokens {
		f.play(frozenMove{Table: felt.id, Token: token, Event: "leave"})
	}
	text, err := json.MarshalIndent(sequel{frozenConfig, four.id, f.moves, ending(f.Room, four.id)}, "", " ")
	must(t, err)
	must(t, os.WriteFile(path+".json", append(text, '\n'), 0o644))
}
