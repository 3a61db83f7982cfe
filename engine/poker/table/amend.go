package table

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cardroom/engine"
)

const (
	maxReason     = 120 // characters in the reason for an amendment
	maxAmendments = 20  // to one hand
)

// amendOrder is the payload of [eventMoveChips].
type amendOrder struct {
	From, To int
	Amount   int64
	Reason   string
	// The hand that the sender is looking at, and how many amendments they can see.
	GameID     string `json:"game_id"`
	Amendments *int
}

// moveChips puts the last payout right.
func (s *step) moveChips(action engine.Action) error {
	var order amendOrder
	if err := action.Decode(&order); err != nil {
		return err
	}
	order.Reason = strings.TrimSpace(order.Reason)
	if err := s.checkAmendment(order); err != nil {
		return err
	}
	from, fromErr := s.party(order.From)
	to, toErr := s.party(order.To)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	if from.PlayerID == to.PlayerID {
		return engine.Refuse(engine.Malformed, "poker.amend.same_player")
	}
	if s.inTournament() && s.seatHeldBy(to) == nil {
		return engine.Refuse(engine.Illegal, "poker.tournament.has_left", "name", to.Name)
	}
	if err := s.takeChips(from, order.Amount); err != nil {
		return err
	}
	s.giveChips(to, order.Amount)
	amendment := Amendment{From: from.Name, To: to.Name, Amount: order.Amount, Reason: order.Reason, FromSeat: from.Seat, ToSeat: to.Seat}
	s.Last = s.Last.clone()
	s.Last.Amendments = append(slices.Clip(s.Last.Amendments), amendment)
	s.keep(s.Last)
	s.post(to.Seat, amendment.sentence())
	s.log("chips_moved", "The dealer corrected a payout", s.Last.attrs(
		slog.String("from", from.PlayerID), slog.String("to", to.PlayerID), slog.Int64("amount", order.Amount), slog.String("reason", order.Reason))...)
	return nil
}

// checkAmendment refuses an order that was not meant for the last hand as it stands.
func (t *table) checkAmendment(order amendOrder) error {
	repeats := func(a Amendment) bool {
		return a.FromSeat == order.From && a.ToSeat == order.To && a.Amount == order.Amount
	}
	switch d := t.Last; {
	case order.Reason == "" || utf8.RuneCountInString(order.Reason) > maxReason || strings.ContainsFunc(order.Reason, unicode.IsControl):
		return engine.Refuse(engine.Malformed, "poker.amend.reason", "most", maxReason)
	case d == nil:
		return engine.Refuse(engine.Illegal, "poker.amend.no_hand")
	case t.Hand != nil || d.ID == t.Sealed || order.GameID != "" && order.GameID != d.ID:
		return engine.Refuse(engine.Illegal, "poker.amend.too_late")
	case order.Amendments != nil && *order.Amendments != len(d.Amendments):
		return engine.Refuse(engine.Illegal, "poker.amend.stale", "number", d.Number)
	case order.Amendments == nil && slices.ContainsFunc(d.Amendments, repeats):
		return engine.Refuse(engine.Illegal, "poker.amend.repeated", "number", d.Number)
	case len(d.Amendments) >= maxAmendments:
		return engine.Refuse(engine.Illegal, "poker.amend.too_many", "number", d.Number, "most", maxAmendments)
	}
	return nil
}

// party returns whom a seat number means in an amendment: whoever played the last
// hand there, even if they have gone, or else whoever sits there.
func (t *table) party(number int) (Sitter, error) {
	if i := slices.IndexFunc(t.Last.Players, func(p Player) bool { return p.Seat == number }); i >= 0 {
		return t.Last.Players[i].Sitter, nil
	}
	own, err := t.occupied(number)
	if err != nil {
		return Sitter{}, err
	}
	return own.Sitter, nil
}

// seatHeldBy returns where a player or a bot sits, in this sitting or a later one.
func (t *table) seatHeldBy(who Sitter) *seat {
	return t.find(func(s seat) bool { return s.PlayerID == who.PlayerID })
}

func (s *step) takeChips(who Sitter, chips int64) error {
	own := s.seatHeldBy(who)
	if own == nil {
		return engine.Refuse(engine.Illegal, "poker.amend.has_left", "name", who.Name)
	}
	most := own.Stack
	if position, ok := s.Last.position(who); ok { // chips bought since were never at stake
		most = min(most, s.Last.stack(position))
	}
	if chips < 1 || chips > most {
		return engine.Refuse(engine.Illegal, "poker.amend.amount", "chips", most, "name", who.Name)
	}
	own.Stack -= chips
	return nil
}

// giveChips adds to a stack. A bot that the payout busted gets its seat back if
// that is free, and anyone else who has gone is paid as if they had cashed out.
func (s *step) giveChips(who Sitter, chips int64) {
	if own := s.seatHeldBy(who); own != nil {
		own.Stack += chips
		return
	}
	position, _ := s.Last.position(who)
	if who.isBot() && s.Last.stack(position) == 0 && slices.Contains(s.free(), who.Seat) {
		s.BrokeBots = max(0, s.BrokeBots-1)
		s.place(seat{Sitter: who, Stack: chips})
		s.log("seat_taken", "Seat taken", who.attrs(slog.Bool("is_bot", true), slog.Int64("buy_in", 0))...)
		return
	}
	s.chips().cashOut(s, who, who.Sitting+":"+s.env.UUID(), chips)
}

func (a Amendment) sentence() engine.Message {
	return engine.Say("poker.amend.done", "chips", a.Amount, "from", a.From, "to", a.To, "reason", a.Reason)
}

// corrected returns the chips that amendments have given a position, less those
// that they took. Every figure of a finished hand counts them.
func (d *Deal) corrected(position int) (chips int64) {
	p := d.Players[position]
	is := func(seat int, name string) bool { return seat == p.Seat || seat == 0 && name == p.Name }
	for _, a := range d.Amendments {
		if is(a.FromSeat, a.From) {
			chips -= a.Amount
		}
		if is(a.ToSeat, a.To) {
			chips += a.Amount
		}
	}
	return chips
}

// stack returns the chips that a position has behind.
func (d *Deal) stack(position int) int64 {
	return d.Play.Players[position].Stack + d.corrected(position)
}

// won returns what a position has had from the pots.
func (d *Deal) won(position int) int64 {
	return max(0, d.Play.Players[position].Won+d.corrected(position))
}
