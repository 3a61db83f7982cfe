package config

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/appliance/games"
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

const examplePath = "../../configs/example.yaml"

func mustParse(t *testing.T, text string) *Config {
	t.Helper()
	c, err := parse("room.yaml", []byte(text), games.All())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

var sameGame = cmp.Comparer(func(a, b engine.Kind) bool { return a.Name == b.Name })

// settingsOf returns a game's default settings, but for those in the JSON.
func settingsOf(t *testing.T, kind engine.Kind, values string) engine.Settings {
	var chosen engine.Values
	c := Default(games.All())
	table := c.NewTable("", kind)
	if err := errors.Join(json.Unmarshal([]byte(values), &chosen), c.Form(table).Restore(chosen)); err != nil {
		t.Fatal(err)
	}
	return table.Settings
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, sameGame); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func card(text string) cards.Card { return cards.MustParse(text)[0] }

const everyKey = `
data_dir: /srv/cards
http: {listen: 80, public_url: "http://cards.lan/"}
mqtt: {listen: "[::1]:1884"}
log: {hole_cards: no}
keys: {admin: 0123456789012345, reader: 1e00000000000005, broadcast: MixedCaseKey}
game_timeout_seconds: -1
decks:
  Red.One: {04a3c6cae26180: Kd}
card_ids: {04e00001: As}
tables:
  - id: 007
    reveal: always
    broadcast_delay_seconds: 3600
    antennas:
      - {device: 24:0A:C4:00:00:01, pair: 010, role: player, seat: 10, name: No}
      - {device: 0123, role: board}
  - {id: Cash, game: holdem, seats: 9, small_blind: 5, big_blind: 15}
  - {id: corner, game: pidro, rules: house}
ledger: {welcome_chips: 0, bankroll: 5_000_000_000}
bots: {enabled: off, max_per_table: 1, profile: tight, buy_in_bb: 50, min_bankroll: 7, think_ms: 0,
  proxy_url: "http://127.0.0.1:9000/move/", proxy_timeout_ms: 50}
holdem: {turn_seconds: 20, next_hand_ms: 1}
pidro: {rules: Finnish, turn_seconds: 60, next_hand_ms: 2}
history: {keep_hands: 300}
`

func TestEveryKeyIsReadAsTyped(t *testing.T) {
	c := mustParse(t, everyKey)
	c.Warnings = nil
	same(t, c, &Config{
		Path:    "room.yaml",
		DataDir: "/srv/cards",
		HTTP:    HTTP{Listen: ":80", PublicURL: "http://cards.lan"},
		MQTT:    MQTT{Listen: "[::1]:1884"},
		Keys:    Keys{Admin: "0123456789012345", Reader: "1e00000000000005", Broadcast: "MixedCaseKey"},
		Kinds:   games.All(),
		Decks: []Deck{
			{MainDeck, map[tag.UID]cards.Card{"04e00001": card("As")}},
			{"Red.One", map[tag.UID]cards.Card{"04a3c6cae26180": card("Kd")}},
		},
		Tables: []Table{
			{ID: "007", Kind: games.Live(), Settings: settingsOf(t, games.Live(), `{"reveal":"always","broadcast_delay_seconds":3600}`), Stated: []string{"reveal", "broadcast_delay_seconds"}, Antennas: []Antenna{
				{Device: "24:0A:C4:00:00:01", Pair: new(10), Role: felt.Player, Seat: 10, Name: "No"},
				{Device: "0123", Role: felt.Board},
			}},
			{ID: "Cash", Kind: games.Holdem(), Settings: settingsOf(t, games.Holdem(), `{"seats":9,"small_blind":5,"big_blind":15}`), Stated: []string{"seats", "small_blind", "big_blind"}},
			{ID: "corner", Kind: games.Pidro(), Settings: settingsOf(t, games.Pidro(), `{"rules":"house"}`), Stated: []string{"rules"}},
		},
		Ledger: Ledger{Bankroll: 5_000_000_000},
		Room: engine.Room{
			GameTimeoutSeconds: -1,
			Bots:               engine.Bots{MaxPerTable: 1, Profile: "TIGHT", BuyInBB: 50, MinBankroll: 7, ProxyURL: "http://127.0.0.1:9000/move/", ProxyTimeoutMS: 50},
			Holdem:             engine.Holdem{TurnSeconds: 20, NextHandMS: 1},
			Pidro:              engine.Pidro{Rules: "finnish", TurnSeconds: 60, NextHandMS: 2},
		},
		History: History{KeepHands: 300},
		Bridge:  Bridge{Prefix: "cardroom/box"},
	})
}

func TestAFileThatSaysNothingGivesTheDefaults(t *testing.T) {
	want := Default(games.All())
	want.Path = "room.yaml"
	for _, text := range []string{
		"", "\ufeff", "\xff\xfe", "# later\n", "---\n", "{}",
		"http:\nkeys:\n  admin:\ncard_ids:\ndecks:\n  red:\ntables:\nbots: ~\n",
		"data_dir: ''\nhttp: []\ncard_ids: {}\ndecks: []\ntables: {}\n",
		"tables:\n  - antennas:\n      -\n",
	} {
		same(t, mustParse(t, text), want)
	}
}

func TestTheExampleIsAWholeTableOnTheDefaults(t *testing.T) {
	c, err := Load(examplePath, games.All())
	if err != nil {
		t.Fatal(err)
	}
	places := map[felt.Place]bool{}
	for _, a := range c.Tables[0].Antennas {
		places[felt.Place{Role: a.Role, Seat: a.Seat}] = true
	}
	if len(c.Decks[0].Cards) != 52 || len(places) != 8 || c.Site(c.Tables[0]).LastAntenna != 6 {
		t.Errorf("%d cards and the places %v; want 52, six seats, a board and a muck", len(c.Decks[0].Cards), places)
	}
	want := Default(games.All())
	want.Path, want.DataDir, want.Decks = examplePath, absolute("../../configs/data"), c.Decks
	want.Tables[0].Antennas, want.Tables[0].Stated = c.Tables[0].Antennas, []string{"reveal", "broadcast_delay_seconds"}
	same(t, c, want)
}

func TestTheExampleShowsEverySetting(t *testing.T) {
	data, err := os.ReadFile(examplePath)
	if err != nil {
		t.Fatal(err)
	}
	f, all := &file{}, Default(games.All()).settings()
	top := f.fields(f.document(f.decode(data)), "the file", all.names(""))
	written := f.settingEntries(all, top)
	for _, s := range all {
		if written[s.key].line == 0 {
			t.Errorf("%s is not in the example", s.key)
		}
	}
}

func TestTheDataFolderIsBesideTheFileAndIsNotCreated(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "room.yaml")
	if err := os.WriteFile(path, []byte("data_dir: ./store"), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := Load(path, games.All())
	if err != nil {
		t.Fatal(err)
	}
	same(t, c.DataDir, filepath.Join(folder, "store"))
	if _, err := os.Stat(c.DataDir); err == nil {
		t.Error("Load created the data folder")
	}
	same(t, []string{ifPresent(path), ifPresent(c.DataDir)}, []string{path, ""})
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "cardroom.db")
	if err := os.WriteFile(huge, make([]byte, maxFileBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{folder: "directory", huge: "larger than 1 MB", huge + ".yaml": "no such file"} {
		if _, err := Load(path, games.All()); err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
			t.Errorf("Load(%q): %v; want the path and %q", path, err, cause)
		}
	}
}

func TestTheJSONFormMasksTheKeys(t *testing.T) {
	text, err := json.Marshal(mustParse(t, "keys: {admin: correct-horse-battery}\nbridge: {username: box, password: staple}"))
	if want := `"keys":{"admin":"********","broadcast":"","monitor":"","reader":""}`; err != nil || strings.Contains(string(text), "staple") || !strings.Contains(string(text), want) {
		t.Errorf("got %s, %v; want %s in it", text, err, want)
	}
}

// FuzzLoad holds that a file is either refused with a line number, or means the
// same as its JSON form.
func FuzzLoad(f *testing.F) {
	f.Add([]byte(everyKey))
	f.Add([]byte(cleanFile))
	f.Add([]byte("tables: &t [{antennas: *t}]\n\tx"))
	f.Add([]byte("\xff\xfel\x00o\x00g\x00:\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := parse("room.yaml", data, games.All())
		if err != nil {
			if !faultLine.MatchString(err.Error()) {
				t.Fatalf("no file and line in %q", err)
			}
			return
		}
		c.Keys = Keys{}
		text, err := json.Marshal(c)
		if err != nil {
			t.Fatal(err)
		}
		again, err := json.Marshal(mustParse(t, string(text)))
		if err != nil {
			t.Fatal(err)
		}
		same(t, string(again), string(text))
	})
}
