package config

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"cardroom/appliance/games"
)

var faultLine = regexp.MustCompile(`^room\.yaml:[1-9]\d*: `)

// faultsOf returns the lines of the error, which there must be.
func faultsOf(t *testing.T, text string) []string {
	t.Helper()
	_, err := parse("room.yaml", []byte(text), games.All())
	if err == nil {
		t.Fatalf("accepted:\n%s", text)
	}
	return strings.Split(err.Error(), "\n")
}

func TestAFaultGivesItsLineAndCause(t *testing.T) {
	const antennas = "tables:\n- antennas:\n"
	for _, c := range []struct{ text, want string }{
		{"\ncards_id:", `2: unknown key "cards_id" in the file: did you mean "card_ids"?`},
		{"http:\n  Listen: 80", `2: unknown key "Listen" in http: did you mean "listen"?`},
		{"log:\nhole_cards: no", `2: unknown key "hole_cards" in the file: check its indentation`},
		{"log:\nhttp:\nlog:", `3: duplicate key "log": it is already on line 1`},
		{"http:\n\tlisten: 80", "2: the line is indented with a tab"},
		{"card_ids:\n  01: As\n  \t02: Ks", "3: the line is indented with a tab"},
		{"\ncard_ids:\n  01: As\n  02: Ks\n 03: Qs\n  04: Js", "5: not valid YAML"},
		{"\ncard_ids:\n  01: As\n  02:Ks\n  03: Qs", "4: not valid YAML"},
		{"log:\nhttp: {listen: 80\nmqtt:\nbots:", "2: not valid YAML"},
		{"log:\nhttp:\n  listen: \":80\nmqtt:\n", "3: not valid YAML"},
		{"log:\nhttp: *web\nmqtt:", `2: not valid YAML: a value starts with "*"`},
		{"```yaml\nlog:\n```", "1: not valid YAML: remove the ``` lines"},
		{"http: {listen:80}", `1: put a space after the colon of "listen"`},
		{"log:\n---\nhttp:", "3: a second YAML document"},
		{"- log", `1: the file must hold "key: value" lines`},
		{"http: 8080", `1: http must hold "key: value" lines`},
		{"tables:\n  id: main", "1: tables must be a list"},
		{"data_dir: [a]", "1: data_dir must be a single value, but is a list"},
		{"data_dir: ~/cards", `1: data_dir: "~/cards" is not a path`},
		{"game_timeout_seconds: 10m", `1: game_timeout_seconds: "10m" is not a whole number`},
		{"ledger: {bankroll: 1.000}", `1: ledger.bankroll: "1.000" is not a whole number`},
		{"bots: {think_ms: -1}", `1: bots.think_ms: "-1" is not a whole number from 0 to`},
		{"bots: {enabled: maybe}", `1: bots.enabled: "maybe" is not true or false`},
		{"bots: {profile: SHARK}", `1: bots.profile: "SHARK" is not one of TRIVIAL, TIGHT`},
		{"log:\nbots: {profile: ai_proxy}", "2: the profile AI_PROXY needs bots.proxy_url"},
		{"bots: {proxy_url: 127.0.0.1/move}", "1: bots.proxy_url: write an address such as"},
		{"bots: {proxy_timeout_ms: 0}", `1: bots.proxy_timeout_ms: "0" is not a whole number from 1 to`},
		{"mqtt: {listen: 70000}", `1: mqtt.listen: "70000" is not an address`},
		{"http: {listen: 1883}", "1: http.listen and mqtt.listen both use port 1883"},
		{"http: {public_url: cards.lan}", "1: http.public_url: write an address such as"},
		{"keys:\n  reader: twin\n  admin: twin", "3: keys.reader is the same as keys.admin"},
		{"keys: {admin: “quoted”}", "1: keys.admin is in curly quotes"},
		{"keys:\n  admin: !bang", `2: keys.admin starts with "!"`},

		{"card_ids:\n  04a3: As\n  04a3: Ks", "3: duplicate UID 04a3: it is already on line 2"},
		{"card_ids: {04a3: As}\ndecks:\n  red: {4-A3: Ks}", "3: duplicate UID 04a3: it is already on line 1"},
		{"card_ids:\n  01: Th\n  02: 10♥", `3: duplicate card Th in deck "main": it is already on line 2`},
		{"card_ids: {01: As}\ndecks:\n  main: {02: As}", `3: duplicate deck "main"`},
		{"card_ids:\n  04g3: As", `2: "04g3" is not a UID`},
		{"card_ids:\n  04a3: 1s", `2: UID 04a3: "1s" is not a card`},
		{"card_ids:\n  04a3:", "2: UID 04a3 has no card"},
		{"card_ids:\n  Ac: 04a3", "2: write the UID first"},

		{"tables:\n- id: a/b", `2: id: "a/b" cannot be part of an address`},
		{"tables:\n- id: a\n- id: a", `3: duplicate table id "a": it is already on line 2`},
		{"tables:\n- game: live\n- game: pidro", `3: duplicate table id "main"`},
		{"tables:\n- {game: omaha, seats: 6}", `2: game: "omaha" is not one of live, holdem, pidro`},
		{"tables:\n- broadcast_delay_seconds: 3601", `2: broadcast_delay_seconds: "3601" is not a whole number from 0 to 3600`},
		{"tables:\n- seats: 6", "2: seats does not apply to a live table"},
		{"tables:\n- {game: pidro, cards: shuffled, antennas: [{device: a, role: player, seat: 1}]}", "2: a table with antennas has real cards"},
		{"tables:\n- {game: holdem, small_blind: 5, big_blind: 2}", "2: big_blind 2 is less than small_blind 5"},
		{"tables:\n- {game: holdem, seats: 4, antennas: [{device: a, seat: 5}]}", `2: seat: "5" is not a whole number from 1 to 4`},
		{"tables:\n- {game: holdem, seats: 2, antennas: [{device: a, seat: 1}, {device: b, seat: 2},\n {device: c, role: player}]}", "3: no seat is left"},

		{antennas + "  - {role: muck}", "3: the antenna has no device"},
		{antennas + "  - {device: a}", "3: the antenna has no role"},
		{antennas + "  - {devise: a, role: muck}", `3: unknown key "devise" in an antenna: did you mean "device"?`},
		{antennas + "  - {device: a/b, role: muck}", `3: device: the device id "a/b" has a /`},
		{antennas + "  - {device: a, pair: 256, role: muck}", `3: pair: "256" is not a whole number from 0 to 255`},
		{antennas + "  - {device: a, seat: 0}", `3: seat: "0" is not a whole number from 1 to 10`},
		{antennas + "  - {device: a, seat: 11}", `3: seat: "11" is not a whole number from 1 to 10`},
		{antennas + "  - {device: a, role: muck, board: 2}", "3: a muck antenna is under no board"},
		{antennas + "  - {device: a, role: board, seat: 1}", "3: a board antenna has no seat"},
		{antennas + "  - {device: a, seat: 1, name: Ann}\n  - {device: b, seat: 1, name: Bo}", `4: seat 1 is named "Bo" here but "Ann" on line 3`},
		{antennas + "  - {device: a, role: muck}\n  - {device: a, role: board}", `4: duplicate antenna: device "a" is already on line 3`},
		{antennas + "  - {device: a, pair: 1, seat: 1}\n- id: b\n  antennas: [{device: a, pair: 1, seat: 1}]", `5: duplicate antenna: device "a" pair 1`},
	} {
		if got := faultsOf(t, c.text); len(got) != 1 || !strings.HasPrefix(got[0], "room.yaml:"+c.want) {
			t.Errorf("%q\n got %q\nwant room.yaml:%s", c.text, got, c.want)
		}
	}
}

