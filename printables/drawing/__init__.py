"""What the sheets are drawn with: the page, fonts, faces and text."""
