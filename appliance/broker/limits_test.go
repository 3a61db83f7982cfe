package broker

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAnOversizedPacketIsRefusedOnItsHeader(t *testing.T) {
	inBothVersions(t, func(_ *testing.T, r *room, version byte) {
		stranger := r.socket()
		stranger.raw(0x10, 0xff, 0xff, 0xff, 0x7f) // a CONNECT of 256 MB
		stranger.dropped()
		r.wantLog("oversized")

		w := r.connect(seat1(version))
		w.publish(qos1, card, strings.Repeat("x", maxPacketBytes-50))
		w.acknowledged(puback)
		w.raw(binary.AppendUvarint([]byte{publish}, maxPacketBytes)...)
		w.droppedFor(0x95)
	})
}

func TestASilentSocketIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		start := time.Now()
		silent, slow := r.socket(), r.socket()
		time.Sleep(connectTimeout / 2)
		slow.raw(0x10, 20, 0) // a trickle buys no time
		silent.dropped()
		slow.dropped()
		if took := time.Since(start); took != connectTimeout {
			t.Errorf("dropped after %v", took)
		}
		r.wantLog("sent no CONNECT")
	})
}

func TestAClientMayBeSilentForOneAndAHalfKeepalives(t *testing.T) {
	for _, keepalive := range []uint16{1, 60, 43691} { // the last overflows 16 bits
		synctest.Test(t, func(t *testing.T) {
			r := newPipedRoom(t)
			w := r.connect(hello{version: 4, device: "seat-1", key: readerKey, will: status, keepalive: keepalive})
			grace := time.Duration(keepalive) * 1500 * time.Millisecond
			time.Sleep(grace - time.Millisecond)
			w.ping()
			time.Sleep(grace)
			w.dropped()
			r.want(r.heard, "seat-1 status offline")
			r.wantLog("missed its keepalive")
		})
	}
}

func TestAClientWithoutAKeepaliveMayIdleOvernight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newPipedRoom(t).connect(seat1(4))
		time.Sleep(24 * time.Hour)
		w.ping()
	})
}

func TestASubscriberThatStopsReadingHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		deaf, reader := r.connect(seat1(4)), r.connect(seat1(4))
		deaf.subscribe(feedback)
		start := time.Now()
		for range 2 * maxFeedback {
			reader.publish(qos1, card, "ask")
			reader.acknowledged(puback)
		}
		if took := time.Since(start); took != 0 {
			t.Errorf("the reader waited %v", took)
		}
		time.Sleep(writeTimeout + time.Millisecond)
		deaf.dropped()
		r.wantLog("stopped reading")
	})
}

func TestAFloodIsSlowedAndNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		w := r.connect(seat1(4))
		start := time.Now()
		var scans []string
		for i := range packetBurst + packetsPerSecond {
			w.publish(qos1, card, fmt.Sprint(i))
			w.acknowledged(puback)
			scans = append(scans, fmt.Sprint("seat-1 card ", i))
		}
		if took := time.Since(start).Round(time.Millisecond); took != time.Second {
			t.Errorf("the burst and a second's worth took %v", took)
		}
		r.want(r.heard, scans...)
	})
}

func TestAFullBrokerRefusesNewcomersButTakesBackItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		h := seat1(4)
		for i := range maxClients {
			h.id = fmt.Sprint(i)
			r.connect(h)
		}
		for _, version := range []byte{4, 5} {
			if w, code := r.knock(seat1(version)); code != w.pick(3, 0x89) {
				t.Errorf("version %d: CONNACK %#x", version, code)
			}
		}
		r.connect(h).Close()
		synctest.Wait()
		r.connect(seat1(4)).ping()
	})
}

func TestSilentSocketsCannotKeepAReaderOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		start := time.Now()
		oldest := r.socket()
		for range maxPending - 1 {
			r.socket()
		}
		r.connect(seat1(4)).ping()
		oldest.dropped()
		if took := time.Since(start); took != 0 {
			t.Errorf("making room took %v", took)
		}
	})
}
