package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
	"cardroom/engine/taping"
)

// Hand is a hand as the table last showed it.
type Hand struct {
	Bidder pidro.Seat `json:"bidder"`
	Bid    int        `json:"bid"`
	Trump  cards.Suit `json:"trump"`
	// Tricks has each trick's plays, such as "south:9h", from its lead.
	Tricks [][]string `json:"tricks"`
	// Points is nil if the hand was not scored, and Scores is the game's afterwards.
	Points *pidro.Score `json:"points"`
	Scores pidro.Score  `json:"scores"`
	Flags  []string     `json:"flags"` // the kinds of those that were not answered
}

func handOf(view match.View) Hand {
	hand := Hand{Bidder: view.HighestBid.Position, Trump: *view.Trump, Tricks: [][]string{}, Scores: view.Scores, Flags: []string{}}
	hand.Bid, _ = view.HighestBid.Amount.(int)
	for _, trick := range playsOf(view) {
		plays := []string{}
		for _, play := range trick {
			plays = append(plays, fmt.Sprintf("%s:%s", play.Position, cardOf(play)))
		}
		hand.Tricks = append(hand.Tricks, plays)
	}
	if view.Phase != pidro.Playing {
		hand.Points = &view.Points
	}
	for _, flag := range flagsOf(view) {
		hand.Flags = append(hand.Flags, flag.Kind)
	}
	return hand
}

func flagsOf(view match.View) []match.Flag {
	if view.Referee == nil {
		return nil
	}
	return view.Referee.Flags
}

// String tells the hand in words.
func (h Hand) String() string {
	var tricks []string
	for _, trick := range h.Tricks {
		tricks = append(tricks, strings.Join(trick, " "))
	}
	parts := []string{fmt.Sprintf("%s bids %d in %s", h.Bidder, h.Bid, h.Trump), cmp.Or(strings.Join(tricks, " | "), "no plays"), "not scored"}
	if h.Points != nil {
		parts[2] = fmt.Sprintf("north-south %d, east-west %d", h.Points[pidro.NorthSouth], h.Points[pidro.EastWest])
	}
	return strings.Join(append(parts, h.Flags...), ", ")
}

// Replay gives the lines one by one to a Pidro table, and returns each hand that had a
// contract. If trace is not nil, it is told each line, and what changed, in words.
func (r Recording) Replay(trace func(string)) ([]Hand, error) {
	game, err := r.table()
	if err != nil {
		return nil, err
	}
	var hands []Hand
	var numbers [][2]int // of each hand's game, and its own
	shown := viewOf(game)
	p := taping.NewPlayer[Line](game)
	p.Watch = func(c taping.Change[Line]) {
		was := shown
		if !c.Step.Unseen && !c.Step.Fleeting {
			shown = viewOf(c.After)
		}
		if trace != nil {
			tell(trace, c, was, shown)
		}
		number, event := [2]int{shown.GameNumber, shown.HandNumber}, ""
		if c.Line != nil && c.Refusal == nil {
			event = c.Line.Event
		}
		switch last := len(hands) - 1; {
		case event == "contract":
			hands, numbers = append(hands, handOf(shown)), append(numbers, number)
		case last >= 0 && numbers[last] == number && shown.Trump != nil:
			hands[last] = handOf(shown)
		case last >= 0 && event == "undo" && numbers[last] == [2]int{was.GameNumber, was.HandNumber}:
			hands, numbers = hands[:last], numbers[:last]
		}
	}
	if err := p.Play(r.Lines); err != nil {
		return nil, err
	}
	err = p.Pass(p.Env.Clock + taping.SettleTime)
	return hands, err
}

func tell(say func(string), c taping.Change[Line], was, is match.View) {
	var changes []string
	before, after := slices.Concat(playsOf(was)...), slices.Concat(playsOf(is)...)
	for _, play := range before {
		if !slices.Contains(after, play) && was.HandNumber == is.HandNumber {
			changes = append(changes, fmt.Sprintf("%s did not play %s after all", play.Position, cardOf(play)))
		}
	}
	for _, play := range after {
		if !slices.Contains(before, play) {
			changes = append(changes, fmt.Sprintf("%s plays %s", play.Position, cardOf(play)))
		}
	}
	for _, trick := range is.Tricks[min(len(was.Tricks), len(is.Tricks)):] {
		changes = append(changes, fmt.Sprintf("%s takes trick %d", trick.Winner, trick.Number))
	}
	for _, event := range c.Step.Events {
		changes = append(changes, event.Message)
	}
	if c.Refusal != nil {
		changes = append(changes, "refused: "+c.Refusal.Error())
	}
	if c.Line == nil && len(changes) == 0 {
		return
	}
	say(fmt.Sprintf("%9.3f  %s", c.At.Seconds(), cause(c.Line)))
	for _, text := range changes {
		say("             " + text)
	}
}

func cause(l *Line) string {
	switch {
	case l == nil:
		return "time passes"
	case l.Event != "":
		return fmt.Sprintf("%s %s", l.Event, l.Payload)
	case l.Read.Gone:
		return fmt.Sprintf("%s leaves %s", l.Read.Card, taping.PlaceName(l.Read.Place))
	}
	return fmt.Sprintf("%s at %s", l.Read.Card, taping.PlaceName(l.Read.Place))
}
