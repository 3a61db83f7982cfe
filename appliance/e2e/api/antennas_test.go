package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/readers"
	"cardroom/appliance/testbed"
)

// technician sets a room up through the admin's routes and the readers.
type technician struct {
	*testbed.Room
	t *testing.T
}

func arrive(t *testing.T, yaml string) technician { return technician{testbed.Start(t, yaml), t} }

func (x technician) start(order string) { x.t.Helper(); x.Do("POST /admin/task", admin, order) }

func (x technician) step(name string) { x.t.Helper(); x.Do("POST /admin/task/"+name, admin, "") }

func (x technician) stop() { x.t.Helper(); x.Do("DELETE /admin/task", admin, "") }

func (x technician) sees(path, text string) {
	x.t.Helper()
	expectAnswer(x.t, x.Room, "GET "+path, admin, "", http.StatusOK, text)
}

func (x technician) refused(route, body string, status int, text string) {
	x.t.Helper()
	expectAnswer(x.t, x.Room, route, admin, body, status, text)
}

// touch puts a tag on an antenna such as "left-1", and expects a result.
func (x technician) touch(serial, uid string, want readers.Result) {
	x.t.Helper()
	device, pair, _ := strings.Cut(serial, "-")
	_, answer := x.Try("POST /card", reader, fmt.Sprintf(`{"device_id":%q,"pair_id":%s,"uid":%q}`, device, pair, uid))
	var feedback readers.Feedback
	must(x.t, json.Unmarshal([]byte(answer), &feedback))
	expect(x.t, "result of "+uid+" on "+serial, feedback.Result, want)
}

// reportRemovals shows that devices report tags leaving. A tag then rests on
// them until they say otherwise, however slowly the test runs.
func (x technician) reportRemovals(devices ...string) {
	for _, device := range devices {
		must(x.t, x.Publish(device, "card", `{"uid":"00","present":false}`))
	}
}

// places lists the antennas that have one.
func (x technician) places() string {
	return strings.Join(x.SQL(`SELECT device_id || '-' || pair_id || ':' || iif(seat, seat, role) FROM antenna WHERE role != '' ORDER BY device_id, pair_id`), " ")
}

func TestAntennasAreAssignedByWalkingRoundTheTable(t *testing.T) {
	x := arrive(t, "")
	x.reportRemovals("a", "b", "wrong")
	x.start(`{"kind":"antennas","seats":3,"per_board":2}`)
	x.sees("/admin/task", `"place":{"role":"player","seat":1}`)
	x.touch("a-1", "01", readers.Registered)
	x.touch("a-1", "02", readers.Repeated) // the second card of a pair
	x.step("another")
	x.touch("a-2", "01", readers.Registered)
	x.touch("wrong-1", "01", readers.Registered)
	x.step("undo")
	x.touch("wrong-1", "01", readers.Refused)
	x.sees("/admin/task", "still lying on the antenna")
	x.touch("b-1", testbed.UID("As"), readers.Registered)
	x.touch("a-1", "01", readers.Repeated)
	x.touch("a-1", "03", readers.Refused)
	x.sees("/admin/task", "Antenna a-1 is already seat 1. Put the card on seat 3, or undo")
	x.step("skip")
	x.touch("c-1", "01", readers.Registered)
	x.touch("c-2", "01", readers.Registered)
	x.touch("d-1", "01", readers.Registered)
	x.sees("/admin/task", `"done":true`)
	x.touch("b-1", testbed.UID("As"), readers.Repeated)
	x.sees("/api/tables/main", `"game_id":null`)

	x.Restart()
	expect(t, "places", x.places(), "a-1:1 a-2:1 b-1:2 c-1:board c-2:board d-1:muck")
	x.Scan("a", "AsKs")
	x.Scan("b", "QhQd")
	expect(t, "view", felt(x.Room, "main", broadcast), "Seat 1:AsKs=0.4621 Seat 2:QhQd=0.5379")
}

func TestOneTouchTakesAWholeDeviceAndTheFileKeepsItsOwn(t *testing.T) {
	x := arrive(t, "tables: [{id: main, antennas: [{device: seat1, seat: 1}, {device: five, pair: 5, role: muck}]}]")
	must(t, x.Publish("five", "boot", `{"pair_ids":[1,2,3,4,5]}`))
	x.start(`{"kind":"antennas","seats":1,"whole_devices":true}`)
	x.touch("seat1-1", "01", readers.Refused)
	x.sees("/admin/task", "set in the config file")
	x.touch("five-3", "01", readers.Registered)
	expect(t, "places", x.places(), "five-1:board five-2:board five-3:board five-4:board")
	x.step("undo")
	expect(t, "places after undo", x.places(), "")
}

