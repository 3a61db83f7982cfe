package appliance

import (
	"log/slog"
	"time"

	"cardroom/appliance/lobby"
	"cardroom/appliance/metrics"
)

const auditEvery = time.Hour

// auditIfDue checks the ledger, if the box is being monitored and the last check is old.
func (a *Appliance) auditIfDue(log *slog.Logger) error {
	cfg, last := a.house.Config(), a.ledgerCheck.Load()
	if cfg.Keys.Monitor == "" || last != nil && time.Since(last.At) < auditEvery {
		return nil
	}
	audit, err := a.store.Audit(lobby.Holdings(cfg))
	if err != nil {
		return err
	}
	a.ledgerCheck.Store(&metrics.LedgerCheck{At: time.Now(), Balanced: len(audit.Faults) == 0})
	if len(audit.Faults) > 0 {
		log.Error(`The ledger does not balance. Run "cardroom doctor"`, "event", "ledger_unbalanced", "faults", len(audit.Faults))
	}
	return nil
}
