package tournament

import (
	"cmp"

	"cardroom/engine"
)

// EventFeature is the event that the appliance turns into a [Stage], once it has looked at the room's table.
const EventFeature = "feature"

// Feature says which table is played at one of the room's that has antennas.
type Feature struct {
	At string `json:"at"` // the room's table, or empty for none
	// Table is played there until it breaks, and may be 0. The final table always is.
	Table int `json:"table"`
}

// Stage is the input by which the admin sets the [Feature].
type Stage struct {
	Feature
	engine.Stage
}

// featuredTable returns the number of the table that belongs at the antennas, or 0.
func (t *Tournament) featuredTable() int {
	switch {
	case t.Feature.At == "":
	case t.Tables == 1:
		return 1
	case t.Feature.Table <= t.Tables:
		return t.Feature.Table
	}
	return 0
}

func (s *step) feature(in Stage) error {
	most := s.Tables
	if s.Status == Registering {
		most = MaxEntrants / 2
	}
	if err := cmp.Or(s.needUnfinished(), Within("The table", in.Table, 0, most)); err != nil {
		return err
	}
	line := engine.Say("tournament.log.featured", "table", in.Table, "at", in.At)
	switch ours := in.Tournament == s.ID; {
	case in.At == "":
		in.Table, line = 0, engine.Say("tournament.log.unfeatured")
	case s.Settings.Play == Phones && !in.Bets:
		return illegal("tournament.refuse.feature_no_betting", "at", in.At)
	case !ours && in.Tournament != "":
		return illegal("tournament.refuse.feature_taken", "at", in.At)
	case in.Table == 0 && s.Tables != 1: // a cash game may go on there meanwhile
		line = engine.Say("tournament.log.featured_final", "at", in.At)
	case !ours && in.Busy:
		return illegal("tournament.refuse.feature_busy", "at", in.At)
	}
	if in.Feature == s.Feature {
		return illegal("tournament.refuse.unchanged")
	}
	s.Feature = in.Feature
	s.tell("featured", line)
	return nil
}
