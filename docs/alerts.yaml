# Alert rules for Prometheus, for a job called "bluffhouse". See operating.md.
groups:
  - name: bluffhouse-nodes
    rules:
      - alert: BluffhouseNodeDown
        expr: up{job="bluffhouse"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: '{{ $labels.instance }} does not answer, or refuses the metrics token.' }
      - alert: BluffhouseNotScraped
        expr: absent(up{job="bluffhouse"})
        for: 5m
        labels: { severity: critical }
        annotations: { summary: 'Prometheus has no target in the job "bluffhouse".' }
      - alert: BluffhouseStorageDown
        expr: bluffhouse_storage_up == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: 'Nobody can move on {{ $labels.instance }}: its storage is away or full.' }
      - alert: BluffhouseDiskLow
        expr: bluffhouse_disk_free_bytes < 1e9
        for: 5m
        labels: { severity: warning }
        annotations: { summary: 'The database of {{ $labels.instance }} has less than 1 GB left.' }
      - alert: BluffhouseCommandsFailing
        expr: sum by (job, instance) (increase(bluffhouse_commands_total{outcome="failed"}[10m])) > 0
        labels: { severity: warning }
        annotations: { summary: 'Commands fail on {{ $labels.instance }}. Its log says why.' }

  # Every node reports these alike, so each rule takes the highest and fires once.
  - name: bluffhouse-site
    rules:
      - alert: BluffhouseProjectionStopped
        expr: max by (job, projection) (bluffhouse_projection_state{state="stopped"}) == 1
        for: 2m
        labels: { severity: critical }
        annotations: { summary: 'The projection {{ $labels.projection }} has stopped. See /admin/projections/.' }
      - alert: BluffhouseProjectionBehind
        expr: max by (job, projection) (bluffhouse_projection_lag_seconds) > 60
        for: 15m
        labels: { severity: warning }
        annotations: { summary: 'The projection {{ $labels.projection }} is over a minute behind.' }
      - alert: BluffhouseStaffNeeded
        expr: max by (job, queue) (max_over_time(bluffhouse_longest_wait_seconds[5m])) > 24 * 3600
        labels: { severity: warning }
        annotations: { summary: 'One of the {{ $labels.queue }} has waited for staff for over a day.' }
      - alert: BluffhouseWebhooksFailing
        expr: max by (job) (bluffhouse_webhooks_failing) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: 'A webhook keeps failing. See /admin/integrations/.' }
