package storage

import (
	"database/sql"
	"slices"

	"cardroom/engine/league"
	"cardroom/engine/ledger"
)

// MaxSeasonResults is how many of a season's latest tournaments count.
const MaxSeasonResults = 1000

// League is all that one season's pages show.
type League struct {
	Season  Season
	Seasons []Season // latest first
	// Tournaments are the season's, oldest first.
	Tournaments []league.Tournament
	// Cash has the biggest winner first, and nobody who is even.
	Cash []CashResult
}

// CashResult is what a member has won in a season's cash games.
type CashResult struct {
	Player string `json:"player_id"`
	Name   string `json:"name"`
	Net    int64  `json:"net"`
}

// League returns a season in one consistent reading, with members under their present ids and names.
func (s *Store) League(season int64) (l League, err error) {
	err = s.consistently(func(tx *sql.Tx) error {
		if l.Season, l.Seasons, err = findSeason(tx, season); err != nil {
			return err
		}
		if l.Tournaments, err = resultsOf(tx, l.Season.ID); err != nil {
			return err
		}
		l.Cash, err = cashOf(tx, l.Season.ID)
		return err
	})
	return l, err
}

// Heir returns the member who has an id, or into whom it has been merged, or nil.
func (s *Store) Heir(id string) (*Member, error) {
	return first(s.members(`id = (SELECT coalesce(merged_into, id) FROM member WHERE id = ?)`, id))
}

// resultsOf counts someone who played one tournament under two names, since merged, at the better place.
func resultsOf(db querier, season int64) ([]league.Tournament, error) {
	type row struct {
		league.Tournament
		placing league.Placing
	}
	rows, err := list(db, func(r *row) []any {
		p := &r.placing
		return []any{&r.ID, &r.Name, &r.Game, &r.Ended, &r.Entrants, &r.LeftOut, &p.Player, &p.Name, &p.Place, &p.Paid, &p.Prize}
	}, `
		SELECT table_id, latest.name, game, ended_at, entrants, left_out, heir.id, heir.name, min(place), sum(paid), sum(prize)
		FROM (SELECT * FROM result WHERE season = ? ORDER BY seq DESC LIMIT ?) AS latest
		JOIN placing ON placing.result = seq
		JOIN member ON member.id = member_id JOIN member AS heir ON heir.id = coalesce(member.merged_into, member.id)
		GROUP BY seq, heir.id ORDER BY seq, min(place), heir.name`, season, MaxSeasonResults)
	tournaments := []league.Tournament{}
	for i, r := range rows {
		if i == 0 || r.ID != rows[i-1].ID {
			tournaments = append(tournaments, r.Tournament)
		}
		last := &tournaments[len(tournaments)-1]
		last.Placings = append(last.Placings, r.placing)
	}
	return tournaments, err
}

// cashSoFar defines what each player has won over all nights, less what they have won in tournaments.
const cashSoFar = `cash_so_far (account, cash) AS (
	SELECT account, sum(chips) FROM (
		SELECT account, received - paid AS chips FROM night_total
		WHERE kind IN ('` + string(ledger.TableBuyIn+"', '"+ledger.TableCashOut+"', '"+ledger.PayoutCorrection) + `', 'BOOKING')
		UNION ALL SELECT account, chips FROM on_table
		UNION ALL SELECT 'USER:' || member_id, paid - prize FROM placing
	) WHERE account LIKE 'USER:%' GROUP BY account)`

// cashOf is the difference between how things stood at a season's end, or now, and at its start.
func cashOf(db querier, season int64) ([]CashResult, error) {
	results, err := list(db, func(r *CashResult) []any { return []any{&r.Player, &r.Name, &r.Net} }, `
		WITH `+cashSoFar+`
		SELECT heir.id, heir.name, sum(cash) FROM (
			SELECT account, cash FROM cash_so_far WHERE ?1 = `+thisSeason+`
			UNION ALL SELECT account, iif(season = ?1, -cash, cash) FROM season_opening WHERE season IN (?1, ?1 + 1)
		) JOIN member ON member.id = substr(account, 6) JOIN member AS heir ON heir.id = coalesce(member.merged_into, member.id)
		GROUP BY heir.id ORDER BY 3 DESC, 2`, season)
	return slices.DeleteFunc(results, func(r CashResult) bool { return r.Net == 0 }), err
}
