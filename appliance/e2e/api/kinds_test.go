package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine"
	"cardroom/engine/replay"
)

// race is a game that the appliance has never heard of: whoever counts up to the goal wins.
type race struct {
	Goal   int64  `json:"goal"`
	Stride int64  `json:"stride"`
	Count  int64  `json:"count"`
	Winner string `json:"winner"`
}

func (r race) Apply(in engine.Input, env engine.Env) (step engine.Step, _ error) {
	switch in := in.(type) {
	case raceSettings:
		if r.Goal, r.Stride = in.Goal, 1; in.Double {
			r.Stride = 2
		}
	case engine.Action:
		if r.Count += r.Stride; r.Count >= r.Goal {
			r.Winner = in.By.Name
			step.Records = []engine.Record{{ID: env.UUID(), Started: env.Now, Ended: env.Now, Detail: r}}
		}
	default:
		return step, nil
	}
	step.Next = r
	return step, nil
}

func (r race) View(engine.Viewer) any { return r }

func (race) Waiting() []engine.Wait { return nil }

func (r race) Gist(engine.Viewer) replay.Gist {
	return replay.Gist{Summary: r.Winner + " won the race"}
}

func (race) Retell(engine.Viewer) (replay.Story, error) { return replay.Story{}, nil }

type raceSettings struct {
	engine.Common
	Goal   int64
	Double bool
}

func (s *raceSettings) Form(site engine.Site) engine.Form {
	return append(s.Common.Form(site),
		engine.Setting{Key: "goal", Value: &s.Goal, Least: 1, Most: 9, Players: true},
		engine.Setting{Key: "double", Value: &s.Double, Players: true})
}

func (s *raceSettings) Complete(site engine.Site) *engine.Conflict {
	s.Goal = cmp.Or(s.Goal, 3)
	return s.Common.Complete(site)
}

func (s *raceSettings) Setup(engine.Site) engine.Input { return *s }

func (s *raceSettings) Summary() string { return fmt.Sprint("to ", s.Goal) }

func raceKind() engine.Kind {
	decode := func(_ int, stored []byte) (engine.Game, error) {
		var r race
		err := json.Unmarshal(stored, &r)
		return r, err
	}
	return engine.Kind{
		Name: "race",
		Start: func(engine.Room) (engine.Format, engine.Game) {
			return engine.Format{Game: "race", Version: 1, Decode: decode}, race{}
		},
		Settings: func() engine.Settings { return new(raceSettings) },
		Pages:    map[string]engine.Page{"play": {Name: "race/play"}},
		ReadHand: func(version int, detail []byte) (any, error) { return decode(version, detail) },
	}
}

func TestAFourthGameNeedsOnlyItsKind(t *testing.T) {
	room := testbed.Start(t, "tables: [{id: filed, game: race, goal: 5, double: yes}]\n", raceKind())
	ana := room.SignIn("Ana").Token
	room.Do("POST /admin/tables", admin, `{"id":"added","game":"race"}`)
	opened := room.Open(ana, `{"game":"race","goal":4,"double":true}`)
	room.Watch(opened, ana).Send(`{"event":"count"}`)

	room.Restart()
	screen := room.Watch(opened, "")
	room.Watch(opened, ana).Send(`{"event":"count"}`)
	expect(t, "the end", testbed.Await(screen, func(r race) bool { return r.Winner != "" }), race{Goal: 4, Stride: 2, Count: 4, Winner: "Ana"})
	for route, want := range map[string]string{
		"GET /api/tables/filed": `"goal":5,"stride":2`,
		"GET /api/tables/added": `"goal":3,"stride":1`,
		"GET /api/hands":        "Ana won the race",
		"GET /api/games":        `{"key":"goal","value":3,"least":1,"most":9}`,
		"GET /play/" + opened:   "race/play.js",
	} {
		expectAnswer(t, room, route, "", "", http.StatusOK, want)
	}
	expectAnswer(t, room, "POST /api/tables", ana, `{"game":"race","goal":10}`, http.StatusBadRequest, "from 1 to 9")
	expectAnswer(t, room, "POST /admin/tables/added", admin, `{"goal":10}`, http.StatusBadRequest, "from 1 to 9")
	expectAnswer(t, room, "POST /admin/tables", admin, `{"id":"x","game":"holdem","goal":2}`, http.StatusBadRequest, "do not apply")
}

func TestATableIsNamedInTheFileByTheAdminOrByAPlayer(t *testing.T) {
	room := testbed.Start(t, "tables: [{id: filed, name: By the window}]\n")
	ana := room.SignIn("Ana").Token
	room.Do("POST /admin/tables", admin, `{"id":"added","game":"holdem","name":"Old","bot_profile":"tight"}`)
	screen := room.Watch("added", "")
	room.Do("POST /admin/tables/added", admin, `{"name":" High <b>rollers "}`)
	type frame struct {
		Name string `json:"table_name"`
	}
	expect(t, "on the screen", testbed.Await(screen, func(f frame) bool { return f.Name != "Old" }).Name, "High <b>rollers")
	expectAnswer(t, room, "POST /api/tables", ana, `{"game":"pidro","name":"a\tb"}`, http.StatusBadRequest, `"key":"name.control"`)
	room.Open(ana, `{"game":"pidro","name":"Österbotten","seats":4,"ante":0,"rules":"","bot_profile":null}`)
	expectAnswer(t, room, "POST /api/tables", ana, fmt.Sprintf(`{"game":"pidro","name":"%041d"}`, 0), http.StatusBadRequest, "longer than 40")

	room.Restart()
	listed := testbed.Get[struct{ Tables []struct{ Name string } }](room, "/api/tables", "")
	expect(t, "in the lobby", fmt.Sprint(listed.Tables), "[{By the window} {High <b>rollers} {Österbotten}]")
	room.Do("POST /admin/tables/added", admin, `{"name":""}`)
	expect(t, "with its name taken away", testbed.Get[frame](room, "/api/tables/added", ""), frame{})
}

func TestAFileThatOverrulesTheAdminsBlindsLeavesTheirOtherSettings(t *testing.T) {
	room := testbed.Start(t, cashTable("seats: 4"))
	room.Do("POST /admin/tables/cash", admin, `{"big_blind":4,"broadcast_delay_seconds":30}`)
	room.Configure(cashTable("small_blind: 5"))
	room.Restart()
	expectAnswer(t, room, "GET /admin/tables", admin, "", http.StatusOK, `"big_blind":10,"big_blind_ante":0,"bot_profile":"","bots":null,"broadcast_delay_seconds":30`)
}
