package api_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/engine/tournament/pairs"
)

// frozenConfig has no turn clocks and no bots, so that nothing is left to chance.
const frozenConfig = holdemWithoutPauses + `
pidro: {turn_seconds: 0, next_hand_ms: 0}
bots: {enabled: false}
tables:
  - {id: main, antennas: [{device: seat1, seat: 1}, {device: seat2, seat: 2}, {device: board, role: board}]}
  - {id: stage, variant: omaha, antennas: [{device: stage1, seat: 1}, {device: stage2, seat: 2}, {device: stage, role: board}]}
  - {id: cash, game: holdem}
  - {id: felt, game: holdem, antennas: [{device: felt1, seat: 1}, {device: felt2, seat: 2}, {device: felt, role: board}]}
  - {id: real, game: holdem, chips: physical, antennas: [{device: real1, seat: 1}, {device: real2, seat: 2}, {device: real, role: board}]}
  - {id: final, antennas: [{device: final1, seat: 1}, {device: final2, seat: 2}, {device: final3, seat: 3}, {device: final, role: board}]}
  - {id: pad, game: pidro, cards: real}
  - {id: club, game: pidro, rules: finnish, antennas: [{device: N, seat: 1}, {device: E, seat: 2}, {device: S, seat: 3}, {device: W, seat: 4}]}
`

const frozenLevels = `"levels":[{"small_blind":5,"big_blind":10,"seconds":3600},{"small_blind":10,"big_blind":20,"seconds":3600}]`

// freezeRoom brings every kind of table and tournament into mid-play, saves the
// database, and notes how each goes on.
func freezeRoom(t *testing.T, path string) {
	f := &freezer{Room: testbed.Start(t, frozenConfig), t: t, sequel: sequel{Config: frozenConfig, Tournaments: map[string]string{}}}
	// Each returns the rest of its story, which must not depend on a later shuffle or draw.
	rests := []func(){
		f.liveCards(), f.liveOmaha(), f.liveBetting(), f.realChips(), f.phoneHoldem(), f.phoneOmaha(),
		f.phonePidro(), f.scorePad(), f.refereedPidro(),
		f.physicalTournament(), f.phoneTournament(), f.physicalPairs(), f.phonePairs(),
	}
	f.SQL(`VACUUM INTO ?`, path+".db")
	f.Moves = nil
	for _, rest := range rests {
		rest()
	}
	f.Ending = f.facts(f.Room)
	text, err := json.MarshalIndent(f.sequel, "", " ")
	must(t, err)
	must(t, os.WriteFile(path+".json", append(text, '\n'), 0o644))
}

// freezer plays a room, and notes each move in a sequel.
type freezer struct {
	*testbed.Room
	sequel
	t *testing.T
}

func (f *freezer) play(move frozenMove) {
	move.make(f.Room)
	f.Moves = append(f.Moves, move)
}

func (f *freezer) scan(device, cards string) { f.play(frozenMove{Device: device, Cards: cards}) }

func (f *freezer) await(id, text string) { f.play(frozenMove{Table: id, Await: text}) }

func (f *freezer) tap(table, event, payload string) {
	f.play(frozenMove{Table: table, Token: admin, Event: event, Payload: payload})
}

func (f *freezer) host(cup testbed.Tournament, event, payload string, args ...any) {
	f.play(frozenMove{Tournament: cup.ID, Token: admin, Event: event, Payload: "{" + fmt.Sprintf(payload, args...) + "}"})
}

// pitch scans a hand at each of a table's seats, whose readers are connected first, as in [testbed.Room.Deal].
func (f *freezer) pitch(table string, hands ...string) {
	for i := range hands {
		f.Reader(fmt.Sprint(table, i+1))
	}
	for i, hand := range hands {
		f.scan(fmt.Sprint(table, i+1), hand)
	}
}

// bet has the players in turn send these events, of which a raise is to 20. The admin acts for guests.
func (f *freezer) bet(table *ringTable, events string) {
	for event := range strings.FieldsSeq(events) {
		token, view := table.turn()
		payload := map[string]int{}
		if event == "raise" {
			payload["to"] = 20
		}
		if token == "" {
			token, payload["seat"] = admin, *view.ToAct
		}
		text, err := json.Marshal(payload)
		must(f.t, err)
		f.play(frozenMove{Table: table.id, Token: token, Event: event, Payload: string(text)})
	}
}

// checkDown deals the turn and the river of a hand of real cards, and has both players check.
func (f *freezer) checkDown(table *ringTable) {
	for _, card := range []string{"Qc", "3s"} {
		f.scan(table.id, card)
		f.bet(table, "check check")
	}
}

