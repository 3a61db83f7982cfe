package testbed

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Request prepares a request such as "GET /api/tables" with a key, which may be empty.
func (r *Room) Request(route, key, body string) *http.Request {
	r.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, r.URL+path, strings.NewReader(body))
	r.must(err)
	request.Close = true // a kept connection would not survive a restart
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	return request
}

// Answer is the whole of an HTTP response.
type Answer struct {
	Status int
	Header http.Header
	Body   string
}

// Send sends a request through a client, which may keep cookies.
func (r *Room) Send(client http.Client, request *http.Request) Answer {
	r.t.Helper()
	client.Timeout = Patience
	response, err := client.Do(request)
	r.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r.must(err)
	return Answer{response.StatusCode, response.Header, string(text)}
}

// Try sends a [Room.Request].
func (r *Room) Try(route, key, body string) (status int, answer string) {
	r.t.Helper()
	got := r.Send(http.Client{}, r.Request(route, key, body))
	return got.Status, got.Body
}

// Do is [Room.Try] for a request that must succeed.
func (r *Room) Do(route, key, body string) string {
	r.t.Helper()
	status, answer := r.Try(route, key, body)
	if status/100 != 2 {
		r.t.Fatalf("%s %s: %d %s", route, body, status, answer)
	}
	return answer
}

// Act sends an event that must succeed. Its payload is JSON, or empty.
func (r *Room) Act(table, key, event, payload string) string {
	r.t.Helper()
	if payload == "" {
		payload = "{}"
	}
	return r.Do("POST /api/tables/"+table+"/actions", key, fmt.Sprintf(`{"event":%q,"payload":%s}`, event, payload))
}

// Get decodes the answer to a GET that must succeed.
func Get[T any](r *Room, path, key string) (value T) {
	r.t.Helper()
	r.must(json.Unmarshal([]byte(r.Do("GET "+path, key, "")), &value))
	return value
}
