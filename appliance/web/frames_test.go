package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/games"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/ledger"
	"cardroom/engine/pidro/match"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
	betting "cardroom/engine/poker/table"
	"cardroom/engine/tournament"
)

func player(seat int) engine.Viewer {
	return engine.Viewer{Role: engine.Player, Player: fmt.Sprint("id", seat), Name: fmt.Sprint("Player ", seat)}
}

// fixedEnv must serve a whole run of steps, or they would all draw the same ids.
func fixedEnv(seed uint64) engine.Env {
	return engine.Env{
		Now: time.Unix(1e9, 0), Rand: rand.New(rand.NewPCG(seed, 2)),
		HandID: func() int64 { return 1 }, Balance: func(ledger.Account) int64 { return 1000 },
	}
}

// lastWait stands for the input that ends a game's last wait, such as the pause before a deal.
type lastWait struct{}

// gamesInPlay returns a table of each kind, most of them in mid-hand, and a tournament of each kind.
func gamesInPlay(tb testing.TB) []engine.Game {
	type inputs = []engine.Input
	env := fixedEnv(1)
	after := func(game engine.Game, lists ...inputs) engine.Game {
		for _, in := range slices.Concat(lists...) {
			if in == (lastWait{}) {
				waits := game.Waiting()
				in = waits[len(waits)-1].Then
			}
			step, err := game.Apply(in, env)
			if err != nil {
				tb.Fatalf("%+v: %v", in, err)
			}
			if step.Next != nil {
				game = step.Next
			}
		}
		return game
	}
	everyone := func(players int, event, payload string) (all inputs) {
		for seat := range players {
			all = append(all, engine.Action{By: player(seat), Event: event, Payload: []byte(payload)})
		}
		return all
	}
	host := func(event, payload string) inputs {
		return inputs{engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: event, Payload: []byte(payload)}}
	}
	antennas := func(seats int) inputs {
		all := dealing.Antennas{SecondBoard: seats == 2}
		for seat := range seats {
			all.Seats = append(all.Seats, dealing.Seat{Number: seat + 1})
		}
		return inputs{all}
	}
	deal := func(hands ...string) (all inputs) {
		for i, hand := range hands {
			for _, card := range cards.MustParse(hand) {
				all = append(all, felt.Read{Card: card, Place: felt.Place{Role: felt.Player, Seat: i + 1}, Serial: fmt.Sprint("seat-", i+1)})
			}
		}
		return all
	}
	cup := func(settings string) engine.Game {
		var order engine.Values
		err := json.Unmarshal([]byte(settings), &order)
		begin, refusal := games.ReadTournament(order)
		if err = errors.Join(err, refusal); err != nil {
			tb.Fatal(err)
		}
		return after(begin("T", ""), inputs{tournament.Open{}}, everyone(6, "register", "{}"))
	}
	const levels = `"seats":4,"buy_in":10,"levels":[{"small_blind":5,"big_blind":10,"seconds":60},{"break":true,"seconds":60},{"small_blind":10,"big_blind":20,"seconds":60}]`

	holdem := betting.Setup{Table: "T", Seats: 6, Stakes: poker.Stakes{SmallBlind: 1, BigBlind: 2}, Pause: time.Second}
	mixed, physical, approved := holdem, holdem, holdem
	mixed.Plan.Rotation, mixed.Straddle, mixed.RunItTwice, mixed.ButtonChooses = "omaha_hi_lo, short_deck/fixed_limit", true, true, true
	physical.Physical, approved.BuyIns.Approve = true, true
	seated := func(setup betting.Setup, more ...inputs) engine.Game {
		return after(after(betting.New(nil), inputs{setup}, slices.Concat(more...)), everyone(2, "join", `{"buy_in":200}`))
	}
	guest := func(id string) inputs {
		return inputs{dealing.SeatGuest{Action: host(dealing.EventSeatPlayer, `{"buy_in":200}`)[0].(engine.Action), PlayerID: id, Name: id}}
	}
	contract, start := host("contract", `{"position":"north","amount":7,"suit":"hearts"}`), host("start", "")
	return []engine.Game{
		after(live.New(), antennas(2)),
		after(live.New(), antennas(2), host("set_variant", `{"variant":"omaha"}`), deal("AsAd2c2d", "KsKd8c8d")),
		seated(approved),
		after(seated(holdem), inputs{lastWait{}}),
		after(seated(mixed), inputs{lastWait{}}),
		seated(holdem, antennas(2)),
		after(seated(holdem, antennas(2)), deal("AsAd", "KsKd")),
		after(betting.New(nil), inputs{physical}, antennas(2), guest("id0"), guest("id1"), deal("AsAd", "KsKd")),
		after(match.New(), everyone(1, "join", "{}")),
		after(match.New(), everyone(4, "join", "{}"), everyone(4, "ready", "{}")),
		after(match.New(), inputs{match.Setup{RealCards: true}}),
		after(match.New(), antennas(4), contract, deal("Ah", "3h", "5h", "4h")),
		cup(`{` + levels + `}`),
		after(cup(`{`+levels+`}`), start),
		after(cup(`{"play":"phones","variant":"omaha",`+levels+`}`), start),
		cup(`{"game":"pidro","play":"phones"}`),
		after(cup(`{"game":"pidro","buy_in":10}`), start),
	}
}

