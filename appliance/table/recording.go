package table

import "cardroom/engine"

// Recording returns the reads of the table's latest finished hands, as far as the
// broadcast key may know them. The room is told of it as [Table.Aired] says.
func (t *Table) Recording() ([]byte, error) {
	var tape engine.Tape
	err := t.call(func() error {
		if t.tape == nil {
			return engine.ErrNoRecording
		}
		tape = t.tape.Copy()
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tape.File(t.Aired)
}

// startTape starts to record afresh, if the table may have antennas.
func (t *Table) startTape() {
	if start := t.options.Kind.Tape; start != nil && t.TakesAntennas() {
		t.tape = start(t.options.Format, t.game)
	}
}
