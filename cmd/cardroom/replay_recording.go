package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"cardroom/engine/poker/recording"
)

// isRecording knows a recording of reads by its first lines, whatever the file is
// called, so that one with a damaged header is not taken for another game's file.
func isRecording(file []byte) bool {
	const enough = 3
	for line, err := range jsonLines(bytes.NewReader(file), "read") {
		if found := recording.IsLine(line.text); found || err != nil || line.number >= enough {
			return found
		}
	}
	return false
}

// readRecording reads as far as the first bad line, since every later decision could hang on it.
func readRecording(file []byte) (r recording.Recording, fault error) {
	for line, err := range jsonLines(bytes.NewReader(file), "read") {
		if err == nil {
			err = r.Add(line.text)
		}
		if err != nil {
			return r, fmt.Errorf("line %d: %w", line.number, err)
		}
	}
	return r, nil
}

// replayRecording prints the hands of a recording, up to any bad line. Under
// --json, whatever is not a hand goes to aside.
func replayRecording(stdout, aside io.Writer, file []byte, asJSON, traced bool) error {
	r, fault := readRecording(file)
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
