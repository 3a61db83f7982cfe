package tournament

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Method is how a deal shares out the prizes that are left.
type Method string

// The methods.
const (
	ByICM   Method = "icm"
	ByChips Method = "chips"
	ByHand  Method = "hand"
)

// Offer is what a deal gives to each player who is left.
type Offer struct {
	Pool   int64   `json:"pool"`
	Shares []Share `json:"shares"` // best placed first
}

// Share is one player's part in a deal.
type Share struct {
	Player string `json:"player_id"`
	Name   string `json:"name"`
	Stack  int64  `json:"stack"` // 0 in a deal by hand for which nobody counted
	Prize  int64  `json:"prize"`
}

type dealOrder struct {
	Method         Method
	Stacks, Prizes map[string]int64
	Preview        bool
}

func (s *step) makeDeal(action engine.Action) error {
	var order dealOrder
	if err := cmp.Or(action.Decode(&order), s.needPlay()); err != nil {
		return err
	}
	offer, err := s.offer(order)
	if err != nil {
		return err
	}
	if order.Preview {
		s.out = engine.Step{Reply: offer}
		return nil
	}
	if s.handsInPlay() {
		return illegal("tournament.refuse.hands_in_play")
	}
	top := s.lastOut() + len(offer.Shares)
	for _, share := range offer.Shares {
		ahead := slices.IndexFunc(offer.Shares, func(other Share) bool { return byPlace(other, share) == 0 })
		e := s.entrant(share.Player)
		e.Out, e.Stack, e.Agreed, e.InDeal = top-ahead, cmp.Or(share.Stack, e.Stack), share.Prize, true
	}
	s.Deal, s.out.Reply = order.Method, offer
	s.close()
	s.did("deal", engine.Say("tournament.log.deal", "count", len(offer.Shares)))
	return nil
}

// byPlace orders shares by stack, or by prize if the stacks were not counted.
func byPlace(a, b Share) int { return cmp.Compare(cmp.Or(b.Stack, b.Prize), cmp.Or(a.Stack, a.Prize)) }

func (t *Tournament) offer(order dealOrder) (Offer, error) {
	left := t.left()
	prizes := placesOf(t.prizes(), 0, len(left))
	stacks, err := t.dealStacks(order)
	if err != nil {
		return Offer{}, err
	}
	agreed, err := t.divide(order, stacks, prizes)
	if err != nil {
		return Offer{}, err
	}
	offer := Offer{Pool: sum(prizes)}
	for i, e := range left {
		offer.Shares = append(offer.Shares, Share{Player: e.Player, Name: e.Name, Stack: stacks[i], Prize: agreed[i]})
	}
	slices.SortStableFunc(offer.Shares, byPlace)
	return offer, nil
}

// dealStacks returns the stacks of those who are left. Physical ones need not come to
// the chips that were bought, since small chips are rounded up as they leave the game.
func (t *Tournament) dealStacks(order dealOrder) ([]int64, error) {
	switch {
	case t.Settings.Play == Phones:
		order.Stacks = map[string]int64{}
		for _, e := range t.left() {
			order.Stacks[e.Player] = e.Stack
		}
	case order.Method == ByHand && len(order.Stacks) == 0:
		return make([]int64, len(t.left())), nil
	}
	return t.forEachLeft(order.Stacks, 1, "tournament.refuse.stack_needed")
}

// divide returns what each player who is left gets of their places' prizes.
func (t *Tournament) divide(order dealOrder, stacks, prizes []int64) ([]int64, error) {
	pool := sum(prizes)
	switch order.Method {
	case ByICM:
		if len(stacks) > maxICM {
			return nil, illegal("tournament.refuse.icm_players", "count", maxICM)
		}
		if pool == 0 {
			return prizes, nil
		}
		return apportionReal(pool, icm(stacks, prizes)), nil
	case ByChips:
		sure := slices.Min(prizes)
		shares := apportion(pool-sure*int64(len(stacks)), stacks)
		for i := range shares {
			shares[i] += sure
		}
		return shares, nil
	case ByHand:
		shares, err := t.forEachLeft(order.Prizes, 0, "tournament.refuse.prize_needed")
		if err == nil && sum(shares) != pool {
			err = engine.Refuse(engine.Malformed, "tournament.refuse.deal_sum", "sum", sum(shares), "pool", pool)
		}
		return shares, err
	}
	return nil, malformed("There is no way to deal called %.20q: use icm, chips or hand", order.Method)
}

// forEachLeft lines up amounts with the players who are left, and refuses with the key if one lacks theirs.
func (t *Tournament) forEachLeft(amounts map[string]int64, least int64, key string) (each []int64, err error) {
	for _, e := range t.left() {
		amount, given := amounts[e.Player]
		if !given || amount < least || amount > ledger.MaxChips {
			return nil, engine.Refuse(engine.Malformed, key, "name", e.Name)
		}
		each = append(each, amount)
	}
	if len(amounts) > len(each) {
		return nil, illegal("tournament.refuse.deal_stranger")
	}
	return each, nil
}
