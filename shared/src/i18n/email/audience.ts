export const audienceEmailMessages = {
  'email.newsletter.subject': { es: 'Confirma tu suscripción', en: 'Confirm your subscription' },
  'email.newsletter.body': {
    es: 'Falta un paso para que recibas nuestras novedades. El enlace dura {days} días.',
    en: 'One more step and you’ll get our news. The link lasts {days} days.',
  },
  'email.newsletter.button': { es: 'Confirmar mi suscripción', en: 'Confirm my subscription' },
  'email.newsletter.why': {
    es: 'Alguien pidió nuestras novedades con este correo. Si no fuiste tú, no hagas nada y no te llegarán.',
    en: 'Someone asked for our news with this address. If it wasn’t you, do nothing and you won’t get it.',
  },
  'email.newsletter.stop': { es: 'Darme de baja', en: 'Unsubscribe' },
  'email.stock.subject': {
    es: '{count, plural, one {Ya volvió: {name}} other {Ya volvieron # productos que esperabas}}',
    en: '{count, plural, one {Back in stock: {name}} other {# products you were waiting for are back}}',
  },
  'email.stock.body': {
    es: 'Ya tenemos lo que esperabas. No está apartado, así que es de quien lo compre primero.',
    en: 'What you were waiting for is here. It is not set aside, so it goes to whoever buys it first.',
  },
  'email.stock.button': { es: 'Ver {name}', en: 'See {name}' },
  'email.stock.why': {
    es: 'Pediste que te avisáramos. Es el único correo que recibirás sobre esto.',
    en: 'You asked us to let you know. This is the only email you’ll get about it.',
  },
  'email.stock.stop': { es: 'Cancelar todos mis avisos', en: 'Cancel all my alerts' },
  'email.reminders.subject': { es: 'Tu carrito te espera', en: 'Your cart is waiting' },
  'email.reminders.body': {
    es: 'Dejaste esto en tu carrito. No está apartado, pero todavía lo tenemos.',
    en: 'You left this in your cart. It is not set aside, but we still have it.',
  },
  'email.reminders.button': { es: 'Volver a mi carrito', en: 'Back to my cart' },
  'email.reminders.why': {
    es: 'Aceptaste que te escribiéramos. Es el único recordatorio de esta compra.',
    en: 'You agreed to hear from us. This is the only reminder of this purchase.',
  },
  'email.reminders.stop': { es: 'No quiero recordatorios', en: 'No more reminders' },
  'stockAlert.isBack': {
    es: 'Ya está disponible. Recarga la página para comprarlo.',
    en: 'It is back in stock. Reload the page to buy it.',
  },
} as const