func TestAllFaultsComeAtOnceInTheFilesOrder(t *testing.T) {
	var places []string
	for _, fault := range faultsOf(t, "tables: [{game: snap}]\ncard_ids: {01: Xx}\nlog: {hole_cards: 2}\ncolour: red") {
		places = append(places, faultLine.FindString(fault))
	}
	same(t, places, []string{"room.yaml:1: ", "room.yaml:2: ", "room.yaml:3: ", "room.yaml:4: "})
}

func TestTheListOfFaultsIsBounded(t *testing.T) {
	got := faultsOf(t, "card_ids:\n"+strings.Repeat("  01: As\n", 500))
	same(t, got[maxFaults:], []string{fmt.Sprintf("room.yaml: stopped after %d faults", maxFaults)})
}

func TestAFaultNeverShowsAKey(t *testing.T) {
	for _, text := range []string{
		"keys: hunter2", "keys: {admin:hunter2}", "keys: {admn:hunter2}", "keys: {admin: [hunter2]}", `keys: {admin: "hunter2\0"}`,
		"keys: {admin: hunter2, reader: hunter2}", "keys: {admin: !hunter2 }", "keys: {admin: *hunter2}",
	} {
		if got := strings.Join(faultsOf(t, text), "\n"); strings.Contains(got, "hunter2") {
			t.Errorf("%q shows the key: %s", text, got)
		}
	}
}

func TestAnIncompleteDeckNamesItsMissingCards(t *testing.T) {
	var text strings.Builder
	text.WriteString("decks:\n  red:\n")
	for _, rank := range "AKQJT98765432" {
		for _, suit := range "shdc" {
			if name := string(rank) + string(suit); name != "Ks" && name != "2d" {
				fmt.Fprintf(&text, "    %x: %s\n", name, name)
			}
		}
	}
	same(t, mustParse(t, text.String()).Warnings, []string{`room.yaml:2: deck "red" is incomplete, with 50 of 52 cards; missing: Ks 2d`})
}
