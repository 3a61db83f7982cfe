package storage

import "cardroom/engine/felt"

// Antenna is an antenna that has been heard from. Table and Place are what the
// admin assigned it to, and are zero until then.
type Antenna struct {
	ID     int64
	Device string
	Pair   int
	Table  string
	Place  felt.Place
	// WholeDevice says that the place is also that of any new antenna of the device.
	WholeDevice bool
}

// Antennas returns every antenna, oldest first.
func (s *Store) Antennas() ([]Antenna, error) {
	return list(s.reads, func(a *Antenna) []any {
		return []any{&a.ID, &a.Device, &a.Pair, &a.Table, &a.Place.Role, &a.Place.Seat, &a.Place.Second, &a.WholeDevice}
	}, `SELECT id, device_id, pair_id, table_id, role, seat, second_board, whole_device FROM antenna ORDER BY id`)
}

// AddAntenna stores a new antenna, and returns it with its id.
func (s *Store) AddAntenna(a Antenna) (Antenna, error) {
	err := s.write(func(w *writer) error {
		return w.scan(`INSERT INTO antenna (device_id, pair_id, table_id, role, seat, second_board, whole_device) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
			[]any{a.Device, a.Pair, a.Table, string(a.Place.Role), a.Place.Seat, a.Place.Second, a.WholeDevice}, &a.ID)
	})
	return a, err
}

// AssignAntennas stores the antennas' tables and places, all or none.
func (s *Store) AssignAntennas(antennas []Antenna) error {
	return s.write(func(w *writer) error {
		for _, a := range antennas {
			err := w.exec(`UPDATE antenna SET table_id = ?, role = ?, seat = ?, second_board = ?, whole_device = ? WHERE id = ?`,
				a.Table, string(a.Place.Role), a.Place.Seat, a.Place.Second, a.WholeDevice, a.ID)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// DeleteAntenna forgets an antenna.
func (s *Store) DeleteAntenna(id int64) error {
	return s.exec(`DELETE FROM antenna WHERE id = ?`, id)
}

// Player is whoever sits at a seat that has an antenna. Name is what the admin
// called them, and is empty until then. History refers to players, so they are
// never deleted.
type Player struct {
	ID    int64
	Table string
	Seat  int
	Name  string
}

// Players returns every player, oldest first.
func (s *Store) Players() ([]Player, error) {
	return list(s.reads, func(p *Player) []any { return []any{&p.ID, &p.Table, &p.Seat, &p.Name} },
		`SELECT id, table_id, seat, name FROM player ORDER BY id`)
}

// AddPlayer stores the player of a seat that has had none.
func (s *Store) AddPlayer(table string, seat int) (Player, error) {
	player := Player{Table: table, Seat: seat}
	err := s.write(func(w *writer) error {
		return w.scan(`INSERT INTO player (table_id, seat) VALUES (?, ?) RETURNING id`, []any{table, seat}, &player.ID)
	})
	return player, err
}

// RenamePlayers stores the names of several seats, by their players' ids, all or none.
func (s *Store) RenamePlayers(names map[int64]string) error {
	return s.write(func(w *writer) error {
		for id, name := range names {
			if err := w.exec(`UPDATE player SET name = ? WHERE id = ?`, name, id); err != nil {
				return err
			}
		}
		return nil
	})
}