// stories are runs of events, of which some game in play takes every one.
const stories = `
bid {"amount":8}; pass {}; pass {}; pass {}; declare_trump {"suit":"clubs"}; hint {}
add_bot {"position":"east","bot":"thumb"}; remove_bot {"position":"east"}; leave {}
contract {"position":"east","amount":6,"suit":"clubs"}; points {"east_west":9}; undo {}; clear_pad {}
set_dealer {"position":"west"}; name_seats {"north":"Ana"}; all_passed {}
join {"buy_in":20,"seat":5}; top_up {"amount":9}; sit_out {}; sit_in {}
raise {"to":6}; call {}; check {}; fold {}; show {}
raise {"to":200}; call {}
straddle {"on":true}; bomb_pot {"ante":5,"boards":2}; set_variant {"variant":"omaha5","limit":"no_limit"}
approve_buy_in {"player_id":"id0"}; decline_buy_in {"player_id":"id1"}
pause {}; resume {}; move_player {"seat":1,"to":4}; remove_player {"seat":2}; cash_out_all {}
set_stack {"seat":1,"stack":50,"buy_in":true}; set_button {"seat":2}
call {"seat":1}; undo_move {}; fold {"seat":1}
fold {}; move_chips {"from":2,"to":1,"amount":1,"reason":"A misread"}
set_card {"card":"As","seat":2}; remove_card {"seat":2,"position":1}; undo {}; redo {}
run_it {"times":2}; set_card {"card":"Qh","board":true,"second":true}; show_hands {}; next_hand {}
withdraw {"player_id":"id5"}; amend {"name":"Cup","payouts":[70,30]}; start {"paused":true}; cancel {}
set_level {"level":2}; set_time {"seconds":5}; rebuy {"player_id":"id1","rebuys":0}; add_on {"player_id":"id2"}
bust {"players":[{"player_id":"id1","stack":5},{"player_id":"id2","stack":9}]}; clear_moves {}; undo {}
deal {"method":"icm","stacks":{"id0":5000,"id1":15000,"id2":10000,"id3":10000,"id4":10000,"id5":10000}}
name_pair {"player_id":"id0","pair_name":"Aces"}; redraw {}; result {"round":1,"table":1,"north_south":62,"east_west":3}; clear_result {"round":1,"table":1}
result {"round":1,"table":1,"north_south":62,"east_west":3}; correct {"round":1,"table":1,"north_south":1,"east_west":63}
`

// framesOf writes a story's events in a framing, one on each line.
func framesOf(story, framing string) (frames []byte) {
	for event := range strings.SplitSeq(story, "; ") {
		name, payload, _ := strings.Cut(event, " ")
		frames = fmt.Appendf(frames, framing+"\n", name, payload)
	}
	return frames
}

