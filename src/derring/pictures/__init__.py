"""A game's pictures: finding their files, checking them and scaling them.

`decoding` and `scaling` load Pillow, so they are imported only when there is a picture to look at.
"""
