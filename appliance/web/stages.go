package web

import (
	"net/http"
	"slices"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/tournament"
	"cardroom/engine/tournament/pairs"
)

// stage is a table with antennas, at which one of a tournament's tables can be played.
type stage struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Game string `json:"game"`
	engine.Stage
}

func (s *Server) stages() []stage {
	stages := []stage{}
	for _, t := range s.options.Room.Tables() {
		state := table.Ask(t, func(game engine.Staged) *engine.Stage { return new(game.Stage()) })
		if state != nil && table.Ask(t, dealing.Followed.Reads).RealCards {
			stages = append(stages, stage{t.ID(), t.Name(), t.Game(), *state})
		}
	}
	return stages
}

func (s *Server) listStages(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, object{"stages": s.stages()})
}

// staging looks at the table with antennas that the admin has chosen for a tournament.
func (s *Server) staging(action engine.Action) (engine.Input, error) {
	var in tournament.Stage
	if err := action.Decode(&in.Feature); err != nil || in.At == "" {
		return in, err
	}
	stages := s.stages()
	i := slices.IndexFunc(stages, func(st stage) bool { return st.ID == in.At })
	if i < 0 {
		return nil, engine.Refusef(engine.Missing, "There is no poker table with antennas called %.64q", in.At)
	}
	in.Stage = stages[i].Stage
	return in, nil
}

// antennaTables is the part of a Pidro tournament's settings that names the room's tables.
type antennaTables struct {
	IDs []string `json:"antenna_tables"`
}

// amendment looks at the tables that the admin names in a change of settings.
func (s *Server) amendment(action engine.Action) (engine.Input, error) {
	var named antennaTables
	if err := action.Decode(&named); err != nil {
		return nil, err
	}
	return action, s.checkAntennaTables(named)
}

func (s *Server) checkAntennaTables(named antennaTables) error {
	for _, id := range named.IDs {
		if !slices.ContainsFunc(s.options.Room.Tables(), func(t *table.Table) bool { return t.ID() == id && t.Game() == pairs.Game }) {
			return engine.Refusef(engine.Malformed, "There is no Pidro table called %.64q", id)
		}
	}
	return nil
}
