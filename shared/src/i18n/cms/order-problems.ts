/** Why a payment, a change, a file or a gift card is refused. */
export const orderProblemMessages = {
  'orderProblem.amount': {
    es: 'Escribe un monto mayor que 0, con dos decimales como máximo.',
    en: 'Enter an amount above 0, with two decimals at most.',
  },
  'orderProblem.overpaid': {
    es: 'Es más de lo que falta por pagar.',
    en: 'That is more than is left to pay.',
  },
  'orderProblem.deposit': {
    es: 'El anticipo debe ser menor que lo que falta por pagar.',
    en: 'A deposit must be less than what is left to pay.',
  },
  'orderProblem.credit': {
    es: 'Es más de lo que la tienda debe por este pedido.',
    en: 'That is more than the shop owes for this order.',
  },
  'orderProblem.deadline': {
    es: 'Elige una fecha de hoy a un año.',
    en: 'Choose a date between today and a year from now.',
  },
  'orderProblem.nothing': {
    es: 'Elige qué se quita o qué se agrega.',
    en: 'Choose what to take off or to add.',
  },
  'orderProblem.noPieces': { es: 'Elige al menos una pieza.', en: 'Choose at least one item.' },
  'orderProblem.notInOrder': {
    es: 'El pedido ya no tiene tantas piezas de ese producto.',
    en: 'The order no longer has that many of this item.',
  },
  'orderProblem.notSold': {
    es: 'Ese producto ya no existe o no tiene precio.',
    en: 'That item no longer exists, or has no price.',
  },
  'orderProblem.tooMuch': {
    es: 'Un pedido tiene hasta 100 renglones y $10,000,000.',
    en: 'An order holds up to 100 lines and $10,000,000.',
  },
  'orderProblem.currency': {
    es: 'El pedido está en otra moneda, así que no se le pueden agregar productos.',
    en: 'The order is in another currency, so nothing can be added to it.',
  },
  'orderProblem.pickup': {
    es: 'El pedido se recoge en la tienda. Elige un envío para darle dirección.',
    en: 'The order is picked up at the store. Choose a shipping method to give it an address.',
  },
  'orderProblem.receipt': {
    es: 'No pudimos leer el archivo. Envía una captura, una foto o un PDF.',
    en: 'We could not read the file. Send a screenshot, a photo or a PDF.',
  },
  'orderProblem.pixels': {
    es: 'La foto es demasiado grande. Envía una captura de pantalla.',
    en: 'The photo is too large. Send a screenshot instead.',
  },
  'orderProblem.pdf': { es: 'Este archivo no es un PDF.', en: 'This file is not a PDF.' },
  'orderProblem.xml': {
    es: 'Este archivo no es el XML de un CFDI.',
    en: 'This file is not the XML of a CFDI.',
  },
  'orderFile.receipt': { es: 'comprobante', en: 'receipt' },
  'orderFile.invoice': { es: 'factura', en: 'invoice' },
  'giftCard.unknown': {
    es: 'No reconocemos este código. Son 16 letras y números.',
    en: 'We don’t recognize this code. It has 16 letters and digits.',
  },
  'giftCard.cancelled': { es: 'Esta tarjeta se canceló.', en: 'This card was cancelled.' },
  'giftCard.currency': {
    es: 'Esta tarjeta está en otra moneda.',
    en: 'This card is in another currency.',
  },
  'giftCard.empty': {
    es: 'Esta tarjeta ya no tiene saldo.',
    en: 'This card has nothing left on it.',
  },
  'giftCard.short': {
    es: 'Esta tarjeta ya no tiene tanto saldo.',
    en: 'This card no longer has that much on it.',
  },
  'orderProblem.unconnected': {
    es: 'El proveedor de este pago no está conectado. Conéctalo en Ajustes, o devuelve el dinero por tu cuenta y regístralo aquí.',
    en: 'This payment’s provider is not connected. Connect it in Settings, or return the money yourself and record it here.',
  },
  'orderProblem.refundRefused': {
    es: 'El proveedor rechazó el reembolso. Suele pasar con un cargo en disputa o muy antiguo, o si tu cuenta no tiene saldo: revísalo en su panel.',
    en: 'The provider refused the refund. That happens with a charge that is disputed or very old, or when your account has no balance: check its dashboard.',
  },
} as const
