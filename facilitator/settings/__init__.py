"""Every setting, declared once. The API, the console, the occasions and the docs follow from it."""
