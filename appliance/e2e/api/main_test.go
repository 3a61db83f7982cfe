// Package api_test tests the appliance through its routes, sockets, broker and commands.
package api_test

import (
	"strings"
	"testing"

	"cardroom/appliance/testbed"
)

const (
	admin     = testbed.AdminKey
	reader    = testbed.ReaderKey
	broadcast = testbed.BroadcastKey
)

func TestMain(m *testing.M) { testbed.Main(m) }

var must = testbed.Must

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func expectAnswer(t *testing.T, room *testbed.Room, route, key, body string, status int, text string) {
	t.Helper()
	if got, answer := room.Try(route, key, body); got != status || !strings.Contains(answer, text) {
		t.Errorf("%s %.80s: %d %s, want %d with %q", route, body, got, answer, status, text)
	}
}
