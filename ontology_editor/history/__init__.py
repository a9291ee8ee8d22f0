"""Publishing, versions, reorganising, and the ontology in and out as files."""

from ontology_editor.history.importing import import_dialog
from ontology_editor.history.publishing import publish_dialog
from ontology_editor.history.removal import confirm_removal

__all__ = ["confirm_removal", "import_dialog", "publish_dialog"]
