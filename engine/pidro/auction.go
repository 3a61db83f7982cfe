package pidro

import "slices"

// call records a bid, or a pass as 0, and finds who speaks next.
func (p *Public) call(amount uint8) {
	p.CallLog[p.CallCount] = Call{Seat: p.Turn, Amount: amount}
	p.CallCount++
	if amount > 0 {
		p.Bid, p.Bidder = amount, p.Turn
	}
	switch next, ok := p.nextToSpeak(); {
	case ok:
		p.Turn = next
	case p.Bid > 0:
		p.Phase, p.Turn = Declaring, p.Bidder
	default:
		p.Phase = HandComplete
	}
}

func (p *Public) nextToSpeak() (Seat, bool) {
	if p.Rules == Finnish {
		return p.Turn.Left(), p.Turn != p.Dealer
	}
	for seat := p.Turn.Left(); seat != p.Turn && p.Bid < MaxBid; seat = seat.Left() {
		if passed := slices.Contains(p.Calls(), Call{Seat: seat}); !passed {
			return seat, p.Bid == 0 || seat != p.Bidder
		}
	}
	return 0, false
}
