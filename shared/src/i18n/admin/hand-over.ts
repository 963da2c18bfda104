/** How orders leave the shop: pickup, carriers, and many at once. */
export const adminHandOverMessages = {
  'staffOrder.ready': { es: 'Listo para recoger', en: 'Ready for pickup' },
  'staffOrder.ready.submit': { es: 'Marcar como listo', en: 'Mark as ready' },
  'staffOrder.ready.hint': {
    es: '{name} verá que ya puede pasar, con la dirección, el horario y un mapa.',
    en: '{name} will see that they can come, with the address, the hours and a map.',
  },
  'staffOrder.ready.noAddress': {
    es: 'La tienda no tiene dirección en Ajustes, así que el aviso no dirá a dónde ir.',
    en: 'The shop has no address in Settings, so the notice won’t say where to go.',
  },
  'staffOrder.done.ready': { es: 'Marcado como listo', en: 'Marked as ready' },
  'staffOrder.correct': { es: 'Corregir la guía', en: 'Correct the tracking' },
  'staffOrder.correct.submit': { es: 'Guardar corrección', en: 'Save correction' },
  'staffOrder.done.correct': { es: 'Guía guardada', en: 'Tracking saved' },
  'staffOrder.told': { es: 'Le avisaremos a {email}.', en: 'We will email {email}.' },
  'staffOrder.untold': {
    es: 'No le llegará un correo: avísale tú, por ejemplo por WhatsApp.',
    en: 'No email will reach them, so tell them yourself, as on WhatsApp.',
  },
  'staffOrder.carrier.choose': { es: 'Elige una', en: 'Choose one' },
  'staffOrder.carrier.other': { es: 'Otra, o entrega propia', en: 'Another, or your own delivery' },
  'staffOrder.carrier.name': { es: 'Quién lo lleva', en: 'Who takes it' },
  'staffOrder.trackingLink.built': {
    es: 'Si lo dejas vacío, se arma con el número de guía.',
    en: 'Left empty, it is built from the tracking number.',
  },
  'staffOrder.otherState': {
    es: 'El código postal {code} suele ser de {likely}. Confirma la dirección antes de enviar.',
    en: 'Postal code {code} is usually in {likely}. Check the address before you ship.',
  },
  'batch.selectOne': { es: 'Elegir el pedido #{number}', en: 'Select order #{number}' },
  'batch.selected': {
    es: '{count, plural, one {# pedido} other {# pedidos}}',
    en: '{count, plural, one {# order} other {# orders}}',
  },
  'batch.selectPage': { es: 'Elegir esta página', en: 'Select this page' },
  'batch.tooMany': {
    es: 'Elige hasta 100 pedidos a la vez.',
    en: 'Select up to 100 orders at a time.',
  },
  'batch.printTitle': { es: 'Imprimir pedidos', en: 'Print orders' },
  'batch.none': { es: 'No hay pedidos que imprimir', en: 'There are no orders to print' },
  'batch.noneHint': {
    es: 'Elígelos en la lista de pedidos.',
    en: 'Select them in the list of orders.',
  },
  'batch.picking': { es: 'Lista de surtido', en: 'Picking list' },
  'batch.picking.leftOut': {
    es: 'No incluye los que ya salieron o se cancelaron: {numbers}.',
    en: 'It leaves out those that have left or were cancelled: {numbers}.',
  },
  'batch.ship': { es: 'Marcar como enviados', en: 'Mark as shipped' },
  'batch.ship.hint': {
    es: 'Escribe cada guía, o pega todas en la primera casilla. Pueden quedar vacías.',
    en: 'Type each tracking number, or paste them all into the first box. They may stay empty.',
  },
  'batch.told': {
    es: 'Avisaremos a quienes dejaron su correo.',
    en: 'We will tell those who gave an email.',
  },
  'batch.untold': {
    es: 'La tienda no envía correos, así que avísales tú.',
    en: 'The shop sends no email, so tell the buyers yourself.',
  },
  'batch.ship.submit': {
    es: 'Enviar {count, plural, one {# pedido} other {# pedidos}}',
    en: 'Ship {count, plural, one {# order} other {# orders}}',
  },
  'batch.blocked': {
    es: '{count, plural, one {Este pedido no se enviará} other {Estos # pedidos no se enviarán}}',
    en: '{count, plural, one {This order won’t be shipped} other {These # orders won’t be shipped}}',
  },
  'batch.leftOver': {
    es: '{count, plural, one {Sobró # guía} other {Sobraron # guías}} al pegar. Revisa que cada una quedó en su pedido.',
    en: '{count, plural, one {# pasted number was} other {# pasted numbers were}} left over. Check that each is with its order.',
  },
  'batch.unclear': {
    es: 'No supimos cuál columna tiene la guía. Pega solo esa, o esa y la del número de pedido.',
    en: 'We couldn’t tell which column has the tracking. Paste it alone, or with the order numbers.',
  },
  'batch.sameTracking': {
    es: 'El pedido #{number} tiene la misma guía.',
    en: 'Order #{number} has the same tracking number.',
  },
  'batch.shipped': {
    es: '{count, plural, =0 {Ninguno quedó enviado.} one {# pedido enviado.} other {# pedidos enviados.}}',
    en: '{count, plural, =0 {None was shipped.} one {# order shipped.} other {# orders shipped.}}',
  },
  'batch.failed': { es: 'No se pudo con: {numbers}.', en: 'These failed: {numbers}.' },
  'batch.interrupted': {
    es: 'Se cortó la conexión. Vuelve a enviar los que faltan: ninguno se repetirá.',
    en: 'The connection dropped. Ship the rest again: none will be done twice.',
  },
  'batch.done': { es: 'Listo', en: 'Done' },
} as const
