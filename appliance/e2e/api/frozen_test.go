package api_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/storage"
)

// sequel lies beside a frozen database, and says how its games go on and how they end.
type sequel struct {
	Config string `json:"config"`
	Pidro  string `json:"pidro_table"`
	// Tournaments has their ids by name.
	Tournaments map[string]string `json:"tournaments"`
	Moves       []frozenMove      `json:"moves"`
	Ending      map[string]string `json:"ending"`
}

// frozenMove is an event at a table or a tournament, cards laid on a device, or
// a wait until the public view of a table or a tournament contains some text.
type frozenMove struct {
	Table      string `json:"table,omitempty"`
	Tournament string `json:"tournament,omitempty"`
	Token      string `json:"token,omitempty"`
	Event      string `json:"event,omitempty"`
	Payload    string `json:"payload,omitempty"`
	Device     string `json:"device,omitempty"`
	Cards      string `json:"cards,omitempty"`
	Await      string `json:"await,omitempty"`
}

func (m frozenMove) make(room *testbed.Room) {
	switch {
	case m.Device != "":
		room.Scan(m.Device, m.Cards)
	case m.Await != "":
		screen := room.Watch(m.Table, "")
		defer screen.Close()
		screen.Until(m.Await)
	case m.Tournament != "":
		room.Tournament(m.Tournament).Act(m.Token, m.Event, m.Payload)
	default:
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
	verifyLedger := func(when string) {
		if output, err := room.Command("ledger", "verify").CombinedOutput(); err != nil {
			t.Errorf("the ledger does not verify %s: %v\n%s", when, err, output)
		}
	}
	verifyLedger("before the first start")
	if output, _ := room.Command("keys").CombinedOutput(); strings.Contains(string(output), "SQL") && !strings.Contains(string(output), "older version") {
		t.Errorf("before the first start, keys says:\n%s", output)
	}
	room.Restart()
	for _, move := range next.Moves {
		move.make(room)
	}
	facts := next.facts(room)
	for what, want := range next.Ending {
		expect(t, what, facts[what], want)
	}
	verifyLedger("at the end")
}

// facts tell how each table's last hand and each tournament ended, where the chips are, and what
// history and the league hold. Frozen endings are compared with them, so add facts and change none.
func (s sequel) facts(room *testbed.Room) map[string]string {
	type tableView struct {
		Game    string
		Last    struct{ Summary string } `json:"last_result"`
		Results []struct{ Points, Scores map[string]int }
	}
	facts := map[string]string{}
	for _, row := range testbed.Get[struct{ Tables []struct{ ID string } }](room, "/api/tables", "").Tables {
		if view := testbed.Get[tableView](room, "/api/tables/"+row.ID, broadcast); view.Game == "pidro" {
			facts[row.ID] = fmt.Sprint(view.Results)
		} else {
			facts[row.ID] = view.Last.Summary
		}
	}
	facts["pidro"] = fmt.Sprint(testbed.Get[tableView](room, "/api/tables/"+s.Pidro, "").Results)
	for name, id := range s.Tournaments {
		facts[name] = fmt.Sprint(testbed.Get[struct {
			Status   string
			Entrants []struct {
				Name         string
				Place, Prize int
			}
		}](room, "/api/tournaments/"+id, ""))
	}
	for _, game := range []string{"holdem", "pidro"} {
		points := map[string]float64{}
		for _, row := range testbed.Get[struct {
			Standings []struct {
				Name   string
				Points float64
			}
		}](room, "/api/league?game="+game, "").Standings {
			points[row.Name] = row.Points
		}
		facts[game+" league"] = fmt.Sprint(points)
	}
	nets := map[string]int{}
	for _, row := range testbed.Get[struct {
		Results []struct {
			Name string
			Net  int
		}
	}](room, "/api/ledger", "").Results {
		nets[row.Name] = row.Net
	}
	facts["night"] = fmt.Sprint(nets)
	facts["chips"] = strings.Join(room.SQL(`
		SELECT coalesce(name, account) || ' ' || chips FROM balance LEFT JOIN member ON member.id = substr(account, 6) ORDER BY 1`), ", ")
	hands := testbed.Get[struct{ Hands []struct{ ID string } }](room, "/api/hands", admin).Hands
	for _, hand := range hands {
		room.Do("GET /api/hands/"+hand.ID, admin, "")
	}
	facts["hands that replay"] = fmt.Sprint(len(hands))
	return facts
}
