package storage

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
)

func TestHandsTonightAreAMembersOwnAndStartWithTheNight(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.AddMember(Member{ID: "ana", Name: "Ana"}, []byte("token"), 1000))
	store := func(game, id string, detail any) {
		record := engine.Record{ID: id, Started: noon, Ended: noon, Detail: detail}
		must(t, s.Journal("t").Commit(Commit{Snapshot: Snapshot{Game: game}, At: noon, Records: []engine.Record{record}}))
	}
	with := func(player string) any {
		return json.RawMessage(fmt.Sprintf(`{"players":["odd",{"player_id":"bot"},{"player_id":%q}]}`, player))
	}
	expect := func(limit int, want string) {
		t.Helper()
		games, err := s.HandsTonight("ana", limit)
		must(t, err)
		var ids []string
		for _, game := range games {
			ids = append(ids, game.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("Ana's latest %d hands are %q, want %q", limit, got, want)
		}
	}

	store("holdem", "first", nil)
	expect(9, "")
	store("holdem", "first", with("ana"))
	store("holdem", "first", with("ana")) // she shows her cards afterwards
	store("holdem", "ben's", with("ben"))
	store("pidro", "pidro", with("ana"))
	store("holdem", "second", with("ana"))
	store("holdem", "voided", json.RawMessage(`{"players":[{"player_id":"ana"}],"voided":true}`))
	expect(9, "second first")
	expect(1, "second")

	must(t, s.StartNight())
	expect(9, "")
	store("holdem", "third", with("ana"))
	expect(9, "third")
}
