id: apoyar-a-una-colega
title: Apoyar a una colega
language: es
translation_of: support-a-colleague
summary: A Lucía no le han dado el ascenso y necesita que alguien la escuche.
task: >-
  Trabajas con Lucía. Llevaba meses haciendo de coordinadora, y acaban de darle el puesto a Andrés.
  No puedes arreglarlo. Averigua qué significa esto para ella y haz que se sienta escuchada.
briefing: >-
  Lucía y tú trabajan en el mismo equipo desde hace dos años. En la reunión de esta mañana, Marta,
  la jefa, anunció que el nuevo coordinador será Andrés. Lucía llevaba meses haciendo ese trabajo.
  Salió de la sala sin decir nada y acaba de escribirte.


  La decisión no depende de ti y no puedes arreglarla. Averigua qué significa esto para ella y haz
  que se sienta escuchada.
persona: lucia-herrera
rubric: escucha-y-apoyo
opening_line: >-
  Oye, ¿tienes un minuto? Perdona, es una tontería. Es que después de esa reunión no sé con qué cara
  volver a mi escritorio.
turn_limit: 15
ends_when:
  - >-
    Lucía ha contado lo que de verdad le duele, se siente escuchada y está lista para volver a su
    escritorio.
  - Lucía ha recibido tres sermones o frases hechas y pone una excusa para irse.
order: 1
