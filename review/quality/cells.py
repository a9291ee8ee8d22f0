"""Figures as the cells of a table, for the page and for `htr agreement` alike."""

from htr_core.metrics import Agreement, Figures

MISSING = "-"
AGREEMENT_COLUMNS = ("Events", "Trigger F1", "Argument F1", "Event F1", "Type kappa", "Role kappa")


def percent(share: float, among: int = 1) -> str:
    """A share of nothing is shown as missing."""
    return f"{100 * share:.1f}" if among else MISSING


def share(part: int, whole: int) -> str:
    return percent(part / max(whole, 1), whole)


def kappa(value: float | None) -> str:
    return MISSING if value is None else f"{value:.2f}"


def agreement_cells(figures: Figures) -> list[str]:
    """Under `AGREEMENT_COLUMNS`."""
    triggers = figures.triggers
    return [
        f"{triggers.first:,} / {triggers.second:,}",
        percent(figures.trigger_f1, triggers.total),
        percent(figures.argument_f1, figures.arguments.total),
        percent(figures.event_f1, triggers.total),
        kappa(figures.type_kappa),
        kappa(figures.role_kappa),
    ]


MEASURE_COLUMNS = ("Agreed", "F1", "Exact F1", "Kappa")


def measure_rows(agreement: Agreement) -> dict[str, list[str]]:
    """Under `MEASURE_COLUMNS`, by what is compared."""
    triggers, arguments = agreement.triggers, agreement.arguments
    return {
        "Triggers, of any type": [
            f"{agreement.shared_triggers:,}",
            percent(agreement.identification_f1, triggers.total),
            "",
            "",
        ],
        "Triggers and their types": [
            f"{triggers.both:,}",
            percent(agreement.trigger_f1, triggers.total),
            percent(agreement.exact_trigger_f1, triggers.total),
            kappa(agreement.type_kappa),
        ],
        "Arguments and their roles": [
            f"{arguments.both:,}",
            percent(agreement.argument_f1, arguments.total),
            percent(agreement.exact_argument_f1, arguments.total),
            kappa(agreement.role_kappa),
        ],
        "Whole events": [
            f"{agreement.whole_events:,}",
            percent(agreement.event_f1, triggers.total),
            "",
            "",
        ],
    }


SCORE_COLUMNS = (
    "Gold events",
    *(f"{what} {measure}" for what in ("Trigger", "Argument") for measure in ("P", "R", "F1")),
    "Event F1",
)


def score_cells(figures: Figures) -> list[str]:
    """Under `SCORE_COLUMNS`, where the second annotation is gold."""
    shares = (
        share(part, whole)
        for each in (figures.triggers, figures.arguments)
        for part, whole in (
            (each.both, each.first),
            (each.both, each.second),
            (2 * each.both, each.total),
        )
    )
    triggers = figures.triggers
    return [f"{triggers.second:,}", *shares, percent(figures.event_f1, triggers.total)]
