package pidro

import "encoding/json"

// Score is a number for each [Team].
type Score [2]int

type namedScore struct {
	NorthSouth int `json:"north_south"`
	EastWest   int `json:"east_west"`
}

// MarshalJSON writes {"north_south":…,"east_west":…}.
func (s Score) MarshalJSON() ([]byte, error) {
	return json.Marshal(namedScore{s[NorthSouth], s[EastWest]})
}

// UnmarshalJSON reads what [Score.MarshalJSON] writes.
func (s *Score) UnmarshalJSON(data []byte) error {
	var named namedScore
	err := json.Unmarshal(data, &named)
	*s = Score{named.NorthSouth, named.EastWest}
	return err
}

// Plus adds two scores, team by team.
func (s Score) Plus(t Score) Score { return Score{s[0] + t[0], s[1] + t[1]} }

// Result is how a hand was scored.
type Result struct {
	Made   bool  // the bidder's team took at least the bid
	Change Score // what each team adds
	After  Score
	Won    bool // the game is over
	Winner Team
}

// Result scores a hand that is over. One that was passed out changes nothing.
func (p *Public) Result() Result {
	if p.Bid == 0 {
		return Result{After: p.Before}
	}
	bidders := p.Bidder.Team()
	r := Result{Made: p.Taken[bidders] >= int(p.Bid), Change: p.Taken}
	if !r.Made {
		r.Change[bidders] = -int(p.Bid)
	}
	r.After = p.Before.Plus(r.Change)
	for _, team := range [...]Team{bidders, bidders.Other()} { // if both reach the goal, the bidders win
		if r.After[team] >= p.ToWin() {
			r.Won, r.Winner = true, team
			break
		}
	}
	return r
}
