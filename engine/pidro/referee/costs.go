package referee

// cost measures how unlikely something is: every 10 makes it about three times rarer.
// The figures were tuned on simulated hands.
type cost int

const (
	// margin is how much dearer than the best an explanation must be to be ruled out.
	margin cost = 40
	// slimMargin is enough to score a hand that is over, with a flag that asks for a check.
	slimMargin cost = 8
	// horizon is how much dearer than the best an explanation may be, and still be kept for later reads.
	horizon cost = 150
	// maxExplanations bounds those that are kept.
	maxExplanations = 32
)

// What an explanation pays for each way in which its tricks are not those of a well-played, well-read hand.
const (
	// unreadCard is a seat's turn with no card, although the seat has played since.
	unreadCard cost = 55
	// longDelayed is added if that card was read after all, but long after its turn, as a reader that only repeats may do.
	longDelayed cost = 20
	// unreadWinner is added if that card must have won its trick.
	unreadWinner cost = 15
	// outOfCards is a seat that stops playing. Under Finnish rules it has gone cold, which is
	// common. Under house rules only a dealer runs short, when the stock does.
	outOfCards      cost = 10
	outOfCardsEarly cost = 15 // added for each trick that it happens before the third
	outOfCardsHouse cost = 20 // added under house rules
	// falseKill is a seat that killed a trump, and yet had fewer than six.
	falseKill cost = 60
	// A card that came before the one that it should follow.
	heldByWiFi   cost = 30
	readLate     cost = 50
	outOfTurn    cost = 50
	farOutOfTurn cost = 70
	outOfTrick   cost = 95
)

// What it costs to account for a trump that no seat was seen to play.
const (
	// trace is taken off if the card was read where or when a play there would explain it.
	trace cost = 30
	// slightTrace is for a pause in which the card could have been played, or against it if there was none.
	slightTrace cost = 15
	// thrownIn is a trump that stayed in a hand, as it does when players stop once the points are out.
	thrownIn cost = 15
	// keptBack is the same although they played on.
	keptBack cost = 60
	// noTrumpPlayed is a turn that no trump is left to explain, under Finnish rules.
	noTrumpPlayed cost = 40
)

// weight is what a sighting adds to the cost of an explanation.
type weight struct {
	play   cost // if it is taken for a play
	before cost // if it is not, and nothing has been played yet
	during cost // if it is not, and play has begun
}

// The weights of sightings. Each kind's difference between during and play is above the margin
// if such a card is shown at once, and below if it must wait for later play to bear it out.
var (
	rested   = weight{before: 25, during: 100}        // it lay alone
	opening  = weight{before: 50, during: 100}        // and others followed it, or nothing else has come to a tidy table
	arriving = weight{before: 10, during: 20}         // it has not lain long enough yet
	thrown   = weight{before: 10, during: 80}         // with other trumps, as a seat's last cards or a kill may be
	passing  = weight{play: 20, during: 35}           // it left at once, or came with other cards
	slid     = weight{play: 45, during: 5}            // it was at the next place in a moment
	gathered = weight{before: 10, during: 38}         // a script moved it on at once, with no removal
	repeated = weight{before: 5, during: 35}          // it may have been lying there all along
	leftOver = weight{play: 20, before: 5, during: 5} // it has been lying there all along
	stirred  = weight{play: 20}                       // among many moving cards
	killable = weight{before: 20, during: 40}         // at most, for a trump that may have been killed
)
