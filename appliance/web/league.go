package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"cardroom/engine"
	"cardroom/engine/league"
	"cardroom/storage"
)

// leagueView is one season of the league.
type leagueView struct {
	Season  storage.Season   `json:"season"`
	Seasons []storage.Season `json:"seasons"`
	// Games are those that the season's tournaments were of, whichever was asked for.
	Games       []string             `json:"games"`
	Standings   []standingView       `json:"standings"`
	Tournaments []leagueTournament   `json:"tournaments"` // latest first
	Cash        []storage.CashResult `json:"cash"`
}

type standingView struct {
	league.Standing
	Cash int64 `json:"cash"`
}

type leagueTournament struct {
	league.Tournament
	Winners []string `json:"winners"`
}

// viewLeague counts the tournaments of one game, or of all if game is empty.
func viewLeague(l storage.League, game string) leagueView {
	view := leagueView{Season: l.Season, Seasons: l.Seasons, Games: []string{}, Standings: []standingView{}, Tournaments: []leagueTournament{}, Cash: l.Cash}
	var wanted []league.Tournament
	for _, t := range l.Tournaments {
		if !slices.Contains(view.Games, t.Game) {
			view.Games = append(view.Games, t.Game)
		}
		if game == "" || game == t.Game {
			wanted = append(wanted, t)
		}
	}
	for _, t := range slices.Backward(wanted) {
		row := leagueTournament{Tournament: t, Winners: []string{}}
		for _, p := range t.Placings {
			if p.Place == 1 {
				row.Winners = append(row.Winners, p.Name)
			}
		}
		view.Tournaments = append(view.Tournaments, row)
	}
	for _, standing := range l.Season.Scoring.Standings(wanted) {
		view.Standings = append(view.Standings, standingView{standing, view.cashOf(standing.Player)})
	}
	return view
}

func (v leagueView) cashOf(player string) int64 {
	if i := slices.IndexFunc(v.Cash, func(c storage.CashResult) bool { return c.Player == player }); i >= 0 {
		return v.Cash[i].Net
	}
	return 0
}

// askedLeague returns the season that the query names, or else the present one.
func (s *Server) askedLeague(r *http.Request) (leagueView, error) {
	query := r.URL.Query()
	season, err := strconv.ParseInt(cmp.Or(query.Get("season"), fmt.Sprint(int64(storage.ThisSeason))), 10, 64)
	if err != nil {
		return leagueView{}, engine.Refusef(engine.Malformed, "%.40q is not a season's id: those are whole numbers from 1", query.Get("season"))
	}
	game, games := query.Get("game"), s.options.Config().Kinds.Names()
	if game != "" && !slices.Contains(games, game) {
		return leagueView{}, engine.Refusef(engine.Malformed, "%.40q is not a game: the games are %s", game, strings.Join(games, ", "))
	}
	l, err := s.options.Store.League(season)
	return viewLeague(l, game), err
}

func (s *Server) league(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	view, err := s.askedLeague(r)
	return sendOK(w, view, err)
}

// leaguePlayer gives one member's season. If they played no tournament in it, their rank is 0.
func (s *Server) leaguePlayer(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	view, err := s.askedLeague(r)
	if err != nil {
		return err
	}
	member, err := s.options.Store.Heir(r.PathValue("id"))
	if member == nil {
		return cmp.Or(err, engine.Refuse(engine.Missing, "league.no_player"))
	}
	own := standingView{league.Standing{Player: member.ID, Name: member.Name}, view.cashOf(member.ID)}
	if i := slices.IndexFunc(view.Standings, func(s standingView) bool { return s.Player == member.ID }); i >= 0 {
		own = view.Standings[i]
	}
	results := append([]league.Score{}, own.Scores...)
	slices.Reverse(results)
	return send(w, http.StatusOK, object{
		"season": view.Season, "seasons": view.Seasons, "games": view.Games, "players": len(view.Standings), "standing": own, "results": results,
	})
}

// standingsCSV ends with those who played only cash games, and so have no rank.
func (s *Server) standingsCSV(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	view, err := s.askedLeague(r)
	if err != nil {
		return err
	}
	out := startSheet(w, fmt.Sprintf("league-%d.csv", view.Season.ID), "rank", "name", "points", "played", "wins", "best_place", "paid", "prizes", "cash")
	defer out.Flush()
	ranked := map[string]bool{}
	for _, s := range view.Standings {
		ranked[s.Player] = true
		out.add(s.Rank, s.Name, s.Points, s.Played, s.Wins, s.Best, s.Paid, s.Prizes, s.Cash)
	}
	for _, c := range view.Cash {
		if !ranked[c.Player] {
			out.add("", c.Name, 0, 0, 0, "", 0, 0, c.Net)
		}
	}
	return nil
}

func (s *Server) leagueResultsCSV(w http.ResponseWriter, r *http.Request, _ engine.Viewer) error {
	view, err := s.askedLeague(r)
	if err != nil {
		return err
	}
	out := startSheet(w, fmt.Sprintf("league-%d-results.csv", view.Season.ID),
		"name", "tournament_id", "tournament", "game", "ended_at", "entrants", "place", "points", "counts", "paid", "prize")
	defer out.Flush()
	for _, standing := range view.Standings {
		for _, s := range standing.Scores {
			out.add(standing.Name, s.ID, s.Name, s.Game, s.Ended, s.Entrants, s.Place, s.Points, s.Counts, s.Paid, s.Prize)
		}
	}
	return nil
}
