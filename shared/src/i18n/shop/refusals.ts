export const refusalMessages = {
  'refusal.invalid': { es: 'Revisa los datos marcados.', en: 'Check the marked fields.' },
  'refusal.unauthorized': { es: 'Inicia sesión para continuar.', en: 'Sign in to continue.' },
  'refusal.code_required': {
    es: 'Escribe el código de tu app de autenticación.',
    en: 'Enter the code from your authenticator app.',
  },
  'refusal.edited_meanwhile': {
    es: 'Alguien más guardó cambios mientras editabas.',
    en: 'Someone else saved changes while you were editing.',
  },
  'refusal.forbidden': {
    es: 'No tienes permiso para hacer esto.',
    en: 'You are not allowed to do this.',
  },
  'refusal.not_found': { es: 'No encontramos lo que buscas.', en: 'We could not find that.' },
  'refusal.out_of_stock': {
    es: 'Ya no hay suficientes piezas de algún artículo.',
    en: 'There is no longer enough of one of these items.',
  },
  'refusal.price_changed': {
    es: 'El total cambió. Revísalo antes de confirmar tu pedido.',
    en: 'The total has changed. Check it before placing your order.',
  },
  'refusal.discount_unavailable': {
    es: 'Este código de descuento no está disponible.',
    en: 'This discount code is not available.',
  },
  'refusal.key_reused': {
    es: 'Tu intento anterior sí llegó, sin lo que hayas cambiado después. Si lo envías otra vez, contará como uno nuevo.',
    en: 'Your earlier try did arrive, without anything you changed after it. If you send this again, it counts as a new one.',
  },
  'refusal.stale_stock': {
    es: 'Las existencias cambiaron mientras editabas. Revisa la cantidad actual.',
    en: 'The stock changed while you were editing. Check the current count.',
  },
  'refusal.stale_preview': {
    es: 'La tienda cambió mientras revisabas, y el archivo haría otros cambios. No se guardó nada: revísalos y confirma de nuevo.',
    en: 'The shop changed while you were checking, and the file would now make other changes. Nothing was saved: check them and confirm again.',
  },
  'refusal.not_last_import': {
    es: 'Solo se puede deshacer la última importación, cuando ya terminó.',
    en: 'Only the last import can be undone, once it has finished.',
  },
  'refusal.undo_running': {
    es: 'La importación anterior todavía se está deshaciendo. Espera a que termine e inténtalo de nuevo.',
    en: 'The last import is still being undone. Wait for that to finish, and try again.',
  },
  'refusal.not_allowed': {
    es: 'El pedido cambió y ya no permite esto.',
    en: 'The order has changed, and no longer allows this.',
  },
  'refusal.payment_pending': {
    es: 'Ya hay un pago en proceso para este pedido. Espera su confirmación para no pagar dos veces.',
    en: 'A payment for this order is under way. Wait for its confirmation, so that you don’t pay twice.',
  },
  'refusal.too_many_unpaid': {
    es: 'Son demasiados pedidos o piezas sin pagar. Paga lo pendiente o escríbenos y te ayudamos.',
    en: 'That is too many unpaid orders or items. Pay what is pending, or write to us and we will help.',
  },
  'refusal.network_holds_too_much': {
    es: 'Por hoy no podemos apartar más piezas desde esta red. Prueba con otra conexión o escríbenos y te ayudamos.',
    en: 'We cannot hold more items from this network today. Try another connection, or write to us and we will help.',
  },
  'refusal.provider_failed': {
    es: 'El servicio de pagos no respondió como esperábamos. Vuelve a intentarlo.',
    en: 'The payment service did not answer as expected. Please try again.',
  },
  'refusal.too_large': {
    es: 'Lo que enviaste es demasiado grande.',
    en: 'What you sent is too large.',
  },
  'refusal.rate_limited': {
    es: 'Demasiados intentos. Espera unos minutos y vuelve a intentarlo.',
    en: 'Too many attempts. Wait a few minutes and try again.',
  },
  'refusal.failed': {
    es: 'Algo salió mal de nuestro lado. Vuelve a intentarlo.',
    en: 'Something went wrong on our side. Please try again.',
  },
  'refusal.disk_full': {
    es: 'El servidor se quedó sin espacio y la foto no se guardó. Borra fotos que ya no uses o amplía el disco, y vuelve a intentarlo.',
    en: 'The server has run out of space, so the photo was not saved. Delete photos you no longer use or enlarge the disk, then try again.',
  },
  'refusal.unavailable': {
    es: 'La tienda no responde en este momento. Vuelve a intentarlo en unos segundos.',
    en: 'The shop is not answering right now. Try again in a few seconds.',
  },
  'refusal.gift_card_unavailable': {
    es: 'No se pudo usar la tarjeta de regalo.',
    en: 'The gift card could not be used.',
  },
} as const
