id: hacer-una-critica
title: Hacer una crítica difícil
language: es
translation_of: give-hard-feedback
summary: Los retrasos de Diego los pagas tú, y él cree que todo va bien.
task: >-
  Diego y tú tienen el mismo cargo. Sus cifras llegaron tarde dos veces, una con un error, y el
  cliente se quejó de ti. Dile qué pasó y qué consecuencias tuvo, escucha su versión y acuerda un
  cambio.
briefing: >-
  Diego y tú tienen el mismo cargo y se llevan bien. Todos los jueves a mediodía debe pasarte las
  cifras de un informe que tú envías al cliente el viernes.


  Hace dos semanas llegaron el jueves a las siete de la tarde y trabajaste hasta las once. La semana
  pasada llegaron el viernes por la mañana, con un total equivocado. El cliente lo vio y se quejó de
  ti con tu jefa. Diego no avisó ninguna de las dos veces. Hasta este mes, no había fallado en dos
  años.


  Le has pedido hablar un momento. Dile qué pasó y qué consecuencias tuvo, escucha su versión y
  acuerda con él un cambio. Podrías esperar las cifras hasta las tres del jueves, pero no más.
persona: diego-salas
rubric: critica-constructiva
opening_line: >-
  ¡Hola! ¿Querías hablar? Tengo diez minutos. Si es por lo del regalo de Paula, te juro que hoy
  pongo mi parte.
turn_limit: 14
ends_when:
  - Diego y la otra persona han acordado un cambio concreto.
  - Diego se siente atacado tres veces y corta la conversación.
  - La otra persona se despide sin plantear el problema y Diego se va sin enterarse.
order: 5
