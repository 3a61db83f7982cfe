package storage

// HouseTable is what the admin has set for a table.
type HouseTable struct {
	ID       string
	Settings []byte // JSON
}

// HouseTables returns them in the order in which they were first set.
func (s *Store) HouseTables() ([]HouseTable, error) {
	return list(s.reads, func(t *HouseTable) []any { return []any{&t.ID, &t.Settings} }, `SELECT id, settings FROM house_table ORDER BY seq`)
}

// SetHouseTable stores a table's settings.
func (s *Store) SetHouseTable(t HouseTable) error {
	return s.exec(`INSERT INTO house_table (id, settings) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET settings = ?2`, t.ID, string(t.Settings))
}

// DeleteHouseTable forgets a table's settings.
func (s *Store) DeleteHouseTable(id string) error {
	return s.exec(`DELETE FROM house_table WHERE id = ?`, id)
}
