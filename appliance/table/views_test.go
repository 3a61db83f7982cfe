package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cardroom/appliance/games"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/ledger"
)

// liveHand is the inputs of a hand at two seats, which the dealer may show.
func liveHand(random *rand.Rand) (inputs []engine.Input) {
	for i, card := range cards.Pack.Shuffled(random)[:9] {
		place := felt.Place{Role: felt.Board}
		if i < 4 {
			place = felt.Place{Role: felt.Player, Seat: 1 + i%2}
		}
		inputs = append(inputs, felt.Read{Deck: "main", Card: card, Place: place})
	}
	for _, event := range []string{"show_hands", "next_hand"}[random.IntN(2):] {
		inputs = append(inputs, engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: event})
	}
	return inputs
}

// winUnseenAndShow returns a player's huge raise or their showing of a finished hand, if the game takes either now.
func winUnseenAndShow(game engine.Game, player engine.Viewer, env engine.Env) []engine.Input {
	for _, event := range []string{"show", "raise"} {
		action := engine.Action{By: player, Event: event, Payload: []byte(`{"to":150}`)}
		if step, err := game.Apply(action, env); err == nil && step.Next != nil {
			return []engine.Input{action}
		}
	}
	return nil
}

func TestAViewFromKeptSectionsIsTheViewThatTheGameGives(t *testing.T) {
	ana := engine.Viewer{Role: engine.Player, Player: "ana", Name: "Ana"}
	viewers := []engine.Viewer{{Role: engine.Broadcast}, ana, {}, {Role: engine.Player, Player: "ben", Name: "Ben"}, {Language: "sv"}, {Role: engine.Admin}}
	site := engine.Site{ID: "main", Exhibition: true, Room: engine.Room{
		Bots:   engine.Bots{Enabled: true, MaxPerTable: 3, Profile: "TIGHT", BuyInBB: 100},
		Holdem: engine.Holdem{TurnSeconds: 30}, Pidro: engine.Pidro{Rules: "house", TurnSeconds: 30},
	}}
	for _, kind := range games.All() {
		t.Run(kind.Name, func(t *testing.T) {
			random, settings, views := rand.New(rand.NewPCG(1, 2)), kind.Settings(), newViewEncoder()
			_, game := kind.Start(site.Room)
			if conflict := settings.Complete(site); conflict != nil {
				t.Fatal(conflict.Reason)
			}
			inputs := []engine.Input{settings.Setup(site), engine.Action{By: ana, Event: "join", Payload: []byte(`{"buy_in":200}`)}, engine.Seen{Player: "ana", Online: true}}
			if kind.Antennas == engine.NeedsAntennas {
				inputs = append(inputs[:1], dealing.Antennas{Seats: []dealing.Seat{{Number: 1, Name: "Ana"}, {Number: 2, Name: "Ben"}}})
			}
			env := engine.Env{Now: time.Unix(1e9, 0), Rand: random, HandID: random.Int64, Balance: func(ledger.Account) int64 { return 1e6 }}
			for hands, steps := 0, 0; hands < 3; steps++ {
				if len(inputs) == 0 && kind.Antennas == engine.NeedsAntennas {
					inputs = liveHand(random)
				} else if len(inputs) == 0 {
					inputs = winUnseenAndShow(game, ana, env)
				}
				if len(inputs) == 0 {
					wait := slices.MinFunc(game.Waiting(), func(a, b engine.Wait) int { return cmp.Compare(a.After, b.After) })
					if inputs = []engine.Input{wait.Then}; wait.Think != nil {
						inputs[0] = wait.Think(t.Context(), random)
					}
				}
				env.Clock += time.Second
				step, err := game.Apply(inputs[0], env)
				if err != nil || steps > 1000 {
					t.Fatalf("step %d, after %d hands: %v", steps, hands, err)
				}
				if inputs = inputs[1:]; step.Next != nil {
					game = step.Next
				}
				if slices.ContainsFunc(step.Records, func(r engine.Record) bool { return !r.Ended.IsZero() }) {
					hands++
				}
				for _, viewer := range viewers {
					pieces, err := views.encode(game, viewer)
					want, _ := json.Marshal(game.View(viewer))
					if got := bytes.Join(pieces, nil); err != nil || len(pieces) < 2 || !bytes.Equal(got, want) {
						t.Fatalf("at step %d, %+v gets %d pieces and the error %v:\n%s\nwant\n%s", steps, viewer, len(pieces), err, got, want)
					}
				}
			}
		})
	}
}

// notes has one section, and counts how often it is made.
type notes struct {
	engine.Game
	lines []string
	made  *int
}

func (n notes) Outline(viewer engine.Viewer) (any, []engine.Section) {
	outline := map[string]any{"by": viewer.Name, "lines": nil}
	return outline, []engine.Section{engine.ListSection("lines", n.lines, viewer.Public(), func(lines []string, _ engine.Viewer) []string {
		*n.made++
		return lines
	})}
}

func TestASectionIsEncodedOnceAndNoNameIsTakenForItsPlace(t *testing.T) {
	views, game := newViewEncoder(), notes{lines: []string{"a"}, made: new(int)}
	check := func(name, want string, made int) {
		t.Helper()
		pieces, err := views.encode(game, engine.Viewer{Role: engine.Player, Name: name})
		if got := string(bytes.Join(pieces, nil)); err != nil || got != want || *game.made != made {
			t.Errorf("got %s and the error %v after making it %d times, want %s after %d", got, err, *game.made, want, made)
		}
	}
	check("Ana", `{"by":"Ana","lines":["a"]}`, 1)
	check(`"lines":null`, `{"by":"\"lines\":null","lines":["a"]}`, 1)
	game.lines = []string{"b"}
	check("Ana", `{"by":"Ana","lines":["b"]}`, 2)
}
