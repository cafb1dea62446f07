# What speaks and hears English, unless the settings name another. Models are in the catalogue.
voice: piper-ljspeech
system_voice: en-us  # as espeak-ng calls it
recognizers:
  whisper: whisper-tiny-en-rooms
  vosk: vosk-en
