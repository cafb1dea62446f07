# The models that Voice Host can fetch. Downloads land beside this file, and git ignores them.
#
# A file is asked for at each source in turn, and must have the size and the checksum given here:
# a SHA-256, or an MD5 where the publisher gives only that. `language` is for a model of just one.
# hf://OWNER/REPOSITORY@REVISION/FOLDER is the Hugging Face hub. Its main branch comes second,
# for mirrors that keep no history. `trained` is a folder here with weights of our own, which are
# merged in at installation. When a checksum or those weights change, installed copies are updated.

whisper-tiny-en-rooms:
  kind: whisper
  language: en
  about: Recognizer; the default for English, trained for echo and noise
  licence: Apache-2.0
  trained: rooms-en
  sources: &english-sources
    - hf://openai/whisper-tiny.en@87c7102498dcde7456f24cfd30239ca606ed9063
    - hf://openai/whisper-tiny.en@main
  files: &english-files
    config.json:
      size: 1937
      sha256: b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d
    tokenizer.json:
      size: 2405679
      sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
    model.safetensors:
      size: 151060136
      sha256: db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad

whisper-tiny-rooms:
  kind: whisper
  about: Recognizer; the default for other languages, trained likewise
  licence: Apache-2.0
  trained: rooms
  sources: &tiny-sources
    - hf://openai/whisper-tiny@169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    - hf://openai/whisper-tiny@main
  files: &tiny-files
    config.json:
      size: 1983
      sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
    tokenizer.json:
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors:
      size: 151061672
      sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395

whisper-base:
  kind: whisper
  about: Recognizer; Whisper as published
  licence: Apache-2.0
  sources:
    - hf://openai/whisper-base@e37978b90ca9030d5170a5c07aadb050351a65bb
    - hf://openai/whisper-base@main
  files:
    config.json:
      size: 1983
      sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
    tokenizer.json:
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors:
      size: 290403936
      sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

whisper-tiny:
  kind: whisper
  about: Recognizer; the smallest Whisper, as published
  licence: Apache-2.0
  sources: *tiny-sources
  files: *tiny-files

whisper-tiny-en:
  kind: whisper
  language: en
  about: Recognizer; the smallest English Whisper, as published
  licence: Apache-2.0
  sources: *english-sources
  files: *english-files

whisper-small:
  kind: whisper
  about: Recognizer; needs a fast computer
  licence: Apache-2.0
  sources:
    - hf://openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d
    - hf://openai/whisper-small@main
  files:
    config.json:
      size: 1967
      sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
    tokenizer.json:
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    model.safetensors:
      size: 966995080
      sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

vosk-en:
  kind: vosk
  language: en
  about: Recognizer; the smallest download
  licence: Apache-2.0
  sources:
    - https://alphacephei.com/vosk/models
    - hf://rhasspy/vosk-models@main/en
  files:
    # The checksum is the one that other projects publish; we have not had the file itself.
    vosk-model-small-en-us-0.15.zip:
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

vosk-de:
  kind: vosk
  language: de
  about: Recognizer; German, the smallest download
  licence: Apache-2.0
  sources:
    - https://alphacephei.com/vosk/models
    - hf://rhasspy/vosk-models@main/de
  files:
    # As copies of the publisher's model-list.json have it; we have not had the file itself.
    vosk-model-small-de-0.15.zip:
      size: 46499967
      md5: 4f21f92c0897b48287ef8839420608eb

piper-ljspeech:
  kind: piper
  language: en
  about: Voice; American, female
  licence: public domain
  sources:
    - hf://rhasspy/piper-voices@787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium
    - hf://rhasspy/piper-voices@main/en/en_US/ljspeech/medium
  files:
    en_US-ljspeech-medium.onnx.json:
      size: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
    en_US-ljspeech-medium.onnx:
      size: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

piper-john:
  kind: piper
  language: en
  about: Voice; American, male
  licence: public domain
  sources:
    - hf://rhasspy/piper-voices@787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium
    - hf://rhasspy/piper-voices@main/en/en_US/john/medium
  files:
    en_US-john-medium.onnx.json:
      size: 4965
      sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
    en_US-john-medium.onnx:
      size: 63531379
      sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988

piper-cori:
  kind: piper
  language: en
  about: Voice; British, female, slower to render
  licence: public domain
  sources:
    - hf://rhasspy/piper-voices@787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high
    - hf://rhasspy/piper-voices@main/en/en_GB/cori/high
  files:
    en_GB-cori-high.onnx.json:
      size: 4963
      sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
    en_GB-cori-high.onnx:
      size: 114219352
      sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903

piper-thorsten:
  kind: piper
  language: de
  about: Voice; German, male
  licence: CC0
  sources:
    - hf://rhasspy/piper-voices@787e2bde51f316fdd6727dbe37b765f37c766413/de/de_DE/thorsten/medium
    - hf://rhasspy/piper-voices@main/de/de_DE/thorsten/medium
  files:
    # We have not had these files. The model's checksum is from the publisher's voices.json. The
    # configuration is newer than our copy of that, and has the one that other projects give.
    de_DE-thorsten-medium.onnx.json:
      size: 4819
      md5: 843a7bd7272724f750534dd5a26d1aad
    de_DE-thorsten-medium.onnx:
      size: 63201294
      md5: a129b00fb3078df43c96bab6c94535c0
