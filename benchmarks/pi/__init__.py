"""A prepared card, booted on an emulated 64-bit ARM computer. `script/pi-emulation` runs it."""
