package storage

// OpenedTable is a table that a member opened, or that another table did.
type OpenedTable struct {
	ID, Member string
	Owner      string // that other table
	Settings   []byte // JSON
}

// OpenedTables returns those that have not closed, oldest first.
func (s *Store) OpenedTables() ([]OpenedTable, error) {
	return list(s.reads, func(t *OpenedTable) []any { return []any{&t.ID, &t.Member, &t.Owner, &t.Settings} },
		`SELECT id, coalesce(member_id, ''), owner, settings FROM opened_table WHERE NOT closed ORDER BY seq`)
}

// TableIDUsed reports whether any table or tournament has or had this id.
func (s *Store) TableIDUsed(id string) (used bool, err error) {
	err = s.reads.QueryRow(`
		SELECT EXISTS (SELECT 1 FROM opened_table WHERE id = ?1) OR EXISTS (SELECT 1 FROM snapshot WHERE table_id = ?1)
			OR EXISTS (SELECT 1 FROM tournament WHERE id = ?1)`, id).Scan(&used)
	return used, s.reads.noteDamage(err)
}

// AddOpenedTable stores a table that a member is opening.
func (s *Store) AddOpenedTable(t OpenedTable) error {
	return s.exec(`INSERT INTO opened_table (id, member_id, settings) VALUES (?, ?, ?)`, t.ID, t.Member, string(t.Settings))
}

func closeTable(w *writer, id string, lastHandID int64) error {
	if err := w.exec(`UPDATE closed_hand SET last_hand_id = ?`, lastHandID); err != nil {
		return err
	}
	if err := w.exec(`UPDATE opened_table SET closed = 1 WHERE id = ?`, id); err != nil {
		return err
	}
	return w.exec(`DELETE FROM snapshot WHERE table_id = ?`, id)
}
