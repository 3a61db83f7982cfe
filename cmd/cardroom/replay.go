package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// replayed is the outcome of one recorded hand.
type replayed struct {
	// result is the hand's line under --json, and summary is the same in words.
	result  any
	summary string
	// err says why the hand cannot be played, and action which of its actions is
	// at fault, if one is.
	err    error
	action *int
}

func replayCommand() *cobra.Command {
	// Each plays every hand in a file. A fault in the file as a whole is one outcome with an err.
	replayers := map[string]func(file []byte) iter.Seq[replayed]{".jsonl": replayPidro, ".phh": replayPHH, ".phhs": replayPHH}
	kinds := strings.Join(slices.Sorted(maps.Keys(replayers)), ", ")
	cmd := &cobra.Command{Use: "replay FILE", Short: "Play recorded hands (" + kinds + ") or a table's recording through the rules", Args: cobra.ExactArgs(1)}
	asJSON := cmd.Flags().Bool("json", false, "print one line of JSON per hand")
	traced := cmd.Flags().Bool("trace", false, "say what became of each read of a recording; on standard error with --json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := os.ReadFile(args[0])
		switch replay, known := replayers[strings.ToLower(filepath.Ext(args[0]))]; {
		case isRecording(file):
			err = replayRecording(cmd.OutOrStdout(), cmd.ErrOrStderr(), file, *asJSON, *traced)
		case !known:
			err = fmt.Errorf("cannot tell the game from the name, which must end in one of %s", kinds)
		case err != nil:
			return err
		case *traced:
			err = errors.New("--trace is for a table's recording, and this file does not start with the header of one")
		default:
			err = printReplay(cmd.OutOrStdout(), replay(file), *asJSON)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		return nil
	}
	return cmd
}

// printReplay prints every hand, and then fails if any could not be played.
func printReplay(out io.Writer, hands iter.Seq[replayed], asJSON bool) error {
	var count, failed int
	var first string // the first fault, for someone who sends the hands to a file
	for hand := range hands {
		count++
		if hand.err != nil {
			failed++
			first = cmp.Or(first, fmt.Sprintf("hand %d: %v", count, hand.err))
		}
		var err error
		if asJSON {
			err = json.NewEncoder(out).Encode(hand.line())
		} else {
			_, err = fmt.Fprintf(out, "Hand %d: %s\n", count, hand.words())
		}
		if err != nil {
			return err
		}
	}
	switch {
	case count == 0:
		return errors.New("there are no hands in it")
	case failed > 0:
		return fmt.Errorf("%d of %d hands could not be replayed; %s", failed, count, first)
	}
	return nil
}

func (r replayed) line() any {
	if r.err == nil {
		return r.result
	}
	return struct {
		Error  string `json:"error"`
		Action *int   `json:"action_index,omitempty"`
	}{r.err.Error(), r.action}
}

func (r replayed) words() string {
	switch {
	case r.err == nil:
		return r.summary
	case r.action != nil:
		return fmt.Sprintf("error at action %d: %v", *r.action, r.err)
	}
	return "error: " + r.err.Error()
}
