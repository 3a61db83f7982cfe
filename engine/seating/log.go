package seating

import (
	"cmp"
	"encoding/json"
	"slices"

	"cardroom/engine"
)

// Log is the latest things that happened in everyone's sight, oldest first.
// T is what a game notes beside each message, such as the seat that it is about.
type Log[T any] []Line[T]

// Line is one entry of a [Log].
type Line[T any] struct {
	ID      int            `json:"id"` // rises by one, so a screen can tell which lines are new
	Message engine.Message `json:"text"`
	About   T              `json:"about"`
}

// Add returns a log that ends with the message and has at most limit lines.
func (l Log[T]) Add(message engine.Message, about T, limit int) Log[T] {
	line := Line[T]{ID: 1, Message: message, About: about}
	if len(l) > 0 {
		line.ID += l[len(l)-1].ID
	}
	return append(slices.Clip(l[max(len(l)+1-limit, 0):]), line)
}

// Sentences returns the whole log as one message.
func (l Log[T]) Sentences() (all engine.Message) {
	for _, line := range l {
		all = engine.Join("sentences", all, line.Message)
	}
	return all
}

// UnmarshalJSON also reads the lines of older snapshots, which have the fields of
// T beside the text, and in Pidro call the id "seq".
func (l *Line[T]) UnmarshalJSON(data []byte) error {
	stored := struct {
		ID, Seq int
		Text    engine.Message
		About   json.RawMessage
	}{About: slices.Clone(data)}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	l.ID, l.Message = cmp.Or(stored.ID, stored.Seq), stored.Text
	return json.Unmarshal(stored.About, &l.About)
}

// Sentence is a message as a view carries it. A view's line embeds it.
type Sentence struct {
	Text string         `json:"text"` // in the viewer's language
	Key  string         `json:"key"`
	Args map[string]any `json:"args,omitempty"`
}

// For returns the line's message as a viewer reads it.
func (l Line[T]) For(viewer engine.Viewer) Sentence {
	return Sentence{Text: l.Message.For(viewer), Key: l.Message.Key, Args: l.Message.Args}
}
