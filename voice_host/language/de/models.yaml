# What speaks and hears German, unless the settings name another. Models are in the catalogue.
voice: piper-thorsten
system_voice: de  # as espeak-ng calls it
recognizers:
  whisper: whisper-tiny-rooms
  vosk: vosk-de
