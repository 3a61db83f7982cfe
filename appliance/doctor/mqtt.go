package doctor

import (
	"crypto/rand"
	"errors"
	"net"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"
	"github.com/eclipse/paho.mqtt.golang/packets"

	"cardroom/appliance/broker"
)

// device is the name under which the doctor connects to the broker.
const device = "$doctor"

// IsOwn reports whether a device id is the one that the doctor connects as.
func IsOwn(id string) bool { return id == device }

// Echo answers the doctor's messages with themselves, and passes on every other
// reader's. The readers package never hears of the doctor, so a check leaves no trace.
type Echo struct{ broker.Receiver }

// Receive implements [broker.Receiver].
func (e Echo) Receive(from, leaf string, payload []byte) ([]byte, error) {
	if from == device {
		return payload, nil
	}
	return e.Receiver.Receive(from, leaf, payload)
}

// Connected implements [broker.Receiver].
func (e Echo) Connected(from string, online bool) {
	if from != device {
		e.Receiver.Connected(from, online)
	}
}

func (e *examination) roundTrip() {
	if e.Running == nil {
		if err := echoThroughTrialBroker(); err != nil {
			e.fault(`Bring up loopback with "ip link set lo up", and let it through any firewall`, "A trial broker on loopback failed: %v", err)
		}
		e.okIfNothingFound("A message went to a trial broker on loopback, and back")
		return
	}
	address := e.Running.Dial["mqtt.listen"]
	switch err := echo(address, e.Running.Keys.Reader); {
	case errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword), errors.Is(err, packets.ErrorRefusedNotAuthorised):
		e.fault("If keys.reader has changed, "+reload, "The broker at %s refuses the reader key", address)
	case err != nil:
		e.fault("If mqtt.listen has changed or the broker hangs, "+restart, "No message came back from the broker at %s: %v", address, err)
	default:
		e.ok("A message went to the broker at %s, and back", address)
	}
}

// echoThroughTrialBroker makes the round trip through a broker of its own.
func echoThroughTrialBroker() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer listener.Close()
	key := rand.Text()
	trial, err := broker.Start(broker.Options{
		Listener: listener, Receiver: Echo{},
		Admit: func(from, password string) bool { return from == device && password == key },
	})
	if err != nil {
		return err
	}
	return errors.Join(echo(listener.Addr().String(), key), trial.Close())
}

// echo does as a reader does: it signs in, publishes, and hears its feedback.
func echo(address, key string) error {
	const topic, lingerMS = "cardroom/reader/" + device + "/", 100
	nonce, heard := rand.Text(), make(chan struct{}, 1)
	client := mqtt.NewClient(mqtt.NewClientOptions().AddBroker("tcp://" + address).SetProtocolVersion(4).SetAutoReconnect(false).
		SetConnectTimeout(answerTimeout).SetClientID(nonce).SetUsername(device).SetPassword(key))
	if err := await(client.Connect()); err != nil {
		return err
	}
	defer client.Disconnect(lingerMS)
	err := await(client.Subscribe(topic+"feedback", 0, func(_ mqtt.Client, m mqtt.Message) {
		if string(m.Payload()) == nonce { // another doctor may be running
			heard <- struct{}{}
		}
	}))
	if err == nil {
		err = await(client.Publish(topic+"heartbeat", 1, false, nonce))
	}
	if err != nil {
		return err
	}
	select {
	case <-heard:
		return nil
	case <-time.After(answerTimeout):
		return errors.New("it was acknowledged, but not answered")
	}
}

func await(token mqtt.Token) error {
	if !token.WaitTimeout(answerTimeout) {
		return errors.New("timed out")
	}
	return token.Error()
}
