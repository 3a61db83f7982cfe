package readers

import (
	"encoding/json"
	"errors"
	"time"

	"cardroom/engine"
)

// Feedback tells a reader how a scan went.
type Feedback struct {
	Result Result          `json:"result"`
	Pair   int             `json:"pair_id"`
	Seq    json.RawMessage `json:"seq,omitempty"`
	Error  string          `json:"error,omitempty"`
}

// Receive takes a message from the broker, and returns the feedback for its
// device, if any. An error means that it was not stored and must come again.
// A message that is refused would be refused again, so that is not an error.
func (d *Dispatcher) Receive(device, leaf string, payload []byte) ([]byte, error) {
	feedback, err := d.receive(device, leaf, payload)
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		log := d.log.With("event", "reader_message_ignored", "device_id", device, "topic", leaf)
		if d.config.Load().Log.HoleCards || errors.Is(err, errNoUID) { // any other cause may quote a UID
			log = log.With("cause", refusal.Error())
		}
		log.Warn("Ignored a malformed message from a reader")
		feedback, err = &Feedback{Result: Malformed, Error: refusal.Error()}, nil
	}
	if feedback == nil || err != nil {
		return nil, err
	}
	return json.Marshal(feedback)
}

func (d *Dispatcher) receive(id, leaf string, payload []byte) (*Feedback, error) {
	switch leaf {
	case "card":
		scan, err := ParseScan(id, payload)
		if err != nil {
			d.NoteBadScan(id, err)
			return nil, err
		}
		result, err := d.Scan(scan)
		return &Feedback{Result: result, Pair: scan.Pair, Seq: json.RawMessage(scan.Seq)}, err
	case "boot":
		boot, err := ParseBoot(id, payload)
		if err != nil {
			return nil, err
		}
		return nil, d.Boot(boot)
	case "heartbeat":
		beat, err := ParseBoot(id, payload)
		if err != nil {
			return nil, err
		}
		d.health.setOnline(id, true)
		if dropped := d.health.list(id, beat.Pairs); len(dropped) > 0 {
			d.log.Warn("A reader has lost antennas", "event", "antenna_missing", "device_id", id, "pair_ids", dropped)
		}
		return nil, d.describe(beat)
	case "identify":
		d.health.with(id, func(d *device) { d.seen, d.pressed = time.Now(), time.Now() })
		return nil, nil
	default:
		d.health.heard(id)
		d.health.setOnline(id, string(trim(payload)) != "offline")
		return nil, nil
	}
}

// Connected notes that a device has reached the broker, or has lost it.
func (d *Dispatcher) Connected(device string, online bool) {
	d.health.setOnline(device, online)
	if online {
		d.health.heard(device)
	} else {
		d.log.Warn("Reader disconnected", "event", "reader_offline", "device_id", device)
	}
}
