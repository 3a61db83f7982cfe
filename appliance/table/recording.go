package table

import "cardroom/engine/poker/recording"

// Recording returns the reads of the table's latest finished hands, as far as the
// broadcast key may know them. The room is told of it as [Table.Aired] says.
func (t *Table) Recording() (recording.Recording, error) {
	var tape *recording.Tape
	if err := t.call(func() error { tape = t.tape.Clone(); return nil }); err != nil {
		return recording.Recording{}, err
	}
	return tape.Recording(t.Aired)
}
