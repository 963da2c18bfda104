export const subscribingMessages = {
  'newsletter.label': { es: 'Recibe nuestras novedades', en: 'Get our news' },
  'newsletter.placeholder': { es: 'tu@correo.com', en: 'you@example.com' },
  'newsletter.send': { es: 'Suscribirme', en: 'Subscribe' },
  'newsletter.sent': {
    es: 'Revisa {email}: si aún no confirmas, ahí está el enlace.',
    en: 'Check {email}: if you haven’t confirmed yet, the link is there.',
  },
  'stockAlert.label': { es: 'Te avisamos cuando vuelva', en: 'We’ll tell you when it’s back' },
  'stockAlert.send': { es: 'Avísame', en: 'Notify me' },
  'stockAlert.sent': {
    es: 'Escribiremos a {email} una sola vez, cuando vuelva.',
    en: 'We’ll write to {email} once, when it’s back.',
  },
  'stockAlert.choose': {
    es: 'Elige tus opciones y te avisamos cuando vuelva.',
    en: 'Choose your options and we’ll tell you when it’s back.',
  },
  'checkout.newsletter': {
    es: 'Quiero recibir novedades y ofertas',
    en: 'Send me news and offers',
  },
  'checkout.newsletter.hint': {
    es: 'También podremos escribirte, incluso por WhatsApp, si no terminas esta compra.',
    en: 'We may also write to you, on WhatsApp too, if you don’t finish this purchase.',
  },
} as const
