// Package doctor examines a box, running or stopped, and gives the fix for each
// fault that it finds. The command and the admin page both ask it. It changes nothing.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cardroom/appliance/config"
	"cardroom/storage"
)

// Status is how a check went.
type Status string

// The statuses.
const (
	OK      Status = "ok"
	Warning Status = "warning" // play works, but someone should look
	Fault   Status = "fault"
	Skipped Status = "skipped" // there was nothing to check, or another fault was in the way
)

// Finding is one result of a check. A warning or a fault has a fix.
type Finding struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitempty"`
}

// Report is the findings of every check, in order.
type Report struct {
	OK     bool      `json:"ok"` // none is a fault
	Checks []Finding `json:"checks"`
}

// Box is what the doctor is given to examine.
type Box struct {
	Config *config.Config
	// Store is nil if the database did not open, and StoreErr then says why.
	Store    *storage.Store
	StoreErr error
	// Running is nil while the appliance is stopped.
	Running *Running
}

// Running says how to reach an appliance from its own box.
type Running struct {
	Dial map[string]string // host:port, by the key of each of the config's ports
	Keys config.Keys
}

// examination is one run of the checks, with what earlier checks leave for later ones.
type examination struct {
	Box
	ctx       context.Context
	findings  []Finding
	name      string  // of the check under way
	status    *status // nil unless the appliance answered
	queryable bool    // the database can be asked
}

// Examine runs every check.
func Examine(ctx context.Context, box Box) Report {
	e := &examination{Box: box, ctx: ctx}
	for _, check := range []struct {
		name string
		run  func()
	}{
		{"config", e.config}, {"ports", e.ports}, {"tls", e.certificate}, {"mqtt", e.roundTrip},
		{"disk", e.disk}, {"database", e.database}, {"ledger", e.ledger}, {"backups", e.backups}, {"clock", e.clock},
		{"tables", e.tables}, {"readers", e.readers}, {"address", e.address}, {"bridge", e.bridge},
	} {
		e.name = check.name
		check.run()
	}
	return Report{OK: !slices.ContainsFunc(e.findings, func(f Finding) bool { return f.Status == Fault }), Checks: e.findings}
}

// Unconfigured is the report on a box whose config does not load. Nothing else
// can be checked, since the config says where everything is.
func Unconfigured(err error) Report {
	return Report{Checks: []Finding{{"config", Fault, err.Error(), mendConfig}}}
}

const mendConfig = `Correct the file until "cardroom check" accepts it. The appliance cannot start with it as it is`

func (e *examination) config() {
	cfg := e.Config
	if cfg.Path == "" {
		e.ok("There is no file, so the defaults apply")
	} else if read, err := config.Load(cfg.Path, cfg.Kinds); err != nil { // it may have been edited since the start
		e.fault(mendConfig, "%v", err)
	} else {
		e.ok("%s is valid", cfg.Path)
		cfg = read
	}
	for _, warning := range cfg.Warnings {
		e.warn("Change it, and "+reload, "%s", warning)
	}
}

// What fixes often end with.
const (
	reload  = `reload with "systemctl reload cardroom" or SIGHUP`
	restart = `restart the appliance with "systemctl restart cardroom"`
	useSudo = "Run the doctor as the user that runs the appliance, or with sudo"
)

func (e *examination) note(status Status, fix, format string, args ...any) {
	e.findings = append(e.findings, Finding{e.name, status, fmt.Sprintf(format, args...), fix})
}

func (e *examination) ok(format string, args ...any)         { e.note(OK, "", format, args...) }
func (e *examination) skip(format string, args ...any)       { e.note(Skipped, "", format, args...) }
func (e *examination) warn(fix, format string, args ...any)  { e.note(Warning, fix, format, args...) }
func (e *examination) fault(fix, format string, args ...any) { e.note(Fault, fix, format, args...) }

// lacks skips the check under way unless it has what it needs, and reports whether it did.
func (e *examination) lacks(what string, has bool) bool {
	if !has {
		e.skip("It needs %s", what)
	}
	return !has
}

// okIfNothingFound passes the check under way if it has found nothing.
func (e *examination) okIfNothingFound(format string, args ...any) {
	if e.findings[len(e.findings)-1].Name != e.name {
		e.ok(format, args...)
	}
}

// firstFew lists the first few of what may be hundreds.
func firstFew(items []string) string {
	const shown = 8
	if len(items) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
	}
	return strings.Join(items, ", ")
}
