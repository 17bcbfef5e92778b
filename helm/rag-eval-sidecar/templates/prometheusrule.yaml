{{- if .Values.prometheusRule.enabled }}
{{- $values := .Values.prometheusRule }}
{{- $name := include "rag-eval-sidecar.fullname" . }}
{{- $ruleset := printf "%s/%s" .Release.Namespace $name }}
{{- $selector := $values.selector }}
{{- if and (not $selector) (or .Values.serviceMonitor.enabled .Values.podMonitor.enabled) }}
{{- $selector = printf "namespace=%q, job=%q" .Release.Namespace $name }}
{{- end }}
{{- $text := .Files.Get "files/rules.yaml" }}
{{- range $threshold, $value := $values.thresholds }}
{{- $text = replace (printf "__%s__" $threshold) (toString $value) $text }}
{{- end }}
{{- $text = $text | replace "__ruleset__" $ruleset | replace "__runbook__" $values.runbookUrl | replace "__selector__" $selector }}
{{- $groups := (fromYaml $text).groups | required "prometheusRule.selector or prometheusRule.runbookUrl breaks the rules' YAML" }}
{{- $pins := list }}
{{- $pinned := dict }}
{{- range $values.baselines }}
{{- $labels := merge (dict "ruleset" $ruleset) (omit . "value") }}
{{- if hasKey $pinned (toJson $labels) }}
{{- fail (printf "prometheusRule.baselines pins %s twice" (toJson (omit . "value"))) }}
{{- end }}
{{- $_ := set $pinned (toJson $labels) true }}
{{- $pins = append $pins (dict "record" "llm_eval:score:pinned" "expr" (printf "vector(%v)" .value) "labels" $labels) }}
{{- end }}
{{- if $pins }}
{{- $groups = prepend $groups (dict "name" "llm-eval-pinned" "interval" "1m" "rules" $pins) }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ $name | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (dict) ($values.labels | default dict) (include "rag-eval-sidecar.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  groups:
    {{- toYaml $groups | nindent 4 }}
{{- end }}
