package api_test

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"cardroom/appliance/doctor"
	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
)

const clubPassword = "the-club-password"

// freeAddress returns a loopback address at which nothing listens.
func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

// clubBroker is a Mosquitto with a plain port and a TLS one, and a subscriber to all that it is sent.
type clubBroker struct {
	t             *testing.T
	dir           string
	plain, secure string
	stop          func()

	mu    sync.Mutex
	heard map[string][]string // by topic
}

func startClub(t *testing.T) *clubBroker {
	testbed.Tool(t, "mosquitto")
	c := &clubBroker{t: t, dir: t.TempDir(), plain: freeAddress(t), secure: freeAddress(t), heard: map[string][]string{}}
	issue(t, c.dir, 90)
	must(t, exec.CommandContext(t.Context(), "mosquitto_passwd", "-c", "-b", filepath.Join(c.dir, "passwords"), "box", clubPassword).Run())
	me, err := user.Current()
	must(t, err)
	listener := func(address string) string {
		host, port, _ := net.SplitHostPort(address)
		return fmt.Sprintln("listener", port, host)
	}
	// With persistence, what is published before the subscriber is back after a restart waits for it.
	settings := fmt.Sprintf("user %s\npassword_file passwords\npersistence true\n%s%scertfile cert.pem\nkeyfile key.pem\n", me.Username, listener(c.plain), listener(c.secure))
	must(t, os.WriteFile(filepath.Join(c.dir, "mosquitto.conf"), []byte(settings), 0o600))
	c.start()
	t.Cleanup(func() { c.stop() })
	return c
}

func (c *clubBroker) start() {
	broker := exec.Command("mosquitto", "-c", "mosquitto.conf") //nolint:noctx // stop ends it gently, so that it saves
	broker.Dir = c.dir
	must(c.t, broker.Start())
	subscriber := mqtt.NewClient(c.options("subscriber", &c.heard).SetCleanSession(false))
	c.stop = sync.OnceFunc(func() {
		subscriber.Disconnect(1000)
		_ = broker.Process.Signal(os.Interrupt)
		_ = broker.Wait()
	})
	testbed.Eventually(c.t, "Mosquitto listens", func() bool { token := subscriber.Connect(); return token.Wait() && token.Error() == nil })
	subscriber.Subscribe("#", 1, nil).Wait()
}

func (c *clubBroker) options(id string, into *map[string][]string) *mqtt.ClientOptions {
	return mqtt.NewClientOptions().AddBroker("mqtt://" + c.plain).SetClientID(id).SetUsername("box").SetPassword(clubPassword).SetAutoReconnect(false).
		SetDefaultPublishHandler(func(_ mqtt.Client, m mqtt.Message) {
			c.mu.Lock()
			defer c.mu.Unlock()
			(*into)[m.Topic()] = append((*into)[m.Topic()], string(m.Payload()))
		})
}

// on returns all that has come to the topics that match a pattern.
func (c *clubBroker) on(pattern string) (payloads []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for topic, heard := range c.heard {
		if regexp.MustCompile("^" + pattern + "$").MatchString(topic) {
			payloads = append(payloads, heard...)
		}
	}
	return payloads
}

// await returns once the latest message of a topic is the one wanted.
func (c *clubBroker) await(topic string, want func() string) {
	c.t.Helper()
	testbed.Eventually(c.t, topic, func() bool { heard := c.on(topic); return len(heard) > 0 && heard[len(heard)-1] == want() })
}

func (c *clubBroker) awaitText(topic, want string) {
	c.t.Helper()
	c.await(topic, func() string { return want })
}

// retained returns what a subscriber who comes late is given.
func (c *clubBroker) retained(topic string) (payload string) {
	heard := map[string][]string{}
	late := mqtt.NewClient(c.options("late", &heard))
	late.Connect().Wait()
	defer late.Disconnect(0)
	late.Subscribe(topic, 1, nil)
	testbed.Eventually(c.t, topic+" is retained", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		payload = strings.Join(heard[topic], "")
		return payload != ""
	})
	return payload
}

