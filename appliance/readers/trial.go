package readers

import (
	"maps"
	"slices"
	"time"

	"cardroom/appliance/tag"
)

// maxTrialTags bounds the tags that a trial follows at one antenna. It is more than a deck.
const maxTrialTags = 64

// Reception is how well an antenna reads during a trial. It holds only counts,
// so it cannot give a card away.
type Reception struct {
	Antenna int64 `json:"antenna"`
	Reads   int   `json:"reads"`
	// SecondsAgo is the age of the last read, or nil if there has been none.
	SecondsAgo *int `json:"last_read_seconds_ago"`
	// Lying counts the tags on it now, and DropOuts the times that it lost a tag and
	// found it again at once. Both are nil until its device has reported a removal.
	Lying    *int `json:"lying"`
	DropOuts *int `json:"drop_outs"`
	// Shared lists the other antennas that hold one of its tags too.
	Shared []int64 `json:"shared_with,omitempty"`
	// Missing says that its device's heartbeat leaves it out.
	Missing bool `json:"missing"`
}

// trial is the task that shows how the antennas of a table, and the spare ones,
// read while they are being placed. Like any task, it never hears a hand in play.
type trial struct {
	dispatcher *Dispatcher
	table      string
	tallies    map[int64]*tally // by antenna
	dealt      bool             // a deal has ended it
}

var _ stepper = (*trial)(nil)

type tally struct {
	reads, dropOuts int
	lastRead        time.Time
	// left has when each tag was last reported gone, or zero for one that is there.
	left map[tag.UID]time.Time
}

func (d *Dispatcher) newTrial(order Order) (task, error) {
	return &trial{dispatcher: d, table: order.Table, tallies: map[int64]*tally{}}, nil
}

func (tr *trial) take(t touch) (Result, error) {
	at := tr.tallyFor(t)
	if left := at.left[t.UID]; !left.IsZero() && t.at.Sub(left) < flicker {
		at.dropOuts++
	}
	at.reads++
	at.lastRead, at.left[t.UID] = t.at, time.Time{}
	if t.resting { // a card that is left lying must not keep a forgotten trial alive
		return Repeated, nil
	}
	return Checked, nil
}

// lose takes in a removal.
func (tr *trial) lose(t touch) { tr.tallyFor(t).left[t.UID] = t.at }

// tallyFor returns the tally of a touch's antenna, with room for its tag.
func (tr *trial) tallyFor(t touch) *tally {
	at := tr.tallies[t.antenna.ID]
	if at == nil {
		at = &tally{left: map[tag.UID]time.Time{}}
		tr.tallies[t.antenna.ID] = at
	}
	if _, known := at.left[t.UID]; !known && len(at.left) == maxTrialTags {
		clear(at.left)
	}
	return at
}

// step starts the counts again, which is the only step. The tags still lie where they did.
func (tr *trial) step(string) error {
	for _, at := range tr.tallies {
		*at = tally{left: at.left}
	}
	return nil
}

func (tr *trial) progress() Progress {
	if tr.dealt {
		return Progress{Done: true}
	}
	return Progress{Steps: []string{"reset"}}
}

// receptions describes each antenna that the trial covers, oldest first.
func (tr *trial) receptions() []Reception {
	var receptions []Reception
	holders := map[tag.UID][]int64{}
	for _, row := range tr.dispatcher.antennas {
		if !tr.dispatcher.atOrSpare(tr.table, tr.dispatcher.inForce(row)) {
			continue
		}
		at := tr.tallies[row.ID]
		if at == nil {
			at = &tally{}
		}
		r := Reception{Antenna: row.ID, Reads: at.reads, Missing: tr.dispatcher.health.misses(row.Device, row.Pair)}
		if at.reads > 0 {
			r.SecondsAgo = new(int(time.Since(at.lastRead).Seconds()))
		}
		if tr.dispatcher.health.reportsRemovals(row.Device) {
			r.Lying, r.DropOuts = new(0), new(at.dropOuts)
			for uid, left := range at.left {
				if left.IsZero() {
					*r.Lying++
					holders[uid] = append(holders[uid], row.ID)
				}
			}
		}
		receptions = append(receptions, r)
	}
	for i, r := range receptions {
		receptions[i].Shared = sharing(holders, r.Antenna)
	}
	return receptions
}

// sharing returns, in order, the other antennas that hold a tag with this one.
func sharing(holders map[tag.UID][]int64, antenna int64) []int64 {
	others := map[int64]bool{}
	for _, ids := range holders {
		if slices.Contains(ids, antenna) {
			for _, id := range ids {
				others[id] = true
			}
		}
	}
	delete(others, antenna)
	return slices.Sorted(maps.Keys(others))
}
