package compat_test

import (
	"fmt"

	"cardroom/appliance/testbed"
)

// Bots stay away, and no clock moves a table on while a script looks at it.
const stillRoom = `bots: {enabled: false}
holdem: {turn_seconds: 600, next_hand_ms: 60000}
pidro: {turn_seconds: 600, next_hand_ms: 60000}
`

// history keeps the list of hands, and the latest one's replay.
func (v *interview) history(viewers ...viewer) {
	v.stage = "history"
	v.ids["{hand}"] = testbed.Get[struct{ Hands []struct{ ID string } }](v.room, "/api/hands", "").Hands[0].ID
	v.askEach(viewers, "GET /api/hands?table=main", "GET /api/hands/{hand}")
}

// accounts keeps what a finished hand for chips leaves in the exports and the ledger.
func (v *interview) accounts(player viewer) {
	v.askEach([]viewer{anyone, player}, "GET /api/hands/{hand}/phh", "GET /api/tables/main/phh", "GET /api/recap")
	v.replay("hand.phh", v.ask(broadcast, "GET /api/hands/{hand}/phh"))
	v.ask(anyone, "GET /api/tables", "GET /api/ledger", "GET /api/ledger.csv")
	v.ask(admin, "GET /admin/ledger.csv", "GET /admin/hands/{hand}/bots")
	v.run("ledger verify --config cardroom.yaml", "")
}

// awaitPhase waits for a step that the table takes by itself.
func (v *interview) awaitPhase(phase string) {
	testbed.AwaitPublic(v.room, "main", func(view struct{ Phase string }) bool { return view.Phase == phase })
}

func playLive(v *interview) {
	v.launch(testbed.LiveTable("Ana", "Ben", "Cy"))
	dealer := v.pair("dealer")
	all := []viewer{anyone, v.signIn("Pat"), dealer, admin, broadcast, v.pair("broadcast")}
	v.look("idle", all...)
	v.scan("1:As 2:Qh 3:Ts 1:Ks 2:Qd 3:3s 1:As")
	v.look("dealt", all...)
	v.scan("muck:3s muck:9c board:Qs7s2d")
	v.look("flop", all...)
	v.sockets("no_such_event", all...)
	v.act(anyone, "show_hands")
	v.act(dealer, "show_hands")
	v.act(dealer, `set_card {"card":"Th","board":true}`)
	v.look("tabled", all...)
	v.act(dealer, `remove_card {"board":true}`)
	v.scan("board:4h8s board:5c")
	v.act(dealer, `fold {"seat":2}`)
	v.act(dealer, "undo")
	v.ask(admin, "GET /admin/player/1/hand")
	v.look("river", all...)
	v.act(dealer, "next_hand")
	v.look("ended", all...)
	v.history(all...)

	v.stage = "misdeal"
	v.scan("1:2c 2:3c 1:4c 2:6c")
	v.ask(admin, "DELETE /admin/player/2/hand")
	v.act(dealer, "misdeal")
	v.ask(anyone, "GET /api/hands")
	v.stage = "cleared"
	v.scan("1:2h 2:3h 1:5h 2:6h")
	v.ask(admin, "DELETE /admin/game", "GET /api/hands")
}

// playHoldem ends in a fold, so that the shuffle does not decide who wins.
func playHoldem(v *interview) {
	v.launch("tables: [{id: main, game: holdem, seats: 3}]\n" + stillRoom)
	v.chance.values += "|rank|suit|hand_name|equity|leading"
	v.chance.lengths = "outs"
	v.chance.words += `|\b([2-9TJQKA][shdc])+\b|(10|[2-9TJQKA])[♠♥♦♣]`
	ana, ben := v.signIn("Ana"), v.signIn("Ben")
	all := []viewer{anyone, ana, ben, admin, broadcast}
	v.look("empty", all...)
	v.ask(ana, "POST /api/quick-seat")
	v.act(ana, `join {"buy_in":100,"seat":1}`)
	v.act(ben, `join {"buy_in":5000}`)
	v.act(ben, `join {"buy_in":80}`)
	v.awaitPhase("betting")
	v.look("preflop", all...)
	v.sockets("show", all...)
	v.act(ben, "check")
	v.act(ana, `raise {"to":3}`)
	v.act(ana, `raise {"to":6}`)
	v.act(ben, "call")
	v.act(ben, `top_up {"amount":20}`)
	v.look("flop", all...)
	v.act(ben, "check")
	v.act(ana, `raise {"to":10}`)
	v.act(ben, "fold")
	v.look("won", all...)
	v.act(ana, "show")
	v.act(ben, "sit_out")
	v.look("shown", anyone)
	v.act(ben, "sit_in")
	v.act(ben, "leave")
	v.history(all...)
	v.accounts(ana)
}

