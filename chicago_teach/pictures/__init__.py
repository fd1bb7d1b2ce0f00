"""Pure functions from values to HTML, SVG and matplotlib figures."""
