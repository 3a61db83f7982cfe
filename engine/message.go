package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// Message is something to tell a person: a key into the catalogue, and the values
// for its placeholders. State holds messages, and a sentence is made only when one
// is shown. The zero Message is the empty sentence. docs/words.md has the format.
type Message struct {
	// Args comes first, so that a nested message encodes the same after it was read back as a map.
	Args map[string]any `json:"args,omitempty"`
	Key  string         `json:"key"`
}

// Say returns a message. Its arguments are names and values by turns. A value is
// text, a whole number, a Message, or a slice of those.
func Say(key string, args ...any) Message {
	m := Message{Key: key}
	if len(args) > 0 {
		m.Args = make(map[string]any, len(args)/2)
	}
	for i := 0; i+1 < len(args); i += 2 {
		m.Args[args[i].(string)] = args[i+1]
	}
	return m
}

// Plain returns a message that is the same in every language. It is for the admin,
// for programs, and for text that a person wrote.
func Plain(format string, args ...any) Message {
	return Say("plain", "text", fmt.Sprintf(format, args...))
}

// Join returns one message of several. The key's {first} and {second} say how two are joined.
func Join(key string, parts ...Message) (joined Message) {
	for _, part := range parts {
		if joined.Key == "" {
			joined = part
		} else if part.Key != "" {
			joined = Say(key, "first", joined, "second", part)
		}
	}
	return joined
}

// UnmarshalJSON also reads the bare sentences that older snapshots hold.
func (m *Message) UnmarshalJSON(data []byte) error {
	var sentence string
	if json.Unmarshal(data, &sentence) != nil {
		type fields Message
		return json.Unmarshal(data, (*fields)(m))
	}
	if *m = (Message{}); sentence != "" {
		*m = Plain("%s", sentence)
	}
	return nil
}

// String returns the sentence in English.
func (m Message) String() string { return m.For(Viewer{}) }

// For returns the sentence in a viewer's language, or in English if that lacks it.
func (m Message) For(viewer Viewer) string {
	rest := pattern(viewer.Language, m.Key, plural.Cardinal, m.Args["count"])
	if !strings.Contains(rest, "{") {
		return rest
	}
	var sentence strings.Builder
	sentence.Grow(2 * len(rest))
	for rest != "" {
		var text, field string
		text, rest, _ = strings.Cut(rest, "{")
		field, rest, _ = strings.Cut(rest, "}")
		name, style, _ := strings.Cut(field, ":")
		value := spell(m.Args[name], viewer)
		switch first, size := utf8.DecodeRuneInString(value); {
		case style == "lower" && size > 0:
			value = string(unicode.ToLower(first)) + value[size:]
		case style == "ordinal":
			value = strings.Replace(pattern(viewer.Language, "ordinal", plural.Ordinal, m.Args[name]), "{number}", value, 1)
		}
		sentence.WriteString(text)
		sentence.WriteString(value)
	}
	return sentence.String()
}

// whole returns an argument that is a number, as [Say] was given it or as JSON gives it back.
func whole(arg any) (n int64, ok bool) {
	if _, named := arg.(fmt.Stringer); named {
		return 0, false
	}
	switch number := reflect.ValueOf(arg); {
	case number.CanInt():
		return number.Int(), true
	case number.CanUint():
		return int64(number.Uint()), true
	case number.CanFloat():
		return int64(number.Float()), true
	}
	return 0, false
}

// spell writes an argument, as [Say] was given it or as JSON gives it back.
func spell(arg any, viewer Viewer) string {
	if n, ok := whole(arg); ok {
		return figures(viewer.Language, n)
	}
	switch arg := arg.(type) {
	case nil: // what JSON makes of a nil slice
		return ""
	case string:
		return arg
	case Message:
		return arg.For(viewer)
	case map[string]any:
		key, _ := arg["key"].(string)
		args, _ := arg["args"].(map[string]any)
		return Message{Key: key, Args: args}.For(viewer)
	}
	list := reflect.ValueOf(arg)
	if list.Kind() != reflect.Slice {
		return fmt.Sprint(arg)
	}
	var words []string
	for _, item := range list.Seq2() {
		words = append(words, spell(item.Interface(), viewer))
	}
	if last := len(words) - 1; last > 0 {
		return Say("list", "first", strings.Join(words[:last], ", "), "second", words[last]).For(viewer)
	}
	return strings.Join(words, "")
}
