package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance"
	"cardroom/engine/cards"
	"cardroom/storage"
)

// post sends a body that must be accepted, and returns the answer.
func post(t *testing.T, room *appliance.Appliance, key, path, body string) {
	t.Helper()
	askWith(t, room, key, http.MethodPost, path, body)
}

// addTableByHand does what a technician does in the admin page: it adds the live table
// "side", and gives it the antennas of the reader "loose" as two seats and a board.
func addTableByHand(t *testing.T, room *appliance.Appliance) {
	t.Helper()
	keys := room.Keys()
	post(t, room, keys.Admin, "/admin/tables", `{"id":"side"}`)
	post(t, room, keys.Reader, "/device/boot", `{"device_id":"loose","pair_ids":[1,2,3]}`)
	var list struct{ Antenna []struct{ ID int } }
	if err := json.Unmarshal([]byte(ask(t, room, keys.Admin, http.MethodGet, "/admin/antenna")), &list); err != nil {
		t.Fatal(err)
	}
	for i, role := range []string{"player", "player", "board"} {
		post(t, room, keys.Admin, fmt.Sprint("/admin/antenna/", list.Antenna[i].ID), fmt.Sprintf(`{"table":"side","antenna_type_name":%q}`, role))
	}
}

func TestKeysListsTheTablesFromTheAdminPage(t *testing.T) {
	room, flags := simulatedRoom(t)
	addTableByHand(t, room)
	post(t, room, room.Keys().Admin, "/admin/tables/main", `{"reveal":"always"}`)
	if err := room.Close(); err != nil {
		t.Fatal(err)
	}
	out, warned, err := output(t, "keys", flags[0], flags[1])
	if err != nil || warned != "" || !strings.Contains(out, "/tv/side?key=") || !strings.Contains(out, "/dealer/side") {
		t.Errorf("it printed\n%s%s%v", out, warned, err)
	}
	if !strings.Contains(out, "/tv/main\n") || strings.Count(out, "/tv/main") != 1 {
		t.Errorf("the table that shows every card has not one TV address:\n%s", out)
	}
}

func TestKeysFromTheFileArePrintedThoughTheDatabaseCannotBeRead(t *testing.T) {
	path := tempFile(t, "cardroom.yaml", "data_dir: .\nkeys: {admin: admin-key-of-the-file, reader: reader-key-of-the-file, broadcast: broadcast-key-of-the-file}\n")
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), storage.FileName), []byte(strings.Repeat("no database ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	out, warned, err := output(t, "keys", "--config", path)
	if err != nil || !strings.Contains(out, "admin-key-of-the-file") || !strings.Contains(warned, "from the admin page are left out") {
		t.Errorf("it printed\n%s%s%v", out, warned, err)
	}
}

func TestSimulateDealsAtATableAndFromADeckOfTheAdminPage(t *testing.T) {
	room, flags := startRoom(t, "")
	addTableByHand(t, room)
	flags = append(flags, "--table", "side", "--hands", "2", "--seed", "1")
	var out strings.Builder
	if err := simulate(t, &out, flags...); err == nil || !strings.Contains(err.Error(), "no complete deck") {
		t.Fatalf("with no deck: %v", err)
	}
	keys := room.Keys()
	post(t, room, keys.Admin, "/admin/task", `{"kind":"deck","deck":"blue"}`)
	for card := range cards.Pack.All() {
		post(t, room, keys.Reader, "/card", fmt.Sprintf(`{"device_id":"loose","pair_id":3,"uid":"04%02xca5d6b8000"}`, byte(card)))
	}
	ask(t, room, keys.Admin, http.MethodDelete, "/admin/task")
	if err := simulate(t, &out, flags...); err != nil {
		t.Fatal(err)
	}
	var view struct {
		Last struct{ Board []cards.Face } `json:"last_result"`
	}
	if err := json.Unmarshal([]byte(ask(t, room, keys.Broadcast, http.MethodGet, "/api/tables/side")), &view); err != nil {
		t.Fatal(err)
	}
	board := "board:"
	for _, face := range view.Last.Board {
		board += cards.MustParse(face.Rank + face.Suit.String()[:1])[0].String()
	}
	if len(view.Last.Board) != 5 || !strings.Contains(out.String(), board) {
		t.Errorf("it played\n%sand the table's last result has %s", out.String(), board)
	}
}
