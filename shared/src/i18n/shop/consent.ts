export const consentMessages = {
  'consent.title': { es: 'Preferencias de cookies', en: 'Cookie preferences' },
  'consent.question': {
    es: '¿Aceptas cookies de {vendors} para medir visitas, compras y anuncios?',
    en: 'Do you accept cookies from {vendors} to measure visits, purchases and ads?',
  },
  'consent.policy': { es: 'Aviso de privacidad', en: 'Privacy policy' },
  'consent.accept': { es: 'Aceptar', en: 'Accept' },
  'consent.decline': { es: 'Rechazar', en: 'Decline' },
  'consent.current': {
    es: 'Por ahora las {agreed, select, true {aceptas} other {rechazas}}.',
    en: 'For now you {agreed, select, true {accept} other {decline}} them.',
  },
  'consent.failed': {
    es: 'Recarga la página para elegir.',
    en: 'Reload the page to choose.',
  },
} as const
