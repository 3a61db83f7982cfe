package table

import (
	"log/slog"
	"slices"
	"time"

	"cardroom/engine"
)

// answerTime is how long the players of an all-in have to agree to run it twice.
const answerTime = 12 * time.Second

// runOffer is the question whether to run it twice. No board card is dealt while it is open.
type runOffer struct {
	Made   bool    `json:"made,omitempty"` // it is put once in a hand
	Open   bool    `json:"open,omitempty"`
	Agreed seatSet `json:"agreed,omitempty"`
}

// offerRuns puts the question when it is due, and closes it when everyone in has agreed. Bots do.
func (s *step) offerRuns() {
	d, offer := s.Hand, &s.Hand.Offer
	can := d.Play.CanRunTwice(s.burns())
	if can && s.Setup.RunItTwice && !offer.Made {
		*offer = runOffer{Made: true, Open: true}
	}
	if offer.Open = offer.Open && can; offer.Open && len(d.undecided()) == 0 && d.Play.RunItTwice() == nil {
		offer.Open = false
		s.say(0, "poker.run_it.twice")
		s.log("run_twice", "The players run it twice", d.attrs()...)
	}
}

// undecided returns the seats whose answer the table waits for.
func (d *Deal) undecided() (seats []int) {
	for _, i := range d.in() {
		if p := d.Players[i]; d.Offer.Open && !p.isBot() && !d.Offer.Agreed.has(p.Seat) {
			seats = append(seats, p.Seat)
		}
	}
	slices.Sort(seats)
	return seats
}

func (s *step) runIt(own *seat, action engine.Action) error {
	var answer struct{ Times int }
	if err := action.Decode(&answer); err != nil {
		return err
	}
	switch {
	case answer.Times != 1 && answer.Times != 2:
		return engine.Refuse(engine.Malformed, "poker.run_it.times")
	case !s.playing(own.Sitter) || !s.Hand.Offer.Open:
		return engine.Refuse(engine.Illegal, "poker.run_it.not_now")
	case answer.Times == 1:
		s.Hand.Offer.Open = false
		s.say(own.Seat, "poker.run_it.once", "name", own.Name)
	case !s.Hand.Offer.Agreed.has(own.Seat):
		s.Hand.Offer.Agreed.add(own.Seat)
		s.say(own.Seat, "poker.run_it.agrees", "name", own.Name)
		s.offerRuns()
	}
	s.log("run_it", "A player answered whether to run it twice", own.attrs(slog.Int("times", answer.Times))...)
	return nil
}

// offerClock returns the wait after which silence means once.
func (t *table) offerClock() engine.Wait {
	lapse := func(s *step) error {
		s.Hand.Offer.Open = false
		s.say(0, "poker.run_it.lapsed")
		return nil
	}
	return engine.Wait{Key: "run_it:" + t.Hand.ID, After: answerTime, Then: timer(lapse), Clock: true}
}
