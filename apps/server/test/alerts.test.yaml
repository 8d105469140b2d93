# For `promtool test rules`. Each test lists all that fires at a time, so a false or doubled alarm fails it too.
rule_files: [../../../docs/alerts.yaml]
tests:
  - name: a restart is no alarm, and a node that stays away is
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1 0 1 0x9' }
    promql_expr_test:
      - expr: &firing 'count by (alertname, instance, projection, queue) (ALERTS{alertstate="firing"})'
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 6m
        exp_samples:
          - { labels: '{alertname="BluffhouseNodeDown", instance="a"}', value: 1 }

  - name: a job that is missing
    interval: 1m
    input_series: []
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 6m
        exp_samples:
          - { labels: '{alertname="BluffhouseNotScraped"}', value: 1 }

  - name: storage and disk
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1x60' }
      - { series: 'bluffhouse_storage_up{instance="a"}', values: '1 0 1 1 0x9' }
      - { series: 'bluffhouse_disk_free_bytes{instance="a"}', values: '2000000000x3 900000000x9' }
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - { labels: '{alertname="BluffhouseStorageDown", instance="a"}', value: 1 }
          - { labels: '{alertname="BluffhouseDiskLow", instance="a"}', value: 1 }

  - name: a failed command, but not a refused one
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1x60' }
      - { series: 'bluffhouse_commands_total{instance="a", outcome="refused"}', values: '0+5x30' }
      - { series: 'bluffhouse_commands_total{instance="a", outcome="failed"}', values: '0x5 1x25' }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 7m
        exp_samples:
          - { labels: '{alertname="BluffhouseCommandsFailing", instance="a"}', value: 1 }
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: projections, once for two nodes
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1x60' }
      - { series: 'bluffhouse_projection_state{instance="a", projection="stats", state="stopped"}', values: '0x4 1x20' }
      - { series: 'bluffhouse_projection_state{instance="a", projection="stats", state="running"}', values: '1x4 0x20' }
      - { series: 'bluffhouse_projection_state{instance="b", projection="stats", state="stopped"}', values: '0x4 1x20' }
      - { series: 'bluffhouse_projection_state{instance="b", projection="stats", state="running"}', values: '1x4 0x20' }
      - { series: 'bluffhouse_projection_lag_seconds{instance="a", projection="stats"}', values: '0x4 60+60x20' }
      - { series: 'bluffhouse_projection_lag_seconds{instance="b", projection="stats"}', values: '0x4 60+60x20' }
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 8m
        exp_samples:
          - { labels: '{alertname="BluffhouseProjectionStopped", projection="stats"}', value: 1 }
      - expr: *firing
        eval_time: 22m
        exp_samples:
          - { labels: '{alertname="BluffhouseProjectionStopped", projection="stats"}', value: 1 }
          - { labels: '{alertname="BluffhouseProjectionBehind", projection="stats"}', value: 1 }

  - name: a case that has waited a day, through a scrape without it
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1x60' }
      - { series: 'bluffhouse_longest_wait_seconds{instance="a", queue="cases"}', values: '86100+60x9 stale 0x9' }
      - { series: 'bluffhouse_longest_wait_seconds{instance="a", queue="flags"}', values: '3600x20' }
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - { labels: '{alertname="BluffhouseStaffNeeded", queue="cases"}', value: 1 }
      - expr: *firing
        eval_time: 18m
        exp_samples: []

  - name: a webhook that fails for longer than its first retries
    interval: 1m
    input_series:
      - { series: 'up{job="bluffhouse", instance="a"}', values: '1x60' }
      - { series: 'bluffhouse_webhooks_failing{instance="a"}', values: '1x9 0 1x20' }
      - { series: 'bluffhouse_webhooks_failing{instance="b"}', values: '1x9 0 1x20' }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []
      - expr: *firing
        eval_time: 27m
        exp_samples:
          - { labels: '{alertname="BluffhouseWebhooksFailing"}', value: 1 }
