package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/simulator"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
	betting "cardroom/engine/poker/table"
)

// simulatedRoom starts an appliance with two decks, four seats and generated
// keys. It also returns the flags by which simulate finds it.
func simulatedRoom(t *testing.T, moreYAML ...string) (*appliance.Appliance, []string) {
	t.Helper()
	decks, table := simulator.SampleRoom(4)
	var text strings.Builder
	for i, heading := range []string{"card_ids:", "decks:\n  red:"} {
		fmt.Fprintln(&text, heading)
		for uid, card := range decks[i].Cards {
			fmt.Fprintf(&text, "    %s: %v\n", uid, card)
		}
	}
	text.WriteString("tables:\n  - id: main\n    antennas:\n")
	for _, a := range table.Antennas {
		fmt.Fprintf(&text, "      - {device: %s, role: %s}\n", a.Device, a.Role)
	}
	return startRoom(t, text.String()+strings.Join(moreYAML, ""))
}

// startRoom is like [simulatedRoom], with only the decks and tables of yaml.
func startRoom(t *testing.T, yaml string) (*appliance.Appliance, []string) {
	t.Helper()
	path := tempFile(t, "cardroom.yaml", "data_dir: data\nhttp: {listen: '127.0.0.1:0'}\nmqtt: {listen: '127.0.0.1:0'}\n"+yaml)
	cfg, err := config.Load(path, games.All())
	if err != nil {
		t.Fatal(err)
	}
	room, err := appliance.Start(cfg, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = room.Close() })
	return room, []string{"--config", path, "--broker", room.MQTTAddr(), "--api", "http://" + room.HTTPAddr()}
}

func simulate(t *testing.T, out io.Writer, args ...string) error {
	return execute(t.Context(), nil, out, io.Discard, append([]string{"simulate", "--speed", "0"}, args...)...)
}

// ask returns the answer to a request that must succeed.
func ask(t *testing.T, room *appliance.Appliance, key, method, path string) string {
	t.Helper()
	return askWith(t, room, key, method, path, "")
}

func askWith(t *testing.T, room *appliance.Appliance, key, method, path, sent string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, "http://"+room.HTTPAddr()+path, strings.NewReader(sent))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode/100 != 2 {
		t.Fatalf("%s: %d %s %v", path, response.StatusCode, body, err)
	}
	return string(body)
}

func broadcastView[T any](t *testing.T, room *appliance.Appliance) (view T) {
	t.Helper()
	if err := json.Unmarshal([]byte(ask(t, room, room.Keys().Broadcast, http.MethodGet, "/api/tables/main")), &view); err != nil {
		t.Fatal(err)
	}
	return view
}

// spectator compares each hand that simulate prints with the broadcast view.
type spectator struct {
	t     *testing.T
	room  *appliance.Appliance
	games map[string]bool
}

func (s spectator) Write(line []byte) (int, error) {
	words := strings.Fields(string(line))
	if words[0] != "Hand" {
		return len(line), nil
	}
	want := map[string]cards.Set{}
	for _, word := range words[2:] {
		if place, held, _ := strings.Cut(word, ":"); !strings.HasSuffix(held, "(folded)") {
			want[place] = cards.SetOf(cards.MustParse(held)...)
		}
	}
	view, got := broadcastView[live.View](s.t, s.room), map[string]cards.Set{}
	show := func(place string, faces []cards.Face) {
		for _, face := range faces {
			got[place] |= cards.SetOf(cards.MustParse(face.Rank + face.Suit.String()[:1])...)
		}
	}
	show("board", view.Board)
	for _, p := range view.Players {
		show(fmt.Sprint(p.Seat), p.Hand)
	}
	if !maps.Equal(got, want) || view.GameID == nil || view.Tabled != (len(view.Players) > 1) {
		s.t.Fatalf("%s shows as %v, tabled %t", line, got, view.Tabled)
	}
	s.games[*view.GameID] = true
	return len(line), nil
}

func TestNoisyHandsReachTheBroadcastViewThroughTheBroker(t *testing.T) {
	const hands = 12
	for _, readers := range []string{"--removals=false", "--removals"} {
		t.Run(readers, func(t *testing.T) {
			room, flags := simulatedRoom(t)
			s := spectator{t, room, map[string]bool{}}
			if err := simulate(t, s, append(flags, readers, "--noisy", "--seed", "1", "--hands", fmt.Sprint(hands))...); err != nil {
				t.Fatal(err)
			}
			if len(s.games) != hands {
				t.Errorf("%d hands made %d games", hands, len(s.games))
			}
		})
	}
}

func TestSimulatePlaysAnEveningAtEitherKindOfTable(t *testing.T) {
	for game, yaml := range map[string]string{"live": "", "holdem": "    game: holdem\nbots: {think_ms: 0}\nholdem: {next_hand_ms: 0}\n"} {
		t.Run(game, func(t *testing.T) {
			_, flags := simulatedRoom(t, yaml)
			var brisk, evening strings.Builder
			flags = append(flags, "--seed", "1", "--hands", "2")
			if err := errors.Join(simulate(t, &brisk, flags...), simulate(t, &evening, append(flags, "--shuffles")...)); err != nil {
				t.Fatal(err)
			}
			if got := evening.String(); !strings.Contains(got, "Hand 2:") || got == brisk.String() {
				t.Errorf("with --shuffles it played\n%swithout\n%s", got, brisk.String())
			}
		})
	}
}

func TestSimulateNamesWhatStopsIt(t *testing.T) {
	room, flags := simulatedRoom(t)
	_, elsewhere := simulatedRoom(t)
	fails := func(want string, args ...string) {
		t.Helper()
		err := simulate(t, io.Discard, slices.Concat(flags, args, []string{"--hands", "1"})...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	fails(`no live table "side": use main`, "--table", "side")
	fails("refused the reader key", elsewhere[2:4]...)
	fails("refused the admin key", elsewhere[4:]...)
	if err := room.Close(); err != nil {
		t.Fatal(err)
	}
	fails("no appliance answers")
}

func TestSimulateBetsAtAHoldemTable(t *testing.T) {
	room, flags := simulatedRoom(t, "    game: holdem\nbots: {think_ms: 0}\nholdem: {next_hand_ms: 0}\n")
	for run := range 2 {
		if err := simulate(t, io.Discard, append(flags, "--hands", "2", "--noisy", "--seed", fmt.Sprint(run))...); err != nil {
			t.Fatal(err)
		}
	}
	if last := broadcastView[betting.View](t, room).Last; last == nil || last.HandNumber != 4 || last.Pot == 0 {
		t.Errorf("the last result is %+v, want the payout of hand 4", last)
	}
}

func TestSimulatePicksTheVariantAtEitherKindOfTable(t *testing.T) {
	for game, yaml := range map[string]string{"live": "", "holdem": "    game: holdem\nbots: {think_ms: 0}\nholdem: {next_hand_ms: 0}\n"} {
		t.Run(game, func(t *testing.T) {
			room, flags := simulatedRoom(t, yaml)
			var out strings.Builder
			if err := simulate(t, &out, append(flags, "--variant", "omaha5", "--hands", "2", "--seed", "1")...); err != nil {
				t.Fatal(err)
			}
			last := broadcastView[struct {
				Last struct {
					Variant string
					Players []struct{ Hand []cards.Face }
				} `json:"last_result"`
			}](t, room).Last
			if last.Variant != "omaha5" || len(last.Players[0].Hand) != 5 || !strings.Contains(out.String(), "Hand 2: omaha5 ") {
				t.Errorf("it played\n%sand the last result is %+v", out.String(), last)
			}
		})
	}
}
