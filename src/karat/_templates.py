"""Fills in the Jinja templates of the generated files."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("_generate") / "templates"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["hex"] = lambda value, digits=1: f"{value:0{digits}x}"
_ENVIRONMENT.filters["camel"] = lambda name: name.title().replace("_", "")


def render(template: str, /, **context: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.j2").render(context)
