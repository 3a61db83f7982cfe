package soak

import (
	"context"
	"errors"
	"net"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"cardroom/appliance/testbed"
)

// stalledFor outlasts the box's patience with a silent screen.
const stalledFor = 75 * time.Second

// arrival is a frame reaching a TV.
type arrival struct {
	revision int64
	at       time.Time
}

// watch opens screens on a party's table until the test ends, and returns the
// arrivals at the first, a broadcast TV. The players have one each, and the last is stalled.
func watch(tb testing.TB, p *party, screens int) <-chan arrival {
	keys := []string{testbed.BroadcastKey}
	for _, token := range p.tokens {
		keys = append(keys, token)
	}
	keys = append(keys, make([]string, screens)...)[:screens-1]
	address := p.room.SocketURL("/ws?table=" + p.table + "&key=")
	arrivals := make(chan arrival, 64)
	for i, key := range keys {
		conn, err := dial(tb.Context(), address+key)
		must(tb, err)
		context.AfterFunc(tb.Context(), func() { _ = conn.Close() })
		if i == 0 {
			go follow(conn, arrivals)
		} else {
			go follow(conn, nil)
		}
	}
	go stall(tb, address)
	return arrivals
}

func dial(ctx context.Context, address string) (*websocket.Conn, error) {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, nil)
	if err != nil {
		return nil, err
	}
	return conn, response.Body.Close()
}

// follow reads a screen's frames, and reports them while arrivals has room.
func follow(conn *websocket.Conn, arrivals chan<- arrival) {
	for {
		_, frame, err := conn.NextReader()
		if err != nil {
			return
		}
		var head [128]byte
		n, _ := frame.Read(head[:]) // the next read reports any failure
		select {
		case arrivals <- arrival{revisionOf(head[:n]), time.Now()}:
		default:
		}
	}
}

// stall is a screen that reads nothing, and comes back once it has been dropped.
func stall(tb testing.TB, address string) {
	for ctx := tb.Context(); ctx.Err() == nil; {
		conn, err := dial(ctx, address)
		if err == nil {
			err = conn.NetConn().(*net.TCPConn).SetReadBuffer(1)
			select {
			case <-ctx.Done():
			case <-time.After(stalledFor):
			}
			err = errors.Join(err, conn.Close())
		}
		if err != nil && ctx.Err() == nil {
			tb.Errorf("a stalled screen: %v", err)
			return
		}
	}
}