const plainFraming, phoenixFraming = `{"event":%q,"payload":%s}`, `["1","2","game:T",%q,%s]`

func requestsIn(frames []byte) (requests []request) {
	const most = 8
	for message := range bytes.Lines(frames) {
		var req request
		if frame := new(phoenixFrame); json.Unmarshal(message, frame) == nil {
			requests = append(requests, request{Event: frame.event, Payload: frame.payload})
		} else if (engine.Action{Payload: message}).Decode(&req) == nil {
			requests = append(requests, req)
		}
	}
	return requests[:min(len(requests), most)]
}

// offer has the admin and each player try each request, and goes on from the first who is not
// refused. It returns how many were taken.
func offer(t *testing.T, game engine.Game, requests []request) (taken int) {
	env := fixedEnv(2)
	for _, req := range requests {
		var next engine.Game
		for _, by := range []engine.Viewer{{Role: engine.Admin}, player(0), player(1), player(2), player(3)} {
			step, err := game.Apply(engine.Action{By: by, Event: req.Event, Payload: req.Payload}, env)
			if _, refused := errors.AsType[*engine.Refusal](err); err != nil && !refused {
				t.Fatalf("%T failed at %s, and did not refuse: %v", game, req.Event, err)
			}
			if err != nil {
				continue
			}
			if step.Next == nil {
				step.Next = game
			} else {
				checkStep(t, game, step, by)
			}
			if next == nil {
				next = step.Next
			}
		}
		if next != nil {
			game = next
			taken++
		}
	}
	return taken
}

func checkStep(t *testing.T, game engine.Game, step engine.Step, by engine.Viewer) {
	if _, err := json.Marshal([]any{step.Next, step.Next.View(by), step.Reply}); err != nil {
		t.Fatalf("%T took it, and cannot be stored or shown: %v", game, err)
	}
	escrow := ledger.Total(engine.Holdings(game))
	for _, transfer := range step.Transfers {
		switch ledger.Escrow("T") {
		case transfer.To:
			escrow += transfer.Amount
		case transfer.From:
			escrow -= transfer.Amount
		}
	}
	if held := ledger.Total(engine.Holdings(step.Next)); held != escrow {
		t.Fatalf("%T took it, and holds %d chips with %d in escrow", game, held, escrow)
	}
}

// A fuzzer that only ever meets refusals tests very little.
func TestTheFuzzersStoriesAreTakenWhole(t *testing.T) {
	all := gamesInPlay(t)
	for story := range strings.SplitSeq(strings.TrimSpace(stories), "\n") {
		requests, most := requestsIn(framesOf(story, plainFraming)), 0
		for _, game := range all {
			most = max(most, offer(t, game, requests))
		}
		if want := strings.Count(story, "; ") + 1; most != want {
			t.Errorf("no game takes more than %d of the %d events in %s", most, want, story)
		}
	}
}

// This takes both framings as far as the games' own parsers. With no socket and
// no disk it is far quicker than fuzzing a whole appliance.
func FuzzFramesAreTakenOrRefused(f *testing.F) {
	const seldomTaken = `play_card {"card":{"rank":14,"suit":"clubs"}}; select_hand {"cards":[]}; end_hand {}; dismiss {"flag":1}; deal_in {"seat":1}
move {"player_id":"id0","table":2,"seat":4}; move_instead {"move":1,"player_id":"id0"}; register {"with":"id0","pair_name":"Aces"}; next_round {"round":1}`
	for story := range strings.SplitSeq(strings.TrimSpace(stories+seldomTaken), "\n") {
		f.Add(framesOf(story, plainFraming))
		f.Add(framesOf(story, phoenixFraming))
	}
	all := gamesInPlay(f)
	f.Fuzz(func(t *testing.T, frames []byte) {
		requests := requestsIn(frames)
		for _, game := range all {
			offer(t, game, requests)
		}
	})
}
