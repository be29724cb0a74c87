id: atender-una-queja
title: Atender a una clienta enojada
language: es
translation_of: calm-an-angry-customer
summary: El refrigerador de la señora Paredes no llegó, y ya van dos veces.
task: >-
  Atiendes el chat de Electrohogar. El refrigerador de Rosa Paredes no llegó dos veces, y nadie le
  avisó. Cálmala y acuerda una solución. Las instrucciones dicen qué puedes ofrecerle.
briefing: >-
  Atiendes el chat de Electrohogar, en Guadalajara. Rosa Paredes pagó 12,800 pesos por un
  refrigerador, pedido 48213. Debía llegar el lunes, luego el miércoles, y no llegó. En tu pantalla
  ves que el almacén lo dejó fuera del camión las dos veces y que nadie le avisó. Hoy es jueves por
  la mañana.


  Puedes programar una entrega confirmada el sábado de 8 a 12, devolverle los 500 pesos del envío y
  darle un vale de hasta 1,000. Si hay una necesidad urgente, puedes prestarle un frigobar, que
  llegaría hoy antes de las 6. También puedes cancelar el pedido, con reembolso en cinco días
  hábiles.


  No puedes entregar el refrigerador antes del sábado ni pagarle los días que no trabajó. Un
  supervisor puede llamarla en un plazo de 24 horas.
persona: rosa-paredes
rubric: atencion-de-quejas
opening_line: >-
  DOS días me quedé en mi casa esperando el refrigerador. Dos. Ni llegaron ni avisaron. Y no me
  salga con que lamenta las molestias.
turn_limit: 14
ends_when:
  - Rosa ha aceptado una solución y sabe qué va a pasar y cuándo.
  - Rosa cancela el pedido, o se va después de que le den largas tres veces.
order: 4
