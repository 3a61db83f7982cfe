package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

// nightSummary is a night in the list of nights.
type nightSummary struct {
	ID      int64  `json:"id"`
	Started string `json:"started_at"`
	Played  string `json:"played_at"`
	Ended   string `json:"ended_at"`
	// OffBy is the sum of the results, which only a miscount of physical chips takes from zero.
	OffBy   int64        `json:"off_by"`
	Results []resultView `json:"results"`
}

type nightView struct {
	nightSummary
	Debts  []debtView  `json:"debts"`
	Grants []grantView `json:"grants"`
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

// totalView is one player's results over several nights.
type totalView struct {
	Name   string `json:"name"`
	Player string `json:"player_id,omitempty"`
	Nights int    `json:"nights"`
	Net    int64  `json:"net"`
}

// accountNames says what accounts are called, for one viewer.
type accountNames struct {
	players storage.Names
	viewer  engine.Viewer
}

func (n accountNames) of(account ledger.Account) string {
	return cmp.Or(n.players[account], engine.Say("ledger.house").For(n.viewer))
}

func summarize(night storage.Night, names accountNames) nightSummary {
	summary := nightSummary{ID: night.ID, Started: night.Started, Played: night.Played, Ended: night.Ended, Results: []resultView{}}
	for _, r := range night.Results {
		result := resultView{Name: names.of(r.Account), BoughtIn: r.BoughtIn, CashedOut: r.CashedOut, OnTable: r.OnTable, Net: r.Net(), Corrected: r.Corrected}
		if player, ok := r.Account.Player(); ok {
			result.Player = player
		}
		summary.Results = append(summary.Results, result)
		summary.OffBy += r.Net()
	}
	return summary
}

func viewNight(night storage.Night, names accountNames) nightView {
	view := nightView{nightSummary: summarize(night, names), Debts: []debtView{}, Grants: []grantView{}, MoreGrants: night.MoreGrants}
	var nets []ledger.Holding
	for _, r := range night.Results {
		nets = append(nets, ledger.Holding{Account: r.Account, Chips: r.Net()})
	}
	for _, d := range ledger.Settle(nets) {
		view.Debts = append(view.Debts, debtView{names.of(d.From), names.of(d.To), d.Amount})
	}
	for _, g := range night.Grants {
		view.Grants = append(view.Grants, grantView{debtView{names.of(g.From), names.of(g.To), g.Amount}, g.Kind, g.Memo, g.At})
	}
	return view
}

// totalsOf adds up each player's results, and puts the biggest winner first.
func totalsOf(nights []nightSummary) []totalView {
	totals, places := []totalView{}, map[string]int{}
	for _, night := range nights {
		for _, r := range night.Results {
			if _, met := places[r.Player]; !met {
				places[r.Player], totals = len(totals), append(totals, totalView{Name: r.Name, Player: r.Player})
			}
			total := &totals[places[r.Player]]
			total.Nights++
			total.Net += r.Net
		}
	}
	slices.SortStableFunc(totals, func(a, b totalView) int { return cmp.Compare(b.Net, a.Net) })
	return totals
}

// nightID reads a night's id from an address. With none, it means tonight.
func nightID(text string) (int64, error) {
	if text == "" {
		return storage.Tonight, nil
	}
	id, err := strconv.ParseUint(text, 10, 62)
	if err != nil {
		return 0, engine.Refusef(engine.Malformed, "%.40q is not a night's id: those are whole numbers from 0", text)
	}
	return int64(id), nil
}

// askedNight returns the night that the path or the query names.
func (s *Server) askedNight(r *http.Request) (nightView, error) {
	id, err := nightID(cmp.Or(r.PathValue("id"), r.URL.Query().Get("night")))
	if err != nil {
		return nightView{}, err
	}
	night, names, err := s.options.Store.Night(id)
	return viewNight(night, accountNames{names, asker(r)}), err
}

// askedNights returns the latest nights, or those before the one that the query names.
func (s *Server) askedNights(r *http.Request) ([]nightSummary, error) {
	before, err := nightID(r.URL.Query().Get("before"))
	if err != nil {
		return nil, err
	}
	nights, names, err := s.options.Store.NightsBefore(before)
	summaries := make([]nightSummary, len(nights))
	for i, night := range nights {
		summaries[i] = summarize(night, accountNames{names, asker(r)})
	}
	return summaries, err
}

func (s *Server) night(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	night, err := s.askedNight(r)
	return sendOK(w, night, err)
}

func (s *Server) listNights(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	nights, err := s.askedNights(r)
	more := len(nights) > 0 && nights[len(nights)-1].ID > 0
	return sendOK(w, object{"nights": nights, "totals": totalsOf(nights), "more": more}, err)
}

func (s *Server) nightCSV(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	night, err := s.askedNight(r)
	if err != nil {
		return err
	}
	name := "night.csv"
	if night.Ended != "" {
		name = fmt.Sprintf("night-%.10s.csv", night.Played)
	}
	out := startSheet(w, name, "name", "bought_in", "cashed_out", "on_table", "net", "corrected")
	defer out.Flush()
	for _, r := range night.Results {
		out.add(r.Name, r.BoughtIn, r.CashedOut, r.OnTable, r.Net, r.Corrected)
	}
	return nil
}

func (s *Server) nightsCSV(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	nights, err := s.askedNights(r)
	if err != nil {
		return err
	}
	out := startSheet(w, "nights.csv", "night", "played_at", "name", "bought_in", "cashed_out", "on_table", "net", "corrected")
	defer out.Flush()
	for _, night := range nights {
		for _, r := range night.Results {
			out.add(night.ID, night.Played, r.Name, r.BoughtIn, r.CashedOut, r.OnTable, r.Net, r.Corrected)
		}
	}
	return nil
}
