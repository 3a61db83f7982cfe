package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"unicode/utf8"

	"github.com/google/uuid"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// maxMemo bounds the admin's memos and keys, in characters.
const maxMemo = 200

func (s *Server) transfersCSV(w http.ResponseWriter, _ *http.Request) error {
	out := startSheet(w, "transfers.csv", "seq", "at", "kind", "from", "from_name", "to", "to_name", "amount", "memo", "key")
	for t, err := range s.options.Store.Transfers() {
		if err != nil {
			s.breakOff(err)
		}
		if !out.add(t.Seq, t.At, t.Kind, t.From, t.FromName, t.To, t.ToName, t.Amount, t.Memo, t.Key) {
			break
		}
	}
	out.Flush()
	return nil
}

func (s *Server) listAccounts(w http.ResponseWriter, r *http.Request) error {
	accounts := s.options.Store.Accounts()
	if r.URL.Query().Has("open") {
		accounts = s.options.Store.OpenAccounts()
	}
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprint(w, `{"accounts":[`)
	comma := ""
	for account, err := range accounts {
		if err != nil {
			s.breakOff(err)
		}
		encoded, _ := json.Marshal(account) // strings and numbers always encode
		if _, gone := fmt.Fprintf(w, "%s%s", comma, encoded); gone != nil {
			break
		}
		comma = ","
	}
	fmt.Fprint(w, `]}`)
	return nil
}

// grant gives an account new chips.
func (s *Server) grant(w http.ResponseWriter, _ *http.Request, t ledger.Transfer) error {
	t.Kind, t.From = ledger.Grant, ledger.Genesis
	return s.post(w, t)
}

type correction struct {
	ledger.Transfer
	InResults bool `json:"in_results"`
}

// correct moves chips to put right a mistake, and needs a memo that says which.
func (s *Server) correct(w http.ResponseWriter, _ *http.Request, body correction) error {
	t := body.Transfer
	switch {
	case t.Memo == "":
		return engine.Refusef(engine.Malformed, "A correction needs a memo that says what it puts right")
	case !body.InResults:
		t.Kind = ledger.Correction
	case t.From == ledger.Genesis || t.To == ledger.Genesis:
		return engine.Refusef(engine.Malformed, "A wrong payout is put right between two players, or a player and the house's bankroll")
	default:
		t.Kind = ledger.PayoutCorrection
	}
	return s.post(w, t)
}

func (s *Server) post(w http.ResponseWriter, t ledger.Transfer) error {
	if err := cmp.Or(s.checkAccount(t.From), s.checkAccount(t.To)); err != nil {
		return err
	}
	switch {
	case t.From == t.To:
		return engine.Refusef(engine.Malformed, "A transfer needs two different accounts")
	case max(utf8.RuneCountInString(t.Memo), utf8.RuneCountInString(t.Key)) > maxMemo:
		return engine.Refusef(engine.Malformed, "A memo or a key has at most %d characters", maxMemo)
	}
	t.Key = "admin:" + cmp.Or(t.Key, uuid.NewString()) // so that it cannot clash with a table's
	if err := s.options.Store.Post(t); err != nil {
		return err
	}
	s.options.Log.Info("The admin moved chips", "event", "chips_moved", "kind", t.Kind, "from", t.From, "to", t.To, "amount", t.Amount, "key", t.Key)
	return send(w, http.StatusOK, t)
}

// checkAccount keeps the admin out of escrows, which only their tables may move.
func (s *Server) checkAccount(account ledger.Account) error {
	if account == ledger.Genesis || account == ledger.Treasury {
		return nil
	}
	id, ok := account.Player()
	if !ok {
		return engine.Refusef(engine.Malformed, "The account is %.80q: it must be GENESIS, TREASURY or USER:<player id>", account)
	}
	member, err := s.options.Store.Member(id)
	if err == nil && member == nil {
		return engine.Refusef(engine.Missing, "There is no player %.80q", id)
	}
	return err
}
