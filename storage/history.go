package storage

// Game is one stored deal.
type Game struct {
	Seq     int64 // its place in the order of all deals
	ID      string
	Table   string
	Kind    string
	Started string // RFC 3339, by a clock that may have been wrong
	Ended   string // empty while it is active
	Detail  []byte // the JSON of its [engine.Record.Detail], hidden cards and all
	Version int    // of Detail's format
	Private bool   // players opened its table, which may since have closed
}

// Game returns the deal with that id, or nil.
func (s *Store) Game(id string) (*Game, error) { return first(s.games(`id = ?`, id)) }

// GamesAfter returns up to limit of a table's finished deals that follow seq, oldest first.
func (s *Store) GamesAfter(table string, seq int64, limit int) ([]Game, error) {
	return s.games(`table_id = ? AND seq > ? AND status = 'finished' ORDER BY seq LIMIT ?`, table, seq, limit)
}

// OwnGamesAfter is [Store.GamesAfter] for the hands that a member was dealt into.
func (s *Store) OwnGamesAfter(member, table string, seq int64, limit int) ([]Game, error) {
	return s.games(`seq IN (
		SELECT game_seq FROM dealt_in CROSS JOIN game ON game.seq = game_seq
		WHERE member_id = ? AND game_seq > ? AND table_id = ? AND status = 'finished' ORDER BY game_seq LIMIT ?
	) ORDER BY seq`, member, seq, table, limit)
}

// GamesBefore returns up to limit of the finished deals that come before seq and
// have a detail, latest first. An empty table means every table.
func (s *Store) GamesBefore(table string, seq int64, limit int) ([]Game, error) {
	const page = `seq < ?1 AND status = 'finished' AND detail IS NOT NULL ORDER BY seq DESC LIMIT ?2`
	if table == "" {
		return s.games(page, seq, limit)
	}
	return s.games(`table_id = ?3 AND `+page, seq, limit, table)
}

func (s *Store) games(where string, args ...any) ([]Game, error) {
	fields := func(g *Game) []any {
		return []any{&g.Seq, &g.ID, &g.Table, &g.Kind, &g.Started, &g.Ended, &g.Detail, &g.Version, &g.Private}
	}
	return list(s.reads, fields, `
		SELECT seq, id, table_id, kind, started_at, coalesce(ended_at, ''), detail, version,
			EXISTS (SELECT 1 FROM opened_table WHERE opened_table.id = game.table_id)
		FROM game WHERE `+where, args...)
}
