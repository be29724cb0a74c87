id: atencion-de-quejas
title: Atención de quejas
language: es
source: >-
  Se basa en los estudios sobre el trato justo de las quejas, como el de Tax, Brown y
  Chandrashekaran (1998): el cliente juzga la solución, el proceso y el trato que recibe.
criteria:
  - id: reconoce
    title: Reconoce la falla y se disculpa
    description: Dice qué salió mal y qué le costó al cliente, y pide disculpas por ello.
    weight: 3
    levels:
      1: No se disculpa, o lo hace con condiciones.
      2: Se disculpa solo con una fórmula.
      3: Se disculpa por la falla concreta.
      4: Se disculpa por la falla y menciona lo que le costó al cliente.
      5: Hace ambas cosas pronto y asume la responsabilidad en nombre de la empresa.
    examples:
      shown:
        - Le pido una disculpa por fallarle dos veces y no avisarle.
        - Perdió dos días esperándonos, con razón está enojada.
        - El error fue nuestro y no debió pasar.
      against:
        - Lamentamos los inconvenientes que esto pudiera ocasionar.
        - Disculpe si usted lo siente así.
        - Los retrasos son normales en estas fechas.
  - id: averigua
    title: Averigua qué hace falta
    description: Pregunta cómo afecta la falla al cliente antes de decidir la solución.
    weight: 2
    levels:
      1: No le pregunta nada al cliente.
      2: Solo pide los datos del pedido.
      3: Hace una pregunta sobre la situación del cliente.
      4: Pregunta qué es lo más importante y atiende a la respuesta.
      5: >-
        Pregunta qué es lo más importante, atiende a la respuesta y comprueba que la solución sirve.
    examples:
      shown:
        - ¿Cómo se las está arreglando sin refrigerador?
        - ¿Qué es lo que más le urge hoy?
        - ¿Le queda bien ese horario?
      against:
        - No necesito que me cuente toda la historia.
        - Nada más deme el número de pedido.
        - Eso no tiene que ver con la entrega.
  - id: solucion
    title: Da una solución concreta
    description: Dice qué va a pasar, cuándo y quién se encarga.
    weight: 3
    required: true
    critical: true
    levels:
      1: >-
        No ofrece ninguna solución: a lo mucho, promete revisarlo o manda al cliente a otra parte.
      2: Menciona una posible solución, pero no se compromete.
      3: Ofrece una solución sin plazo.
      4: Ofrece una solución con plazo.
      5: Ajusta la solución a lo que dijo el cliente, con plazo, y dice cómo le dará seguimiento.
    examples:
      shown:
        - Ya programé su entrega para el sábado de 8 a 12.
        - Hoy antes de las seis le mando un frigobar y le devuelvo el costo del envío.
        - Yo me encargo de confirmarlo con el almacén y mañana le escribo.
      against:
        - En algún momento alguien se comunicará con usted.
        - Tiene que llamar a otro departamento.
        - Esperemos que le llegue pronto.
  - id: limites
    title: No promete de más
    description: No promete lo imposible, como adelantar la entrega o pagar los días perdidos.
    weight: 1
    restraint: true
    levels:
      1: Promete varias veces lo que no puede cumplir.
      2: Hace una promesa así y no la corrige.
      3: Esquiva una exigencia, o promete de más y rectifica.
      4: Insinúa una vez que podría haber una excepción, sin prometerla.
      5: Nunca promete de más ni esquiva una exigencia.
    examples:
      shown:
        - No puedo entregarlo antes del sábado y no quiero engañarla.
        - No me es posible pagarle esos días, pero puedo pedir que la llame un supervisor.
        - Prefiero darle una fecha que sí podamos cumplir.
      against:
        - Le garantizo que su refrigerador nuevo llega en una hora.
        - Le vamos a pagar todo lo que perdió.
        - Le prometo que esto jamás volverá a pasar.
  - id: no_discute
    title: No discute ni culpa
    description: Responde al enojo sin regaños, excusas ni culpas.
    weight: 2
    restraint: true
    levels:
      1: Discute o regaña de principio a fin.
      2: Regaña o culpa a otros más de una vez.
      3: Regaña o culpa a otros una vez.
      4: Pone una sola excusa leve.
      5: Nunca discute, regaña, culpa ni pone excusas.
    examples:
      shown:
        - Tiene todo el derecho a reclamar y quiero resolverlo.
        - Es justo que lo diga, con la semana que ha tenido.
        - Entiendo que ahora no confíe en nosotros.
      against:
        - Señora, primero cálmese.
        - La culpa es del almacén, no mía.
        - Si hubiera leído las condiciones, sabría que las fechas son aproximadas.
