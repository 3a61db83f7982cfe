package simulator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/tag"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

const (
	// patience is how long the appliance may stay away once play has begun.
	patience   = 2 * time.Minute
	retryPause = 100 * time.Millisecond
	// goodbyeTime is all that the readers get to say that they are leaving.
	goodbyeTime = 300 * time.Millisecond
	// foreignUID is the tag from no deck, such as a hotel key.
	foreignUID tag.UID = "c0ffee42"
)

// Options say where and how to play.
type Options struct {
	Broker              string // host:port
	API                 string // http://host:port
	ReaderKey, AdminKey string

	Decks []config.Deck // the complete ones are used in turn
	Table config.Table

	Seed  uint64
	Hands int // 0 plays until cancelled
	// Variant, if set, is the game that the dealer picks for each hand. Otherwise the table says.
	Variant string
	// Extras has the dealer call a bomb pot now and then, if there are antennas for two
	// boards, and has some all-ins at a live table run twice.
	Extras bool
	// Speed 1 is about 25 s a hand, or real time with Shuffles. Speed 0 makes no pauses.
	Speed float64
	Noisy bool
	// Shuffles plays an evening, with the pace and the habits that the seed decides:
	// washes, riffles, late placing, peeks, rabbit hunts, gathering, and no taps.
	Shuffles bool
	// Removals makes readers report a card's leaving, instead of repeating it while it stays.
	Removals bool
	// Dealt, if set, is told each hand's truth while its result is still on the
	// table and all of its scans are acknowledged. Play waits for it to return.
	Dealt func(Hand)
}

func (o Options) playsPidro() bool { return o.Table.Kind.Name == games.Pidro().Name }

func (o Options) profile() profile {
	if o.playsPidro() {
		return pidroProfile(o.Seed, o.Noisy, o.Shuffles, o.Removals)
	}
	p := briskProfile(o.Noisy, o.Removals)
	if o.Shuffles {
		p = eveningProfile(o.Seed, o.Noisy, o.Removals)
	}
	p.extras = o.Extras
	return p
}

// refusal is an error that trying again would not cure.
type refusal string

func (r refusal) Error() string { return string(r) }

// Run plays hands against a running appliance, and waits for it if it restarts.
// It returns nil when the hands are played or ctx is cancelled.
func Run(ctx context.Context, o Options) error {
	s, err := newSession(o)
	if err != nil {
		return err
	}
	defer s.close(ctx)
	if err := s.run(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// session carries a dealer's moments to an appliance.
type session struct {
	Options
	dealer  *dealer
	uids    map[deckCard]tag.UID
	readers []*reader
	api     apiClient
}

func newSession(o Options) (*session, error) {
	if o.Hands < 0 {
		return nil, fmt.Errorf("cannot play %d hands: give a number, or 0 to play until stopped", o.Hands)
	}
	if o.Speed != 0 && !(o.Speed >= 0.01) { // written so as to refuse NaN too
		return nil, fmt.Errorf("cannot play at speed %v: give 0.01 or more, or 0 for no pauses", o.Speed)
	}
	if o.Variant != "" && !slices.Contains(poker.VariantNames, o.Variant) {
		return nil, fmt.Errorf("cannot play %.40q: give %s", o.Variant, config.Either(poker.VariantNames))
	}
	if o.playsPidro() && (o.Variant != "" || o.Extras) {
		return nil, fmt.Errorf("table %q plays Pidro, which has no variants or extras", o.Table.ID)
	}
	decks, uids := completeDecks(o.Decks)
	if len(decks) == 0 {
		return nil, errors.New("there is no complete deck: register one in the admin page, or list all 52 cards under card_ids")
	}
	l, err := layOut(o.Table)
	if err != nil {
		return nil, err
	}
	antennas := l.antennas
	if o.Noisy {
		antennas = append(slices.Clip(antennas), spare())
	}
	return &session{
		Options: o,
		dealer:  newDealer(l, decks, o.Seed, o.profile()),
		uids:    uids,
		readers: newReaders(o.Broker, o.ReaderKey, antennas),
		api:     newAPIClient(o.API, o.AdminKey, o.Table.ID),
	}, nil
}

// completeDecks returns the names of the decks that can be dealt, and their tags.
func completeDecks(decks []config.Deck) (names []string, uids map[deckCard]tag.UID) {
	uids = map[deckCard]tag.UID{{}: foreignUID}
	for _, deck := range decks {
		var tagged cards.Set
		for uid, card := range deck.Cards {
			tagged |= cards.SetOf(card)
			uids[deckCard{deck.Name, card}] = uid
		}
		if tagged == cards.Pack {
			names = append(names, deck.Name)
		}
	}
	return names, uids
}

func (s *session) run(ctx context.Context) error {
	if err := s.api.check(ctx); err != nil {
		return err
	}
	if err := s.connect(ctx); err != nil {
		return err
	}
	if s.playsPidro() {
		return s.runPidro(ctx)
	}
	play := func() error {
		_, moments := s.dealer.play()
		return s.deliver(ctx, moments)
	}
	if s.Table.Kind.HasPage("play") {
		play = (&bettingDealer{dealer: s.dealer, table: remoteTable{s, ctx}}).play
	}
	for played := 0; s.Hands == 0 || played < s.Hands; played++ {
		if err := s.chooseGame(ctx); err != nil {
			return err
		}
		if err := play(); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) deliver(ctx context.Context, moments []moment) error {
	for _, m := range moments {
		if err := s.pause(ctx, m.pause); err != nil {
			return err
		}
		if err := retry(ctx, func() error { return s.deliverOne(ctx, m) }); err != nil {
			return err
		}
	}
	return nil
}

// connect brings back any reader that has lost its connection.
func (s *session) connect(ctx context.Context) error {
	for _, r := range s.readers {
		if err := r.connect(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) deliverOne(ctx context.Context, m moment) error {
	switch {
	case m.scan != nil:
		if err := s.connect(ctx); err != nil {
			return err
		}
		i := slices.IndexFunc(s.readers, func(r *reader) bool { return r.device == m.scan.device })
		return s.readers[i].report(ctx, *m.scan, s.uids[m.scan.deckCard])
	case m.event != "":
		_, err := s.api.tap(ctx, m.event, m.payload)
		return err
	case m.check != nil && m.check.stage == decided && s.Dealt != nil:
		s.Dealt(m.check.Hand)
	}
	return nil
}

func (s *session) pause(ctx context.Context, d time.Duration) error {
	if s.Speed == 0 || d == 0 {
		return ctx.Err()
	}
	return sleep(ctx, time.Duration(float64(d)/s.Speed))
}

func (s *session) close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), goodbyeTime)
	defer cancel()
	for _, r := range s.readers {
		r.switchOff(ctx)
	}
}

// retry tries until it succeeds, is refused or runs out of patience.
func retry(ctx context.Context, try func() error) error {
	for start := time.Now(); ; {
		err := try()
		if _, refused := errors.AsType[refusal](err); err == nil || refused || time.Since(start) > patience {
			return err
		}
		if err := sleep(ctx, retryPause); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
