/** A sale's ticket: on paper, in a chat or by email. */
export const ticketMessages = {
  'ticket.title': { es: 'Ticket de compra #{number}', en: 'Receipt #{number}' },
  'ticket.cancelled': {
    es: 'Ticket #{number}: compra cancelada',
    en: 'Receipt #{number}: purchase cancelled',
  },
  'ticket.each': { es: '{price} c/u', en: '{price} each' },
  'ticket.off': { es: 'descuento de {off}', en: '{off} off' },
  'ticket.received': { es: 'Recibido', en: 'Received' },
  'ticket.change': { es: 'Cambio', en: 'Change' },
  'ticket.thanks': { es: 'Gracias por tu compra.', en: 'Thank you for your purchase.' },
  'ticket.notInvoice': {
    es: 'Este ticket no es una factura.',
    en: 'This receipt is not a tax invoice.',
  },
  'ticket.askInvoice': { es: 'Pide tu factura', en: 'Ask for your invoice' },
  'ticket.seeOrder': { es: 'Consulta tu compra', en: 'See your purchase' },
  'ticket.credited': { es: 'Devuelto en saldo a favor', en: 'Refunded as store credit' },
  'ticket.credit': {
    es: 'Tienes {balance} a favor con el código {code}.',
    en: 'You have {balance} of credit with the code {code}.',
  },
  'ticket.before': { es: 'Antes {price}', en: 'Was {price}' },
} as const
