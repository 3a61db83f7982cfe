package storage

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"math"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

const (
	// MaxGrants is how many transfers of each kind a night's Grants list.
	MaxGrants = 200
	// MaxNights is how many nights are listed at once.
	MaxNights = 200
	// Tonight stands for the id of the present night, whatever that is.
	Tonight = math.MaxInt64
)

// tonight is the id of the present night, in SQL.
const tonight = `(SELECT coalesce(max(seq), 0) FROM night)`

// Night is the play from when the admin started it until they started the next.
// The clock cannot be trusted to do that.
type Night struct {
	ID      int64  // counts from 0
	Started string // empty for the room's first night
	Ended   string // empty for the present night
	// Played is when its first chips were bought, which may be days after it started.
	Played string
	// Results has the biggest winner first. The treasury stands for all the bots.
	Results []Result
	// Grants are the chips that players were given or had taken back, newest first.
	Grants []Posted
	// MoreGrants says that earlier ones are left out.
	MoreGrants bool

	transfers, games span
}

// span is the rows whose seq is above after, and at most last.
type span struct{ after, last int64 }

// Names has the names of some players, by their accounts.
type Names map[ledger.Account]string

// Result is how one account has done at the tables.
type Result struct {
	Account                      ledger.Account
	BoughtIn, CashedOut, OnTable int64
	// Corrected is what the admin moved to it, less what they moved from it, for wrong payouts.
	Corrected int64
}

// Net returns the chips won, or lost if it is negative.
func (r Result) Net() int64 { return r.CashedOut + r.OnTable + r.Corrected - r.BoughtIn }

// Night returns one night in one consistent reading, with the names of everyone in it.
func (s *Store) Night(id int64) (night Night, names Names, err error) {
	err = s.consistently(func(tx *sql.Tx) error {
		if night, err = findNight(tx, id); err != nil {
			return err
		}
		if err = addResults(tx, &night); err != nil {
			return err
		}
		if night.Grants, night.MoreGrants, err = grants(tx, night.transfers); err != nil {
			return err
		}
		names, err = namesIn(tx, night)
		return err
	})
	return night, names, err
}

// NightsBefore returns up to [MaxNights] nights with lower ids, latest first and without their grants.
func (s *Store) NightsBefore(id int64) (all []Night, names Names, err error) {
	err = s.consistently(func(tx *sql.Tx) error {
		if all, err = nightsUpTo(tx, id-1, MaxNights); err != nil {
			return err
		}
		each := make([]*Night, len(all))
		for i := range all {
			each[i] = &all[i]
		}
		if err = addResults(tx, each...); err != nil {
			return err
		}
		names, err = namesIn(tx, all...)
		return err
	})
	return all, names, err
}

func findNight(db querier, id int64) (Night, error) {
	found, err := nightsUpTo(db, id, 1)
	if err != nil {
		return Night{}, err
	}
	if len(found) == 0 || id != Tonight && id != found[0].ID {
		return Night{}, engine.Refuse(engine.Missing, "nights.missing", "id", id)
	}
	return found[0], nil
}

// nightsUpTo returns when nights were, latest first. The first night has no row, since nobody started it.
func nightsUpTo(db querier, id int64, limit int) ([]Night, error) {
	fields := func(n *Night) []any {
		return []any{&n.ID, &n.Started, &n.Ended, &n.transfers.after, &n.transfers.last, &n.games.after, &n.games.last, &n.Played}
	}
	return list(db, fields, `
		SELECT this.seq, this.started_at, coalesce(next.started_at, ''),
			this.after_transfer, coalesce(next.after_transfer, ?3), this.after_game, coalesce(next.after_game, ?3),
			(SELECT coalesce(min(at), '') FROM (
				SELECT (SELECT at FROM booking WHERE night = this.seq ORDER BY seq LIMIT 1) AS at
				UNION ALL SELECT (SELECT at FROM transfer
					WHERE kind = ?4 AND seq > this.after_transfer AND seq <= coalesce(next.after_transfer, ?3) ORDER BY seq LIMIT 1)
				UNION ALL SELECT next.started_at))
		FROM (
			SELECT seq, started_at, after_transfer, after_game FROM night WHERE seq <= ?1
			UNION ALL SELECT 0, '', 0, 0 WHERE ?1 >= 0
			ORDER BY 1 DESC LIMIT ?2
		) AS this LEFT JOIN night AS next ON next.seq = this.seq + 1 ORDER BY this.seq DESC`, id, limit, int64(math.MaxInt64), ledger.TableBuyIn)
}

