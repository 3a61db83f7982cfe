package broker

import (
	"context"
	"errors"
	"net"
	"os/exec"
	"strings"
	"testing"

	paho "github.com/eclipse/paho.mqtt.golang"
	pahopackets "github.com/eclipse/paho.mqtt.golang/packets"
)

func (r *room) paho(key string) (paho.Client, error) {
	c := paho.NewClient(paho.NewClientOptions().AddBroker("tcp://" + r.options.Listener.Addr().String()).
		SetClientID("atom").SetUsername("seat-1").SetPassword(key).SetCleanSession(false))
	r.t.Cleanup(func() { c.Disconnect(0) })
	return c, await(c.Connect())
}

func await(token paho.Token) error {
	if !token.WaitTimeout(patience) {
		return errors.New("no answer")
	}
	return token.Error()
}

func TestPahoScansAndHearsFeedback(t *testing.T) {
	r := newRoom(t)
	if _, err := r.paho("guess"); !errors.Is(err, pahopackets.ErrorRefusedNotAuthorised) {
		t.Errorf("a wrong key got %v", err)
	}
	c, err := r.paho(readerKey)
	if err != nil {
		t.Fatal(err)
	}
	answers := make(chan string, 3)
	if err := await(c.Subscribe(feedback, 1, func(_ paho.Client, m paho.Message) { answers <- string(m.Payload()) })); err != nil {
		t.Fatal(err)
	}
	for qos := range byte(3) {
		if err := await(c.Publish(card, qos, false, "ask")); err != nil {
			t.Fatal(err)
		}
		r.want(r.heard, "seat-1 card ask")
		r.want(answers, "accepted")
	}
}

func TestPahoSendsAFailedScanAgain(t *testing.T) {
	r := newRoom(t)
	c, err := r.paho(readerKey)
	if err != nil {
		t.Fatal(err)
	}
	c.Publish(card, 1, false, "fail")
	for range 2 {
		if got := r.next(r.heard); got != "seat-1 card fail" {
			t.Errorf("the receiver heard %q", got)
		}
	}
}

const pubTool, subTool = "mosquitto_pub", "mosquitto_sub"

// run starts one of Mosquitto's clients as seat-1 and returns what it printed.
func (r *room) run(tool string, version byte, key string, args ...string) string {
	r.t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		r.t.Skipf("%s is not installed", tool)
	}
	ctx, cancel := context.WithTimeout(r.t.Context(), patience)
	defer cancel()
	host, port, _ := net.SplitHostPort(r.options.Listener.Addr().String())
	name := map[byte]string{4: "mqttv311", 5: "mqttv5"}[version]
	args = append([]string{"-h", host, "-p", port, "-V", name, "-u", "seat-1", "-P", key}, args...)
	out, err := exec.CommandContext(ctx, tool, args...).CombinedOutput()
	if ctx.Err() != nil || err != nil && len(out) == 0 {
		r.t.Fatalf("%s %q: %v", tool, args, err)
	}
	return strings.ToLower(string(out))
}

func TestMosquittoScans(t *testing.T) {
	inBothVersions(t, func(t *testing.T, r *room, version byte) {
		for _, qos := range []string{"0", "1", "2"} {
			if out := r.run(pubTool, version, readerKey, "-q", qos, "-r", "-t", card, "-m", aceUID); out != "" {
				t.Errorf("QoS %s: %s", qos, out)
			}
			r.want(r.heard, "seat-1 card "+aceUID)
		}
	})
}

func TestMosquittoUnderstandsRefusals(t *testing.T) {
	inBothVersions(t, func(t *testing.T, r *room, version byte) {
		says := func(out, v3, v5 string) {
			t.Helper()
			if want := map[byte]string{4: v3, 5: v5}[version]; !strings.Contains(out, want) {
				t.Errorf("got %q, want %q", out, want)
			}
		}
		says(r.run(pubTool, version, "guess", "-t", card, "-m", aceUID), "not authorised", "bad user name or password")
		says(r.run(pubTool, version, readerKey, "-q", "1", "-t", "$SYS/x", "-m", aceUID), "connection was lost", "not authorized")
		says(r.run(subTool, version, readerKey, "-t", "#"), "denied", "denied")
		r.want(r.heard)
	})
}
