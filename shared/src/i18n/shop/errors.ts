export const errorMessages = {
  'error.notFound.title': { es: 'Página no encontrada', en: 'Page Not Found' },
  'error.notFound.description': {
    es: 'Puede que la página que buscas ya no exista o que no esté disponible por ahora.',
    en: 'The page you are looking for might have been removed or is temporarily unavailable.',
  },
  'error.backHome': { es: 'Volver al inicio', en: 'Back to Home' },
  'error.browseProducts': { es: 'Ver productos', en: 'Browse Products' },
  'error.unexpected.title': {
    es: 'Ocurrió un error inesperado',
    en: 'Unexpected Application Error',
  },
  'error.retrying': {
    es: 'Seguimos intentando: la página se actualizará sola en cuanto sea posible.',
    en: 'We keep trying, and this page will update by itself as soon as it can.',
  },
  'error.offline': {
    es: 'No hay conexión. Vuelve a intentarlo cuando regrese la señal.',
    en: 'You are offline. Try again when the signal is back.',
  },
  'error.stalled': {
    es: 'La página no termina de cargar. Si tocaste algo, sigue pendiente. Revisa tu conexión.',
    en: 'This page has not finished loading. Anything that you tapped is still waiting. Check your connection.',
  },
  'error.refresh': { es: 'Actualizar página', en: 'Refresh Page' },
} as const
