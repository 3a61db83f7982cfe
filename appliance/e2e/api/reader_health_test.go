package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"cardroom/appliance/doctor"
	"cardroom/appliance/readers"
	"cardroom/appliance/testbed"
)

// knock tries the broker with a user name and password that it must refuse.
func (x technician) knock(user, password string) {
	x.t.Helper()
	token := mqtt.NewClient(mqtt.NewClientOptions().AddBroker("tcp://" + x.MQTT).SetProtocolVersion(4).SetUsername(user).SetPassword(password)).Connect()
	if token.Wait(); token.Error() == nil {
		x.t.Fatalf("%s got in", user)
	}
}

func (x technician) wrongKeys() (devices string) {
	for _, wrong := range testbed.Get[struct {
		Wrong []readers.WrongKey `json:"wrong_keys"`
	}](x.Room, "/admin/status", admin).Wrong {
		devices += wrong.Device + " "
	}
	return strings.TrimSpace(devices)
}

func (x technician) isWarned(words string) {
	x.t.Helper()
	expectFinding(x.t, testbed.Get[doctor.Report](x.Room, "/admin/doctor", admin), "readers", doctor.Warning, words)
}

func TestADeviceWithTheWrongKeyIsNamedUntilItGetsIn(t *testing.T) {
	x := arrive(t, threeSeats())
	x.Reader("seat1")
	x.knock("seat1", "guess")    // the real one is connected
	x.knock(reader, "seat3")     // the fields are mixed up, and the key must not be shown
	x.knock("$doctor", "an-old") // it reports that itself
	x.knock("seat2", "guess")
	x.knock("brand-new", "")
	expectAnswer(t, x.Room, "POST /card", "guess", httpScan("board", "As"), http.StatusUnauthorized, "reader key")
	expectAnswer(t, x.Room, "POST /device/boot", "", `{"device_id":"muck"}`, http.StatusUnauthorized, "reader key")
	expectAnswer(t, x.Room, "POST /card", "guess", `{`, http.StatusUnauthorized, "reader key")
	expect(t, "wrong keys", x.wrongKeys(), "muck board brand-new seat2")
	x.isWarned("wrong key: muck, board, brand-new, seat2Give them the reader key")
	x.isWarned("Not heard from lately: seat3Switch")
	expect(t, "antennas stored", len(x.SQL(`SELECT id FROM antenna`)), 0)

	must(t, x.Publish("seat2", "status", "online"))
	x.Do("POST /device/boot", reader, `{"device_id":"muck"}`)
	x.touch("board-1", "01", readers.UnknownUID)
	expect(t, "wrong keys", x.wrongKeys(), "brand-new")
}

func TestAnAntennaThatLeavesTheHeartbeatIsFlaggedAtOnce(t *testing.T) {
	x := arrive(t, threeSeats())
	const none, second = `"missing_antennas":[]`, `"missing_antennas":[{"id":2,"device_id":"board","pair_id":2,"antenna_type_name":"board","table":"main","read_only":true}]`
	after := func(leaf, payload, want string) {
		t.Helper()
		must(t, x.Publish("board", leaf, payload))
		x.sees("/admin/status", want)
	}
	after("heartbeat", `{"pair_ids":[1,2,3]}`, none)
	after("heartbeat", `{"pair_ids":[1,3]}`, second)
	x.isWarned("heartbeat: board-2Check")
	x.AwaitEvents("antenna_missing", 1)
	after("heartbeat", `{"rssi":-60}`, second)
	after("card", `{"uid":"01","pair_id":2,"present":false}`, second)
	after("heartbeat", `{"pair_ids":[1,2,3]}`, none)
	after("heartbeat", `{"pair_ids":[]}`, `"pair_id":3`)
	after("boot", `{"pair_ids":[1]}`, none)

	x.Restart()
	after("heartbeat", `{"pair_ids":[1,3]}`, second)
	after("card", `{"uid":"01","pair_id":2}`, none) // it works, and its device does not list it
	after("heartbeat", `{"pair_ids":[1,3]}`, none)
	after("heartbeat", `{"pair_ids":[3]}`, `"missing_antennas":[{"id":1`)
	after("status", "offline", none) // the whole device is flagged instead
}

func TestAMissingAntennaCanBeForgottenUnlessTheFileNamesIt(t *testing.T) {
	x := arrive(t, "tables: [{id: main, antennas: [{device: b, role: board}, {device: b, pair: 6, role: muck}]}]")
	must(t, x.Publish("b", "boot", `{"pair_ids":[1,2,6]}`))
	must(t, x.Publish("b", "heartbeat", `{"pair_ids":[1]}`))
	x.refused("DELETE /admin/antenna/1", "", http.StatusConflict, "b-6 is set in the config file")
	x.refused("DELETE /admin/antenna/2", "", http.StatusConflict, "b-1 is set in the config file")
	x.Do("DELETE /admin/antenna/3", admin, "")
	x.isWarned("heartbeat: b-6Check")
}

func TestAScanWithNoUIDIsToldSoAndSoIsTheTechnician(t *testing.T) {
	x := arrive(t, threeSeats())
	feedback := x.Feedback("seat1")
	must(t, x.Publish("seat1", "card", `{"tag":"04a3c6ca"}`))
	expect(t, "the feedback says so", strings.Contains(<-feedback, `has no \"uid\"`), true)
	expectAnswer(t, x.Room, "POST /card", reader, `{"device_id":"seat2","pair_id":1}`, http.StatusBadRequest, `has no \"uid\"`)
	x.isWarned(`seat1 (Its last scan had no "uid"), seat2 (Its last scan had no "uid")`)

	x.touch("seat2-1", "01", readers.UnknownUID)
	must(t, x.Publish("seat1", "card", testbed.UID("As")+"z"))
	x.isWarned("read: seat1 (Its last scan was malformed, and the answer to it says how)Have")
	expect(t, "the status has the UID", strings.Contains(x.Do("GET /admin/status", admin, ""), testbed.UID("As")), false)
}