func bridgeTo(url, prefix, more string) string {
	return fmt.Sprintf("bridge: {url: %q, username: box, password: %s, prefix: %s, %s}\n", url, clubPassword, prefix, more)
}

// playLiveHand plays the nth of some hands that share no card.
func playLiveHand(room *testbed.Room, n int) {
	dealt := slices.Collect(cards.Pack.All())[7*n:]
	room.Deal(cards.Join(dealt[:2]), cards.Join(dealt[2:4]))
	room.Scan("board", cards.Join(dealt[4:7]))
	room.Act("main", admin, "next_hand", "")
}

func TestTwoBoxesPublishWhatThePublicSeesToOneBroker(t *testing.T) {
	t.Parallel()
	c := startClub(t)
	north := testbed.Start(t, threeSeats()+"  - {id: side, game: holdem}\n"+bridgeTo("mqtt://"+c.plain, "club/north", "home_assistant: true"))
	south := testbed.Launch(t, threeSeats()+bridgeTo("mqtts://"+c.secure, "club/south", "ca: "+c.dir+"/cert.pem"))
	public := func(room *testbed.Room) func() string {
		return func() string { return strings.TrimSpace(room.Do("GET /api/tables/main", "", "")) }
	}
	north.Deal("AsKs", "QhQd")
	must(t, south.Publish("board", "heartbeat", `{"rssi":-55,"version":"1.2"}`))
	c.await("club/north/table/main/state", public(north))
	c.await("club/south/table/main/state", public(south))
	c.awaitText("club/south/reader/board", `{"device_id":"board","online":true,"rssi":-55,"version":"1.2"}`)
	expect(t, "a late subscriber's status", c.retained("club/north/status"), "online")
	expect(t, "a late subscriber's view", c.retained("club/north/table/main/state"), public(north)())

	north.Act("main", admin, "next_hand", "")
	c.await("club/north/hand", func() string {
		return string(testbed.Get[struct{ Hands []json.RawMessage }](north, "/api/hands", "").Hands[0])
	})
	expect(t, "hole cards on the broker", regexp.MustCompile(`\b(As|Ks|Qh|Qd)\b`).FindString(strings.Join(c.on(".*"), " ")), "")
	expect(t, "the other box's hands", len(c.on("club/south/hand")), 0)

	north.Do("POST /admin/tables", admin, `{"id":"spare","game":"pidro"}`)
	c.retained("club/north/table/spare/state")
	north.Do("DELETE /admin/tables/spare", admin, "")
	c.awaitText("club/north/table/spare/state", "")

	var tournament struct{ ID string }
	must(t, json.Unmarshal([]byte(south.Do("POST /admin/tournaments", admin, `{"name":"Friday","game":"holdem","play":"physical","seats":9,
		"starting_stack":10000,"buy_in":100,"levels":[{"small_blind":50,"big_blind":100,"seconds":900}],"payouts":[100]}`)), &tournament))
	expect(t, "the tournament", strings.Contains(c.retained("club/south/tournament/"+tournament.ID), `"status":"registering"`), true)

	north.Stop()
	south.Kill()
	c.awaitText("club/north/status", "offline")
	c.awaitText("club/south/status", "offline")
	expectSensors(t, c)
}

