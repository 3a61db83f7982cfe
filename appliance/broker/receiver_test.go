package broker

import (
	"slices"
	"testing"
	"testing/synctest"
)

func TestAScanReachesTheDeskOnceAtEveryQoS(t *testing.T) {
	inBothVersions(t, func(_ *testing.T, r *room, version byte) {
		w := r.connect(seat1(version))
		w.publish(0, "cardroom/reader/seat-1/boot", "{}")
		w.publish(qos1|retain, card, aceUID, 0x26, 0, 1, 'a', 0, 1, 'b') // with a user property
		w.acknowledged(puback)
		w.publish(qos1, card, "")
		w.acknowledged(puback)
		for _, flags := range []byte{qos2, qos2 | dup} {
			w.publish(flags, status, "online")
			w.acknowledged(pubrec)
		}
		w.send(pubrel, []byte{0, 7})
		w.acknowledged(pubcomp)
		r.connect(seat1(version)).ping() // a return replays nothing
		r.want(r.heard, "seat-1 boot {}", "seat-1 card "+aceUID, "seat-1 card ", "seat-1 status online")
	})
}

func TestAScanIsAcknowledgedOnlyOnceItIsStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		w := r.connect(seat1(4))
		w.publish(qos1, card, "hold")
		go func() {
			_, _ = w.in.Peek(1)
			r.heard <- "an answer"
		}()
		synctest.Wait()
		r.want(r.heard, "seat-1 card hold")
		r.release <- struct{}{}
		r.want(r.heard, "an answer")
		w.acknowledged(puback)
	})
}

func TestAScanThatIsNotStoredIsNeitherAcknowledgedNorOvertaken(t *testing.T) {
	inBothVersions(t, func(_ *testing.T, r *room, version byte) {
		for _, fault := range []string{"fail", "panic"} {
			for _, qos := range []byte{0, qos1, qos2} {
				w := r.connect(seat1(version))
				w.raw(slices.Concat(w.message(qos, card, fault), w.message(qos1, card, aceUID))...)
				w.droppedFor(0x80)
				r.want(r.heard, "seat-1 card "+fault)
			}
		}
		r.wantLog("disk full")
		r.wantLog("panic: misdeal")
	})
}

func TestAPanicOverAnArrivalCostsNothing(t *testing.T) {
	r := newRoom(t)
	r.connect(hello{version: 4, device: "panic", key: readerKey}).Close()
	r.want(r.news, "panic true", "panic false")
	r.connect(seat1(4)).ping()
}

func TestTelemetryUnderADevicesPrefixIsIgnored(t *testing.T) {
	r := newRoom(t)
	w := r.connect(seat1(4))
	w.publish(qos1, "cardroom/reader/seat-1/sensor/uptime", aceUID)
	w.acknowledged(puback)
	r.want(r.heard)
	r.wantLog("must end in boot, card, status, heartbeat or identify")
}

func TestADeviceIsOnlineFromItsFirstConnectionToItsLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		first, second := r.connect(seat1(4)), r.connect(seat1(5))
		first.Close()
		synctest.Wait()
		r.want(r.news, "seat-1 true")
		second.Close()
		r.want(r.news, "seat-1 false")
	})
}

func TestAWillIsHeardOnlyWhenTheConnectionIsLost(t *testing.T) {
	inBothVersions(t, func(_ *testing.T, r *room, version byte) {
		h := seat1(version)
		h.will = status
		r.connect(h).send(disconnect)
		r.want(r.news, "seat-1 true", "seat-1 false")
		r.want(r.heard)

		r.connect(h).Close()
		r.want(r.news, "seat-1 true", "seat-1 false")
		r.want(r.heard, "seat-1 status offline")

		r.connect(h)
		_ = r.Close()
		r.want(r.news, "seat-1 true", "seat-1 false")
		r.want(r.heard)
	})
}

func TestAReaderThatReturnsIsNotCalledOfflineByItsOldConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		h := hello{version: 4, id: "atom", device: "seat-1", key: readerKey, will: status}
		first, second := r.connect(h), r.connect(h)
		first.dropped()
		h.id = "atom-after-reboot"
		third := r.connect(h)
		second.Close()
		synctest.Wait()
		third.ping()
		r.want(r.heard)
		r.want(r.news, "seat-1 true")
	})
}
