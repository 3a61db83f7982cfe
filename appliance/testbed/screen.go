package testbed

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"
)

// Screen is a client of a table's socket.
type Screen struct {
	*websocket.Conn
	room *Room
}

// SocketURL returns the WebSocket address of a path.
func (r *Room) SocketURL(path string) string { return "ws" + strings.TrimPrefix(r.URL, "http") + path }

// Dial opens a socket until the test ends. Cookies may be nil.
func (r *Room) Dial(path string, cookies http.CookieJar) *Screen {
	r.t.Helper()
	conn, response, err := (&websocket.Dialer{Jar: cookies}).Dial(r.SocketURL(path), nil)
	r.must(err)
	r.must(response.Body.Close())
	r.t.Cleanup(func() { _ = conn.Close() })
	return &Screen{Conn: conn, room: r}
}

// Watch opens a table's socket with a key, which may be empty.
func (r *Room) Watch(table, key string) *Screen {
	r.t.Helper()
	return r.Dial("/ws?table="+table+"&key="+key, nil)
}

// Next returns the next frame, which must be JSON.
func (s *Screen) Next() string {
	s.room.t.Helper()
	s.room.must(s.SetReadDeadline(time.Now().Add(Patience)))
	_, frame, err := s.ReadMessage()
	s.room.must(err)
	if !json.Valid(frame) || !utf8.Valid(frame) {
		s.room.t.Fatalf("got the frame %q", frame)
	}
	return string(frame)
}

// Until returns the first frame that contains text.
func (s *Screen) Until(text string) string {
	s.room.t.Helper()
	for {
		if frame := s.Next(); strings.Contains(frame, text) {
			return frame
		}
	}
}

// Say sends a frame.
func (s *Screen) Say(frame string) {
	s.room.t.Helper()
	s.room.must(s.WriteMessage(websocket.TextMessage, []byte(frame)))
}

// Send sends a frame to a table's socket, and returns the reply to it.
func (s *Screen) Send(frame string) string {
	s.room.t.Helper()
	s.Say(frame)
	return s.Until(`{"event":"reply"`)
}

// Await returns the screen's first view for which ok is true.
func Await[T any](s *Screen, ok func(T) bool) T {
	s.room.t.Helper()
	for {
		var view T
		if frame := s.Next(); strings.HasPrefix(frame, `{"event":"state_update"`) {
			s.room.must(json.Unmarshal([]byte(frame), &view))
			if ok(view) {
				return view
			}
		}
	}
}

// AwaitPublic is [Await] for a table's public view, on a socket of its own.
func AwaitPublic[T any](r *Room, table string, ok func(T) bool) T {
	r.t.Helper()
	screen := r.Watch(table, "")
	defer screen.Close()
	return Await(screen, ok)
}
