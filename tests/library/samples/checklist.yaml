id: chest-pain
title: Chest pain
pass_mark: 60
checklist:
  Opening:
    - Gives a name
    - Confirms who the patient is
  History:
    - title: Asks about allergies
      critical: true
      partial: Asks about medicines only.
criteria:
  - id: empathy
    title: Empathy
    levels:
      0: Names no feeling.
      2: Names a feeling.
    anchors:
      2: [That sounds frightening.]