func TestAnAntennaKeepsItsPlaceInMidHand(t *testing.T) {
	x := arrive(t, "")
	x.start(`{"kind":"antennas","seats":3}`)
	x.touch("a-1", "01", readers.Registered)
	x.touch("b-1", "01", readers.Registered)
	x.stop()
	x.Scan("a", "As")

	const advice = "has a hand in play. End the hand, and then change it"
	x.refused("POST /admin/antenna/1", `{"antenna_type_name":"muck"}`, http.StatusConflict, advice)
	x.refused("DELETE /admin/antenna/2", "", http.StatusConflict, advice)
	x.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"player","seat":1}`)

	x.start(`{"kind":"antennas","seats":1}`)
	x.touch("a-1", testbed.UID("Ks"), "accepted")
	x.touch("c-1", "01", readers.Registered)
	x.refused("POST /admin/task/undo", "", http.StatusConflict, advice)
	x.Scan("b", "QhQd")
	expect(t, "view", felt(x.Room, "main", broadcast), "Seat 1:AsKs=0.4621 Seat 2:QhQd=0.5379")
	expect(t, "places", x.places(), "a-1:1 b-1:2 c-1:1")
}

func TestATaskThatMakesNoSenseIsRefused(t *testing.T) {
	x := arrive(t, threeSeats())
	x.refused("POST /admin/task/undo", "", http.StatusNotFound, "Start one first")
	for order, text := range map[string]string{
		`{}`:                                   "it must be antennas",
		`{"kind":"antennas","seats":11}`:       "from 1 to 10",
		`{"kind":"antennas","per_seat":-1}`:    "from 1 to 10",
		`{"kind":"antennas","table":"x"}`:      "no live table",
		`{"kind":"deck","deck":" "}`:           "needs a name",
		`{"kind":"replace","deck":"main"}`:     "Give the card",
		`{"kind":"replace","card":"Zz"}`:       "not a card",
		`{"kind":"command","command":"cheat"}`: "it must be holdem, misdeal",
	} {
		x.refused("POST /admin/task", order, http.StatusBadRequest, text)
	}
	x.refused("POST /admin/task", `{"kind":"deck","deck":"red","antenna":9}`, http.StatusNotFound, "no antenna 9")
	x.refused("POST /admin/task", `{"kind":"check","deck":"red"}`, http.StatusNotFound, "no deck")
	for _, order := range []string{`{"kind":"antennas","seats":3}`, `{"kind":"deck","deck":"main"}`, `{"kind":"replace","deck":"main","card":"As"}`} {
		x.refused("POST /admin/task", order, http.StatusConflict, "config file")
	}
	x.refused("DELETE /admin/decks?name=main", "", http.StatusConflict, "config file")
	x.start(`{"kind":"deck","deck":"red"}`)
	x.refused("POST /admin/task/undo", "", http.StatusConflict, "no step")
	x.refused("POST /admin/task", `{"kind":"check","deck":"main"}`, http.StatusConflict, "stop it first")
}

func TestReadersAreWatchedWithoutWritingToDisk(t *testing.T) {
	x := arrive(t, threeSeats())
	const beat = `{"rssi":-61,"version":"1.0","pair_ids":[1,2]}`
	must(t, x.Publish("seat3", "heartbeat", beat))
	before := walSize(t, x.Room)
	for _, message := range [][2]string{{"heartbeat", beat}, {"heartbeat", `{"rssi":"strong"}`}, {"status", "online"}, {"card", "deadbeef"}, {"identify", "{}"}} {
		x.sees("/admin/status", `"identifying":false`)
		must(t, x.Publish("seat3", message[0], message[1]))
	}
	x.sees("/admin/status", `"rssi":-61,"version":"1.0","identifying":true`)
	expect(t, "size of the WAL", walSize(t, x.Room), before)

	for _, deal := range [][3]string{{"AsKs", "QhQd", "2c3c4c"}, {"AhKh", "JhJd", "5c6c7c"}, {"AdKd", "ThTd", "8c9cTc"}} {
		x.sees("/admin/status", `"quiet_seats":[]`)
		x.Deal(deal[0], deal[1])
		x.Scan("board", deal[2])
		x.Act("main", admin, "next_hand", "")
	}
	x.sees("/admin/status", `"quiet_seats":[{"table":"main","seat":3,"device_id":"seat3","missed_deals":3}]`)
	must(t, x.Publish("seat3", "status", "offline"))
	x.sees("/admin/status", `"quiet_seats":[]`)
	x.Deal("2s2h", "3s3h", "4s4h")
	x.Scan("board", "5d")
	x.sees("/admin/status", `"quiet_seats":[]`)
}
