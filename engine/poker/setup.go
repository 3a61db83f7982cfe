package poker

import "slices"

// MaxChips bounds every stack and forced bet, so that no sum overflows.
const MaxChips int64 = 1 << 59

// Stakes are the forced bets of an ordinary game.
type Stakes struct {
	SmallBlind int64 `json:"small_blind"`
	BigBlind   int64 `json:"big_blind"`
	Ante       int64 `json:"ante,omitzero"`
	// BigBlindAnte says that the big blind alone pays Ante, as dead money.
	BigBlindAnte bool `json:"big_blind_ante,omitzero"`
}

// Terms are the rules of one hand, beside its forced bets.
type Terms struct {
	Game
	MinBet int64 `json:"min_bet"`
	// DeadAntes puts every ante in the main pot. Otherwise antes count toward
	// side pots as bets do.
	DeadAntes bool `json:"dead_antes,omitzero"`

	// With a fixed limit, BigBet is the bet on the turn and the river, and Cap is how
	// many bets a street may have, the first included. Zero is no cap.
	BigBet int64 `json:"big_bet,omitzero"`
	Cap    int64 `json:"cap,omitzero"`
	// Straddle, if there is one, is the least by which the first raise may be.
	Straddle int64 `json:"straddle,omitzero"`
	// Unposted is a small blind that nobody posts, which a pot limit counts before the flop.
	Unposted int64 `json:"unposted,omitzero"`

	// BombPot says that the betting begins on the flop, where TwoBoards deals two of each street.
	BombPot   bool `json:"bomb_pot,omitzero"`
	TwoBoards bool `json:"two_boards,omitzero"`
}

// Setup is all that a hand starts from.
type Setup struct {
	Terms
	Entries []Entry // by position
}

// Entry is what a player brings to a hand and must put in.
type Entry struct {
	Stack int64 `json:"stack"`
	Ante  int64 `json:"ante,omitzero"`
	Blind int64 `json:"blind,omitzero"` // or a straddle
	// Post marks a newcomer's blind, which does not change who acts first.
	Post bool `json:"post,omitzero"`
}

// Blinds returns the positions of the blinds in a hand of that many players.
func Blinds(players int) (small, big int) {
	if players == 2 {
		return 1, 0
	}
	return 0, 1
}

// New starts a hand of no-limit Hold'em with these stacks, by position.
func New(stakes Stakes, stacks ...int64) (Hand, error) {
	if stakes.SmallBlind > stakes.BigBlind {
		return Hand{}, malformed("The small blind cannot be above the big blind")
	}
	small, big := Blinds(len(stacks))
	return Game{}.Setup(stakes, small, big, stacks...).Start()
}

// Nobody is the position of a small blind that is not posted.
const Nobody = -1

// fixedCap is a bet and three raises.
const fixedCap = 4

func (g Game) terms(bigBlind int64) Terms {
	if g.Limit == FixedLimit {
		return Terms{Game: g, MinBet: bigBlind, BigBet: 2 * bigBlind, Cap: fixedCap}
	}
	return Terms{Game: g, MinBet: bigBlind}
}

// Setup returns an ordinary hand with these stacks, and the blinds at these positions.
func (g Game) Setup(stakes Stakes, small, big int, stacks ...int64) Setup {
	s := Setup{Terms: g.terms(stakes.BigBlind), Entries: make([]Entry, len(stacks))}
	if s.DeadAntes = stakes.BigBlindAnte; small == Nobody && g.Limit == PotLimit {
		s.Unposted = stakes.SmallBlind
	}
	for i, stack := range stacks {
		s.Entries[i].Stack = stack
		if i == big || !stakes.BigBlindAnte {
			s.Entries[i].Ante = stakes.Ante
		}
		switch i {
		case small:
			s.Entries[i].Blind = stakes.SmallBlind
		case big:
			s.Entries[i].Blind = stakes.BigBlind
		}
	}
	return s
}

