// Package phh reads and writes PHH, the open format for poker hand
// histories: TOML, with one bare hand in a .phh file and a table per hand
// in a .phhs file.
package phh

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Replay plays each hand in a .phh or .phhs file through the rules, in the file's
// order. A hand that cannot be played yields an error, and the rest go on.
func Replay(file []byte) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		for s := range sections(plainText(file)) {
			var outcome Outcome
			hand, err := s.decode()
			if err == nil {
				if !s.isHand(hand) {
					continue
				}
				outcome, err = hand.play()
			}
			if !yield(outcome, err) {
				return
			}
		}
	}
}

// plainText undoes what editors do to a file. Bytes that are not UTF-8 can only
// be in names and comments, which a replay does not need.
func plainText(file []byte) []byte {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file); err == nil {
		file = decoded
	}
	clean := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")
	return []byte(clean.Replace(strings.ToValidUTF8(string(file), "\ufffd")))
}

// section is one table of a file, or what comes before the first. Each is decoded
// alone, since a whole TOML document has no order and fails at its first fault.
type section struct {
	name []string // the keys in its header, if it has one
	body []byte
	line int // how many lines of the file come before body
}

func (s section) decode() (fields, error) {
	var hand fields
	err := toml.Unmarshal(s.body, &hand)
	if err == nil {
		return hand, nil
	}
	// The cause can hold bytes of the file, which must not steer a terminal.
	cause := strings.Trim(strconv.Quote(err.Error()), `"`)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		row, _ := fault.Position()
		return nil, fmt.Errorf("line %d: %s", s.line+row, cause)
	}
	return nil, fmt.Errorf("the hand at line %d: %s", s.line+1, cause)
}

// isHand tells a hand from a file's heading and from a table of someone's notes.
func (s section) isHand(hand fields) bool {
	_, variant := hand["variant"]
	_, actions := hand["actions"]
	return variant || actions || s.name != nil && !strings.HasPrefix(s.name[0], "_")
}

func sections(text []byte) iter.Seq[section] {
	return func(yield func(section) bool) {
		var s section
		for {
			end, next := nextHeader(text, s.name)
			s.body = text[:end]
			if !yield(s) || next == nil {
				return
			}
			_, text, _ = bytes.Cut(text[end:], []byte("\n"))
			s = section{name: next, line: s.line + bytes.Count(s.body, []byte("\n")) + 1}
		}
	}
}

var headerLine = regexp.MustCompile(`(?m)^[ \t]*\[([^\[\],\n]+)\][ \t]*(#.*)?$`)

// nextHeader finds the line that opens the next table outside the current one.
// The name is nil if there is none.
func nextHeader(text []byte, current []string) (offset int, name []string) {
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		header := parser.Expression()
		if header.Kind != unstable.Table && header.Kind != unstable.ArrayTable {
			continue
		}
		name = nil
		for keys := header.Key(); keys.Next(); {
			name = append(name, string(keys.Node().Data))
			offset = int(keys.Node().Raw.Offset)
		}
		inside := current != nil && len(name) > len(current) && slices.Equal(name[:len(current)], current)
		if !inside {
			return bytes.LastIndexByte(text[:offset], '\n') + 1, name
		}
	}
	if parser.Error() != nil {
		// This table is broken, so go by looks alone.
		if at := headerLine.FindSubmatchIndex(text); at != nil {
			return at[0], []string{string(text[at[2]:at[3]])}
		}
	}
	return len(text), nil
}
