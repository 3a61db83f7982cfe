package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"

	"cardroom/engine"
)

// readSettings is [readJSON] for a table's settings. It refuses a key that the
// struct lacks, or the sender would believe in a setting that has no effect.
func readSettings(r *http.Request, into any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	if err := (engine.Action{Payload: body}).Decode(into); err != nil {
		return err
	}
	strict := json.NewDecoder(bytes.NewReader(body))
	strict.DisallowUnknownFields()
	if err := strict.Decode(into); err != nil {
		if key, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
			return engine.Refusef(engine.Malformed, "%.60s is not a setting that can be made here", key)
		}
	}
	return nil
}
