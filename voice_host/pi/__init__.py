"""Putting the host on a Raspberry Pi's card, from which the Pi installs it by itself.

The laptop does whatever could fail and needs a screen to say so: it resolves the Pi's packages and
builds the models. The Pi only unpacks them, in `files/install.sh`.
"""
