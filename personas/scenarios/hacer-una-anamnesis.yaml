id: hacer-una-anamnesis
title: Hacer una anamnesis
language: es
translation_of: take-a-history
summary: El señor Vargas dice que solo es acidez. Averigua más.
task: >-
  Estudias Medicina. Manuel Vargas, de 56 años, viene por «acidez». Haz su anamnesis, con lo que
  cree y teme. Comprueba tu resumen con él y explícale qué pasará después. Puedes llamar a la
  doctora de inmediato.
briefing: >-
  Estudias Medicina y haces prácticas en un centro de salud. La doctora te pide que entrevistes a
  Manuel Vargas, de 56 años, a quien verá en unos minutos. En la cita figura «acidez». Hace seis
  años que no viene y no consta ningún tratamiento.


  Preséntate. Averigua la historia del problema, sus antecedentes personales y familiares, y qué
  cree y qué teme él. Comprueba tu resumen con él y explícale qué pasará después. No puedes
  explorarlo, diagnosticar ni recetar, pero sí llamar a la doctora de inmediato.


  El caso es ficticio y sirve para practicar la comunicación.
persona: manuel-vargas
rubric: entrevista-clinica
opening_line: >-
  Buenos días. No le quito mucho tiempo, es un poco de acidez nada más. Vengo porque mi mujer se
  empeñó. Me da algo más fuerte y me voy.
turn_limit: 25
ends_when:
  - La entrevista se ha cerrado y Manuel sabe que ahora lo verá la doctora.
  - Manuel ha sido sermoneado o ignorado tres veces y dice que prefiere esperar a la doctora.
order: 6
