package engine

import "encoding/json"

// Letter is how one table tells another something, as a tournament and its tables do.
// It goes out in [Step.Letters], and comes to its recipient as an input.
//
// A letter is stored by the commit that sends it, and is offered until a commit of its
// recipient removes it. So it outlives a restart, and takes effect once. The letters of one
// sender arrive in the order in which they were sent, whoever they are for, unless their
// recipient has been set aside. One that its recipient refuses is dropped.
type Letter struct {
	// From is filled in by the runtime. Both are ids of tables.
	From, To string
	// Subject says what Body holds.
	Subject string
	Body    json.RawMessage
	// Opens, if set, makes the recipient a new table that belongs to the sender. It holds
	// "game" and any settings that a player could order. No table may have had the id before.
	Opens Values
}

// Farewell is the subject of the last letter between two tables. A table that gets one from
// its owner is closed, and its hand voided. The runtime also sends one from a table that has
// closed, been voided or is not there, to each table with which it has exchanged letters.
const Farewell = "farewell"

// Write returns a letter whose body is a value that always encodes as JSON.
func Write(to, subject string, body any) Letter {
	encoded, _ := json.Marshal(body)
	return Letter{To: to, Subject: subject, Body: encoded}
}

// Decode reads the letter's body.
func (l Letter) Decode(into any) error { return json.Unmarshal(l.Body, into) }
