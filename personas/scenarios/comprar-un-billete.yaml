id: comprar-un-billete
title: Comprar un billete de tren
language: es
translation_of: buy-a-train-ticket
summary: Una gestión cotidiana para estudiantes de español (A2 a B1).
task: >-
  Estás en Madrid con 70 euros, carné de estudiante y una bicicleta. Tienes que llegar a Granada
  mañana, viernes, antes de las dos, y volver el domingo por la tarde. Cómprale el billete a Paco.
  Pregunta hora, precio y vía.
briefing: >-
  Estás en la estación de tren de Madrid. Hoy es jueves. Quieres ir a Granada mañana y tienes que
  llegar antes de las dos de la tarde. Quieres volver el domingo por la tarde.


  Tienes 70 euros y un carné de estudiante. También quieres llevar tu bicicleta.


  Compra el billete adecuado. Pregunta la hora, el precio y la vía. Si no entiendes algo, pregunta.
  Escribe en español. No pasa nada si cometes pequeños errores.
persona: paco-serrano
rubric: gestiones-cotidianas
opening_line: ¡Siguiente, por favor! Buenos días. ¿Adónde quiere viajar?
turn_limit: 12
ends_when:
  - La persona ha pagado el billete y no tiene más preguntas.
  - La persona decide no comprar el billete.
order: 8
