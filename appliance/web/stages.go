package web

import (
	"net/http"
	"slices"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/tournament"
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
