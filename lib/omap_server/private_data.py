"""What Galaxy's setting for private datasets leaves public: data from before it, and results of public inputs."""

from pathlib import Path
from typing import Any

from galaxy.model import Dataset, DatasetPermissions, History, JobToOutputDatasetAssociation, User
from sqlalchemy import event, select
from sqlalchemy.orm import Session

from galaxy.agents.omap.sessions import galaxy_session

_ACCESS = "access"
_DONE = "datasets_made_private"


def keep_outputs_private() -> None:
    """Galaxy gives an output its inputs' permissions. It gets its history's, but keeps any limit on access."""

    @event.listens_for(Session, "before_flush")
    def restrict(session: Session, *_: object) -> None:
        for output in [each for each in session.new if isinstance(each, JobToOutputDatasetAssociation)]:
            dataset, history = output.dataset.dataset, output.job.history
            # Some tools give out a dataset that already exists, and may be another user's.
            if dataset is None or dataset.state not in (Dataset.states.NEW.value, Dataset.states.QUEUED.value):
                continue
            if history and _restricts(history.default_permissions):
                # The owner of a public input must not be the one who may share the output.
                kept = {each.action for each in dataset.actions if _restricts([each])}
                for derived in [each for each in dataset.actions if each.action not in kept]:
                    dataset.actions.remove(derived)
                    (session.expunge if derived in session.new else session.delete)(derived)
                for default in (each for each in history.default_permissions if each.action not in kept):
                    session.add(DatasetPermissions(default.action, dataset, role_id=default.role_id))


def make_existing_private(app: Any, folder: Path, keeper: str) -> None:
    """Once for a data folder, since people may open their data again. What they have shared stays as it is."""
    if (folder / _DONE).exists() or not app.config.new_user_dataset_access_role_default_private:
        return
    security = app.security_agent
    actions = (security.permitted_actions.DATASET_MANAGE_PERMISSIONS, security.permitted_actions.DATASET_ACCESS)
    with galaxy_session(app) as session:
        for user in session.scalars(select(User)).all():
            if not _restricts(user.default_permissions):
                security.user_set_default_permissions(user, default_access_private=True)
        for history in session.scalars(select(History).filter_by(purged=False)).all():
            # A visitor's history is the keeper's to guard, until the visitor logs in and Galaxy hands it over.
            role = security.get_private_user_role(history.user or app.user_manager.by_email(keeper), auto_create=True)
            if not _restricts(history.default_permissions):
                security.history_set_default_permissions(history)
            for dataset in {entry.dataset for entry in history.datasets if entry.dataset}:
                if not _restricts(dataset.actions) and not _is_shared(dataset, history.user):
                    security.set_all_dataset_permissions(dataset, {action: [role] for action in actions}, flush=False)
            session.commit()
    (folder / _DONE).touch()


def _restricts(permissions: list[Any]) -> bool:
    return any(permission.action == _ACCESS for permission in permissions)


def _is_shared(dataset: Dataset, owner: User | None) -> bool:
    holders = [entry.history for entry in dataset.history_associations if entry.history]
    return bool(dataset.library_associations) or any(
        each.user != owner or each.importable or each.published or each.users_shared_with for each in holders
    )