// expectSensors holds the discovery messages to what Home Assistant requires of them.
func expectSensors(t *testing.T, c *clubBroker) {
	var names []string
	for _, payload := range slices.DeleteFunc(c.on("homeassistant/.*"), func(payload string) bool { return payload == "" }) {
		var sensor struct {
			Name   string
			Topic  string `json:"state_topic"`
			ID     string `json:"unique_id"`
			Device struct{ Identifiers []string }
		}
		must(t, json.Unmarshal([]byte(payload), &sensor))
		if !regexp.MustCompile(`^[a-zA-Z0-9_-]+$`).MatchString(sensor.ID) || c.on("homeassistant/(binary_)?sensor/"+sensor.ID+"/config") == nil ||
			!strings.HasPrefix(sensor.Topic, "club/north/") || c.on(sensor.Topic) == nil || len(sensor.Device.Identifiers) != 1 {
			t.Errorf("Home Assistant could not use %s", payload)
		}
		names = append(names, sensor.Name)
	}
	slices.Sort(names)
	expect(t, "the sensors", strings.Join(slices.Compact(names), ", "),
		"Online, Reader seat1, Reader seat1 signal, Reader seat2, Reader seat2 signal, Table main, Table side, Table spare")
}

func TestHandsThatTheBridgeMissedAreSentInOrder(t *testing.T) {
	t.Parallel()
	c := startClub(t)
	room := testbed.Launch(t, threeSeats()+bridgeTo("mqtt://"+c.plain, "club", ""))
	c.awaitText("club/status", "online")
	c.stop()
	playLiveHand(room, 0)
	playLiveHand(room, 1)
	room.Kill()
	room.Restart()
	playLiveHand(room, 2)
	room.AwaitEvents("bridge_down", 1)
	c.start()
	awaitMetrics(t, room, "cardroom_bridge_unsent_hands 0")

	var played []string
	for _, hand := range slices.Backward(testbed.Get[history.Page](room, "/api/hands", "").Hands) {
		played = append(played, hand.ID)
	}
	expect(t, "hands in history", len(played), 3)
	testbed.Eventually(t, "three hands arrive", func() bool { return len(c.on("club/hand")) >= 3 })
	var sent []string
	for _, payload := range c.on("club/hand") {
		var hand struct{ ID string }
		must(t, json.Unmarshal([]byte(payload), &hand))
		sent = append(sent, hand.ID)
	}
	expect(t, "the hands on the broker", fmt.Sprint(slices.Compact(sent)), fmt.Sprint(played))
}

func TestTheDoctorNamesWhatIsWrongWithTheBridgeAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	c := startClub(t)
	silent, err := net.Listen("tcp", "127.0.0.1:0") // the kernel takes connections, and nobody answers
	must(t, err)
	defer silent.Close()
	room := testbed.Start(t, threeSeats())
	for i, fault := range []struct{ bridge, words string }{
		{bridgeTo("mqtt://"+freeAddress(t), "club", ""), "connection refused"},
		{bridgeTo("mqtt://"+silent.Addr().String(), "club", ""), "takes over 5s to answer"},
		{strings.Replace(bridgeTo("mqtt://"+c.plain, "club", ""), clubPassword, "guess", 1), "refuses the user name or the password"},
		{bridgeTo("mqtts://"+c.secure, "club", ""), "unknown authority"},
		{bridgeTo("mqtts://"+c.secure, "club", "ca: none.pem"), "bridge.ca cannot be used"},
	} {
		room.Configure(threeSeats() + fault.bridge)
		room.ForgetLog()
		room.Do("POST /admin/config/reload", admin, "")
		playLiveHand(room, i)
		room.AwaitEvents("bridge_down", 1)
		report := testbed.Get[doctor.Report](room, "/admin/doctor", testbed.MonitorKey)
		expectFinding(t, report, "bridge", doctor.Warning, fault.words)
		expectFinding(t, report, "bridge", doctor.Warning, fmt.Sprint("Hands waiting: ", i+1))
	}
	room.Configure(threeSeats() + bridgeTo("mqtt://"+c.plain, "club", ""))
	room.Do("POST /admin/config/reload", admin, "")
	awaitMetrics(t, room, "cardroom_bridge_unsent_hands 0")
	expectFinding(t, testbed.Get[doctor.Report](room, "/admin/doctor", admin), "bridge", doctor.OK, "connected")
	expect(t, "the password in the log", strings.Contains(room.Log(), clubPassword), false)
}
