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
	"cardroom/storage"
)

// maxMemo bounds the admin's memos and keys, in characters.
const maxMemo = 200

type nightView struct {
	Started string       `json:"started_at"`
	Results []resultView `json:"results"`
	Debts   []debtView   `json:"debts"`
	Grants  []grantView  `json:"grants"`
	// MoreGrants says that the night has earlier grants than those listed.
	MoreGrants bool `json:"more_grants"`
}

type resultView struct {
	Name      string `json:"name"`
	Player    string `json:"player_id,omitempty"` // none for the house
	BoughtIn  int64  `json:"bought_in"`
	CashedOut int64  `json:"cashed_out"`
	OnTable   int64  `json:"on_table"`
	Net       int64  `json:"net"`
	Corrected int64  `json:"corrected"` // the part of Net that the admin moved
}

type debtView struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount int64  `json:"amount"`
}

type grantView struct {
	debtView
	Kind ledger.Kind `json:"kind"`
	Memo string      `json:"memo"`
	At   string      `json:"at"`
}

func viewNight(night storage.Night) nightView {
	name := func(account ledger.Account) string { return cmp.Or(night.Names[account], "The house") }
	view := nightView{Started: night.Started, Results: []resultView{}, Debts: []debtView{}, Grants: []grantView{}, MoreGrants: night.MoreGrants}
	var nets []ledger.Holding
	for _, r := range night.Results {
		result := resultView{Name: name(r.Account), BoughtIn: r.BoughtIn, CashedOut: r.CashedOut, OnTable: r.OnTable, Net: r.Net(), Corrected: r.Corrected}
		if player, ok := r.Account.Player(); ok {
			result.Player = player
		}
		view.Results, nets = append(view.Results, result), append(nets, ledger.Holding{Account: r.Account, Chips: r.Net()})
	}
	for _, d := range ledger.Settle(nets) {
		view.Debts = append(view.Debts, debtView{name(d.From), name(d.To), d.Amount})
	}
	for _, g := range night.Grants {
		view.Grants = append(view.Grants, grantView{debtView{name(g.From), name(g.To), g.Amount}, g.Kind, g.Memo, g.At})
	}
	return view
}

func (s *Server) night(w http.ResponseWriter, _ *http.Request, _ engine.Viewer) error {
	night, err := s.options.Store.Night()
	return sendOK(w, viewNight(night), err)
}

func (s *Server) nightCSV(w http.ResponseWriter, _ *http.Request, _ engine.Viewer) error {
	night, err := s.options.Store.Night()
	if err != nil {
		return err
	}
	out := startSheet(w, "night.csv", "name", "bought_in", "cashed_out", "on_table", "net", "corrected")
	defer out.Flush()
	for _, r := range viewNight(night).Results {
		out.add(r.Name, r.BoughtIn, r.CashedOut, r.OnTable, r.Net, r.Corrected)
	}
	return nil
}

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

func (s *Server) startNight(w http.ResponseWriter, _ *http.Request) error {
	return noContent(w, s.options.Store.StartNight())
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
