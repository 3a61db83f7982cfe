package testbed

import (
	"fmt"

	mqtt "github.com/eclipse/paho.mqtt.golang"

	"cardroom/engine/cards"
)

// UID returns the tag in a card of the test deck, such as "As".
func UID(card string) string { return fmt.Sprintf("04a3c6cae2%02x80", uint8(cards.MustParse(card)[0])) }

// Reader returns a device's connection to the broker, opening it if need be.
func (r *Room) Reader(device string) mqtt.Client {
	r.t.Helper()
	if reader := r.readers[device]; reader != nil && reader.IsConnectionOpen() {
		return reader
	}
	reader := mqtt.NewClient(mqtt.NewClientOptions().AddBroker("tcp://" + r.MQTT).
		SetClientID(device).SetUsername(device).SetPassword(r.readerKey).SetAutoReconnect(false))
	r.must(settle(reader.Connect()))
	r.readers[device] = reader
	return reader
}

// Publish sends a device's message at QoS 1, and returns nil once it is acknowledged.
func (r *Room) Publish(device, leaf, payload string) error {
	r.t.Helper()
	return settle(r.Reader(device).Publish("cardroom/reader/"+device+"/"+leaf, 1, false, payload))
}

// Feedback returns what a device is told about its scans from here on.
func (r *Room) Feedback(device string) <-chan string {
	r.t.Helper()
	feedback := make(chan string, 100)
	hear := func(_ mqtt.Client, m mqtt.Message) { feedback <- string(m.Payload()) }
	r.must(settle(r.Reader(device).Subscribe("cardroom/reader/"+device+"/feedback", 0, hear)))
	return feedback
}

// Scan puts cards, such as "AsKd", on a device's first antenna.
func (r *Room) Scan(device, list string) {
	r.t.Helper()
	for _, card := range cards.MustParse(list) {
		r.must(r.Publish(device, "card", fmt.Sprintf(`{"uid":%q,"pair_id":1}`, UID(card.String()))))
	}
}

// Deal scans a hand at each seat of a [LiveTable], from seat 1.
func (r *Room) Deal(hands ...string) {
	r.t.Helper()
	// On a busy machine, connecting between the hands would pass for the pace of a person.
	for i, hand := range hands {
		if hand != "" {
			r.Reader(fmt.Sprint("seat", i+1))
		}
	}
	for i, hand := range hands {
		r.Scan(fmt.Sprint("seat", i+1), hand)
	}
}

func settle(token mqtt.Token) error {
	if !token.WaitTimeout(Patience) {
		return fmt.Errorf("the broker did not answer in %v", Patience)
	}
	return token.Error()
}
