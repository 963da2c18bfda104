export const adminAudienceMessages = {
  'screen.audience': { es: 'Interesados', en: 'Interested' },
  'audience.loadFailed': { es: 'No pudimos cargar la lista', en: 'We couldn’t load the list' },
  'audience.noMail': {
    es: 'Sin servidor de correo, la tienda no muestra «Avísame» ni la suscripción, porque no podría escribirle a nadie.',
    en: 'Without a mail server the shop shows neither “Notify me” nor the sign-up, since it could write to nobody.',
  },
  'audience.onlyMailbox': {
    es: 'La tienda aún no tiene servidor de correo: estos correos se quedan en su buzón local, y los formularios se ocultan al quitar la demostración.',
    en: 'The shop has no mail server yet: these emails stay in its local mailbox, and the forms are hidden once the demo is removed.',
  },
  'audience.waiting': { es: 'Avísame', en: 'Notify me' },
  'audience.waiting.hint': {
    es: 'Esperan algo agotado. Reciben un solo correo cuando vuelve, y salen de la lista.',
    en: 'They wait for something sold out. They get one email when it is back, and leave the list.',
  },
  'audience.waiting.search': {
    es: 'Buscar por producto o correo',
    en: 'Search by product or email',
  },
  'audience.waiting.empty': {
    es: 'Nadie espera nada por ahora',
    en: 'Nobody is waiting for anything',
  },
  'audience.waiting.count': {
    es: '{count, plural, one {# persona lo espera} other {# personas lo esperan}}',
    en: '{count, plural, one {# person is waiting} other {# people are waiting}}',
  },
  'audience.waiting.since': { es: 'Desde el {day}', en: 'Since {day}' },
  'audience.unfinished': { es: 'Sin terminar', en: 'Unfinished' },
  'audience.unfinished.hint': {
    es: 'Pedidos que vencieron sin pago, y compras a medias de quienes aceptaron que les escribas. Salen de la lista si la persona compra, o a los {days} días.',
    en: 'Orders that expired unpaid, and checkouts left by those who agreed to hear from you. They leave the list if the person buys, or after {days} days.',
  },
  'audience.unfinished.search': {
    es: 'Buscar por nombre, correo o teléfono',
    en: 'Search by name, email or phone',
  },
  'audience.unfinished.empty': { es: 'No hay compras sin terminar', en: 'No unfinished purchases' },
  'audience.unfinished.order': { es: 'Pedido #{number} vencido', en: 'Order #{number} expired' },
  'audience.unfinished.left': { es: 'Dejó la compra', en: 'Left checkout' },
  'audience.unfinished.recent': { es: 'Quizá sigue comprando', en: 'May still be buying' },
  'audience.unfinished.reminded': { es: 'Recordatorio del {moment}', en: 'Reminder of {moment}' },
  'audience.unfinished.chat': { es: 'Escribir por WhatsApp', en: 'Write on WhatsApp' },
  'audience.unfinished.noPhone': { es: 'No dejó teléfono.', en: 'No phone was left.' },
  'audience.reminders.on': {
    es: 'El recordatorio por correo está activado: sale una vez, {hours} horas después.',
    en: 'The email reminder is on: it goes once, {hours} hours later.',
  },
  'audience.reminders.off': {
    es: 'El recordatorio por correo está desactivado.',
    en: 'The email reminder is off.',
  },
  'audience.reminders.change': { es: 'Cambiar', en: 'Change' },
  'audience.newsletter': { es: 'Novedades', en: 'Newsletter' },
  'audience.newsletter.hint': {
    es: 'Quienes confirmaron su suscripción, y los clientes que aceptan publicidad. Descarga la lista para tu servicio de envíos.',
    en: 'Those who confirmed their subscription, and customers who accept marketing. Download the list for your mailing service.',
  },
  'audience.newsletter.search': { es: 'Buscar por nombre o correo', en: 'Search by name or email' },
  'audience.newsletter.empty': { es: 'Aún no hay suscripciones', en: 'No subscribers yet' },
  'audience.newsletter.export': {
    es: '{count, plural, one {Descargar # suscripción (CSV)} other {Descargar # suscripciones (CSV)}}',
    en: '{count, plural, one {Download # subscriber (CSV)} other {Download # subscribers (CSV)}}',
  },
  'audience.newsletter.file': { es: 'suscripciones', en: 'subscribers' },
  'audience.person.download': {
    es: 'Descargar los datos de {email}',
    en: 'Download the data of {email}',
  },
  'audience.person.erase': { es: 'Borrar los datos de {email}', en: 'Erase the data of {email}' },
  'audience.person.confirm': {
    es: '¿Borrar los datos de {email}?',
    en: 'Erase the data of {email}?',
  },
  'audience.person.confirmHint': {
    es: 'Se borra todo lo que la tienda guarda con ese correo: avisos, suscripción, mensajes y, si los tiene, su ficha de cliente y su cuenta. Sus pedidos quedan anónimos. No se puede deshacer.',
    en: 'All that the shop keeps under this email goes: alerts, subscription, messages and, if there are any, the customer’s record and account. Their orders become anonymous. This can’t be undone.',
  },
  'audience.person.erased': { es: 'Datos borrados', en: 'Data erased' },
  'audience.person.action': { es: 'Borrar datos', en: 'Erase data' },
} as const
