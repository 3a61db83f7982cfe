# Alert rules for Prometheus, which docs/monitoring.md explains. They expect a job
# called "cardroom". Check a change with: promtool check rules alerts.yaml
groups:
  - name: cardroom
    rules:
      - alert: CardroomDown
        expr: up{job="cardroom"} == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: The box does not answer. Silence this if it is off between nights.}
      - alert: CardroomOnHold
        expr: cardroom_on_hold == 1 or increase(cardroom_commit_failures_total[10m]) > 0
        labels: {severity: critical}
        annotations: {summary: Play could not be saved. Run "cardroom doctor".}
      - alert: CardroomLedgerUnbalanced
        expr: cardroom_ledger_balanced == 0
        labels: {severity: critical}
        annotations: {summary: The ledger does not balance. Run "cardroom doctor".}
      - alert: CardroomTableStopped
        expr: cardroom_table_stopped == 1
        labels: {severity: critical}
        annotations: {summary: "Table {{ $labels.table }} has stopped. Void it in the admin page."}
      - alert: CardroomLedgerUnchecked
        expr: cardroom_ledger_check_age_seconds > 3 * 3600
        labels: {severity: warning}
        annotations: {summary: The hourly check of the ledger is failing. See the log.}
      - alert: CardroomDiskLow
        expr: cardroom_disk_free_bytes < 200 * 1024 * 1024
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "The disk of the {{ $labels.folder }} folder has under 200 MB free."}
      - alert: CardroomBackupOld
        expr: cardroom_backup_age_seconds > 2 * 86400 or cardroom_backup_present == 0
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.folder }} folder has no backup from the last two days."}
      # Readers are switched off between nights, so this asks for play at the others.
      - alert: CardroomReaderDown
        expr: cardroom_reader_up == 0 and on (instance) sum by (instance) (increase(cardroom_scans_total[2m])) > 0
        for: 3m
        labels: {severity: warning}
        annotations: {summary: "Reader {{ $labels.device }} has dropped out during play."}
      - alert: CardroomReaderWeak
        expr: cardroom_reader_signal_dbm < -80 and cardroom_reader_up == 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Reader {{ $labels.device }} has weak Wi-Fi."}
      - alert: CardroomReaderFault
        expr: cardroom_readers_refused > 0 or cardroom_antennas_missing > 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: A reader has the wrong key or has lost an antenna. See Readers in the admin page.}
      - alert: CardroomSlowDisk
        expr: histogram_quantile(0.99, rate(cardroom_commit_seconds_bucket[10m])) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: One step in a hundred takes over half a second to save. The card may be wearing out.}
      - alert: CardroomBridgeDown
        expr: cardroom_bridge_connected == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: The bridge is not connected. The doctor says why.}
