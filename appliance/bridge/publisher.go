package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/storage"
)

const (
	// lookEvery is how often the room is compared with what the broker has. A table that
	// changes faster skips views, as it does on a slow screen.
	lookEvery = 200 * time.Millisecond
	// clockEvery is how often a tournament is sent if only its time left has changed.
	clockEvery = 10 * time.Second
	handBatch  = 50
)

// publisher keeps the broker in step with the room, over one connection after another.
type publisher struct {
	Options
	settings config.Bridge
	// retained is what the broker holds, by topic. It is nil where that is not known.
	retained map[string][]byte
	clocks   map[string]reading // by tournament
}

// reading is a tournament's frame, which counts down between its changes.
type reading struct {
	table.Frame
	at time.Time
}

func (r reading) current() bool {
	select {
	case <-r.Stale:
		return false
	default:
		return time.Since(r.at) < clockEvery
	}
}

// readerHealth leaves out what changes every second, and what may quote a tag.
type readerHealth struct {
	Device  string `json:"device_id"`
	Online  bool   `json:"online"`
	RSSI    *int   `json:"rssi"`
	Version string `json:"version"`
}

// keepUp publishes until the connection fails or ctx ends.
func (p *publisher) keepUp(ctx context.Context, l *link) error {
	for topic := range p.retained { // the broker may have restarted with nothing
		p.retained[topic] = nil
	}
	for look := time.Tick(lookEvery); l.client.IsConnectionOpen(); {
		if err := p.sendRetained(ctx, l); err != nil {
			return err
		}
		if err := p.sendHands(ctx, l); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-look:
		}
	}
	return errLost
}

// sendRetained publishes what has changed. An empty message clears the topic of what has gone.
func (p *publisher) sendRetained(ctx context.Context, l *link) error {
	present := p.present()
	for topic := range present {
		if _, known := p.retained[topic]; !known {
			p.retained[topic] = nil
		}
	}
	for _, topic := range slices.Sorted(maps.Keys(p.retained)) {
		payload, exists := present[topic]
		if exists && bytes.Equal(payload, p.retained[topic]) {
			continue
		}
		if err := l.publish(ctx, topic, true, payload); err != nil {
			return err
		}
		if p.retained[topic] = payload; !exists {
			delete(p.retained, topic)
		}
	}
	return nil
}

// present returns what the broker should retain, by topic.
func (p *publisher) present() map[string][]byte {
	messages := map[string][]byte{}
	var sensors []sensor
	for _, t := range p.Room.Tables() {
		frame, err := t.Frame(engine.Viewer{})
		if err != nil { // it has stopped
			continue
		}
		topic := p.settings.Prefix + "/table/" + t.ID() + "/state"
		messages[topic] = frame.JSON
		sensors = append(sensors, tableSensors(t, topic)...)
	}
	clocks := map[string]reading{}
	for _, t := range p.Room.Tournaments() {
		last := p.clocks[t.ID()]
		if !last.current() {
			frame, err := t.Frame(engine.Viewer{})
			if err != nil {
				continue
			}
			last = reading{frame, time.Now()}
		}
		clocks[t.ID()], messages[p.settings.Prefix+"/tournament/"+t.ID()] = last, last.JSON
	}
	p.clocks = clocks
	for _, d := range p.Readers.Devices() {
		topic := p.settings.Prefix + "/reader/" + d.ID
		messages[topic], _ = json.Marshal(readerHealth{d.ID, d.Alive, d.RSSI, d.Version}) // plain values always encode
		sensors = append(sensors, readerSensors(d.ID, topic)...)
	}
	if p.settings.HomeAssistant {
		announce(messages, p.settings.Prefix, sensors)
	}
	return messages
}

// sendHands publishes a batch of finished hands. Only a fault of the connection is an
// error: if the database fails, the hands stay in its queue.
func (p *publisher) sendHands(ctx context.Context, l *link) (err error) {
	unsent, _ := p.Store.UnsentHands(handBatch)
	var sent []storage.UnsentHand
	for _, hand := range unsent {
		entry, unread := p.Entry(hand.ID, engine.Viewer{})
		if unread != nil || p.Store.Outage() != nil { // it would be sent again and again
			break
		}
		payload, _ := json.Marshal(entry) // plain values always encode
		if err = l.publish(ctx, p.settings.Prefix+"/hand", false, payload); err != nil {
			break
		}
		sent = append(sent, hand)
	}
	if len(sent) > 0 {
		if unsaved := p.Store.MarkSent(sent); unsaved != nil {
			p.Log.Warn("Hands that the bridge has sent will be sent again", "event", "bridge_unsaved", "error", unsaved)
		}
	}
	return err
}
