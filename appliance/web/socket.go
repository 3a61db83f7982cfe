package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"cardroom/engine"
)

const (
	pingEvery = 10 * time.Second
	// silenceLimit drops a client that has answered none of several pings.
	silenceLimit = 6 * pingEvery
)

// socket is a WebSocket that several goroutines may write to. A write that
// fails or stalls closes it, which ends whatever else is using it.
type socket struct {
	conn   *websocket.Conn
	ctx    context.Context // done once the socket is closed
	close  context.CancelFunc
	pace   *rate.Limiter
	sendMu sync.Mutex
}

// upgrade takes over the request. If it cannot, it has answered and returns nil.
func upgrade(w http.ResponseWriter, r *http.Request) *socket {
	upgrader := websocket.Upgrader{
		HandshakeTimeout: writeTimeout,
		ReadBufferSize:   1024,
		Error: func(w http.ResponseWriter, _ *http.Request, status int, cause error) {
			_ = send(w, status, object{"error": cause.Error()})
		},
	}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return nil
	}
	s := &socket{conn: conn, pace: rate.NewLimiter(requestsPerSecond, requestsPerSecond)}
	s.ctx, s.close = context.WithCancel(r.Context())
	context.AfterFunc(s.ctx, func() { _ = conn.Close() })
	conn.SetReadLimit(maxMessage)
	conn.SetPongHandler(func(string) error { return conn.SetReadDeadline(time.Now().Add(silenceLimit)) })
	return s
}

// listen hands over each message until the socket closes.
func (s *socket) listen(receive func(message []byte)) {
	defer s.close()
	for s.pace.Wait(s.ctx) == nil {
		_ = s.conn.SetReadDeadline(time.Now().Add(silenceLimit)) // a broken socket fails the read too
		_, message, err := s.conn.ReadMessage()
		if err != nil {
			return
		}
		receive(bytes.ToValidUTF8(message, []byte("\ufffd"))) // its ref comes back in a text frame
	}
}

// keepAlive pings the client until the socket closes, and calls beat after each ping.
// It returns at once, and no goroutine waits between pings.
func (s *socket) keepAlive(beat func()) {
	time.AfterFunc(pingEvery, func() {
		if s.ctx.Err() == nil {
			s.write(websocket.PingMessage, nil)
			beat()
			s.keepAlive(beat)
		}
	})
}

func (s *socket) write(kind int, data []byte) {
	s.sendMu.Lock()
	defer s.sendMu.Unlock()
	_ = s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)) // it only notes the time
	if s.conn.WriteMessage(kind, data) != nil {
		s.close()
	}
}

func (s *socket) send(value any) {
	encoded, err := json.Marshal(value)
	if err != nil {
		s.close()
		return
	}
	s.write(websocket.TextMessage, encoded)
}

// openSocket serves /ws: one table's views one way, and actions the other.
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	t, err := s.options.Room.Find(r.URL.Query().Get("table"))
	if err != nil {
		return err
	}
	if err := t.Fault(); err != nil {
		return err
	}
	viewer.Brief = r.URL.Query().Has("brief")
	client := upgrade(w, r)
	if client == nil {
		return nil
	}
	// A browser hides pings from its pages, which also need our time for clocks.
	beat := func() {
		if r.URL.Query().Has("heartbeat") {
			client.send(object{"event": "heartbeat", "now": time.Now().UnixMilli()})
		}
	}
	beat()
	client.keepAlive(beat)
	go func() {
		defer client.close()
		if t.Follow(client.ctx, viewer, func(view []byte) { client.write(websocket.TextMessage, view) }) != nil {
			client.write(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseGoingAway, "the table has stopped"))
		}
	}()
	client.listen(func(message []byte) {
		var req request
		var response any
		err := engine.Action{Payload: message}.Decode(&req)
		if err == nil {
			response, err = s.relay(req, t, viewer)
		}
		_, answer := s.reply(response, err, viewer)
		client.send(struct {
			Event string          `json:"event"`
			Ref   json.RawMessage `json:"ref"`
			reply
		}{"reply", req.Ref, answer})
	})
	return nil
}
