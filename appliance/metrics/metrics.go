// Package metrics measures the room for Prometheus. No measure names a player or
// depends on which cards are hidden.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"cardroom/appliance/readers"
	"cardroom/storage"
)

const namespace = "cardroom"

// Meter counts what happens. It is safe for concurrent use.
type Meter struct {
	registry          *prometheus.Registry
	scans, hands      *prometheus.CounterVec
	failedCommits     prometheus.Counter
	toFrame, toCommit prometheus.Histogram
}

// New returns a meter that has counted nothing.
func New() *Meter {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{Namespace: namespace}))
	add := promauto.With(registry)
	counter := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}
	}
	times := func(name, help string) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Namespace: namespace, Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.001, 2, 13)})
	}
	return &Meter{
		registry:      registry,
		scans:         add.NewCounterVec(counter("scans_total", "Scans, by the result that their reader was given."), []string{"result"}),
		hands:         add.NewCounterVec(counter("hands_total", "Hands that have finished, by game."), []string{"game"}),
		failedCommits: add.NewCounter(counter("commit_failures_total", "Steps that could not be saved.")),
		toFrame:       times("scan_to_frame_seconds", "From a scan that changes a table until its frame is ready, to the next millisecond."),
		toCommit:      times("commit_seconds", "The time to save and sync a step, with any wait for the disk."),
	}
}

// Scanned counts a scan. Its time is rounded up, since some cards' equity takes longer than others'.
func (m *Meter) Scanned(result readers.Result, took time.Duration) {
	m.scans.WithLabelValues(string(result)).Inc()
	if result == readers.Accepted {
		m.toFrame.Observe((took.Truncate(time.Millisecond) + time.Millisecond).Seconds())
	}
}

// Committed counts a step.
func (m *Meter) Committed(c storage.Committed) {
	if c.Failed {
		m.failedCommits.Inc()
		return
	}
	m.toCommit.Observe(c.Took.Seconds())
	m.hands.WithLabelValues(c.Game).Add(float64(c.Finished))
}

// Handler serves the counts, with the state of the box at each request.
func (m *Meter) Handler(box Box) http.Handler {
	m.registry.MustRegister(prometheus.CollectorFunc(box.collect))
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true})
}
