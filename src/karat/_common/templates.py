"""Fills in the Jinja templates that lie in the `templates` folder of any subpackage."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def camel(name: str) -> str:
    """As the RTL spells a constant's name."""
    return name.title().replace("_", "")


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(sorted(Path(__file__).parents[1].glob("*/templates"))),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["hex"] = lambda value, digits=1: f"{value:0{digits}x}"
_ENVIRONMENT.filters["camel"] = camel


def render(template: str, /, **context: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.j2").render(context)