// addResults reads the results of some nights from the running totals.
func addResults(db querier, nights ...*Night) error {
	type row struct {
		night int64
		Result
	}
	byID, ids := map[int64]*Night{}, []int64{}
	for _, night := range nights {
		byID[night.ID], ids = night, append(ids, night.ID)
	}
	wanted, _ := json.Marshal(ids) // numbers always encode
	rows, err := list(db, func(r *row) []any {
		return []any{&r.night, &r.Account, &r.BoughtIn, &r.CashedOut, &r.OnTable, &r.Corrected}
	}, `
		WITH wanted AS (SELECT value FROM json_each(?1)),
		counted (night, account, bought_in, cashed_out, on_table, corrected) AS (
			SELECT night, account, iif(kind IN (?2, 'BOOKING'), paid, 0), iif(kind IN (?3, 'BOOKING'), received, 0), 0, iif(kind = ?4, received - paid, 0)
			FROM night_total WHERE night IN wanted AND kind IN (?2, ?3, ?4, 'BOOKING')
			-- A tournament whose finish is undone may hold the entry of a member who has been merged since.
			UNION ALL SELECT `+tonight+`, coalesce('USER:' || merged_into, account), 0, 0, chips, 0
			FROM on_table LEFT JOIN member ON member.id = substr(account, 6) WHERE `+tonight+` IN wanted
		)
		SELECT night, iif(account LIKE 'USER:%', account, ?5), sum(bought_in), sum(cashed_out), sum(on_table), sum(corrected)
		FROM counted WHERE bought_in OR cashed_out OR on_table OR corrected GROUP BY 1, 2 ORDER BY 1, 2`,
		string(wanted), ledger.TableBuyIn, ledger.TableCashOut, ledger.PayoutCorrection, ledger.Treasury)
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(b.Net(), a.Net()) })
	for _, r := range rows {
		byID[r.night].Results = append(byID[r.night].Results, r.Result)
	}
	return err
}

// grants bounds each kind by itself, so that a crowd's welcome chips cannot bury a correction.
func grants(db querier, in span) (all []Posted, more bool, err error) {
	for _, kind := range []ledger.Kind{ledger.Welcome, ledger.Grant, ledger.Correction, ledger.PayoutCorrection} {
		latest, err := transfers(db, `kind = ? AND seq > ? AND seq <= ? ORDER BY seq DESC LIMIT ?`, kind, in.after, in.last, MaxGrants+1)
		if err != nil {
			return nil, false, err
		}
		all, more = append(all, latest[:min(len(latest), MaxGrants)]...), more || len(latest) > MaxGrants
	}
	slices.SortFunc(all, func(a, b Posted) int { return cmp.Compare(b.Seq, a.Seq) })
	return all, more, nil
}

func namesIn(db querier, nights ...Night) (Names, error) {
	var accounts []ledger.Account
	for _, n := range nights {
		for _, result := range n.Results {
			accounts = append(accounts, result.Account)
		}
		for _, grant := range n.Grants {
			accounts = append(accounts, grant.From, grant.To)
		}
	}
	slices.Sort(accounts)
	keys, _ := json.Marshal(slices.Compact(accounts)) // strings always encode
	players, err := list(db, func(a *Account) []any { return []any{&a.Key, &a.Name} },
		`SELECT value, name FROM json_each(?) CROSS JOIN member ON member.id = substr(value, 6)`, string(keys))
	byAccount := make(Names, len(players))
	for _, player := range players {
		byAccount[player.Key] = player.Name
	}
	return byAccount, err
}
