"""Forms, whose answers are read by their fields' ids."""

from collections.abc import Sequence

from discord import SelectOption, TextStyle, ui

from cogs.hitblow.ui.page import as_markdown
from hitblow.notation import MAX_TEXT

Field = ui.Label[ui.Modal]


def form(title: str, id: str, *fields: Field, above: Sequence[str] = ()) -> ui.Modal:
    """Build a form, whose answer comes back with this custom id. `above` is lines of text."""
    modal = ui.Modal(title=title, custom_id=id)
    if above:
        modal.add_item(ui.TextDisplay(as_markdown(above)))
    for field in fields:
        modal.add_item(field)
    modal.stop()  # as with views, so that it also works after a restart
    return modal


def text_field(label: str, about: str, most: int = MAX_TEXT, example: str | None = None) -> Field:
    """Build a form's text box, which takes up to `most` characters."""
    style = TextStyle.paragraph if most > MAX_TEXT else TextStyle.short
    field = ui.TextInput[ui.Modal](
        custom_id="code", max_length=most, style=style, placeholder=example
    )
    return ui.Label(text=label, description=about, component=field)


def choice_field(
    label: str, about: str | None, id: str, of: list[SelectOption], chosen: str
) -> Field:
    """Build a form's drop-down list, with one option already chosen."""
    for option in of:
        option.default = option.value == chosen
    return ui.Label(text=label, description=about, component=ui.Select(custom_id=id, options=of))


def tick_field(label: str, about: str, id: str, is_ticked: bool) -> Field:
    """Build a form's checkbox."""
    return ui.Label(
        text=label, description=about, component=ui.Checkbox(custom_id=id, default=is_ticked)
    )
