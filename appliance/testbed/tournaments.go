package testbed

import (
	"cmp"
	"encoding/json"
	"fmt"

	"cardroom/engine/tournament"
)

// Tournament is a tournament in a room under test.
type Tournament struct {
	ID   string
	room *Room
}

// TournamentView is a tournament's frame.
type TournamentView struct {
	tournament.View
	tournament.Countdown
	Revision int64
}

// OpenTournament has the admin open a tournament with these settings, as JSON.
func (r *Room) OpenTournament(settings string) Tournament {
	r.t.Helper()
	opened := Tournament{room: r}
	r.must(json.Unmarshal([]byte(r.Do("POST /admin/tournaments", AdminKey, settings)), &opened))
	return opened
}

// Tournament returns one that is open already.
func (r *Room) Tournament(id string) Tournament { return Tournament{ID: id, room: r} }

// Try sends an event. Its payload is JSON, or empty.
func (t Tournament) Try(key, event, payload string) (status int, answer string) {
	t.room.t.Helper()
	return t.room.Try("POST /api/tournaments/"+t.ID+"/actions", key, fmt.Sprintf(`{"event":%q,"payload":%s}`, event, cmp.Or(payload, "{}")))
}

// Act is [Tournament.Try] for an event that must succeed.
func (t Tournament) Act(key, event, payload string) string {
	t.room.t.Helper()
	status, answer := t.Try(key, event, payload)
	if status/100 != 2 {
		t.room.t.Fatalf("%s %s: %d %s", event, payload, status, answer)
	}
	return answer
}

// Enter has the admin register players by name, and returns their ids.
func (t Tournament) Enter(names ...string) (ids []string) {
	t.room.t.Helper()
	for _, name := range names {
		var reply struct{ Response tournament.EntrantView }
		t.room.must(json.Unmarshal([]byte(t.Act(AdminKey, "register", fmt.Sprintf(`{"name":%q}`, name))), &reply))
		ids = append(ids, reply.Response.Player)
	}
	return ids
}

// For has the admin send an event that concerns one player, such as "bust".
func (t Tournament) For(event string, players ...string) {
	t.room.t.Helper()
	for _, player := range players {
		t.Act(AdminKey, event, fmt.Sprintf(`{"player_id":%q}`, player))
	}
}

// View returns what the holder of a key sees.
func (t Tournament) View(key string) TournamentView {
	t.room.t.Helper()
	return Get[TournamentView](t.room, "/api/tournaments/"+t.ID, key)
}
