package broker

import (
	"fmt"
	"runtime/debug"

	"github.com/mochi-mqtt/server/v2/packets"
)

// A Receiver takes what the readers send. Its methods are called from many
// goroutines, but one connection's messages arrive one at a time and in order.
type Receiver interface {
	// Receive gets each publish under cardroom/reader/<device>/<leaf>, leaf being
	// boot, card, status, heartbeat or identify, and the will of a lost
	// connection as a status.
	// Feedback that is not nil goes to the device's feedback topic at QoS 0.
	// An error means that the message could not be stored: it is not
	// acknowledged, and the client is dropped so that it sends again.
	Receive(device, leaf string, payload []byte) (feedback []byte, err error)

	// Connected says that the device's first connection opened, or that its last
	// closed. Other devices wait to connect until it returns.
	Connected(device string, online bool)
}

// deliver hands a message to the receiver and sends any feedback. It reports whether
// the message may be acknowledged.
func (b *Broker) deliver(device, leaf string, payload []byte) bool {
	var feedback []byte
	err := recovered(func() (err error) {
		feedback, err = b.options.Receiver.Receive(device, leaf, payload)
		return err
	})
	if err != nil {
		b.options.Log.Error("mqtt: a message could not be stored and was not acknowledged", "device", device, "leaf", leaf, "error", err)
		return false
	}
	if feedback != nil {
		if err := b.server.Publish(feedbackTopic(device), feedback, false, 0); err != nil {
			b.options.Log.Warn("mqtt: feedback was not sent", "device", device, "error", err)
		}
	}
	return true
}

// join admits an authenticated link, if there is room.
func (b *Broker) join(l *link, device string) bool {
	b.presence.Lock()
	defer b.presence.Unlock()
	replaced, first, ok := b.roster.join(l, device)
	if replaced != nil {
		replaced.dropFor(packets.ErrSessionTakenOver)
	}
	if first {
		b.announce(device, true)
	}
	return ok
}

// leave carries out the will of a link that has ended, and forgets the link.
func (b *Broker) leave(l *link) {
	if l.device == "" {
		b.roster.leave(l)
		return
	}
	b.presence.Lock()
	defer b.presence.Unlock()
	if w := l.will.Load(); w != nil && w.topic == prefix(l.device)+leafStatus && b.open.Err() == nil {
		b.deliver(l.device, leafStatus, w.payload)
	}
	if b.roster.leave(l) {
		b.announce(l.device, false)
	}
}

func (b *Broker) announce(device string, online bool) {
	err := recovered(func() error {
		b.options.Receiver.Connected(device, online)
		return nil
	})
	if err != nil {
		b.options.Log.Error("mqtt: a change of connection was not recorded", "device", device, "online", online, "error", err)
	}
}

// recovered turns a panic in f into an error, so that it costs one connection at most.
func recovered(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return f()
}
