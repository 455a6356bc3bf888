"""How every form that edits something avoids undoing what was changed after it was opened."""

from typing import Any

from django import forms


class ChangesForm(forms.BaseForm):
    """Its page carries the values that it showed, so `changed_data` is what the person changed. Save only that.

    A request that does not say what it was shown is compared with the present values.
    """

    def __getitem__(self, name: str) -> forms.BoundField:
        field = super().__getitem__(name)
        field.field.show_hidden_initial = not self.is_bound or field.html_initial_name in self.data
        return field

    def shown(self, name: str) -> Any:
        """What a field held when the page was opened."""
        field = self[name]
        if not field.field.show_hidden_initial:
            return field.initial
        return field.field.hidden_widget().value_from_datadict(self.data, self.files, field.html_initial_name)

    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if name in self.changed_data}
