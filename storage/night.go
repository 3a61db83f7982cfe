package storage

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// MaxGrants is how many transfers of each kind a night's Grants list.
const MaxGrants = 200

// Night is the play since the admin last started one. The clock cannot be
// trusted to do that.
type Night struct {
	Started string // empty for the room's first night
	// Results has the biggest winner first. The treasury stands for all the bots.
	Results []Result
	// Grants are the chips that players were given or had taken back, newest first.
	Grants []Posted
	// MoreGrants says that earlier ones are left out.
	MoreGrants bool
	Names      map[ledger.Account]string // of the players in Results and Grants
}

// Result is how one account has done at the tables.
type Result struct {
	Account                      ledger.Account
	BoughtIn, CashedOut, OnTable int64
	// Corrected is what the admin moved to it, less what they moved from it, for wrong payouts.
	Corrected int64
}

// Net returns the chips won, or lost if it is negative.
func (r Result) Net() int64 { return r.CashedOut + r.OnTable + r.Corrected - r.BoughtIn }

// Night returns the present night, in one consistent reading.
func (s *Store) Night() (night Night, err error) {
	err = s.consistently(func(tx *sql.Tx) error {
		var seq, after int64
		err := tx.QueryRow(`SELECT coalesce(max(seq), 0), coalesce(after_transfer, 0), coalesce(started_at, '') FROM night`).
			Scan(&seq, &after, &night.Started)
		if err != nil {
			return err
		}
		if night.Results, err = results(tx, seq); err != nil {
			return err
		}
		if night.Grants, night.MoreGrants, err = grants(tx, after); err != nil {
			return err
		}
		night.Names, err = night.names(tx)
		return err
	})
	return night, err
}

func results(db querier, night int64) ([]Result, error) {
	all, err := list(db, func(r *Result) []any { return []any{&r.Account, &r.BoughtIn, &r.CashedOut, &r.OnTable, &r.Corrected} }, `
		SELECT iif(account LIKE 'USER:%', account, ?4), sum(bought_in), sum(cashed_out), sum(on_table), sum(corrected) FROM (
			SELECT account, paid AS bought_in, 0 AS cashed_out, 0 AS on_table, 0 AS corrected
			FROM night_total WHERE night = ?1 AND kind = ?2 AND paid > 0
			UNION ALL SELECT account, 0, received, 0, 0 FROM night_total WHERE night = ?1 AND kind = ?3 AND received > 0
			UNION ALL SELECT account, 0, 0, 0, received - paid FROM night_total WHERE night = ?1 AND kind = ?5
			UNION ALL SELECT value ->> 'account', 0, 0, value ->> 'chips', 0 FROM snapshot, json_each(holdings)
			UNION ALL SELECT account, paid, received, 0, 0 FROM night_total WHERE night = ?1 AND kind = 'BOOKING' AND (paid <> 0 OR received <> 0)
			UNION ALL SELECT value ->> 'account', 0, 0, value ->> 'chips', 0 FROM snapshot, json_each(physical)
		) GROUP BY 1 ORDER BY 1`, night, ledger.TableBuyIn, ledger.TableCashOut, ledger.Treasury, ledger.PayoutCorrection)
	slices.SortStableFunc(all, func(a, b Result) int { return cmp.Compare(b.Net(), a.Net()) })
	return all, err
}

// grants bounds each kind by itself, so that a crowd's welcome chips cannot bury a correction.
func grants(db querier, after int64) (all []Posted, more bool, err error) {
	for _, kind := range []ledger.Kind{ledger.Welcome, ledger.Grant, ledger.Correction, ledger.PayoutCorrection} {
		latest, err := transfers(db, `kind = ? AND seq > ? ORDER BY seq DESC LIMIT ?`, kind, after, MaxGrants+1)
		if err != nil {
			return nil, false, err
		}
		all, more = append(all, latest[:min(len(latest), MaxGrants)]...), more || len(latest) > MaxGrants
	}
	slices.SortFunc(all, func(a, b Posted) int { return cmp.Compare(b.Seq, a.Seq) })
	return all, more, nil
}

func (n *Night) names(db querier) (map[ledger.Account]string, error) {
	var accounts []ledger.Account
	for _, result := range n.Results {
		accounts = append(accounts, result.Account)
	}
	for _, grant := range n.Grants {
		accounts = append(accounts, grant.From, grant.To)
	}
	slices.Sort(accounts)
	keys, _ := json.Marshal(slices.Compact(accounts)) // strings always encode
	players, err := list(db, func(a *Account) []any { return []any{&a.Key, &a.Name} },
		`SELECT value, name FROM json_each(?) CROSS JOIN member ON member.id = substr(value, 6)`, string(keys))
	byAccount := make(map[ledger.Account]string, len(players))
	for _, player := range players {
		byAccount[player.Key] = player.Name
	}
	return byAccount, err
}

// StartNight sets every result back to zero. Balances stay as they are.
func (s *Store) StartNight() error {
	return s.write(func(w *writer) error {
		var busy sql.NullString
		if err := w.scan(`SELECT group_concat(table_id, ', ') FROM snapshot WHERE holdings <> '[]' OR physical <> '[]'`, nil, &busy); err != nil {
			return err
		}
		if busy.Valid {
			return engine.Refusef(engine.Illegal, "There are still chips on %s: have everyone leave first", busy.String)
		}
		return w.exec(`
			INSERT INTO night (after_transfer, after_game, started_at)
			SELECT coalesce(max(seq), 0), (SELECT coalesce(max(seq), 0) FROM game), ? FROM transfer`, stamp(time.Now()))
	})
}

// HandsTonight returns up to limit of the night's finished hands that a
// member was dealt into, latest first. It leaves out those that were voided.
func (s *Store) HandsTonight(member string, limit int) ([]Game, error) {
	return s.games(`seq IN (
		SELECT game_seq FROM dealt_in CROSS JOIN game ON game.seq = game_seq
		WHERE member_id = ? AND game_seq > (SELECT coalesce(max(after_game), 0) FROM night) AND NOT voided
		ORDER BY game_seq DESC LIMIT ?
	) ORDER BY seq DESC`, member, limit)
}
