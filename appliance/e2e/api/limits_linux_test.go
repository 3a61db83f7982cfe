package api_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/testbed"
)

const (
	plainRequest  = "GET /api/room HTTP/1.1\r\nHost: room\r\n\r\n"
	socketRequest = "GET /ws HTTP/1.1\r\nHost: room\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)

// knock sends a request from 127.0.0.<host>, and leaves its connection open.
func knock(t *testing.T, room *testbed.Room, host byte, request string) (conn net.Conn, answer string) {
	t.Helper()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IP{127, 0, 0, host}}}
	conn, err := dialer.Dial("tcp", strings.TrimPrefix(room.URL, "http://"))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = io.WriteString(conn, request)
	must(t, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return conn, fmt.Sprint(response.StatusCode, " ", string(body))
}

func TestConnectionsAndSocketsStopAtTheirLimitsAndComeBack(t *testing.T) {
	room := testbed.Launch(t, "")
	fill := func(host byte, request string, places int, refusal string) (last net.Conn) {
		t.Helper()
		for i := range places {
			var answer string
			if last, answer = knock(t, room, host, request); strings.HasPrefix(answer, "4") {
				t.Fatalf("number %d: %s", i+1, answer)
			}
		}
		if _, answer := knock(t, room, host, request); !strings.HasPrefix(answer, "429") || !strings.Contains(answer, refusal) {
			t.Fatalf("one too many: %s, want %q", answer, refusal)
		}
		return last
	}
	socket := fill(2, socketRequest, 2000, "Your address has 2000 sockets")
	fill(3, socketRequest, 500, "The room has 2500 sockets")
	plain := fill(2, plainRequest, 2000, "Your address has 4000 connections")
	fill(3, plainRequest, 500, "The room has 5000 connections")

	for request, conn := range map[string]net.Conn{socketRequest: socket, plainRequest: plain} {
		must(t, conn.Close())
		deadline := time.Now().Add(testbed.Patience)
		for _, answer := knock(t, room, 2, request); strings.HasPrefix(answer, "429"); _, answer = knock(t, room, 2, request) {
			if time.Now().After(deadline) {
				t.Fatalf("a place was never given back: %s", answer)
			}
		}
	}
}
