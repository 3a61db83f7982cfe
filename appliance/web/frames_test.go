package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/ledger"
	"cardroom/engine/pidro/match"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	betting "cardroom/engine/poker/table"
)

func player(seat int) engine.Viewer {
	return engine.Viewer{Role: engine.Player, Player: fmt.Sprint("id", seat), Name: fmt.Sprint("Player ", seat)}
}

func fixedEnv() engine.Env {
	return engine.Env{
		Now: time.Unix(1e9, 0), Rand: rand.New(rand.NewPCG(1, 2)),
		HandID: func() int64 { return 1 }, Balance: func(ledger.Account) int64 { return 1000 },
	}
}

// gamesInPlay returns a table of each kind, with its players seated.
func gamesInPlay(f *testing.F) []engine.Game {
	after := func(game engine.Game, inputs ...engine.Input) engine.Game {
		for _, in := range inputs {
			step, err := game.Apply(in, fixedEnv())
			if err != nil {
				f.Fatal(err)
			}
			if step.Next != nil {
				game = step.Next
			}
		}
		return game
	}
	everyone := func(players int, event, payload string) (inputs []engine.Input) {
		for seat := range players {
			inputs = append(inputs, engine.Action{By: player(seat), Event: event, Payload: []byte(payload)})
		}
		return inputs
	}
	seats, buyIns := dealing.Antennas{Seats: []dealing.Seat{{Number: 1}, {Number: 2}}}, everyone(2, "join", `{"buy_in":200}`)
	cash := after(betting.New(nil), betting.Setup{Table: "T", Seats: 6, Stakes: poker.Stakes{SmallBlind: 1, BigBlind: 2}})
	return []engine.Game{
		after(live.New(), seats),
		after(cash, buyIns...),
		after(after(cash, seats), buyIns...),
		after(after(match.New(), everyone(4, "join", "{}")...), everyone(4, "ready", "{}")...),
	}
}

// This takes both framings as far as the games' own parsers. With no socket and
// no disk it is far quicker than fuzzing a whole appliance.
func FuzzFramesAreTakenOrRefused(f *testing.F) {
	for _, seed := range [][2]string{
		{"bid", `{"amount":8}`}, {"play_card", `{"card":{"rank":14,"suit":"clubs"}}`}, {"add_bot", `{"position":"east","bot":"thumb"}`},
		{"join", `{"buy_in":20,"seat":5}`}, {"raise", `{"to":6}`}, {"top_up", `{"amount":9,"seat":1}`}, {"deal_in", `{"seat":1}`},
		{"set_card", `{"card":"As","seat":2}`}, {"remove_card", `{"board":true,"position":1}`}, {"fold", `{"seat":2}`},
		{"move_chips", `{"from":1,"to":2,"amount":5,"reason":"A misread"}`},
	} {
		f.Add(fmt.Appendf(nil, `{"event":%q,"payload":%s}`, seed[0], seed[1]))
		f.Add(fmt.Appendf(nil, `["1","2","game:T",%q,%s]`, seed[0], seed[1]))
	}
	games := gamesInPlay(f)
	f.Fuzz(func(t *testing.T, message []byte) {
		var req request
		if frame := new(phoenixFrame); json.Unmarshal(message, frame) == nil {
			req = request{Event: frame.event, Payload: frame.payload}
		} else if (engine.Action{Payload: message}).Decode(&req) != nil {
			return
		}
		for _, game := range games {
			for _, by := range []engine.Viewer{{Role: engine.Admin}, player(0), player(1), player(2), player(3)} {
				step, err := game.Apply(engine.Action{By: by, Event: req.Event, Payload: req.Payload}, fixedEnv())
				if _, refused := errors.AsType[*engine.Refusal](err); err != nil && !refused {
					t.Fatalf("%T failed, and did not refuse: %v", game, err)
				}
				if err != nil || step.Next == nil {
					continue
				}
				if _, err := json.Marshal([]any{step.Next, step.Next.View(by), step.Reply}); err != nil {
					t.Fatalf("%T took it, and cannot be stored or shown: %v", game, err)
				}
			}
		}
	})
}
