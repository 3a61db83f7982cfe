package pairs

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/seating"
	"cardroom/engine/tournament"
)

// View is a Pidro tournament as screens get it. docs/api-pidro-tournaments.md describes each field.
type View struct {
	ID        string            `json:"id"`
	Name      string            `json:"name"`
	Play      tournament.Play   `json:"play"`
	Settings  Settings          `json:"settings"`
	Status    tournament.Status `json:"status"`
	Cancelled bool              `json:"cancelled"`
	EntryOpen bool              `json:"entry_open"`
	PrizePool int64             `json:"prize_pool"`
	Prizes    []int64           `json:"prizes"`

	Round     int  `json:"round"` // 0 before the start
	LastRound int  `json:"last_round"`
	RoundOver bool `json:"round_over"`
	MayRedraw bool `json:"may_redraw"`

	Entrants  []PairView  `json:"entrants"`  // in order of registration
	Standings []PairView  `json:"standings"` // the same, best first
	Matches   []MatchView `json:"matches"`   // of every round
	You       *PairView   `json:"you"`

	Log  []tournament.LineView `json:"log"`
	Undo *tournament.LineView  `json:"undo"`
}

// PairView is one pair.
type PairView struct {
	Player  string       `json:"player_id"` // its first player's, by which matches name it
	Name    string       `json:"name"`
	Players []PlayerView `json:"players"`
	// Table and TableNumber are where it plays in the present round.
	Table       *string `json:"table"`
	TableNumber *int    `json:"table_number"`

	Rank       int   `json:"rank"`
	Played     int   `json:"played"`
	Won        int   `json:"won"`
	Difference int   `json:"difference"`
	Place      *int  `json:"place"` // its rank, once the tournament has finished
	Prize      int64 `json:"prize"`

	Withdrawn    bool `json:"withdrawn"`
	SeeksPartner bool `json:"seeks_partner"`
}

// PlayerView is one of a pair.
type PlayerView struct {
	Player string `json:"player_id"`
	Name   string `json:"name"`
}

// MatchView is one match, or a bye.
type MatchView struct {
	Round       int         `json:"round"`
	TableNumber int         `json:"table_number"` // 0 if no game is played
	Table       string      `json:"table"`        // the id of its table, while that is open
	NorthSouth  SideView    `json:"north_south"`
	EastWest    *SideView   `json:"east_west"` // nil for a bye
	Winner      *pidro.Team `json:"winner"`
	Source      Source      `json:"source"` // empty until it has a result
}

// SideView is a pair in a match.
type SideView struct {
	PlayerView
	Score *int `json:"score"` // nil if there is none yet, or it is a walkover
}

// View implements [engine.Game]. A tournament has no secrets, so viewers differ only in You and Undo.
func (t *Tournament) View(viewer engine.Viewer) any {
	v := View{
		ID: t.ID, Name: t.Settings.Name, Play: t.Settings.Play, Settings: t.Settings, Status: t.Status, Cancelled: t.Cancelled,
		EntryOpen: t.entryOpen(), PrizePool: t.pool(), Prizes: t.prizes(),
		Round: t.round(), LastRound: t.rounds(), RoundOver: t.roundOver(), MayRedraw: t.inPlay() && untouched(t.present()),
		Entrants: t.showPairs(), Matches: []MatchView{}, Log: []tournament.LineView{},
	}
	v.Standings = slices.Clone(v.Entrants)
	slices.SortStableFunc(v.Standings, func(a, b PairView) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, m := range t.Matches {
		v.Matches = append(v.Matches, t.showMatch(m))
	}
	if i := t.pairOf(viewer.Player); i >= 0 {
		v.You = &v.Entrants[i]
	}
	for _, line := range t.Log {
		v.Log = append(v.Log, showLine(line, viewer))
	}
	if viewer.Role == engine.Admin && len(t.Undos) > 0 {
		if _, ok := t.matchesAfterUndo(); ok {
			v.Undo = new(showLine(t.Undos[len(t.Undos)-1].Line, viewer))
		}
	}
	return v
}

// Summary implements [tournament.Listed].
func (t *Tournament) Summary() tournament.Summary {
	summary := tournament.Summary{
		ID: t.ID, Name: t.Settings.Name, Game: Game, Play: t.Settings.Play, Status: t.Status, Cancelled: t.Cancelled,
		BuyIn: t.Settings.BuyIn, Entries: len(t.Pairs), EntryOpen: t.entryOpen(), Key: t.Key,
	}
	for _, p := range t.Pairs {
		if p.Left == 0 && t.Status != tournament.Finished {
			summary.PlayersLeft++
		}
	}
	return summary
}

func (t *Tournament) showPairs() []PairView {
	views := make([]PairView, len(t.Pairs))
	for i, s := range t.standings() {
		p := t.Pairs[i]
		views[i] = PairView{
			Player: p.Players[0].ID, Name: p.title(), Rank: s.rank, Played: s.played, Won: s.won, Difference: s.difference,
			Withdrawn: p.Left != 0, SeeksPartner: t.seeksPartner(p),
		}
		for _, player := range p.players() {
			views[i].Players = append(views[i].Players, PlayerView{player.ID, player.Name})
		}
		if t.Status == tournament.Finished && !t.Cancelled {
			views[i].Place, views[i].Prize = new(s.rank), s.prize
		}
	}
	for _, table := range t.Tables {
		for _, pair := range table.Pairs {
			if views[pair].TableNumber = new(table.Fixture.Table); table.ID != "" {
				views[pair].Table = new(table.ID)
			}
		}
	}
	return views
}

func (t *Tournament) showMatch(m Match) MatchView {
	result, source := t.outcome(m)
	side := func(team pidro.Team) SideView {
		pair := t.Pairs[m.Pairs[team]]
		view := SideView{PlayerView: PlayerView{pair.Players[0].ID, pair.title()}}
		if result.Begun {
			view.Score = new(result.Score[team])
		}
		return view
	}
	view := MatchView{Round: m.Round, TableNumber: m.Table, NorthSouth: side(pidro.NorthSouth), Source: source}
	if m.Pairs[1] != bye {
		view.EastWest = new(side(pidro.EastWest))
	}
	if result.Won {
		view.Winner = new(result.Winner)
	}
	if table := t.tableOf(m); table != nil {
		view.Table = table.ID
	}
	return view
}

func showLine(line seating.Line[struct{}], viewer engine.Viewer) tournament.LineView {
	return tournament.LineView{ID: line.ID, Sentence: line.For(viewer)}
}