func playRealCards(v *interview) {
	v.launch(testbed.LiveTable("", "", "") + "    game: holdem\n    seats: 4\n" + stillRoom)
	ana, ben, dealer := v.signIn("Ana"), v.signIn("Ben"), v.pair("dealer")
	all := []viewer{anyone, ana, dealer, admin, broadcast}
	v.act(ana, `join {"buy_in":100,"seat":1}`)
	v.act(ben, `join {"buy_in":100,"seat":2}`)
	v.act(dealer, `seat_player {"name":"Gus","buy_in":50,"seat":3}`)
	v.look("seated", all...)
	v.scan("2:7c 3:Ah 1:Kh 2:2d")
	v.look("dealing", all...)
	v.scan("3:As 1:Ks")
	v.awaitPhase("betting")
	v.act(ana, `raise {"to":6}`)
	v.act(ben, "fold")
	v.look("guest's turn", all...)
	v.sockets("show", all...)
	v.act(dealer, `call {"seat":3}`)
	v.look("awaiting the flop", anyone, dealer)
	v.scan("muck:7c")
	// How many of a flop's reads change the table depends on the pause before it.
	v.chance.values += "|revision"
	for _, card := range []string{"3c", "8d", "9h"} {
		v.publish("board", testbed.UID(card))
	}
	v.scan("board:Js")
	v.look("early turn", all...)
	v.act(dealer, `check {"seat":3}`)
	v.act(ana, "check")
	v.act(dealer, `raise {"seat":3,"to":44}`)
	v.act(ana, "call")
	v.look("all in", all...)
	v.scan("board:4d")
	v.awaitPhase("result")
	v.look("showdown", all...)
	v.history(all...)
	v.accounts(ana)
	v.stage = "corrected"
	v.act(dealer, `move_chips {"from":3,"to":1,"amount":10,"reason":"Misread"}`)
	v.look("corrected", ana)
	v.act(dealer, `leave {"seat":3}`)
	v.askEach([]viewer{anyone, dealer}, "GET /api/tables/main/guests")
}

type pidroView struct {
	Phase  string
	Dealer string   `json:"current_dealer"`
	Turn   string   `json:"current_turn"`
	Legal  []object `json:"legal_actions"`
}

func playPidro(v *interview) {
	view := func(who viewer) pidroView { return testbed.Get[pidroView](v.room, "/api/tables/main", who.key) }
	v.chance.values += "|rank|suit"
	v.chance.lengths = "steps"
	seats := map[string]viewer{}
	// The first dealer is drawn, so start afresh until it is north.
	for v.room == nil || view(anyone).Dealer != "north" {
		if v.answers = nil; v.room != nil {
			v.room.Stop()
		}
		v.launch("tables: [{id: main, game: pidro, rules: house}]\n" + stillRoom)
		v.look("empty", anyone)
		v.ask(anyone, "GET /api/tables")
		for _, position := range []string{"north", "east", "south", "west"} {
			seats[position] = v.signIn("Player " + position)
			v.act(seats[position], fmt.Sprintf(`join {"position":%q}`, position))
			v.act(seats[position], "ready")
		}
		if view(anyone).Phase != "bidding" {
			v.t.Fatal("four players are ready, and the game has not begun")
		}
	}
	north := seats["north"]
	all := []viewer{anyone, north, seats["east"], admin, broadcast}
	v.look("bidding", all...)
	v.sockets("play_card", all...)
	v.act(seats["east"], "pass")
	v.act(north, `bid {"amount":7}`)
	v.act(seats["east"], `bid {"amount":7}`)
	v.act(seats["east"], `bid {"amount":"pass"}`)
	v.act(seats["south"], "pass")
	v.act(seats["west"], "pass")
	v.look("declaring", all...)
	v.act(north, `declare_trump {"suit":"hearts"}`)

	// From here on, the cards decide nearly every value.
	v.chance.values += "|revision|card_count|drew|cold|message|text|summary|hint|points|scores.*|last_trick|results|deck|current_turn"
	v.chance.lengths += "|hand|killed|shown|events|legal_actions|tricks|plays"
	v.look("playing", all...)
	v.act(north, "hint")
	for played := 0; view(anyone).Phase == "playing"; played++ {
		if played == 1 {
			v.look("led", anyone)
		}
		player := seats[view(anyone).Turn]
		v.room.Act("main", player.key, "play_card", asJSON(object{"card": view(player).Legal[0]["card"]}))
	}
	v.look("scored", all...)
	v.history(all...)
	v.ask(admin, "GET /admin/export/main", "DELETE /admin/game?table=main")
	v.replay("game.jsonl", v.ask(admin, "GET /admin/export/main"))
	v.act(north, "leave")
	v.act(seats["east"], `add_bot {"position":"north","bot":"thumb"}`)
	v.act(seats["east"], `remove_bot {"position":"north"}`)
}
