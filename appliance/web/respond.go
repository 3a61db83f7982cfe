package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"cardroom/appliance/access"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/storage"
)

// handler answers a request, or returns the error to answer it with.
type handler func(w http.ResponseWriter, r *http.Request) error

// object is a JSON object that is too small to deserve a type.
type object = map[string]any

func (s *Server) handle(h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := h(w, r)
		if err == nil {
			return
		}
		if status, reason := s.explain(err); navigating(r) {
			_ = s.refuseWithPage(w, r, status, forPage(status, reason.For(engine.Viewer{Language: s.pageLanguage(r)})))
		} else {
			_ = send(w, status, refusalBody("error", reason, asker(r)))
		}
	})
}

// refusalBody has the sentence under the given name, and beside it the key and
// arguments from which a page can make its own.
func refusalBody(name string, reason engine.Message, viewer engine.Viewer) object {
	body := object{name: reason.For(viewer)}
	if reason.Key != "plain" {
		body["key"] = reason.Key
		if len(reason.Args) > 0 {
			body["args"] = reason.Args
		}
	}
	return body
}

// explain gives an error its status, and words that are safe to tell anyone.
func (s *Server) explain(err error) (status int, reason engine.Message) {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return [...]int{
			engine.Malformed: http.StatusBadRequest,
			engine.Forbidden: http.StatusForbidden,
			engine.Missing:   http.StatusNotFound,
			engine.Illegal:   http.StatusConflict,
			engine.Throttled: http.StatusTooManyRequests,
		}[refusal.Fault], refusal.Reason
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, engine.Plain("The body is over %d bytes", tooLarge.Limit)
	}
	if stopped, ok := errors.AsType[table.StoppedError](err); ok {
		return http.StatusServiceUnavailable, stopped.Reason
	}
	switch {
	case errors.Is(err, access.ErrWrongKey):
		return http.StatusUnauthorized, engine.Plain("%s", err)
	case errors.Is(err, storage.ErrNotSaved):
		s.options.Log.Error("A request could not be saved", "event", "request_failed", "error", err)
		return http.StatusServiceUnavailable, whyNotSaved(err)
	}
	s.options.Log.Error("A request failed", "event", "request_failed", "error", err)
	return http.StatusInternalServerError, engine.Say("refusal.unexpected")
}

func whyNotSaved(err error) engine.Message {
	switch {
	case errors.Is(err, storage.ErrRejected):
		return engine.Say("unsaved.bug")
	case errors.Is(err, storage.ErrDamaged):
		return engine.Say("unsaved.damaged")
	}
	return engine.Say("unsaved.disk")
}

// send answers with a value as JSON.
func send(w http.ResponseWriter, status int, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return sendBytes(w, status, "application/json", encoded)
}

// sendOK answers with the result of a call, unless the call failed.
func sendOK(w http.ResponseWriter, result any, err error) error {
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, result)
}

func sendBytes(w http.ResponseWriter, status int, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body))) // or a long one goes in chunks
	w.WriteHeader(status)
	_, _ = w.Write(body) // it fails only if the client has gone
	return nil
}

// attach makes the answer a file to save under that name.
func attach(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// noContent answers a change that has nothing to say unless it failed.
func noContent(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
		return nil, engine.Refusef(engine.Malformed, "The body did not arrive whole")
	}
	return bytes.TrimPrefix(body, []byte("\ufeff")), err
}

// readJSON reads the request's body into a struct.
func readJSON(r *http.Request, into any) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	return engine.Action{Payload: body}.Decode(into)
}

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

// withBody reads the request's JSON for a handler.
func withBody[Body any](next func(http.ResponseWriter, *http.Request, Body) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var body Body
		if err := readJSON(r, &body); err != nil {
			return err
		}
		return next(w, r, body)
	}
}

// withID reads the number in the route's {id} for a handler.
func withID(next func(http.ResponseWriter, *http.Request, int64) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
		if err != nil {
			return engine.Refusef(engine.Malformed, "%.40q is not an id: ids are whole numbers", r.PathValue("id"))
		}
		return next(w, r, id)
	}
}
