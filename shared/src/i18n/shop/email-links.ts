export const emailLinkMessages = {
  'emails.confirm.title': { es: 'Confirma tu suscripción', en: 'Confirm your subscription' },
  'emails.confirm.help': {
    es: 'Quiero recibir por correo las novedades y ofertas de {shop}. Puedo darme de baja cuando quiera.',
    en: 'I want to get news and offers from {shop} by email. I can unsubscribe whenever I like.',
  },
  'emails.confirm.button': { es: 'Sí, suscribirme', en: 'Yes, subscribe me' },
  'emails.confirm.done': { es: 'Ya te suscribiste', en: 'You are subscribed' },
  'emails.cart.done': { es: 'Recuperamos tu carrito', en: 'Your cart is back' },
  'emails.cart.gone': {
    es: 'Lo que había en tu carrito ya no está a la venta.',
    en: 'What was in your cart is no longer for sale.',
  },
  'emails.stop-newsletter.done': {
    es: 'Ya no recibirás nuestras novedades',
    en: 'You will no longer get our news',
  },
  'emails.stop-stock.done': {
    es: 'Cancelamos todos tus avisos',
    en: 'All your alerts are cancelled',
  },
  'emails.stop-reminders.done': {
    es: 'Ya no te enviaremos recordatorios',
    en: 'We will send you no more reminders',
  },
  'emails.dead': { es: 'Este enlace ya no funciona', en: 'This link no longer works' },
  'emails.dead.help': {
    es: 'Venció, o ya no guardamos esos datos. Si necesitas algo, escríbenos.',
    en: 'It expired, or we no longer keep those details. If you need anything, contact us.',
  },
  'emails.confirm.again': { es: 'Volver a suscribirme', en: 'Subscribe again' },
  'emails.title': { es: 'Un momento', en: 'One moment' },
  'emails.failed': {
    es: 'No pudimos hacer lo que dice este enlace',
    en: 'We couldn’t do what this link says',
  },
} as const
