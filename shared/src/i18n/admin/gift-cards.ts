/** Gift cards and store credit. */
export const adminGiftCardMessages = {
  'screen.giftCards': { es: 'Tarjetas de regalo', en: 'Gift cards' },
  'giftCards.description': {
    es: 'Las que vendes y los saldos a favor por devoluciones. Sirven para pagar en línea y en la tienda.',
    en: 'Those that you sell, and the store credit for returns. They pay online and at the store.',
  },
  'giftCards.search': {
    es: 'Código, últimos 4, pedido o nota…',
    en: 'Code, last 4, order # or note…',
  },
  'giftCards.loadFailed': {
    es: 'No se pudieron cargar las tarjetas',
    en: 'Failed to load the cards',
  },
  'giftCards.empty': { es: 'Aún no hay tarjetas', en: 'No cards yet' },
  'giftCards.emptyHint': {
    es: 'Vende una aquí, o da saldo a favor desde un pedido con devolución.',
    en: 'Sell one here, or give store credit from an order with a return.',
  },
  'giftCards.noMatch': { es: 'No se encontraron tarjetas', en: 'No cards found' },
  'giftCards.noMatchHint': {
    es: 'Prueba con los últimos cuatro caracteres del código.',
    en: 'Try the last four characters of the code.',
  },
  'giftCards.card': { es: 'Tarjeta', en: 'Card' },
  'giftCards.gift': { es: 'Regalo …{ending}', en: 'Gift card …{ending}' },
  'giftCards.credit': { es: 'Saldo a favor …{ending}', en: 'Store credit …{ending}' },
  'giftCards.of': { es: 'de {amount}', en: 'of {amount}' },
  'giftCards.cancelled': { es: 'Cancelada', en: 'Cancelled' },
  'giftCards.movements': { es: 'Movimientos', en: 'Movements' },
  'giftCards.amount': { es: 'Monto ({currency})', en: 'Amount ({currency})' },
  'giftCards.email': { es: 'Enviar el código a este correo', en: 'Email the code to' },
  'giftCards.note': { es: 'Nota', en: 'Note' },
  'giftCards.noteHint': {
    es: 'Para encontrarla después. El cliente no la ve.',
    en: 'To find it later. The customer does not see it.',
  },
  'giftCards.sell.submit': { es: 'Cobrar y crear', en: 'Collect and create' },
  'giftCards.message': {
    es: 'Tienes {amount} para gastar en {shop}. Tu código es {code}. Úsalo en la tienda o en {url}',
    en: 'You have {amount} to spend at {shop}. Your code is {code}. Use it at the store or at {url}',
  },
  'giftCards.cancel': { es: 'Cancelar tarjeta', en: 'Cancel card' },
  'giftCards.cancel.hint': {
    es: 'Sus {amount} dejan de servir, y no se puede deshacer. Lo que ya pagó no cambia.',
    en: 'Its {amount} can no longer be spent, and this can’t be undone. What it has paid for stands.',
  },
  'giftCards.cancel.tender': { es: '¿Devolviste ese dinero?', en: 'Did you return that money?' },
  'giftCards.cancel.kept': { es: 'No', en: 'No' },
  'cardReason.sold': { es: 'Vendida', en: 'Sold' },
  'cardReason.issued': { es: 'Saldo por devolución', en: 'Given for a return' },
  'cardReason.spent': { es: 'Pagó', en: 'Spent' },
  'cardReason.returned': { es: 'Volvió a la tarjeta', en: 'Put back' },
  'cardReason.cancelled': { es: 'Cancelada', en: 'Cancelled' },
  'activity.kind.giftCard': { es: 'Tarjeta de regalo', en: 'Gift card' },
  'giftCards.cancel.undo': {
    es: 'Si no lo devolviste, su pedido vuelve a deberlo.',
    en: 'If you didn’t, its order owes it again.',
  },
  'giftCards.recode': { es: 'Cambiar código', en: 'Change the code' },
  'giftCards.recode.hint': {
    es: 'Si se perdió o lo vio alguien más. El código actual deja de servir y el saldo pasa al nuevo.',
    en: 'For one that was lost, or that someone else has seen. This code stops working, and the balance moves to the new one.',
  },
  'cardReason.recoded': { es: 'Código cambiado', en: 'Code changed' },
} as const
