package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/doctor"
	"cardroom/appliance/readers"
	"cardroom/appliance/testbed"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

const secondBoardAntenna = "      - {device: second, role: board, board: 2}\n"

func TestOmahaThenATwoBoardBombPotThenAnAllInRunTwice(t *testing.T) {
	room := testbed.Start(t, testbed.LiveTable("", "")+secondBoardAntenna+`    game: holdem
    run_it_twice: true
bots: {max_per_table: 0}
holdem: {turn_seconds: 600, next_hand_ms: 0}
`)
	ana := room.SignIn("Ana").Token
	room.Act("main", ana, "join", `{"buy_in":100}`)
	room.Act("main", admin, "seat_player", `{"name":"Gus","buy_in":100}`)
	onAir := func() betting.View { return testbed.Get[betting.View](room, "/api/tables/main", broadcast) }
	expectResult := func(boards, won string) {
		t.Helper()
		last := onAir().Last
		expect(t, "the boards", spell(last.Boards[0])+" "+spell(last.Boards[1]), boards)
		expect(t, "the winnings", fmt.Sprint(last.Players[0].Won, last.Players[1].Won), won)
	}

	room.Act("main", admin, "set_variant", `{"variant":"omaha"}`)
	expect(t, "the game", onAir().GameName, "Pot-limit Omaha")
	room.Deal("9h6c4h7d", "3hAc7s")
	expect(t, "equity before the last card", onAir().Seats[0].Equity, nil)
	room.Scan("seat2", "9c")
	seats := onAir().Seats
	expect(t, "equity", fmt.Sprintf("%.6f %.6f", *seats[0].Equity, *seats[1].Equity), "0.431884 0.568116")
	expect(t, "equity on the players' TV", testbed.Get[betting.View](room, "/api/tables/main", "").Seats[0].Equity, nil)
	room.Act("main", admin, "bomb_pot", `{"ante":10,"boards":2}`)
	room.Act("main", ana, "fold", "")

	room.Deal("AsAd2c2d", "KsKd8c8d")
	for _, street := range [][2]string{{"AhQc5s", "KhQd5h"}, {"Jd", "4s"}, {"3c", "9d"}} {
		room.Scan("board", street[0])
		room.Scan("second", street[1])
		callStreet(room, ana)
	}
	expectResult("AhQc5sJd3c KhQd5h4s9d", "10 10")

	room.Deal("QhQs6d6h", "JhJsTcTd")
	for view := onAir(); view.ToAct != nil; view = onAir() {
		key, legal := ana, testbed.Get[betting.View](room, "/api/tables/main", ana).Legal
		if guest := dealersView(room).Felt.Guest; guest != nil {
			key, legal = admin, guest.Legal
		}
		most := legal[len(legal)-1]
		room.Act("main", key, string(most.Kind), fmt.Sprintf(`{"seat":%d,"to":%d}`, *view.ToAct, most.Max))
	}
	room.Act("main", ana, "run_it", `{"times":2}`)
	room.Act("main", admin, "run_it", `{"seat":2,"times":2}`)
	room.Scan("board", "2h7c3d4cKc")
	room.Restart()
	expect(t, "the prompt", onAir().Felt.Prompt, "Waiting for the second board’s flop")
	room.Scan("second", "Jc8h2s3s9s")
	expectResult("2h7c3d4cKc Jc8h2s3s9s", "99 99")

	expect(t, "the stacks", stacksAt(room), "[99 101]")
	expect(t, "the escrow", escrowAt(room), 200)
	expectFinding(t, testbed.Get[doctor.Report](room, "/admin/doctor", admin), "ledger", doctor.OK, "balances")
}

func TestASecondBoardIsAssignedByTouchOrByRouteAndKept(t *testing.T) {
	x := arrive(t, "")
	x.start(`{"kind":"antennas","seats":2,"second_board":true}`)
	for _, serial := range []string{"a-1", "b-1", "c-1"} {
		x.touch(serial, "01", readers.Registered)
	}
	x.sees("/admin/task", `"place":{"role":"board","second":true}`)
	x.touch("d-1", "01", readers.Registered)
	x.touch("e-1", "01", readers.Registered)
	x.Restart()
	x.sees("/admin/antenna", `"device_id":"d","pair_id":1,"antenna_type_name":"board","table":"main","board":2`)

	x.refused("POST /admin/antenna/3", `{"antenna_type_name":"muck","board":2}`, http.StatusBadRequest, "only a board antenna")
	x.refused("POST /admin/antenna/3", `{"antenna_type_name":"board","board":3}`, http.StatusBadRequest, "must be 1 or 2")
	x.Do("POST /admin/antenna/3", admin, `{"antenna_type_name":"board","board":2}`)
	expectFinding(t, testbed.Get[doctor.Report](x.Room, "/admin/doctor", admin), "readers", doctor.Warning, "second board but no first: main")
}

func TestCommandCardsPickTheGameAndRunItTwice(t *testing.T) {
	for game, yaml := range map[string]string{"live": threeSeats() + secondBoardAntenna, "betting": dealtTable(0)} {
		t.Run(game, func(t *testing.T) {
			x := arrive(t, yaml)
			for uid, command := range map[string]string{"c1": "omaha_hi_lo", "c2": "run_it_twice"} {
				x.start(fmt.Sprintf(`{"kind":"command","command":%q}`, command))
				x.touch("spare-1", uid, readers.Registered)
			}
			x.touch("muck-1", "c1", readers.Obeyed)
			x.sees("/api/tables/main", `"variant":"omaha_hi_lo","limit":"pot_limit"`)
			if game == "betting" {
				x.touch("muck-1", "c2", readers.Refused)
				return
			}
			x.Deal("AsAd2c2d", "KsKd8c8d")
			x.Scan("board", "AhQc5sJd")
			x.touch("muck-1", "c2", readers.Obeyed)
			x.Scan("board", "3c")
			x.Scan("second", "Kh")
			var boards []string
			for _, board := range testbed.Get[poker.BoardsView](x.Room, "/api/tables/main", "").Boards {
				boards = append(boards, spell(board))
			}
			expect(t, "the boards", strings.Join(boards, " "), "AhQc5sJd3c AhQc5sJdKh")
		})
	}
}