func TestAWholeDeviceCoversAntennasThatItNeverAnnounced(t *testing.T) {
	x := arrive(t, "tables: [{id: main, antennas: [{device: seat1, seat: 1}, {device: seat2, seat: 2}]}]")
	x.Do("POST /device/boot", reader, `{"device_id":"five","pair_ids":[1,2,3]}`)
	x.start(`{"kind":"antennas","seats":2,"whole_devices":true}`)
	x.touch("five-1", "01", readers.Registered)
	x.touch("five-4", "02", readers.Repeated) // it is the board already, and must not become the muck
	expect(t, "places", x.places(), "five-1:board five-2:board five-3:board five-4:board")
	x.step("undo")
	expect(t, "places after undo", x.places(), "")
	x.touch("five-2", "03", readers.Registered)
	x.stop()

	x.Restart()
	x.Deal("AsKs", "QhQd")
	for i, card := range []string{"2c", "7d", "9h", "Jc", "3d"} {
		x.touch(fmt.Sprint("five-", i+1), testbed.UID(card), "accepted")
	}
	expect(t, "view", felt(x.Room, "main", broadcast), "Seat 1:AsKs=0.0000 Seat 2:QhQd=1.0000 2c7d9hJc3d")
}

func TestOnlyAWholeDevicePassesItsPlaceOn(t *testing.T) {
	x := arrive(t, "")
	x.Do("POST /device/boot", reader, `{"device_id":"a","pair_ids":[1]}`)
	x.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"muck"}`)
	x.touch("a-2", testbed.UID("As"), readers.Unassigned)
	x.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"player","seat":4,"whole_device":true}`)
	x.Do("POST /admin/antenna/2", admin, `{"antenna_type_name":"muck"}`)
	x.touch("a-3", "01", readers.UnknownUID)
	expect(t, "places", x.places(), "a-1:4 a-2:muck a-3:4")
	x.Do("POST /admin/antenna/1", admin, `{"antenna_type_name":"unknown","whole_device":true}`)
	x.touch("a-4", "01", readers.UnknownUID)
	expect(t, "places", x.places(), "")
}

func TestAConfiguredDeviceIsAwaitedUntilItIsHeard(t *testing.T) {
	x := arrive(t, "tables: [{id: main, antennas: [{device: b, role: board}, {device: b, pair: 6, role: muck}]}]")
	x.sees("/admin/antenna", `"awaited":[{"id":0,"device_id":"b","pair_id":1,"antenna_type_name":"board","table":"main","read_only":true}]`)
	must(t, x.Publish("b", "boot", `{"pair_ids":[2]}`))
	x.sees("/admin/antenna", `"awaited":[]`)
}

func TestTwoCardsRegisteredInEachOthersPlaceAreSwapped(t *testing.T) {
	x := arrive(t, threeSeats())
	x.start(`{"kind":"deck","deck":"red"}`)
	x.scanRed("spare-1", []string{"As", "3s", "2s", "4s"}, readers.Registered)
	x.stop()
	const route, swap = "POST /admin/decks/swap", `{"deck":"red","cards":["2s","3s"]}`
	x.refused(route, `{"deck":"red","cards":["2s"]}`, http.StatusBadRequest, "two cards to swap")
	x.refused(route, `{"deck":"red","cards":["2s","2s"]}`, http.StatusBadRequest, "two different cards")
	x.refused(route, `{"deck":"red","cards":["2s","Zz"]}`, http.StatusBadRequest, "not a card")
	x.refused(route, `{"deck":"red","cards":["2s","Kd"]}`, http.StatusConflict, "Register them first")
	x.refused(route, `{"deck":"blue","cards":["2s","3s"]}`, http.StatusNotFound, "no deck")
	x.refused(route, `{"deck":"main","cards":["2s","3s"]}`, http.StatusConflict, "config file")
	x.Do(route, admin, swap)

	x.Restart()
	x.scanRed("seat1-1", []string{"As", "2s"}, "accepted")
	x.scanRed("seat2-1", []string{"4s", "3s"}, "accepted")
	expect(t, "Ana's cards", strings.HasPrefix(felt(x.Room, "main", broadcast), "Ana:As2s="), true)
	x.refused(route, swap, http.StatusConflict, "End the hand first")
}

func TestATestOfTheAntennasLearnsNothingOfAHandInPlay(t *testing.T) {
	x := arrive(t, threeSeats())
	for _, device := range []string{"seat1", "seat2", "seat3", "board"} {
		must(t, x.Publish(device, "boot", `{"pair_ids":[1]}`))
		x.reportRemovals(device)
	}
	x.Deal("AsKs", "QhQd")
	x.start(`{"kind":"test"}`)
	before := x.Do("GET /admin/task", admin, "")
	x.Scan("seat3", "7c2d")
	x.Scan("board", "2c7d9s")
	must(t, x.Publish("seat1", "card", fmt.Sprintf(`{"uid":%q,"present":false}`, testbed.UID("As"))))
	x.Scan("seat1", "As")
	expect(t, "the test", x.Do("GET /admin/task", admin, ""), before)
	expect(t, "the hand has its flop", strings.HasSuffix(felt(x.Room, "main", broadcast), " 2c7d9s"), true)

	x.touch("spare-1", testbed.UID("Ks"), readers.Checked)
	after := x.Do("GET /admin/task", admin, "")
	expect(t, "a spare antenna is heard", strings.Contains(after, `"reads":1`), true)
	expect(t, "the card is traced to its seat", strings.Contains(after, "shared_with"), false)
}