// pidroUntil makes the first legal move, until a hand has come to a trick.
func (f *freezer) pidroUntil(p *party, hand, tricks int) {
	for v := p.view(""); v.Phase != pidro.Complete && (len(v.Results) < hand-1 || len(v.Tricks) < tricks); v = p.view("") {
		token := p.tokens[*v.CurrentTurn]
		action := p.view(token).LegalActions[0]
		payload, err := json.Marshal(action)
		must(f.t, err)
		f.play(frozenMove{Table: p.id, Token: token, Event: action.Type, Payload: string(payload)})
	}
}

func (f *freezer) liveCards() (rest func()) {
	f.Deal("2c3d", "7h8h")
	f.Scan("board", "9hThJh4s5d")
	f.tap("main", "next_hand", "")
	f.Deal("AsKs", "QhQd")
	f.Scan("board", "2s7s9d")
	return func() {
		f.scan("board", "Qc3s")
		f.tap("main", "next_hand", "")
	}
}

func (f *freezer) liveOmaha() (rest func()) {
	f.pitch("stage", "AsKd4c4d", "QhQd8c6h")
	f.scan("stage", "2s7s9s")
	return func() {
		f.scan("stage", "Qc3s")
		f.tap("stage", "next_hand", "")
	}
}

func (f *freezer) liveBetting() (rest func()) {
	felt := ringAt(f.t, f.Room, "felt", "Cai", "Dee")
	felt.join("Cai", "Dee")
	f.pitch("felt", "2c3d", "7h8h")
	f.bet(felt, "fold")
	f.pitch("felt", "AsKs", "QhQd")
	f.bet(felt, "raise call")
	f.scan("felt", "2s7s9d")
	return func() {
		f.bet(felt, "raise call")
		f.checkDown(felt)
		for _, token := range felt.tokens {
			f.play(frozenMove{Table: felt.id, Token: token, Event: "leave"})
		}
	}
}

func (f *freezer) realChips() (rest func()) {
	table := ringAt(f.t, f.Room, "real")
	f.tap("real", "seat_player", `{"name":"Gus","buy_in":500}`)
	f.tap("real", "seat_player", `{"name":"Hal","buy_in":300}`)
	f.pitch("real", "AsKs", "QhQd")
	f.bet(table, "raise call")
	f.scan("real", "2s7s9d")
	f.bet(table, "check")
	return func() {
		f.tap("real", "undo_move", "")
		f.bet(table, "raise call")
		f.checkDown(table)
	}
}

func (f *freezer) phoneHoldem() (rest func()) {
	cash := ringAt(f.t, f.Room, "cash", "Ann", "Bob")
	cash.join("Ann", "Bob")
	f.bet(cash, "fold raise call")
	return func() { f.bet(cash, "raise call check check check check") }
}

// The Omaha table comes from the admin page, so its settings are in the database too.
func (f *freezer) phoneOmaha() (rest func()) {
	f.Do("POST /admin/tables", admin, `{"id":"plo","game":"holdem","variant":"omaha_hi_lo","small_blind":5,"big_blind":10,"ante":1}`)
	plo := ringAt(f.t, f.Room, "plo", "Eve", "Fay")
	plo.join("Eve", "Fay")
	f.bet(plo, "fold raise call")
	return func() { f.bet(plo, "raise call check check check check") }
}

func (f *freezer) phonePidro() (rest func()) {
	four := seatFour(f.t, f.Room, "finnish")
	f.Pidro = four.id
	f.pidroUntil(four, 2, 1)
	return func() { f.pidroUntil(four, 3, 0) }
}

func (f *freezer) scorePad() (rest func()) {
	winOnPad(f.Room, "pad", admin, 9)
	f.tap("pad", "contract", `{"position":"east","amount":10,"suit":"clubs"}`)
	return func() { f.tap("pad", "points", `{"east_west":8}`) }
}

func (f *freezer) refereedPidro() (rest func()) {
	play := func(story string) {
		for word := range strings.FieldsSeq(story) {
			f.scan(word[:1], word[2:])
		}
	}
	f.tap("club", "contract", `{"position":"north","amount":8,"suit":"hearts"}`)
	play("N:Ah E:3h S:5h W:4h N:6h E:Kh")
	return func() {
		play("S:7h W:5d E:Th S:2h N:Qh N:9h E:Jh E:8h")
		f.await("club", `"phase":"hand_complete"`)
	}
}

