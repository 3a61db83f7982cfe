package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"

	"cardroom/appliance/table"
	"cardroom/engine"
)

// maxChannels is how many tables one Phoenix socket may follow.
const maxChannels = 16

// phoenixFrame is a message of the Phoenix channel protocol, version 2, which
// travels as [join_ref, ref, topic, event, payload].
type phoenixFrame struct {
	joinRef, ref json.RawMessage
	topic, event string
	payload      json.RawMessage
}

func (f *phoenixFrame) UnmarshalJSON(text []byte) error {
	return json.Unmarshal(text, &[]any{&f.joinRef, &f.ref, &f.topic, &f.event, &f.payload})
}

// phoenix gives a socket the Phoenix framing: the same views and actions as on
// /ws, with a channel "game:<id>" for each table.
type phoenix struct {
	*socket
	server   *Server
	viewer   engine.Viewer
	channels map[string]channel // by topic
}

type channel struct {
	table   *table.Table
	joinRef json.RawMessage
	leave   func() // returns once nothing more will be sent on the channel
}

// replaced reports whether a frame belongs to an earlier join of the same topic.
func (c channel) replaced(joinRef json.RawMessage) bool {
	return string(joinRef) != "null" && len(joinRef) > 0 && !bytes.Equal(joinRef, c.joinRef)
}

func (s *Server) openPhoenix(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	if version := r.URL.Query().Get("vsn"); !strings.HasPrefix(version, "2.") {
		return engine.Refusef(engine.Malformed, "vsn is %.20q: this socket speaks version 2.0.0", version)
	}
	if client := upgrade(w, r); client != nil {
		p := &phoenix{socket: client, server: s, viewer: viewer, channels: map[string]channel{}}
		client.keepAlive(func() {})
		client.listen(p.receive)
	}
	return nil
}

func (p *phoenix) receive(message []byte) {
	var frame phoenixFrame
	if json.Unmarshal(message, &frame) != nil {
		p.answer(frame, nil, engine.Refusef(engine.Malformed, "A frame is [join_ref, ref, topic, event, payload]"))
		return
	}
	joined, ok := p.channels[frame.topic]
	switch {
	case frame.event == "heartbeat":
		p.answer(frame, nil, nil)
	case frame.event == "phx_join":
		p.join(frame)
	case frame.event == "phx_leave":
		if !joined.replaced(frame.joinRef) {
			p.leave(frame.topic)
		}
		p.answer(frame, nil, nil)
	case !ok:
		p.answer(frame, nil, engine.Refusef(engine.Missing, "unmatched topic"))
	default:
		// The frame has no room for a revision, so it rides in the payload.
		var extra struct{ Revision *int64 }
		var response any
		err := engine.Action{Payload: frame.payload}.Decode(&extra)
		if err == nil {
			response, err = p.server.relay(request{Event: frame.event, Payload: frame.payload, Revision: extra.Revision}, joined.table, p.viewer)
		}
		p.answer(frame, response, err)
	}
}

func (p *phoenix) join(frame phoenixFrame) {
	p.leave(frame.topic)
	t, err := p.find(frame.topic)
	if p.answer(frame, nil, err); err != nil {
		return
	}
	ctx, cancel := context.WithCancel(p.ctx)
	done := make(chan struct{})
	p.channels[frame.topic] = channel{table: t, joinRef: frame.joinRef, leave: func() { cancel(); <-done }}
	go func() {
		defer close(done)
		push := func(event string, payload json.RawMessage) {
			p.send([]any{frame.joinRef, nil, frame.topic, event, payload})
		}
		if t.Follow(ctx, p.viewer, func(view []byte) { push("state_update", view) }) != nil {
			push("phx_error", []byte("{}")) // the client joins again, and is told why it cannot
		}
	}()
}

func (p *phoenix) find(topic string) (*table.Table, error) {
	id, ok := strings.CutPrefix(topic, "game:")
	switch {
	case !ok || id == "":
		return nil, engine.Refusef(engine.Missing, "unmatched topic")
	case len(p.channels) >= maxChannels:
		return nil, engine.Refusef(engine.Throttled, "A socket may follow %d tables: leave one first", maxChannels)
	}
	t, err := p.server.options.Room.Find(id)
	if err != nil {
		return nil, err
	}
	return t, t.Fault()
}

func (p *phoenix) leave(topic string) {
	if joined, ok := p.channels[topic]; ok {
		joined.leave()
		delete(p.channels, topic)
	}
}

func (p *phoenix) answer(to phoenixFrame, response any, err error) {
	_, answer := p.server.reply(response, err, p.viewer)
	p.send([]any{to.joinRef, to.ref, to.topic, "phx_reply", answer})
}
