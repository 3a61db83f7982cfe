package storage

import (
	"database/sql"
	"errors"
)

// schemaWithBases is the first schema that has snapshot_base.
const schemaWithBases = 21

// Snapshot is a table's state as it is stored.
type Snapshot struct {
	Game     string
	Version  int
	Revision int64
	State    []byte
	// Rewound says that play may have gone on from this state and been lost, as it
	// is in a restore. Only [Journal.Load] sets it, and the next commit clears it.
	Rewound bool
}

// snapshotRow is a table's snapshot, ready to be written.
type snapshotRow struct {
	Snapshot
	packed
	holdings, physical string
}

// Load returns the table's snapshot, or nil if it has never been stored.
func (j *Journal) Load() (*Snapshot, error) {
	var s Snapshot
	var base []byte
	err := j.store.reads.QueryRow(`SELECT game, version, revision, state, base, rewound FROM snapshot LEFT JOIN snapshot_base USING (table_id) WHERE table_id = ?`, j.table).
		Scan(&s.Game, &s.Version, &s.Revision, &s.State, &base, &s.Rewound)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	s.State = unpack(s.State, base)
	return &s, j.store.reads.noteDamage(err)
}

func (j *Journal) rowOf(c Commit, base []byte) snapshotRow {
	row := snapshotRow{Snapshot: c.Snapshot, holdings: holdings(c.Holdings).text(), physical: holdings(c.Physical).text()}
	row.packed = pack(row.State, base, len(j.table)+len(row.holdings)+len(row.physical))
	return row
}

func (j *Journal) writeSnapshot(w *writer, row snapshotRow) error {
	err := w.exec(`
		INSERT INTO snapshot (table_id, game, version, revision, state, holdings, last_hand_id, physical, filler) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, zeroblob(?9))
		ON CONFLICT DO UPDATE SET game = ?2, version = ?3, revision = ?4, state = ?5, holdings = ?6, last_hand_id = ?7, physical = ?8, filler = zeroblob(?9), rewound = 0`,
		j.table, row.Game, row.Version, row.Revision, row.delta, row.holdings, j.store.lastHandID.Load(), row.physical, row.filler)
	if err != nil || row.newBase == nil {
		return err
	}
	return w.exec(`INSERT INTO snapshot_base VALUES (?1, ?2) ON CONFLICT DO UPDATE SET base = ?2`, j.table, row.newBase)
}

// keepVoided copies the stored snapshot aside, if there is one, and reads which game it held into kind.
func (j *Journal) keepVoided(w *writer, kind *string) error {
	var state, base []byte
	err := w.scan(`SELECT game, state, base FROM snapshot LEFT JOIN snapshot_base USING (table_id) WHERE table_id = ?`, []any{j.table}, kind, &state, &base)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	return w.exec(`INSERT INTO voided_snapshot SELECT table_id, game, version, revision, coalesce(?, x''), ? FROM snapshot WHERE table_id = ?`,
		unpack(state, base), base, j.table)
}
