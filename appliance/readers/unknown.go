package readers

import (
	"slices"

	"cardroom/appliance/tag"
)

// Cause is the likely reason why a UID is unknown.
type Cause string

// The causes.
const (
	Unregistered Cause = "unregistered"
	Reversed     Cause = "reversed"
	Truncated    Cause = "truncated"
	Garbled      Cause = "garbled"
)

// Advice tells the technician what the cause means and what to do about it.
func (c Cause) Advice() string {
	switch c {
	case Reversed:
		return "This is a known UID with its bytes reversed. Make the reader and the deck agree on the order."
	case Truncated:
		return "This is only the first cascade level of a known UID. The reader must read all its bytes."
	case Garbled:
		return "This is a known UID with bytes missing or added. The reader must send the UID and nothing else."
	default:
		return "No deck has this UID. If it is a playing card, add it to its deck."
	}
}

// diagnose explains an unknown UID. A near miss is reported and never taken
// for the card, because several tags can share a first cascade level.
func (index *deckIndex) diagnose(uid tag.UID) Cause {
	if _, ok := index.tags[uid.Reversed()]; ok {
		return Reversed
	}
	cause := Unregistered
	for known := range index.tags {
		switch cascade := known.FirstCascade(); {
		case uid == cascade:
			return Truncated
		case uid.Overlaps(known), uid.Overlaps(cascade):
			cause = Garbled
		}
	}
	return cause
}

func (d *Dispatcher) noteUnknown(uid tag.UID, serial string) {
	cause := d.decks.Load().diagnose(uid)
	unknown := UnknownTag{Serial: serial, Cause: cause, Advice: cause.Advice(), read: uid}
	if cause == Unregistered { // a near miss all but names a card
		unknown.UID = uid
	}
	d.health.noteUnknown(unknown)
	log := d.log.With("event", "unknown_uid", "serial", serial, "cause", cause)
	if unknown.UID != "" || d.config.Load().Log.HoleCards {
		log = log.With("uid", uid)
	}
	log.Warn("Scan of an unknown UID")
}

// UnknownTags returns the UIDs that were scanned and are still unknown, latest first.
func (d *Dispatcher) UnknownTags() []UnknownTag {
	d.mu.RLock()
	defer d.mu.RUnlock()
	d.health.mu.Lock()
	defer d.health.mu.Unlock()
	return slices.DeleteFunc(append([]UnknownTag{}, d.health.unknown...), func(unknown UnknownTag) bool {
		_, isCard := d.decks.Load().tags[unknown.read]
		return isCard || d.command(unknown.read) != nil
	})
}
