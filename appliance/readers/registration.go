package readers

import (
	"cmp"
	"errors"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/storage"
)

// registration is the task that scans a deck in. The stored tags are all its
// state, so it can be stopped and taken up again at any card.
type registration struct {
	dispatcher *Dispatcher
	name       string
}

func (d *Dispatcher) newRegistration(order Order) (task, error) {
	r := registration{d, order.Deck}
	if err := d.decks.Load().editable(r.name); err != nil {
		return nil, err
	}
	if r.progress().Done {
		return nil, engine.Refusef(engine.Illegal, "Deck %q has its 52 cards. Choose another name, or delete it first", r.name)
	}
	return r, d.store.BeginRegistration(storage.Registration{Deck: r.name, Antenna: order.Antenna})
}

// resumeRegistration takes up the registration that a restart interrupted.
func (d *Dispatcher) resumeRegistration() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	stored, err := d.store.Registration()
	if stored == nil {
		return err
	}
	err = d.startTask(Order{Kind: kindDeck, Deck: stored.Deck, Antenna: stored.Antenna})
	if _, overtaken := errors.AsType[*engine.Refusal](err); overtaken {
		return d.store.EndRegistration()
	}
	return err
}

func (r registration) deck() config.Deck {
	deck, _ := named(r.dispatcher.decks.Load().stored, r.name)
	return deck
}

// split returns the cards that have a tag and those that have none, in order.
func (r registration) split() (done, left []cards.Card) {
	tagged := cardsOf(r.deck())
	return inOrder(tagged), inOrder(cards.Pack &^ tagged)
}

func (r registration) take(t touch) (Result, error) {
	if err := r.dispatcher.decks.Load().editable(r.name); err != nil { // a reload has brought one
		return "", err
	}
	done, left := r.split()
	if card, again := r.deck().Cards[t.UID]; again {
		if card == done[len(done)-1] {
			return Repeated, nil
		}
		return "", engine.Refusef(engine.Illegal, "That tag is already in this deck. Put it aside and scan the card that is shown. If it was scanned as the wrong card, undo back to it")
	}
	if err := r.dispatcher.checkSpare(t); err != nil {
		return "", err
	}
	return Registered, r.dispatcher.putTags(storage.DeckTag{UID: string(t.UID), Deck: r.name, Card: left[0].String()})
}

// step undoes the last card, which is the only step.
func (r registration) step(string) error {
	d := r.dispatcher
	done, left := r.split()
	if err := d.checkDeckIdle(r.name); err != nil && len(left) == 0 { // it has gone straight into play
		return err
	}
	for uid, card := range r.deck().Cards {
		if card == done[len(done)-1] {
			if err := d.store.DeleteDeckTag(string(uid)); err != nil {
				return err
			}
		}
	}
	return d.indexDecks()
}

func (r registration) progress() Progress {
	done, left := r.split()
	p := Progress{Done: len(left) == 0, Count: len(done), Total: cards.Pack.Len()}
	if len(done) > 0 {
		p.Steps = []string{"undo"}
	}
	if !p.Done {
		p.Next = &cards.Faces(left[0])[0]
	}
	return p
}

// replacement is the task that gives one card of a deck a new tag.
type replacement struct {
	dispatcher *Dispatcher
	order      Order
	done       bool
}

func (d *Dispatcher) newReplacement(order Order) (task, error) {
	if order.Card == 0 {
		return nil, engine.Refusef(engine.Malformed, `Give the card to replace, such as "As"`)
	}
	r := &replacement{dispatcher: d, order: order}
	return r, r.allowed()
}

func (r *replacement) allowed() error {
	index := r.dispatcher.decks.Load()
	_, missing := index.find(r.order.Deck)
	return cmp.Or(missing, index.editable(r.order.Deck), r.dispatcher.checkDeckIdle(r.order.Deck))
}

func (r *replacement) take(t touch) (Result, error) {
	if err := cmp.Or(r.allowed(), r.dispatcher.checkSpare(t)); err != nil {
		return "", err
	}
	err := r.dispatcher.putTags(storage.DeckTag{UID: string(t.UID), Deck: r.order.Deck, Card: r.order.Card.String()})
	r.done = err == nil
	return Registered, err
}

func (r *replacement) progress() Progress {
	return Progress{Done: r.done, Next: &cards.Faces(r.order.Card)[0]}
}
