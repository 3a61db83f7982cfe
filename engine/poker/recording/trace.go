package recording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
	"cardroom/engine/taping"
)

// tracer puts a replay into words: a line for each input, and under it what changed.
type tracer struct {
	say func(string)
	// numbers gives each deal its place in history.
	numbers map[string]int
	// shown is the deal that the trace has told so far.
	shown felt.Deal
}

func (t *tracer) tell(c change) {
	changes := t.changes(c)
	if c.Line == nil && len(changes) == 0 {
		return
	}
	t.say(fmt.Sprintf("%9.3f  %s", c.At.Seconds(), cause(c)))
	for _, text := range changes {
		t.say("             " + text)
	}
}

func cause(c change) string {
	switch {
	case c.Line == nil:
		return "time passes"
	case c.Line.isRead():
		read, verb := c.Line.Read, "at"
		if read.Gone {
			verb = "leaves"
		}
		return fmt.Sprintf("%s %s %s: %s", read.Card, verb, taping.PlaceName(read.Place), live.Follower(c.After).Why(read))
	case c.Line.Event == string(live.ByAdmin):
		return "the admin ends the hand"
	case c.Line.Event == string(live.ByTimeout):
		return "the hand times out"
	case c.Line.Event == eventSetup:
		return "the table's settings or antennas change"
	}
	text, o := "the dealer sends "+c.Line.Event, c.Line.Order
	if variant := c.Line.Choice.Variant; variant != "" {
		text += " " + variant
	}
	if o.Card != 0 {
		text += " " + o.Card.String()
	}
	if o.Seat != 0 {
		text += fmt.Sprint(" for seat ", o.Seat)
	} else if o.Board {
		text += " for " + taping.PlaceName(felt.Place{Role: felt.Board, Second: o.Second})
	}
	if c.Refusal != nil {
		text += ", which is refused: " + c.Refusal.Error()
	}
	return text
}

func (t *tracer) changes(c change) (told []string) {
	was, wasOpen := engine.LatestDeal(c.Before)
	for _, record := range c.Step.Records {
		number, known := t.numbers[record.ID]
		if !known {
			number = len(t.numbers) + 1
			t.numbers[record.ID] = number
			told = append(told, fmt.Sprintf("hand %d starts", number))
		}
		switch {
		case record.Withdrawn:
			told, t.shown = append(told, fmt.Sprintf("hand %d is withdrawn: it was no deal", number)), felt.Deal{}
			delete(t.numbers, record.ID)
		case !record.Ended.IsZero():
			told, t.shown = append(told, fmt.Sprintf("hand %d ends: %s", number, HandOf(record))), felt.Deal{}
		case known && record.ID == was && !wasOpen:
			told = append(told, fmt.Sprintf("hand %d is reopened", number))
		}
	}
	before, after := live.Follower(c.Before), live.Follower(c.After)
	deal, _ := after.Deal()
	told = slices.Concat(told, moves(t.shown, deal), folds(t.shown, deal), doubts(t.shown, deal))
	if t.shown = deal; after.Phase != before.Phase {
		told = append(told, "the table is "+cmp.Or(string(after.Phase), "idle"))
	}
	return told
}

func moves(before, after felt.Deal) (told []string) {
	for card := range cards.Pack.All() {
		from, had := before.Find(card)
		switch to, has := after.Find(card); {
		case from == to:
		case !had:
			told = append(told, fmt.Sprintf("%s goes to %s", card, taping.PlaceName(to)))
		case !has:
			told = append(told, fmt.Sprintf("%s is taken from %s", card, taping.PlaceName(from)))
		default:
			told = append(told, fmt.Sprintf("%s moves from %s to %s", card, taping.PlaceName(from), taping.PlaceName(to)))
		}
	}
	return told
}

func folds(before, after felt.Deal) (told []string) {
	for _, hand := range after.Hands {
		switch folded := before.Hand(hand.Seat).Folded; {
		case hand.Folded && !folded:
			told = append(told, fmt.Sprintf("seat %d folds", hand.Seat))
		case folded && !hand.Folded:
			told = append(told, fmt.Sprintf("seat %d has not folded after all", hand.Seat))
		}
	}
	return told
}

func doubts(before, after felt.Deal) (told []string) {
	levels := map[felt.Level]string{felt.Serious: "serious", felt.Slight: "slight", felt.Passing: "passing"}
	for seat := 1; seat <= felt.MaxSeats; seat++ {
		switch doubt := after.Doubt(seat); {
		case doubt == before.Doubt(seat):
		case doubt.Kind == "":
			told = append(told, fmt.Sprintf("the doubt at seat %d is settled", seat))
		default:
			told = append(told, fmt.Sprintf("a %s doubt at seat %d: %s", levels[doubt.Level], seat, strings.ReplaceAll(string(doubt.Kind), "_", " ")))
		}
	}
	return told
}
