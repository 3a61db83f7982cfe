package broker

import (
	"io"
	"math/rand/v2"
	"net"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestStartNamesWhatIsMissing(t *testing.T) {
	if _, err := Start(Options{}); err == nil {
		t.Error("a broker started with no listener")
	}
}

func TestCloseWaitsForNoClient(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		silent, idle, deaf := r.socket(), r.connect(seat1(4)), r.connect(seat1(5))
		deaf.send(pingreq)
		synctest.Wait()
		start := time.Now()
		for range 2 {
			if err := r.Close(); err != nil || time.Since(start) != 0 {
				t.Errorf("Close took %v: %v", time.Since(start), err)
			}
		}
		for _, w := range []*wire{silent, idle, deaf} {
			w.dropped()
		}
	})
}

func TestCloseGivesUpOnAStuckReceiver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newPipedRoom(t)
		w := r.connect(seat1(4))
		w.publish(qos1, card, "hold")
		r.want(r.heard, "seat-1 card hold")
		start := time.Now()
		if err := r.Close(); err == nil || time.Since(start) > time.Second {
			t.Errorf("Close took %v: %v", time.Since(start), err)
		}
		w.dropped()
	})
}

type faltering struct {
	net.Listener
	faults int
}

func (f *faltering) Accept() (net.Conn, error) {
	if f.faults > 0 {
		f.faults--
		return nil, syscall.EMFILE
	}
	return f.Listener.Accept()
}

func TestTheBrokerOutlastsAcceptErrors(t *testing.T) {
	r := openRoom(t, &faltering{loopback(t), 2})
	r.connect(seat1(4)).ping()
	r.wantLog("too many open files")
}

func TestASubscribeCutShortEndsOnlyItsConnection(t *testing.T) {
	r := newRoom(t)
	w := r.connect(seat1(5))
	w.subscribe(feedback)
	w.send(subscribe, []byte{0, 9}, w.properties(), text(feedback)) // mochi reads past the end
	w.dropped()
	r.want(r.news, "seat-1 true", "seat-1 false")
	r.wantLog("broke the protocol")
}

func TestGarbledPacketsHarmNoOtherReader(t *testing.T) {
	inBothVersions(t, func(_ *testing.T, r *room, version byte) {
		bystander := r.connect(seat1(version))
		random := rand.New(rand.NewPCG(2, uint64(version)))
		for i := range 400 {
			var w *wire
			if i%4 == 0 {
				w = r.socket()
			} else {
				w = r.connect(seat1(version))
			}
			body := make([]byte, random.IntN(12))
			for j := range body {
				body[j] = byte(random.IntN(1 << random.IntN(9)))
			}
			w.send(byte(random.IntN(16)<<4|random.IntN(2)<<1), body)
			_ = w.Conn.(*net.TCPConn).CloseWrite()
			_, _ = io.Copy(io.Discard, w)
			w.Close()
		}
		bystander.publish(qos1, card, aceUID)
		bystander.acknowledged(puback)
		r.want(r.heard, "seat-1 card "+aceUID)
	})
}
