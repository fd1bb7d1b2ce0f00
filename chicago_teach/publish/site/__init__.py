"""The student course as a static JupyterLite site, where Python runs in the browser."""
