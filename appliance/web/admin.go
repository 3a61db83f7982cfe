package web

import (
	"cmp"
	"fmt"
	"net/http"
	"runtime"
	"slices"

	"cardroom/appliance/build"
	"cardroom/appliance/readers"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

// status gathers everything that may need the technician or the dealer.
func (s *Server) status(w http.ResponseWriter, _ *http.Request) error {
	type tableStatus struct {
		listing
		Doubts []dealing.DoubtView `json:"doubts"`
	}
	tables := []tableStatus{}
	for _, t := range s.options.Room.Tables() {
		doubts := table.Ask(t, dealing.Followed.Reads).Doubts
		tables = append(tables, tableStatus{list(t, engine.Viewer{}), append([]dealing.DoubtView{}, doubts...)})
	}
	return send(w, http.StatusOK, object{
		"tables":              tables,
		"process":             object{"goroutines": runtime.NumGoroutine()},
		"version":             build.Version(),
		"bridge":              s.options.Bridge.Status(),
		"devices":             s.options.Readers.Devices(),
		"quiet_seats":         s.options.Readers.QuietSeats(),
		"unknown_uids":        s.options.Readers.UnknownTags(),
		"wrong_keys":          s.options.Readers.WrongKeys(),
		"missing_antennas":    s.describeAll(s.options.Readers.MissingAntennas()),
		"unassigned_antennas": s.describeAll(slices.DeleteFunc(s.options.Readers.Antennas(), readers.Antenna.Assigned)),
		"config":              s.options.House.Report(),
		"warnings":            append([]string{}, slices.Concat(s.options.Config().Warnings, s.options.Readers.Warnings())...),
	})
}

func (s *Server) metrics(w http.ResponseWriter, r *http.Request) error {
	s.options.Metrics.ServeHTTP(w, r)
	return nil
}

// endGame ends a running table's game, or voids a table that was set aside.
func (s *Server) endGame(w http.ResponseWriter, r *http.Request) error {
	id := r.URL.Query().Get("table")
	t, err := s.options.Room.Find(id)
	if err != nil {
		return engine.Refusef(engine.Missing, "There is no table %.40q", id)
	}
	if t.Fault() == nil {
		_, err := t.Apply(engine.Clear{})
		return noContent(w, err)
	}
	if err := s.options.Lobby.Void(t); err != nil {
		return err
	}
	return noContent(w, s.options.Readers.SendSeats())
}

// unassignedRole is the type of an antenna that has none yet.
const unassignedRole felt.Role = "unknown"

type antenna struct {
	ID          int64     `json:"id"`
	Device      string    `json:"device_id"`
	Pair        int       `json:"pair_id"`
	Role        felt.Role `json:"antenna_type_name"`
	Table       string    `json:"table,omitempty"`
	Seat        int       `json:"seat,omitempty"`
	Board       int       `json:"board,omitempty"` // 2 is the second board
	ReadOnly    bool      `json:"read_only"`
	WholeDevice bool      `json:"whole_device,omitempty"`
	WrongKey    bool      `json:"wrong_key,omitempty"`
}

func describe(a readers.Antenna) antenna {
	described := antenna{
		ID: a.ID, Device: a.Device, Pair: a.Pair, Role: cmp.Or(a.Place.Role, unassignedRole), Table: a.Table, Seat: a.Place.Seat,
		ReadOnly: a.Fixed, WholeDevice: a.WholeDevice && !a.Fixed,
	}
	if a.Place.Second {
		described.Board = 2
	}
	return described
}

func (s *Server) describeAll(antennas []readers.Antenna) []antenna {
	described, refused := make([]antenna, len(antennas)), s.options.Readers.WrongKeys()
	for i, a := range antennas {
		described[i] = describe(a)
		described[i].WrongKey = slices.ContainsFunc(refused, func(wrong readers.WrongKey) bool { return wrong.Device == a.Device })
	}
	return described
}

func (s *Server) listAntennas(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, object{"antenna": s.describeAll(s.options.Readers.Antennas()), "awaited": s.describeAll(s.options.Readers.Awaited())})
}

func (s *Server) assignAntenna(w http.ResponseWriter, r *http.Request, id int64) error {
	var body antenna
	if err := readJSON(r, &body); err != nil {
		return err
	}
	switch body.Role {
	case felt.Player, felt.Board, felt.Muck:
	case unassignedRole:
		body.Role = ""
	default:
		return engine.Refusef(engine.Malformed, "antenna_type_name is %.40q: it must be player, board, muck or unknown", body.Role)
	}
	if body.Board != 0 && (body.Role != felt.Board || body.Board != 1 && body.Board != 2) {
		return engine.Refusef(engine.Malformed, "board is %d: it must be 1 or 2, and only a board antenna has it", body.Board)
	}
	assigned, err := s.options.Readers.Assign(id, body.Table, felt.Place{Role: body.Role, Seat: body.Seat, Second: body.Board == 2}, body.WholeDevice)
	return sendOK(w, describe(assigned), err)
}

func (s *Server) forgetAntenna(w http.ResponseWriter, _ *http.Request, id int64) error {
	return noContent(w, s.options.Readers.Forget(id))
}

func (s *Server) listPlayers(w http.ResponseWriter, _ *http.Request) error {
	return send(w, http.StatusOK, object{"players": s.options.Readers.Players()})
}

func (s *Server) renamePlayer(w http.ResponseWriter, r *http.Request, id int64) error {
	var body struct{ Name string }
	if err := readJSON(r, &body); err != nil {
		return err
	}
	player, err := s.options.Readers.Rename(id, body.Name)
	return sendOK(w, player, err)
}

func lookAtHand(w http.ResponseWriter, t *table.Table, seat int) error {
	hand, err := t.Apply(dealing.Look{Seat: seat})
	return sendOK(w, object{"hand": hand}, err)
}

func muckHand(w http.ResponseWriter, t *table.Table, seat int) error {
	_, err := t.Apply(engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: "fold", Payload: fmt.Appendf(nil, `{"seat":%d}`, seat)})
	return noContent(w, err)
}

// withSeat finds where the route's player sits, for a handler.
func (s *Server) withSeat(next func(w http.ResponseWriter, t *table.Table, seat int) error) handler {
	return withID(func(w http.ResponseWriter, _ *http.Request, id int64) error {
		player, err := readers.FindPlayer(s.options.Readers.Players(), id)
		if err != nil {
			return err
		}
		t, err := s.options.Room.Find(player.Table)
		if err != nil {
			return err
		}
		return next(w, t, player.Seat)
	})
}
