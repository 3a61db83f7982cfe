rule_files: [../../../../configs/alerts.yaml]
tests:
  - name: a reader that is off matters only during play
    interval: 1m
    input_series:
      - { series: 'cardroom_reader_up{instance="box",device="muck"}', values: 0x30 }
      - { series: 'cardroom_scans_total{instance="box",result="accepted"}', values: 0x14 1+5x15 }
    alert_rule_test:
      - { eval_time: 12m, alertname: CardroomReaderDown, exp_alerts: [] }
      - eval_time: 25m
        alertname: CardroomReaderDown
        exp_alerts:
          - exp_labels: { severity: warning, instance: box, device: muck }
            exp_annotations: { summary: Reader muck has dropped out during play. }
  - name: a stick that is not plugged in has no backup
    interval: 1m
    input_series:
      - { series: 'cardroom_backup_present{folder="data"}', values: 1x40 }
      - { series: 'cardroom_backup_age_seconds{folder="data"}', values: 0+60x40 }
      - { series: 'cardroom_backup_present{folder="second"}', values: 0x40 }
    alert_rule_test:
      - eval_time: 35m
        alertname: CardroomBackupOld
        exp_alerts:
          - exp_labels: { severity: warning, folder: second }
            exp_annotations: { summary: The second folder has no backup from the last two days. }
