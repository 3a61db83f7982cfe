package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	pidrorecording "cardroom/engine/pidro/recording"
	"cardroom/engine/poker/recording"
	"cardroom/engine/taping"
)

// isRecording knows a recording of reads by its first lines, whatever the file is
// called, so that one with a damaged header is not taken for another game's file.
func isRecording(file []byte) bool {
	const enough = 3
	for line, err := range jsonLines(bytes.NewReader(file), "read") {
		if found := taping.IsLine(line.text); found || err != nil || line.number >= enough {
			return found
		}
	}
	return false
}

// replayRecording prints the hands of a recording, up to any bad line. Under
// --json, whatever is not a hand goes to aside.
func replayRecording(stdout, aside io.Writer, file []byte, asJSON, traced bool) error {
	if header, _, _ := bytes.Cut(bytes.TrimLeft(file, "\ufeff \t\r\n"), []byte("\n")); pidrorecording.IsHeader(header) {
		return printRecording(new(pidrorecording.Recording), stdout, aside, file, asJSON, traced)
	}
	return printRecording(new(recording.Recording), stdout, aside, file, asJSON, traced)
}

// replayable is a recording of one game's hands.
type replayable[Hand fmt.Stringer] interface {
	Add(line []byte) error
	Replay(trace func(string)) ([]Hand, error)
}

// readRecording reads as far as the first bad line, since every later decision could hang on it.
func readRecording(file []byte, add func(line []byte) error) error {
	for line, err := range jsonLines(bytes.NewReader(file), "read") {
		if err == nil {
			err = add(line.text)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line.number, err)
		}
	}
	return nil
}

func printRecording[Hand fmt.Stringer](r replayable[Hand], stdout, aside io.Writer, file []byte, asJSON, traced bool) error {
	fault := readRecording(file, r.Add)
	if !asJSON {
		aside = stdout
	}
	words := bufio.NewWriter(aside)
	say := func(text string) { _, _ = words.WriteString(text + "\n") } // Flush has any error
	var trace func(string)
	if traced {
		trace = say
	}
	hands, err := r.Replay(trace)
	if len(hands) == 0 && fault == nil {
		say("No hand was dealt.")
	}
	for i, hand := range hands {
		if asJSON {
			err = cmp.Or(err, json.NewEncoder(stdout).Encode(hand))
		} else {
			say(fmt.Sprintf("Hand %d: %s", i+1, hand))
		}
	}
	return cmp.Or(fault, err, words.Flush())
}
