package testbed

import (
	"encoding/json"
	"fmt"

	"cardroom/appliance/access"
)

// SignIn makes a player.
func (r *Room) SignIn(name string) (pass access.Pass) {
	r.t.Helper()
	r.must(json.Unmarshal([]byte(r.Do("POST /api/players", "", fmt.Sprintf(`{"name":%q}`, name))), &pass))
	return pass
}

// Open has a player open a table, such as {"game":"pidro"}, and returns its code.
func (r *Room) Open(token, order string) string {
	r.t.Helper()
	var table struct{ ID string }
	r.must(json.Unmarshal([]byte(r.Do("POST /api/tables", token, order)), &table))
	return table.ID
}

// FollowHint has a Pidro player ask for a hint, and make that move.
func (r *Room) FollowHint(table, token string) {
	r.t.Helper()
	var reply struct {
		Response struct{ Hint json.RawMessage }
	}
	var move struct{ Type string }
	r.must(json.Unmarshal([]byte(r.Act(table, token, "hint", "")), &reply))
	r.must(json.Unmarshal(reply.Response.Hint, &move))
	r.Act(table, token, move.Type, string(reply.Response.Hint))
}
