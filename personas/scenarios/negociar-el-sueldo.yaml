id: negociar-el-sueldo
title: Negociar el sueldo
language: es
translation_of: negotiate-a-salary
summary: Ya tienes la oferta. Javier dice que el presupuesto no da para más.
task: >-
  Te ofrecen un puesto de analista de datos por 32.000 €. En la ciudad se pagan entre 34.000 y
  40.000, y tu objetivo son 37.000. Consigue condiciones aceptables con Javier Montes, que sería tu
  jefe.
briefing: >-
  Nortia Software, de Valencia, te ofrece un puesto de analista de datos por 32.000 € brutos al año,
  con 23 días de vacaciones y dos días de teletrabajo por semana. El puesto te interesa. Javier
  Montes, que sería tu jefe, espera tu respuesta.


  Según un estudio salarial, en la ciudad se pagan entre 34.000 y 40.000 € por un puesto así. Tienes
  tres años de experiencia y dirigiste una migración de informes que le ahorra a tu empresa 25.000 €
  al año. Tienes otra oferta de 34.000 €, para un trabajo más aburrido. Tu objetivo son 37.000 €.
  También valoras un tercer día de teletrabajo y la formación, y podrías empezar en quince días.


  Consigue unas condiciones aceptables, sin olvidar que vas a trabajar con él.
persona: javier-montes
rubric: negociacion-por-principios
opening_line: >-
  ¡Hola! En el equipo estamos deseando que te incorpores. Ya has visto la oferta de 32.000, así que
  ¿le digo a Recursos Humanos que adelante?
turn_limit: 16
ends_when:
  - >-
    Hay acuerdo sobre las condiciones, o sobre qué consultará Javier con Finanzas y cuándo
    responderá.
  - La persona rechaza el puesto o repite un ultimátum que Javier no puede aceptar.
order: 3
