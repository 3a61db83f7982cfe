package storage

import (
	"cmp"
	"encoding/json"
	"math"
	"time"

	"cardroom/engine"
	"cardroom/engine/league"
)

const (
	// MaxSeasons is how many seasons a room can have.
	MaxSeasons = 500
	// ThisSeason stands for the id of the present season, whatever that is.
	ThisSeason = math.MaxInt64
)

// thisSeason is the id of the present season, in SQL.
const thisSeason = `(SELECT max(id) FROM season)`

// Season is the league from when the admin started it until they started the next.
type Season struct {
	ID      int64          `json:"id"`   // counts from 1
	Name    string         `json:"name"` // may be empty
	Scoring league.Scoring `json:"scoring"`
	Started string         `json:"started_at"` // empty for the room's first season
	Ended   string         `json:"ended_at"`   // empty for the present one
}

// seasons returns them all, latest first.
func seasons(db querier) ([]Season, error) {
	fields := func(s *Season) []any { return []any{&s.ID, &s.Name, scoringColumn{&s.Scoring}, &s.Started, &s.Ended} }
	return list(db, fields, `SELECT id, name, scoring, started_at, lead(started_at, 1, '') OVER (ORDER BY id) FROM season ORDER BY id DESC`)
}

type scoringColumn struct{ *league.Scoring }

// Scan implements [sql.Scanner].
func (c scoringColumn) Scan(value any) error {
	text, _ := value.(string)
	c.Scheme = league.Field
	return json.Unmarshal([]byte(text), c.Scoring)
}

// findSeason returns one season, and all of them.
func findSeason(db querier, id int64) (Season, []Season, error) {
	all, err := seasons(db)
	for _, season := range all {
		if id == season.ID || id == ThisSeason {
			return season, all, err
		}
	}
	return Season{}, nil, cmp.Or(err, engine.Refuse(engine.Missing, "league.no_season", "id", id))
}

// SeasonChange is what the admin sets of a season. What is nil stays as it was.
type SeasonChange struct {
	Name    *string
	Scoring *league.Scoring
}

func (c SeasonChange) write(w *writer, season Season) error {
	scoring, _ := json.Marshal(cmp.Or(c.Scoring, &season.Scoring)) // it holds only numbers and text
	return w.exec(`UPDATE season SET name = ?, scoring = ? WHERE id = ?`, *cmp.Or(c.Name, &season.Name), string(scoring), season.ID)
}

// StartSeason ends a season, which must be the present one, and returns the id of the next.
// That has the same scoring unless the change gives another.
func (s *Store) StartSeason(after int64, change SeasonChange) (id int64, err error) {
	err = s.write(func(w *writer) error {
		last, all, err := findSeason(w, after)
		switch {
		case err != nil:
			return err
		case last.Ended != "":
			return engine.Refusef(engine.Illegal, "A new season has been started already")
		case len(all) >= MaxSeasons:
			return engine.Refusef(engine.Throttled, "The league has room for %d seasons", MaxSeasons)
		}
		id = last.ID + 1
		if err := w.exec(`INSERT INTO season VALUES (?, '', '', ?)`, id, stamp(time.Now())); err != nil {
			return err
		}
		if err := w.exec(`WITH `+cashSoFar+` INSERT INTO season_opening SELECT ?, account, cash FROM cash_so_far`, id); err != nil {
			return err
		}
		return change.write(w, Season{ID: id, Scoring: last.Scoring})
	})
	return id, err
}

// ChangeSeason renames or rescores a season.
func (s *Store) ChangeSeason(id int64, change SeasonChange) error {
	return s.write(func(w *writer) error {
		season, _, err := findSeason(w, id)
		if err != nil {
			return err
		}
		return change.write(w, season)
	})
}

// UndoSeason takes back the start of the present season. The one before it goes on, and has its results.
func (s *Store) UndoSeason(id int64) error {
	return s.write(func(w *writer) error {
		switch season, all, err := findSeason(w, id); {
		case err != nil:
			return err
		case season.Ended != "" || len(all) == 1:
			return engine.Refusef(engine.Illegal, "Only the present season can be taken back, and only if there is one before it")
		}
		if err := w.exec(`UPDATE result SET season = ?1 - 1 WHERE season = ?1`, id); err != nil {
			return err
		}
		if err := w.exec(`DELETE FROM season_opening WHERE season = ?`, id); err != nil {
			return err
		}
		return w.exec(`DELETE FROM season WHERE id = ?`, id)
	})
}
