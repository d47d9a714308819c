"""A table of points whose fit pays for large coefficients."""

from ..model.penalty import Penalty, read_strength
from ..text.errors import InputError
from .point_rules import PointRules, is_graph
from .table_work import TableWork
from .work import Options

USUAL_STRENGTH = "1"


class PenaltyRules(PointRules):
    def check_options(self, options: Options) -> None:
        if options.other_terms:
            raise InputError("saved.bad_field", name="options")
        penalty_chosen(options)

    def check(self, work: TableWork) -> None:
        super().check(work)
        if work.options.target_formula or not is_graph(self.problem(work)):
            raise InputError("ridge.not_a_graph")


def penalty_chosen(options: Options) -> Penalty:
    strength = read_strength(options.strength or USUAL_STRENGTH)
    return Penalty(options.penalty or "ridge", strength, options.penalise_constant)
