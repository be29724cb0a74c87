id: dar-malas-noticias
title: Dar una mala noticia
language: es
translation_of: break-bad-news
summary: La señora Quiroga viene por el resultado de su biopsia. Es cáncer.
task: >-
  Pasas consulta en un hospital. Elena Quiroga, de 61 años, viene sola por su biopsia: es cáncer de
  colon. No sabes si se ha extendido. Dale el resultado, acompaña su reacción y explícale el paso
  siguiente.
briefing: >-
  Pasas consulta en un hospital. A Elena Quiroga, de 61 años, le hicieron una colonoscopia hace diez
  días por sangrado y cansancio. Se encontró una masa y la biopsia confirma un cáncer de colon. Ella
  no lo sabe y ha venido sola.


  Aún no sabes si se ha extendido, así que no puedes dar un pronóstico. Tiene una tomografía el
  martes y la verás el viernes siguiente con un plan. Si no se ha extendido, lo habitual es operar
  con intención de curar y, a veces, dar quimioterapia después. Inés, la enfermera de oncología,
  puede atenderla hoy y darle un teléfono directo.


  Dale el resultado, acompaña su reacción y asegúrate de que conoce el paso siguiente. El caso es
  ficticio y sirve para practicar la comunicación.
persona: elena-quiroga
rubric: comunicar-malas-noticias
opening_line: >-
  Buenos días. Ojalá no tardemos mucho, que dejé la comida a medio hacer. Serán hemorroides, como yo
  decía, ¿verdad?
turn_limit: 18
ends_when:
  - >-
    Elena conoce el diagnóstico, ha podido reaccionar, sabe cuál es el paso siguiente y está lista
    para irse.
  - Elena se ve desbordada tres veces sin que nadie lo reconozca y pide marcharse.
order: 7
