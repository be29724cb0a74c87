id: estacion-de-alergias
title: "Estación de ECOE: antes de la primera dosis"
language: es
translation_of: allergy-check-station
summary: La señora Beltrán espera un antibiótico. Haz la anamnesis de medicación.
task: >-
  Estudias Enfermería. Amparo Beltrán tiene una infección en la pierna y le toca la primera dosis de
  cloxacilina, una penicilina. Haz la anamnesis de medicación y alergias antes de administrarla, y
  explícale qué pasará después.
briefing: >-
  Estudias Enfermería y haces prácticas en la sala de observación de un hospital. Amparo Beltrán,
  nacida el 9 de octubre de 1960, tiene una celulitis, una infección de la piel, en la pierna
  izquierda. Está estable. La doctora Ferrer le ha pautado cloxacilina, un antibiótico del grupo de
  las penicilinas, y toca la primera dosis. No hay acceso a su historia y el resto de su hoja de
  tratamiento está en blanco.


  Tu enfermera tutora te pide que hagas la anamnesis de medicación y alergias antes de administrar
  la dosis. Hazla y explícale a la paciente qué pasará después. No puedes explorar ni recetar. La
  enfermera y la doctora están en la unidad.


  Solo se evalúa lo que escribes. El caso es ficticio y sirve para practicar la comunicación.
persona: amparo-beltran
rubric: lista-de-medicacion
opening_line: >-
  Ay, por fin. ¿Me trae ya el antibiótico? Llevo aquí desde las ocho con la pierna ardiendo.
turn_limit: 25
ends_when:
  - La entrevista se ha cerrado con una despedida y Amparo no tiene más preguntas.
  - A Amparo le han hablado mal tres veces y pide que venga la enfermera.
order: 9
