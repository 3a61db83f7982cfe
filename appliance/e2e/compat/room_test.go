package compat_test

import (
	"fmt"
	"regexp"

	"cardroom/appliance/testbed"
)

// runTheRoom covers the routes and topics that belong to no one game.
func runTheRoom(v *interview) {
	v.launch(testbed.LiveTable("Ana", "") + stillRoom)
	ana := v.signIn("Ana")
	v.ask(ana, `POST /api/me {"pin":"1234"}`, "GET /api/me")
	v.ask(anyone, `POST /api/players {"name":"ana"}`, `POST /api/players {"name":"ana","pin":"1234"}`, "POST /api/players {",
		"GET /healthz", "GET /api/room", "GET /api/tables", "GET /api/tables/none", "GET /api/hands/none", "GET /api/me", "GET /admin/status",
		"GET /", "GET /tv/main", "GET /overlay/main", "GET /dealer/main", "GET /admin", "GET /pair", "GET /history", "GET /ledger", "GET /recap")
	v.ask(viewer{name: "stranger", key: "wrong"}, "GET /api/tables/main")
	v.ask(admin, `POST /api/tables/main/actions {"event":"next_hand","revision":41}`)
	v.socket(anyone, "/socket/websocket?vsn=2.0.0", []string{`[null,"1","phoenix","heartbeat",{}]`}, "phx_reply")
	v.socket(anyone, "/socket/websocket?vsn=2.0.0", []string{`["1","1","game:none","phx_join",{}]`}, "phx_reply")

	v.stage = "readers"
	must(v.t, v.room.Publish("spare", "boot", `{"pair_ids":[1]}`))
	must(v.t, v.room.Publish("spare", "heartbeat", `{"rssi":-61,"version":"1.0","pair_ids":[1]}`))
	numbered := fmt.Sprintf(`{"uid":%q,"pair_id":1,"boot":"b","seq":7}`, testbed.UID("As"))
	for _, payload := range []string{numbered, numbered, testbed.UID("Ks"), `{"RC522":{"UID":"DEADBEEF"}}`, `{"uid":"xyz"}`} {
		v.keep("muck "+payload, v.publish("muck", payload))
	}
	v.keep("spare", v.publish("spare", testbed.UID("As")))
	v.ask(reader, `POST /device/boot {"device_id":"spare","pair_ids":[1]}`, `POST /card {"device_id":"muck","pair_id":1,"uid":"deadbeef"}`,
		fmt.Sprintf(`POST /card {"device_id":"muck","pair_id":1,"uid":%q}`, testbed.UID("2c")), "POST /card {")
	v.ask(admin, "GET /admin/status", "GET /admin/antenna", `POST /admin/antenna/1 {"antenna_type_name":"player"}`, "GET /admin/player",
		`POST /admin/player/1 {"name":"Bo"}`, `POST /admin/player/3 {"name":"Cy"}`, "GET /admin/player", "DELETE /admin/antenna/1")

	v.stage = "tasks"
	v.ask(admin, `POST /admin/task {"kind":"deck","deck":"red"}`)
	v.keep("a new tag", v.publish("muck", "04112233445566"))
	v.ask(admin, "GET /admin/task", "POST /admin/task/skip", "DELETE /admin/task", "GET /admin/decks.yaml?name=red",
		`POST /admin/task {"kind":"command","command":"undo"}`)
	v.keep("a command card", v.publish("muck", "04112233445577"))
	v.ask(admin, "GET /admin/decks", "DELETE /admin/command-cards/04112233445577", "DELETE /admin/decks?name=red", `POST /admin/task {"kind":"check","deck":"main"}`)
	v.scan("muck:As")
	v.ask(admin, "GET /admin/task", "DELETE /admin/task")

	v.stage = "house"
	v.ask(admin, `POST /admin/tables {"id":"side","game":"holdem","big_blind":10}`, `POST /admin/tables/side {"reveal":"always"}`,
		"GET /admin/tables", "GET /play/side", "DELETE /admin/tables/side", "GET /admin/config", "POST /admin/config/reload", "GET /admin/keys", "POST /admin/keys/reader",
		`POST /admin/ledger/grant {"to":"USER:{Ana}","amount":500,"memo":"Prize"}`,
		`POST /admin/ledger/correction {"from":"USER:{Ana}","to":"TREASURY","amount":5,"memo":"Slip"}`,
		"GET /admin/ledger", "GET /api/ledger", "POST /admin/ledger/night")
	browser := v.browser("browser")
	v.ask(browser, "GET /admin/session", fmt.Sprintf(`POST /admin/session {"key":%q}`, testbed.AdminKey), "GET /admin/session")
	v.chance.values += "|id"
	v.ask(browser, "GET /admin/passes", "DELETE /admin/session")
	v.ask(ana, `POST /api/tables {"game":"pidro","rules":"finnish"}`, `POST /api/tables {"game":"holdem","seats":4,"ante":1}`)
	v.chance.lengths = "checks" // they describe the machine
	v.chance.values += "|ok"
	v.ask(admin, "GET /admin/doctor")
	stdout, _ := v.output("doctor --json --config cardroom.yaml", "")
	v.keep("cardroom doctor --json", v.fieldsOf("", stdout))
}

// flagHelp matches a flag's line in a command's help: its short name, its name and any default.
var flagHelp = regexp.MustCompile(`(?m)^ +(-\w)?,? +(--[\w-]+) .*?(\(default [^:\n]*\))?$`)

func runCommands(v *interview) {
	v.launch(testbed.LiveTable("Ana", "Ben"))
	for _, command := range []string{
		"serve", "demo", "keys", "check", "equity", "replay", "simulate", "arena holdem", "arena pidro", "ledger verify", "backup", "restore", "doctor", "version",
	} {
		help, status := v.output(command+" --help", "")
		flags := object{"EXIT": status}
		for _, match := range flagHelp.FindAllStringSubmatch(help, -1) {
			flags[match[2]] = match[1] + match[3]
		}
		v.keep("cardroom "+command+" --help", flags)
	}
	v.chance.values += "|(median|p99|slowest)_ms"
	v.run("equity --batch", `{"hands":["AsKs","QhQd"],"board":"Qs7s2d"}`+"\n"+`{"hands":["AsKs","AsQd"]}`+"\n")
	for _, line := range []string{
		"equity AsKs QhQd --board Qs7s2dTh --dead 9s8c", "equity AsKs QhQd --json", "equity AsKs AsQd",
		"arena holdem LOOSE TIGHT --hands 20 --seed 3 --workers 1 --json", "arena pidro thumb random --games 20 --seed 3 --workers 1 --json",
		"check --config cardroom.yaml", "check --json --config cardroom.yaml", "check --config none.yaml", "keys --config cardroom.yaml",
		"simulate --config cardroom.yaml --hands 1 --speed 0 --seed 3", "backup copy.db --config cardroom.yaml",
	} {
		v.run(line, "")
	}
	v.room.Stop()
	v.run("restore copy.db --config cardroom.yaml", "")
}
