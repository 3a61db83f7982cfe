package readers

import (
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// checkedBeforeNaming is how many cards a check must have seen before it names
// the rest. It is more than a full table and its board hold, so that a check
// cannot name a few cards by leaving them out.
const checkedBeforeNaming = 26

// check is the task that finds which of a deck's cards are missing.
type check struct {
	dispatcher *Dispatcher
	deck       string
	seen       cards.Set
}

func (d *Dispatcher) newCheck(order Order) (task, error) {
	if _, err := d.decks.Load().find(order.Deck); err != nil {
		return nil, err
	}
	if i, err := d.index(order.Antenna); err == nil && d.inForce(d.antennas[i]).Place.Role == felt.Player {
		return nil, engine.Refusef(engine.Illegal, "A deck is not checked at a seat. Use the muck, the board or a spare antenna")
	}
	return &check{dispatcher: d, deck: order.Deck}, d.checkDeckIdle(order.Deck)
}

func (c *check) take(t touch) (Result, error) {
	switch err := c.dispatcher.checkDeckIdle(c.deck); {
	case err != nil:
		return "", err
	case !t.isCard():
		return "", engine.Refusef(engine.Illegal, "That tag is in no deck. If it belongs in this one, stop the check and replace its card")
	case t.card.deck != c.deck:
		return "", engine.Refusef(engine.Illegal, "That card is from deck %q. Take it out of this one", t.card.deck)
	case c.seen.Has(t.card.card):
		return Repeated, nil
	}
	c.seen |= cards.SetOf(t.card.card)
	return Checked, nil
}

func (c *check) progress() Progress {
	p := Progress{Done: c.seen == cards.Pack, Count: c.seen.Len(), Total: cards.Pack.Len()}
	if p.Count >= checkedBeforeNaming && c.dispatcher.checkDeckIdle(c.deck) == nil {
		p.Missing = cards.Faces(inOrder(cards.Pack &^ c.seen)...)
	}
	return p
}