func (f *freezer) open(name, settings string) testbed.Tournament {
	cup := f.OpenTournament(fmt.Sprintf(`{"name":%q,%s}`, name, settings))
	f.Tournaments[name] = cup.ID
	return cup
}

func (f *freezer) physicalTournament() (rest func()) {
	cup := f.open("Real chips", `"seats":3,"buy_in":100,"payouts":[70,30],`+frozenLevels)
	ids := cup.Enter("Ida", "Jon", "Kit", "Lea", "Max")
	f.host(cup, "feature", `"at":"final","table":1`)
	f.host(cup, "start", "")
	f.host(cup, "set_level", `"level":2`)
	cup.For("rebuy", ids[0])
	cup.For("bust", ids[1], ids[2])
	return func() {
		f.host(cup, "undo", "")
		for _, id := range []string{ids[0], ids[3], ids[4]} {
			f.host(cup, "bust", `"player_id":%q`, id)
		}
	}
}

// Both tables show their frozen hands down and fold the next, and the players make a deal.
func (f *freezer) phoneTournament() (rest func()) {
	cup := f.open("Phones", `"play":"phones","seats":2,"starting_stack":1000,"buy_in":100,"payouts":[100],`+frozenLevels)
	players := ringAt(f.t, f.Room, "", "Ned", "Oda", "Pia", "Rex")
	for _, token := range players.tokens {
		cup.Act(token, "register", "")
	}
	f.host(cup, "start", "")
	var tables []*ringTable
	for _, table := range cup.View("").Tables {
		tables = append(tables, &ringTable{Room: f.Room, t: f.t, id: table.ID, tokens: players.tokens})
		f.bet(tables[len(tables)-1], "raise call")
	}
	return func() {
		f.host(cup, "set_level", `"level":2`)
		for _, table := range tables {
			f.bet(table, "raise call check check check check")
			f.await(table.id, `"hand_number":2,`)
		}
		f.host(cup, "pause", "")
		for _, table := range tables {
			f.bet(table, "fold")
		}
		f.await(cup.ID, `"hands_in_play":false`)
		f.host(cup, "deal", `"method":"chips"`)
	}
}

// It is frozen in its last round, with one result typed and the other match open on its pad.
func (f *freezer) physicalPairs() (rest func()) {
	cup := f.open("Pairs", `"game":"pidro","goal":8,"rounds":2,"buy_in":10,"payouts":[100],"draw_after_seconds":0`)
	for name := range strings.FieldsSeq("Aces Fives Jacks Twos") {
		f.host(cup, "register", `"name":%q`, name)
	}
	f.host(cup, "start", "")
	const result = `"round":%d,"table":%d,"north_south":%d,"east_west":0`
	f.host(cup, "result", result, 1, 1, 20)
	f.host(cup, "result", result, 1, 2, 40)
	rounds := pidroCup{f.t, f.Room, cup.ID}
	pad := rounds.await(func(v pairs.View) bool { return v.Round == 2 }).Matches[3].Table
	rounds.awaitTable(pad)
	f.host(cup, "result", result, 2, 1, 30)
	f.tap(pad, "contract", `{"position":"north","amount":6,"suit":"hearts"}`)
	return func() {
		f.tap(pad, "points", `{"north_south":11}`)
		f.await(cup.ID, `"status":"finished"`)
	}
}

// Its one game is won in one hand.
func (f *freezer) phonePairs() (rest func()) {
	cup := f.open("Pairs on phones", `"game":"pidro","play":"phones","rules":"finnish","goal":1,"buy_in":100,"payouts":[100],"draw_after_seconds":3600`)
	tokens := map[string]string{}
	for _, names := range [][]string{{"Sam", "Tia"}, {"Uma", "Vic"}} {
		partner := ""
		for _, name := range names {
			pass := f.SignIn(name)
			cup.Act(pass.Token, "register", fmt.Sprintf(`{"with":%q}`, partner))
			tokens[pass.ID], partner = pass.Token, pass.ID
		}
	}
	f.host(cup, "start", "")
	four := &party{t: f.t, room: f.Room, id: pidroCup{f.t, f.Room, cup.ID}.view().Matches[0].Table}
	for seat, player := range four.view("").Players {
		four.tokens[seat] = tokens[player.PlayerID]
		f.Act(four.id, four.tokens[seat], "ready", "")
	}
	f.pidroUntil(four, 1, 1)
	return func() {
		f.pidroUntil(four, 2, 0)
		f.await(cup.ID, `"round_over":true`)
		f.host(cup, "next_round", "")
	}
}
