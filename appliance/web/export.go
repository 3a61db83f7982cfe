package web

import (
	"iter"
	"net/http"
	"strings"

	"cardroom/engine"
	"cardroom/storage"
)

// exportPage is how many stored deals are read at a time.
const exportPage = 200

// exporter takes each finished deal in order, and returns the bytes that follow
// from it, which may be none.
type exporter func(storage.Game) ([]byte, error)

// pager reads some of a table's finished deals, as [storage.Store.GamesAfter] does.
type pager func(table string, after int64, limit int) ([]storage.Game, error)

// export sends a table's finished games as "cardroom replay" reads them. It
// reads only history, so it serves a table that has closed too.
func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	id, kind, err := s.exportedTable(r.PathValue("table"))
	if err != nil {
		return err
	}
	if kind.Export == nil {
		return engine.Refusef(engine.Illegal, "A %s table has no export", kind.Name)
	}
	export := kind.Export()
	add := func(game storage.Game) ([]byte, error) { return export(game.Version, game.Detail) }
	begun := false
	for text, err := range exported(s.options.Store.GamesAfter, id, kind.Name, add) {
		switch {
		case err != nil && begun:
			s.breakOff(err)
		case err != nil:
			return err
		case len(text) == 0:
			continue
		case !begun:
			begun = true
			w.Header().Set("Content-Type", "application/jsonl")
			attach(w, id+".jsonl")
		}
		if _, gone := w.Write(text); gone != nil {
			break
		}
	}
	if !begun {
		return engine.Refuse(engine.Illegal, "export.no_game", "table", id)
	}
	return nil
}

// breakOff drops the connection, so that the client cannot take a part for the whole.
func (s *Server) breakOff(err error) {
	s.options.Log.Error("An export broke off", "event", "request_failed", "error", err)
	panic(http.ErrAbortHandler)
}

// exportedTable returns the id and the game of a table that is open or has history.
func (s *Server) exportedTable(asked string) (id string, kind engine.Kind, err error) {
	if t, err := s.options.Room.Find(asked); err == nil {
		return t.ID(), *t.Kind(), nil
	}
	for _, id := range []string{asked, strings.ToUpper(asked)} { // people type a code in lower case
		if games, err := s.options.Store.GamesAfter(id, 0, 1); err != nil {
			return "", kind, err
		} else if len(games) > 0 {
			return id, s.kindOf(games[0]), nil
		}
	}
	return "", kind, engine.Refuse(engine.Missing, "table.not_found")
}

// kindOf returns the game of a stored deal. One that this build lacks has only its name.
func (s *Server) kindOf(game storage.Game) engine.Kind {
	kind, _ := s.options.Config().Kinds.Find(game.Kind)
	kind.Name = game.Kind
	return kind
}

// exported yields the export of each of a table's finished deals of one kind.
func exported(read pager, id, kind string, add exporter) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for after := int64(0); ; {
			games, err := read(id, after, exportPage)
			if err != nil {
				yield(nil, err)
			}
			if err != nil || len(games) == 0 {
				return
			}
			for _, game := range games {
				if game.Kind == kind && game.Detail != nil && !yield(add(game)) {
					return
				}
			}
			after = games[len(games)-1].Seq
		}
	}
}
