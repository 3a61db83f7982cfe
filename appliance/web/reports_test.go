package web

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/semaphore"

	"cardroom/engine"
)

// reportReader is a client that takes nothing until it is told to.
type reportReader struct {
	*httptest.ResponseRecorder
	ready    chan struct{}
	deadline time.Time
	taken    atomic.Int64
}

func (c *reportReader) SetWriteDeadline(deadline time.Time) error {
	c.deadline = deadline
	return nil
}

func (c *reportReader) Write(data []byte) (int, error) {
	<-c.ready
	if time.Now().After(c.deadline) {
		return 0, context.DeadlineExceeded
	}
	c.taken.Add(int64(len(data)))
	return len(data), nil
}

// askForReport starts a report of some parts, each of which is a second's work.
func askForReport(ctx context.Context, s *Server, parts int) *reportReader {
	client := &reportReader{ResponseRecorder: httptest.NewRecorder(), ready: make(chan struct{})}
	work := s.report(func(w http.ResponseWriter, _ *http.Request, _ engine.Viewer) error {
		for range parts {
			time.Sleep(time.Second)
			_, _ = w.Write(make([]byte, reportBuffer+1))
		}
		return nil
	})
	go func() { _ = work(client, httptest.NewRequestWithContext(ctx, "GET", "/", nil), engine.Viewer{}) }()
	synctest.Wait()
	return client
}

func TestReportsTakeTurnsAndNeitherALongOneNorASlowClientHoldsUpTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Server{reports: semaphore.NewWeighted(1)}
		impatient, leave := context.WithCancel(t.Context())
		stalled, long := askForReport(t.Context(), s, 1), askForReport(t.Context(), s, 60)
		askForReport(impatient, s, 1)
		short := askForReport(t.Context(), s, 1)
		close(long.ready)
		close(short.ready)
		leave()
		expect := func(after time.Duration, wantLong, wantShort int) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			if gotLong, gotShort := int(long.taken.Load())/reportBuffer, int(short.taken.Load())/reportBuffer; gotLong != wantLong || gotShort != wantShort {
				t.Errorf("they have %d and %d parts, want %d and %d", gotLong, gotShort, wantLong, wantShort)
			}
		}
		expect(time.Second, 0, 0)
		expect(time.Second, 1, 0)
		expect(time.Second, 1, 1)
		expect(time.Minute, 60, 1)
		close(stalled.ready)
	})
}
