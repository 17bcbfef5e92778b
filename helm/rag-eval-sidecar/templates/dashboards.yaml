{{- if .Values.dashboards.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ printf "%s-dashboards" (include "rag-eval-sidecar.fullname" .) | quote }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "rag-eval-sidecar.labels" . | fromYaml | merge (dict) (.Values.dashboards.labels | default dict) | toYaml | nindent 4 }}
  {{- with .Values.dashboards.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{- range list "quality" "operations" }}
  rag-eval-sidecar-{{ . }}.json: |
    {{- $.Files.Get (printf "files/%s.json" .) | trim | nindent 4 }}
  {{- end }}
{{- end }}
