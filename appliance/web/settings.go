package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"cardroom/engine"
)

// readSettings is [readJSON] for a request about a table. It returns as settings all
// that is not null, but for the keys that are listed.
func readSettings(r *http.Request, into any, others ...string) (engine.Values, error) {
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	sent, values, request := engine.Values{}, engine.Values{}, engine.Action{Payload: body}
	if err := cmp.Or(request.Decode(into), request.Decode(&sent)); err != nil {
		return nil, err
	}
	for key, value := range sent {
		if key = strings.ToLower(key); string(value) != "null" && !slices.Contains(others, key) {
			values[key] = value
		}
	}
	return values, nil
}
