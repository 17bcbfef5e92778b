config: {}
prometheusRule:
  enabled: false
dashboards:
  enabled: false
