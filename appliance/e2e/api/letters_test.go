package api_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine"
)

// postbox is a game that sends the letters which an action gives it, and lists those that it gets.
type postbox struct {
	Got []string `json:"got"`
}

func (p postbox) Apply(in engine.Input, _ engine.Env) (step engine.Step, err error) {
	switch in := in.(type) {
	case engine.Action:
		var order struct{ Letters []engine.Letter }
		err = in.Decode(&order)
		step.Letters = order.Letters
	case engine.Letter:
		switch in.Subject {
		case "junk":
			return step, engine.Refusef(engine.Illegal, "No junk")
		case "bomb":
			panic("a letter bomb")
		}
		p.Got = append(slices.Clip(p.Got), in.From+":"+in.Subject)
	}
	step.Next = p
	return step, err
}

func (p postbox) View(engine.Viewer) any { return p }

func (postbox) Waiting() []engine.Wait { return nil }

func postOffice(t *testing.T) *testbed.Room {
	kind := raceKind()
	kind.Start = func(engine.Room) (engine.Format, engine.Game) {
		return engine.Format{Game: "race", Version: 1, Decode: func(_ int, stored []byte) (engine.Game, error) {
			var p postbox
			err := json.Unmarshal(stored, &p)
			return p, err
		}}, postbox{}
	}
	return testbed.Start(t, "tables: [{id: a, game: race}, {id: b, game: race}, {id: c, game: race}]\n", kind)
}

// mail has a table send letters, each written as "recipient:subject".
func mail(room *testbed.Room, from string, letters ...string) {
	var order struct{ Letters []engine.Letter }
	for _, text := range letters {
		to, subject, _ := strings.Cut(text, ":")
		letter := engine.Write(to, subject, nil)
		if subject == "open" {
			letter.Opens = engine.Values{"game": []byte(`"race"`), "name": []byte(`"Annex"`)}
		}
		order.Letters = append(order.Letters, letter)
	}
	payload, _ := json.Marshal(order)
	room.Act(from, admin, "send", string(payload))
}

func awaitMail(t *testing.T, room *testbed.Room, table string, want ...string) {
	t.Helper()
	got := testbed.AwaitPublic(room, table, func(p postbox) bool { return len(p.Got) >= len(want) })
	expect(t, "the letters at "+table, strings.Join(got.Got, " "), strings.Join(want, " "))
}

func TestLettersArriveOnceAndInOrderThroughAFailureAndARestart(t *testing.T) {
	room := postOffice(t)
	room.SQL(`CREATE TRIGGER broken BEFORE DELETE ON letter WHEN old.recipient = 'b' BEGIN SELECT RAISE(FAIL, 'no'); END`)
	mail(room, "a", "b:1", "c:2", "b:junk", "b:3")
	mail(room, "c", "a:4")
	expect(t, "held back", strings.Join(room.SQL(`SELECT subject FROM letter ORDER BY seq`), " "), "1 2 junk 3")
	awaitMail(t, room, "a", "c:4")

	room.Stop()
	room.SQL(`DROP TRIGGER broken`)
	room.Restart()
	room.Restart()
	awaitMail(t, room, "b", "a:1", "a:3")
	awaitMail(t, room, "c", "a:2")
	expect(t, "left over", len(room.SQL(`SELECT seq FROM letter`)), 0)
}

func TestATableOpensAndClosesAnother(t *testing.T) {
	room := postOffice(t)
	mail(room, "a", "annex:open")
	expectAnswer(t, room, "GET /api/tables/annex", "", "", http.StatusOK, `"table_name":"Annex"`)
	room.Restart()
	mail(room, "b", "annex:farewell")
	awaitMail(t, room, "annex", "a:open", "b:farewell")
	mail(room, "a", "annex:farewell")
	expectAnswer(t, room, "GET /api/tables/annex", "", "", http.StatusNotFound, "")

	mail(room, "a", "annex:late")
	awaitMail(t, room, "a", "annex:farewell")
}

func TestATableThatIsSetAsideHoldsUpNoOtherAndItsVoidingIsTold(t *testing.T) {
	room := postOffice(t)
	mail(room, "a", "b:bomb", "c:1")
	awaitMail(t, room, "c", "a:1")
	room.Do("DELETE /admin/game?table=b", admin, "")
	awaitMail(t, room, "a", "b:farewell")

	room.Configure("tables: [{id: a, game: race}, {id: b, game: race}]\n")
	room.Restart()
	awaitMail(t, room, "a", "b:farewell", "c:farewell")
}

func TestAStepWithMoreLettersThanThereIsRoomForSendsNone(t *testing.T) {
	room := postOffice(t)
	letters := strings.Repeat(`{"to":"b"},`, 1000) + `{"to":"b"}`
	status, _ := room.Try("POST /api/tables/a/actions", admin, `{"event":"send","payload":{"letters":[`+letters+`]}}`)
	expect(t, "failed", status >= http.StatusInternalServerError, true)
	mail(room, "a", "b:1")
	awaitMail(t, room, "b", "a:1")
}
