"""Public names that have moved since a release. Each still imports by its old name, with a `DeprecationWarning`."""

import sys
import warnings
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

#: A module's row covers all its names, except those with a row of their own.
MOVED = {
    "games.moving": "games.services.moves",
    "games.play": "games.services.games",
    "games.play.settle": "games.services.games.finish_if_overdue",
    "games.play.settle_all": "games.services.games.finish_overdue_without_waiting",
    "games.presenting": "games.representation",
    "tournaments.access": "tournaments.selectors",
    "tournaments.access.is_entered": "tournaments.permissions.is_entered",
    "tournaments.access.visible_tournament": "tournaments.permissions.visible_tournament",
    "tournaments.access.organized_tournament": "tournaments.permissions.organized_tournament",
    "tournaments.access.tournament_by_code": "tournaments.permissions.tournament_by_code",
    "tournaments.access.may_read_game": "tournaments.permissions.may_read_game",
    "tournaments.access.holding": "tournaments.locks.lock_tournament",
    "tournaments.access.managing": "tournaments.locks.lock_as_organizer",
    "tournaments.access.require_running": "tournaments.permissions.require_running",
    "tournaments.access.refuse_if_over": "tournaments.permissions.refuse_if_over",
    "tournaments.access.require_closed": "tournaments.permissions.require_closed",
    "tournaments.announcements": "tournaments.services.event_log",
    "tournaments.attempts": "tournaments.services.attempts",
    "tournaments.attempts.Progress": "tournaments.selectors.Progress",
    "tournaments.attempts.progress": "tournaments.selectors.progress",
    "tournaments.challenges": "tournaments.services.challenges",
    "tournaments.closing": "tournaments.services.closing",
    "tournaments.dealing": "tournaments.services.deals",
    "tournaments.dealing.deals_of": "tournaments.selectors.deals_of",
    "tournaments.dealing.numbered_deal": "tournaments.selectors.numbered_deal",
    "tournaments.dealing.deal": "tournaments.services.deals.assign_deals",
    "tournaments.dealing.prepare": "tournaments.services.deals.open_if_prepared",
    "tournaments.entries": "tournaments.services.entries",
    "tournaments.entries.entry_of": "tournaments.selectors.entry_of",
    "tournaments.entries.barred_among": "tournaments.permissions.barred_among",
    "tournaments.fairplay": "tournaments.services.fair_play",
    "tournaments.fairplay.check": "tournaments.services.fair_play.raise_flags",
    "tournaments.late": "tournaments.services.late_play",
    "tournaments.organizing": "tournaments.services.tournaments",
    "tournaments.ranking": "tournaments.standings.ranking",
    "tournaments.ranking_in_sql": "tournaments.standings.ranking_sql",
    "tournaments.repairs": "tournaments.services.rulings",
    "tournaments.results": "tournaments.standings.results",
    "tournaments.spectating": "tournaments.standings.visibility",
    "tournaments.standings": "tournaments.standings.tables",
    "tournaments.standings.forget_old_tables": "tournaments.standings.tables.delete_old_tables",
    "tournaments.terms": "tournaments.services.validation",
    "vegas.problems": "vegas.exceptions",
    "vegas.locks": "vegas.db.locks",
}


def find_moved(module: str, name: str, stacklevel: int = 2) -> Any:
    """What `module.name` has become. It serves as the old module's `__getattr__`."""
    old = f"{module}.{name}"
    new = MOVED.get(old, f"{MOVED[module]}.{name}")
    new_module, _, new_name = new.rpartition(".")
    if name.startswith("__") or not hasattr(found := import_module(new_module), new_name):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    warnings.warn(f"{old} has moved to {new}.", DeprecationWarning, stacklevel=stacklevel)
    return getattr(found, new_name)


class MovedModules(MetaPathFinder, Loader):
    """Asked last, for a module that has no file."""

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        is_module = fullname in MOVED and fullname.count(".") == 1
        return ModuleSpec(fullname, self) if is_module else None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        warnings.warn(f"{old} has moved to {MOVED[old]}.", DeprecationWarning, stacklevel=2)
        renamed = [name.rpartition(".")[2] for name in MOVED if name.startswith(f"{old}.")]
        public = [name for name in vars(import_module(MOVED[old])) if not name.startswith("_")]
        vars(module).update(__getattr__=partial(find_moved, old), __all__=[*public, *renamed])


sys.meta_path.append(MovedModules())
