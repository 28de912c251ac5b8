"""A form: plain data until it is opened."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from discord import SelectOption, TextStyle, ui

from hitblow.notation import MAX_TEXT


class TextField(NamedTuple):
    label: str
    about: str
    most: int = MAX_TEXT  # one that takes more has several lines
    example: str | None = None

    def as_item(self) -> ui.Item[Any]:
        style = TextStyle.paragraph if self.most > MAX_TEXT else TextStyle.short
        return ui.TextInput(
            custom_id="code", max_length=self.most, style=style, placeholder=self.example
        )


class ChoiceField(NamedTuple):
    label: str
    about: str | None
    id: str
    options: Mapping[str, str]  # labels by value
    chosen: str

    def as_item(self) -> ui.Item[Any]:
        options = [
            SelectOption(label=label, value=value, default=value == self.chosen)
            for value, label in self.options.items()
        ]
        return ui.Select(custom_id=self.id, options=options)


class TickField(NamedTuple):
    label: str
    about: str
    id: str
    is_ticked: bool

    def as_item(self) -> ui.Item[Any]:
        return ui.Checkbox(custom_id=self.id, default=self.is_ticked)


class Form(NamedTuple):
    title: str
    id: str
    fields: Sequence[TextField | ChoiceField | TickField]

    def as_modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.id)
        for each in self.fields:
            modal.add_item(
                ui.Label(text=each.label, description=each.about, component=each.as_item())
            )
        modal.stop()  # as with views, so that it also works after a restart
        return modal
