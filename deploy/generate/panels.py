"""The parts that both dashboards are made of."""

import json
from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from grafana_foundation_sdk.builders import bargauge, common, dashboard, prometheus, timeseries
from grafana_foundation_sdk.cog.builder import Builder
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models import common as styles
from grafana_foundation_sdk.models import dashboard as models
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

Panel = timeseries.Panel | bargauge.Panel

_SOURCE = styles.DataSourceRef("prometheus", "${datasource}")
_TAG = "rag-eval-sidecar"


def _query(expr: str, legend: str, index: int = 0) -> prometheus.Dataquery:
    query = prometheus.Dataquery().datasource(_SOURCE).ref_id(ascii_uppercase[index])
    return query.expr(expr).legend_format(legend)


def lines(
    title: str, description: str, unit: str, queries: Mapping[str, str], width: int = 8
) -> timeseries.Panel:
    """`queries` maps a legend to its expression."""
    panel = timeseries.Panel().title(title).description(description).unit(unit).min(0)
    panel.datasource(_SOURCE).span(width).height(8)
    panel.legend(common.VizLegendOptions().show_legend(True))
    panel.tooltip(common.VizTooltipOptions().mode(styles.TooltipDisplayMode.MULTI))
    for index, (legend, expr) in enumerate(queries.items()):
        panel.with_target(_query(expr, legend, index).range())
    return panel


def banded(panel: timeseries.Panel) -> timeseries.Panel:
    """Shades the space between the series `upper` and `lower`, and dashes the baselines."""

    def style(values: Mapping[str, object]) -> list[models.DynamicConfigValue]:
        return [models.DynamicConfigValue(name, value) for name, value in values.items()]

    blue = {"color": {"mode": "fixed", "fixedColor": "blue"}}
    edge = {**blue, "custom.lineWidth": 0, "custom.showPoints": "never"}
    fill = {"custom.fillBelowTo": "lower", "custom.fillOpacity": 20}
    dashed = {"custom.lineStyle": {"fill": "dash", "dash": [10, 10]}}
    panel.override_by_name("lower", style(edge))
    panel.override_by_name("upper", style({**edge, **fill}))
    return panel.override_by_regexp("/^baseline.*/", style(dashed)).max(1)


def distribution(title: str, description: str, expr: str) -> bargauge.Panel:
    # The heatmap format turns cumulative buckets into the count of each.
    query = _query(expr, "{{le}}").format(PromQueryFormat.HEATMAP).instant()
    panel = bargauge.Panel().title(title).description(description).unit("short").decimals(0)
    panel.reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
    panel.color_scheme(
        dashboard.FieldColor().mode(models.FieldColorModeId.FIXED).fixed_color("blue")
    )
    panel.orientation(styles.VizOrientation.VERTICAL)
    return panel.datasource(_SOURCE).span(6).height(8).with_target(query)


def variable(label: str, series: str) -> dashboard.QueryVariable:
    choice = dashboard.QueryVariable(label).datasource(_SOURCE)
    choice.query(f"label_values({series}, {label})")
    choice.refresh(models.VariableRefresh.ON_TIME_RANGE_CHANGED)
    # Unlike a list of every value, `.*` also matches a series that lacks the label.
    everything = models.VariableOption(selected=True, text="All", value="$__all")
    choice.multi(True).include_all(True).all_value(".*").current(everything)
    return choice


def board(
    name: str,
    variables: Iterable[Builder[models.VariableModel]],
    rows: Mapping[str, Iterable[Panel]],
) -> str:
    """A dashboard's JSON."""
    page = dashboard.Dashboard(f"RAG evaluation: {name}").uid(f"{_TAG}-{name}").tags([_TAG])
    page.time("now-6h", "now").refresh("1m").tooltip(models.DashboardCursorSync.CROSSHAIR)
    page.link(
        dashboard.DashboardLink("Dashboards")
        .type(models.DashboardLinkType.DASHBOARDS)
        .tags([_TAG])
        .keep_time(True)
    )
    page.with_variable(dashboard.DatasourceVariable("datasource").type("prometheus"))
    page.with_variable(variable("namespace", "llm_eval_up"))
    page.with_variable(variable("job", 'llm_eval_up{namespace=~"$namespace"}'))
    for each in variables:
        page.with_variable(each)
    for title, panels in rows.items():
        page.with_row(dashboard.Row(title))
        for panel in panels:
            page.with_panel(panel)
    document = json.loads(json.dumps(page.build(), cls=JSONEncoder))
    for number, placed in enumerate(document["panels"], 1):
        placed["id"] = number
    return json.dumps(document, indent=1, sort_keys=True) + "\n"
