id: entrevista-de-trabajo
title: Una entrevista de trabajo
language: es
translation_of: job-interview
summary: Carmen quiere ejemplos reales y te preguntará qué hiciste tú.
task: >-
  Te presentas a un puesto de coordinación logística en Mesa Común, una fundación que reparte
  alimentos. Te entrevista Carmen Robles, directora de operaciones. Convéncela con ejemplos de tu
  experiencia: un problema que resolviste, un desacuerdo y un error.
briefing: >-
  Te presentas a un puesto de coordinación logística en Mesa Común, una fundación que recoge
  excedentes de supermercados y los reparte entre 60 comedores sociales. El trabajo consiste en
  planificar las entregas, mantener al tanto a 40 voluntarios y resolver imprevistos. Te entrevista
  por chat Carmen Robles, la directora de operaciones.


  Te pedirá ejemplos de tu experiencia. Usa los tuyos, ya sean de trabajo, de estudios o de
  voluntariado, o inventa unos que puedas sostener. Lleva pensados un problema que resolviste, un
  desacuerdo y un error. Al final podrás hacerle preguntas.
persona: carmen-robles
rubric: respuestas-en-entrevista
opening_line: >-
  Gracias por tu tiempo. Soy Carmen y llevo el área de operaciones. Para empezar, cuéntame: ¿por qué
  este puesto y no otro?
turn_limit: 16
ends_when:
  - >-
    Carmen ha preguntado por un problema, un desacuerdo y un error, ha atendido las preguntas y ha
    dicho cuándo dará una respuesta.
  - >-
    La persona retira su candidatura, o falta al respeto dos veces, y Carmen da por terminada la
    entrevista.
order: 2