// WithStraddle has a position post twice the big blind, if it has more than that after its ante.
func (s Setup) WithStraddle(position int) Setup {
	if e := s.Entries[position]; e.Blind == 0 && e.Stack-e.Ante > 2*s.MinBet {
		s.Straddle, s.Entries = 2*s.MinBet, slices.Clone(s.Entries)
		s.Entries[position].Blind = s.Straddle
	}
	return s
}

// BombPot returns a hand in which everyone antes, and there are no blinds.
func (g Game) BombPot(bigBlind, ante int64, twoBoards bool, stacks ...int64) Setup {
	s := Setup{Terms: g.terms(bigBlind)}
	s.BombPot, s.TwoBoards = true, twoBoards
	for _, stack := range stacks {
		s.Entries = append(s.Entries, Entry{Stack: stack, Ante: ante})
	}
	return s
}

// Setup returns what the hand started from.
func (h *Hand) Setup() Setup {
	s := Setup{Terms: h.Terms}
	for _, p := range h.all() {
		s.Entries = append(s.Entries, p.Entry)
	}
	return s
}

// Start starts a hand and takes its forced bets.
func (s Setup) Start() (Hand, error) {
	if err := s.check(); err != nil {
		return Hand{}, err
	}
	h := Hand{Terms: s.Terms, Awaits: AwaitHole, Size: len(s.Entries), FullRaise: max(s.MinBet, s.Straddle)}
	for i, entry := range s.Entries {
		h.Players[i] = Player{Entry: entry, Stack: entry.Stack}
	}
	h.takeAntes()
	h.takeBlinds()
	return h, nil
}

func (s Setup) check() error {
	if n := len(s.Entries); n < MinPlayers || n > MaxPlayers {
		return malformed("A hand needs %d to %d players, not %d", MinPlayers, MaxPlayers, n)
	}
	if spare := s.Variant.Spare(len(s.Entries)); spare < BoardSize || s.TwoBoards && spare < 2*BoardSize {
		return malformed("The deck has too few cards for %d players", len(s.Entries))
	}
	if s.MinBet < 1 || s.MinBet > MaxChips {
		return malformed("The smallest bet cannot be %d", s.MinBet)
	}
	if s.Limit == FixedLimit && (s.BigBet < 1 || s.BigBet > MaxChips) {
		return malformed("The big bet cannot be %d", s.BigBet)
	}
	for _, entry := range s.Entries {
		switch {
		case entry.Stack < 1 || entry.Stack > MaxChips:
			return malformed("A stack cannot be %d", entry.Stack)
		case entry.Ante < 0 || entry.Ante > MaxChips:
			return malformed("An ante cannot be %d", entry.Ante)
		case entry.Blind < 0 || entry.Blind > MaxChips:
			return malformed("A blind cannot be %d", entry.Blind)
		}
	}
	return nil
}

func (h *Hand) takeAntes() {
	// Someone who antes for the whole table, and is short, pays the blind first.
	blindFirst := h.DeadAntes && h.count(func(p *Player) bool { return p.Entry.Ante > 0 }) == 1
	for i, p := range h.all() {
		ante := p.Entry.Ante
		if blindFirst {
			ante = min(ante, p.Stack-p.Entry.Blind)
		}
		if ante > 0 {
			h.record(i, Ante, p.pay(ante))
		}
		if h.DeadAntes {
			p.Dead, p.Bet = p.Bet, 0
		}
	}
	h.gatherBets()
}

// takeBlinds leaves Actor at the largest blind, after which the betting opens.
func (h *Hand) takeBlinds() {
	h.Actor = h.Size - 1
	var largest int64
	small, _ := Blinds(h.Size)
	for i, p := range h.from(small) {
		blind := p.Entry.Blind
		if blind == 0 {
			continue
		}
		if p.Stack > 0 {
			h.record(i, Blind, p.pay(blind))
		}
		h.Level = max(h.Level, blind)
		if blind >= largest && !p.Entry.Post {
			h.Actor, largest = i, blind
		}
	}
}
