package league

import (
	"cmp"
	"slices"
)

// Tournament is one that has finished.
type Tournament struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Game     string `json:"game"`
	Ended    string `json:"ended_at"`
	Entrants int    `json:"entrants"`
	// LeftOut says that the admin has taken it out of the standings.
	LeftOut bool `json:"left_out"`
	// Placings has each member once, best place first.
	Placings []Placing `json:"-"`
}

// Placing is how a member did in a tournament.
type Placing struct {
	Player string `json:"player_id"`
	Name   string `json:"name"`
	Place  int    `json:"place"`
	Paid   int64  `json:"paid"`
	Prize  int64  `json:"prize"`
}

// Standing is a member's season so far.
type Standing struct {
	// Rank goes by points and then by wins. Those who are level on both share it.
	Rank   int    `json:"rank"`
	Player string `json:"player_id"`
	Name   string `json:"name"`
	Points int64  `json:"points"`
	Played int    `json:"played"`
	Wins   int    `json:"wins"`
	Best   int    `json:"best_place"`
	Paid   int64  `json:"paid"`
	Prizes int64  `json:"prizes"`
	// Climbed is how many ranks the latest tournament took them up, or down if it is negative.
	Climbed int `json:"climbed"`
	// Scores has their tournaments, oldest first.
	Scores []Score `json:"-"`
}

// Score is what one tournament gave a member.
type Score struct {
	Tournament
	Place  int   `json:"place"`
	Paid   int64 `json:"paid"`
	Prize  int64 `json:"prize"`
	Points int64 `json:"points"`
	// Counts is false for a result that is not among their best.
	Counts bool `json:"counts"`
}

// Standings ranks everyone who played in some tournaments, which come oldest first.
func (s Scoring) Standings(tournaments []Tournament) []Standing {
	counted := slices.DeleteFunc(slices.Clone(tournaments), func(t Tournament) bool { return t.LeftOut })
	before := map[string]int{}
	for _, standing := range s.rank(counted[:max(len(counted)-1, 0)]) {
		before[standing.Player] = standing.Rank
	}
	standings := s.rank(counted)
	for i, standing := range standings {
		standings[i].Climbed = cmp.Or(before[standing.Player], standing.Rank) - standing.Rank
	}
	return standings
}

func (s Scoring) rank(tournaments []Tournament) []Standing {
	standings, rows := []Standing{}, map[string]int{}
	for _, t := range tournaments {
		for _, p := range t.Placings {
			if _, met := rows[p.Player]; !met {
				rows[p.Player], standings = len(standings), append(standings, Standing{Player: p.Player, Name: p.Name, Best: p.Place})
			}
			standings[rows[p.Player]].add(Score{Tournament: t, Place: p.Place, Paid: p.Paid, Prize: p.Prize, Points: s.points(p.Place, t.Entrants)})
		}
	}
	for i := range standings {
		standings[i].countBest(s.Best)
	}
	ahead := func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins)) }
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Or(ahead(a, b), cmp.Compare(a.Name, b.Name)) })
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && ahead(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func (s *Standing) add(score Score) {
	s.Scores = append(s.Scores, score)
	s.Played++
	s.Best = min(s.Best, score.Place)
	s.Paid += score.Paid
	s.Prizes += score.Prize
	if score.Place == 1 {
		s.Wins++
	}
}

// countBest adds up the n highest scores, or all if n is 0. Of equal ones, the earlier count.
func (s *Standing) countBest(n int) {
	order := make([]*Score, len(s.Scores))
	for i := range order {
		order[i] = &s.Scores[i]
	}
	slices.SortStableFunc(order, func(a, b *Score) int { return cmp.Compare(b.Points, a.Points) })
	for _, score := range order[:min(cmp.Or(n, len(order)), len(order))] {
		score.Counts = true
		s.Points += score.Points
	}
}
