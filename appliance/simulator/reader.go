package simulator

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"
	"github.com/eclipse/paho.mqtt.golang/packets"

	"cardroom/appliance/tag"
)

// answerTimeout bounds a connection attempt, an acknowledgement and a request.
const answerTimeout = 5 * time.Second

// reader is one simulated M5Stack, with its own connection to the broker.
type reader struct {
	broker, device, key string
	pairs               []int
	style               int // how it spells UIDs

	// boot is not seeded, or a second run's scans would pass for redeliveries.
	boot   int32
	booted bool
	client mqtt.Client // nil while it has no connection
}

// newReaders returns a reader for each device that has any of the antennas.
func newReaders(broker, key string, antennas []antenna) []*reader {
	var readers []*reader
	for _, a := range antennas {
		i := slices.IndexFunc(readers, func(r *reader) bool { return r.device == a.device })
		if i < 0 {
			i = len(readers)
			readers = append(readers, &reader{broker: broker, device: a.device, key: key, style: i, boot: 1 + rand.Int32N(1<<30)})
		}
		readers[i].pairs = append(readers[i].pairs, a.pair)
	}
	return readers
}

func (r *reader) topic(leaf string) string { return "cardroom/reader/" + r.device + "/" + leaf }

// connect opens a connection and announces the reader, unless it has one.
func (r *reader) connect(ctx context.Context) error {
	if r.client != nil && r.client.IsConnectionOpen() {
		return nil
	}
	r.hangUp()
	// Paho's own reconnection resends in no fixed order, which a reader never does.
	r.client = mqtt.NewClient(mqtt.NewClientOptions().
		AddBroker("tcp://"+r.broker).SetProtocolVersion(4).SetAutoReconnect(false).
		SetConnectTimeout(answerTimeout).SetWriteTimeout(answerTimeout).
		SetClientID(fmt.Sprintf("%s-%d", r.device, r.boot)).SetUsername(r.device).SetPassword(r.key).
		SetWill(r.topic("status"), "offline", 1, true))
	err := r.await(ctx, r.client.Connect())
	if errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword) || errors.Is(err, packets.ErrorRefusedNotAuthorised) {
		return refusal(fmt.Sprintf("the broker at %s refused the reader key", r.broker))
	}
	if err != nil {
		return fmt.Errorf("no MQTT broker answers at %s: %w", r.broker, err)
	}
	if err := r.publish(ctx, "status", []byte("online"), true); err != nil || r.booted {
		return err
	}
	err = r.publish(ctx, "boot", object{"pair_ids": r.pairs}.encode(), false)
	r.booted = err == nil
	return err
}

// report publishes a scan and waits until the appliance has stored it.
func (r *reader) report(ctx context.Context, s scan, uid tag.UID) error {
	payload := object{"uid": spellUID(uid, r.style), "pair_id": s.pair, "boot": r.boot, "seq": s.seq}
	if s.gone {
		payload["present"] = false
	}
	return r.publish(ctx, "card", payload.encode(), s.retain)
}

func (r *reader) publish(ctx context.Context, leaf string, payload []byte, retain bool) error {
	if err := r.await(ctx, r.client.Publish(r.topic(leaf), 1, retain, payload)); err != nil {
		return fmt.Errorf("publish to %s: %w", r.topic(leaf), err)
	}
	return nil
}

// await waits for the broker's answer, and gives up the connection without one.
func (r *reader) await(ctx context.Context, token mqtt.Token) (err error) {
	select {
	case <-token.Done():
		err = token.Error()
	case <-time.After(answerTimeout):
		err = errors.New("timed out")
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		r.hangUp()
	}
	return err
}

// switchOff says goodbye, since a broker drops the will of a client that disconnects.
func (r *reader) switchOff(ctx context.Context) {
	if r.client != nil && r.client.IsConnectionOpen() {
		_ = r.publish(ctx, "status", []byte("offline"), true) // the broker sees it leave either way
	}
	r.hangUp()
}

func (r *reader) hangUp() {
	const lingerMS = 50
	if r.client != nil {
		r.client.Disconnect(lingerMS)
		r.client = nil
	}
}

// spellUID writes a UID in one of the ways that different firmware does.
func spellUID(uid tag.UID, style int) string {
	var octets []string
	for pair := range slices.Chunk([]byte(uid), 2) {
		octets = append(octets, string(pair))
	}
	switch style % 4 {
	case 0:
		return strings.Join(octets, " ")
	case 1:
		return strings.ToUpper(strings.Join(octets, "-"))
	case 2:
		for i, octet := range octets {
			octets[i] = strings.TrimPrefix(octet, "0")
		}
		return strings.Join(octets, ":")
	default:
		return strings.ToUpper(string(uid))
	}
}
