package web

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
)

// listing is a table in the lobby.
type listing struct {
	ID      string   `json:"id"`
	Game    string   `json:"game"`
	Name    string   `json:"name,omitempty"`
	Pages   []string `json:"pages"`
	Stopped string   `json:"stopped,omitempty"` // why, if it is
	// RealCards says that a person deals here, so a player has to be at the table itself.
	RealCards bool   `json:"real_cards,omitempty"`
	Title     string `json:"title,omitempty"` // the listing's, in the viewer's language
	*engine.Listing
}

func list(t *table.Table, viewer engine.Viewer) listing {
	entry := listing{ID: t.ID(), Game: t.Game(), Name: t.Name(), Pages: pageNames(t.Pages()), Listing: t.Listing()}
	if entry.Listing != nil {
		entry.Title = entry.Listing.Title.For(viewer)
		for i, sitter := range entry.Sitters {
			entry.Sitters[i] = sitter.For(viewer)
		}
	}
	if stopped, ok := errors.AsType[table.StoppedError](t.Fault()); ok {
		entry.Stopped = stopped.Reason.For(viewer)
	}
	return entry
}

func pageNames(pages map[string]engine.Page) []string { return slices.Sorted(maps.Keys(pages)) }

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request, _ engine.Viewer) error {
	return send(w, http.StatusOK, object{"games": s.options.Lobby.Games()})
}

func (s *Server) listTables(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	tables := []listing{}
	for _, t := range s.options.Room.Tables() {
		entry := list(t, viewer)
		entry.RealCards = table.Ask(t, dealing.Followed.Reads).RealCards
		tables = append(tables, entry)
	}
	return send(w, http.StatusOK, object{"tables": tables})
}

func (s *Server) openTable(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	var body struct{ Game string }
	order, err := readSettings(r, &body, "game")
	if err != nil {
		return err
	}
	t, err := s.options.Lobby.Open(body.Game, order, viewer.Player)
	if err != nil {
		return err
	}
	return send(w, http.StatusOK, object{"id": t.ID()})
}

func (s *Server) quickSeat(w http.ResponseWriter, _ *http.Request, viewer engine.Viewer) error {
	place, err := s.options.Lobby.QuickSeat(viewer)
	return sendOK(w, place, err)
}

func (s *Server) viewTable(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	t, err := s.options.Room.Find(r.PathValue("id"))
	if err != nil {
		return err
	}
	t.NoteRequest(viewer)
	frame, err := t.Frame(viewer)
	if err != nil {
		return err
	}
	return sendBytes(w, http.StatusOK, "application/json", frame.JSON)
}

// request is an action as a client sends it, over HTTP or a socket.
type request struct {
	Event    string          `json:"event"`
	Payload  json.RawMessage `json:"payload"`
	Revision *int64          `json:"revision"`
	Ref      json.RawMessage `json:"ref"`
}

func (s *Server) relay(req request, t *table.Table, viewer engine.Viewer) (any, error) {
	if req.Event == "" {
		return nil, engine.Refusef(engine.Malformed, `An action needs an "event"`)
	}
	in, err := s.input(t, engine.Action{By: s.options.Gate.Current(viewer).At(t.ID()), Event: req.Event, Payload: req.Payload})
	if err != nil {
		return nil, err
	}
	return t.ApplyAt(req.Revision, in)
}

// reply is the answer to a [request].
type reply struct {
	Status   string `json:"status"`
	Response any    `json:"response"`
}

func (s *Server) reply(response any, err error, viewer engine.Viewer) (status int, _ reply) {
	if err != nil {
		status, reason := s.explain(err)
		return status, reply{Status: "error", Response: refusalBody("reason", reason, viewer)}
	}
	switch told := response.(type) {
	case nil:
		response = object{}
	case dealing.Told:
		response = told.For(viewer)
	}
	return http.StatusOK, reply{Status: "ok", Response: response}
}

func (s *Server) postAction(w http.ResponseWriter, r *http.Request, viewer engine.Viewer) error {
	response, err := s.act(r, viewer)
	status, answer := s.reply(response, err, viewer)
	return send(w, status, answer)
}

func (s *Server) act(r *http.Request, viewer engine.Viewer) (any, error) {
	t, err := s.options.Room.Find(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	var req request
	if err := readJSON(r, &req); err != nil {
		return nil, err
	}
	return s.relay(req, t, viewer)
}
