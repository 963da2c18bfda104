/** What a buyer and the shop are told of an order that changes, or is paid in parts. */
export const orderChangeEmailMessages = {
  'email.order.left': { es: 'Falta pagar', en: 'Left to pay' },
  'email.order.owed': { es: 'Por devolverte', en: 'Owed to you' },
  'email.pay.by': {
    es: 'Tienes hasta el {date} para pagar el resto.',
    en: 'You have until {date} to pay the rest.',
  },
  'email.paidPart.subject': {
    es: 'Recibimos tu abono al pedido #{number}',
    en: 'We received a payment towards order #{number}',
  },
  'email.paidPart.body': {
    es: 'Recibimos {amount}. ¡Gracias! Te falta pagar {left}.',
    en: 'We received {amount}. Thank you! {left} is left to pay.',
  },
  'email.paidMore.subject': {
    es: 'Recibimos un pago de más por tu pedido #{number}',
    en: 'We received too much for order #{number}',
  },
  'email.paidMore.body': {
    es: 'Recibimos {amount}, que es {due} más de lo que faltaba. Te devolveremos la diferencia y te avisaremos al hacerlo.',
    en: 'We received {amount}, which is {due} more than was left to pay. We will return the difference and write when we have.',
  },
  'email.paidDifference.subject': {
    es: 'Tu pedido #{number} quedó pagado',
    en: 'Your order #{number} is fully paid',
  },
  'email.paidDifference.body': {
    es: 'Recibimos los {amount} que faltaban. ¡Gracias!',
    en: 'We received the {amount} that was left. Thank you!',
  },
  'email.reminded.subject': {
    es: 'Te falta pagar {left} del pedido #{number}',
    en: '{left} is left to pay on order #{number}',
  },
  'email.reminded.body': {
    es: 'Se acerca la fecha para terminar de pagar tu pedido. Si necesitas más tiempo, escríbenos.',
    en: 'The date to finish paying for your order is near. If you need more time, contact us.',
  },
  'email.deadline-changed.subject': {
    es: 'Nueva fecha para pagar tu pedido #{number}',
    en: 'A new date to pay for order #{number}',
  },
  'email.deadline-changed.body': {
    es: 'Cambiamos la fecha límite de tu pedido.',
    en: 'We changed the date to pay by.',
  },
  'email.receipt-declined.subject': {
    es: 'No encontramos el pago de tu pedido #{number}',
    en: 'We could not find the payment for order #{number}',
  },
  'email.receipt-declined.body': {
    es: 'Revisamos tu comprobante, pero ese pago no aparece en nuestra cuenta. Revisa los datos y envía otro desde la página de tu pedido, o escríbenos.',
    en: 'We checked your receipt, but that payment is not in our account. Check the details and send another from your order’s page, or contact us.',
  },
  'email.withdrawn.subject': {
    es: 'Cancelaste tu pedido #{number}',
    en: 'You cancelled your order #{number}',
  },
  'email.withdrawn.body': {
    es: 'Ya no tienes nada por pagar de este pedido. Si hiciste uno nuevo, ese tiene su propio número y su propio correo.',
    en: 'There is nothing to pay for this order. If you placed a new one, it has its own number and its own email.',
  },
  'email.voided.subject': { es: 'Anulamos la venta #{number}', en: 'Sale #{number} was voided' },
  'email.voided.body': {
    es: 'Registramos esta venta por error y ya la anulamos. Si tienes dudas, escríbenos.',
    en: 'We recorded this sale by mistake and have voided it. If you have questions, contact us.',
  },
  'email.creditBack': {
    es: 'Lo que pagaste con tarjeta de regalo o saldo a favor ya volvió a su código.',
    en: 'What you paid with a gift card or store credit is back on its code.',
  },

  'email.changed.subject': {
    es: 'Cambió tu pedido #{number}',
    en: 'Your order #{number} has changed',
  },
  'email.changed.body': {
    es: 'Registramos este cambio en tu pedido. Si no lo esperabas, escríbenos.',
    en: 'We recorded this change to your order. If you did not expect it, contact us.',
  },
  'email.changed.owed': {
    es: 'Te debemos {due}. Te avisaremos al hacer el reembolso o darte el saldo a favor.',
    en: 'We owe you {due}. We will write when we refund it or give you store credit.',
  },
  'email.replacementShipped.subject': {
    es: 'El cambio de tu pedido #{number} va en camino',
    en: 'The replacement for order #{number} is on its way',
  },
  'email.replacementShipped.body': {
    es: 'Ya enviamos las piezas de tu cambio. El rastreo puede tardar unas horas en mostrarlas.',
    en: 'We have sent your replacement. Tracking can take a few hours to show it.',
  },
  'email.credited.subject': {
    es: 'Tienes {amount} de saldo por tu pedido #{number}',
    en: 'You have {amount} of credit from order #{number}',
  },
  'email.credited.body': {
    es: 'Te devolvimos {amount} como saldo para la tienda.',
    en: 'We returned {amount} to you as store credit.',
  },
  'email.credited.new': {
    es: 'Escribe este código al pagar, o muéstralo en la tienda. Guárdalo bien: quien lo tenga puede usarlo.',
    en: 'Enter this code when you pay, or show it at the store. Keep it safe: anyone who has it can use it.',
  },
  'email.credited.back': {
    es: 'Está en la misma tarjeta o código con que pagaste. Si ya no lo tienes, escríbenos.',
    en: 'It is on the card or code that you paid with. If you no longer have it, contact us.',
  },
  'email.details-corrected.subject': {
    es: 'Corregimos tus datos en el pedido #{number}',
    en: 'We corrected your details on order #{number}',
  },
  'email.details-corrected.body': {
    es: 'Estos son los datos que tiene ahora tu pedido.',
    en: 'These are the details that your order has now.',
  },
  'email.address-corrected.subject': {
    es: 'Cambiamos la entrega de tu pedido #{number}',
    en: 'We changed the delivery of your order #{number}',
  },
  'email.address-corrected.body': {
    es: 'Así recibirás tu pedido. Si algo no está bien, escríbenos antes de que salga.',
    en: 'This is how you will get your order. If anything is wrong, contact us before it leaves.',
  },
  'email.return-requested.subject': {
    es: 'Recibimos tu solicitud sobre el pedido #{number}',
    en: 'We received your request about order #{number}',
  },
  'email.return-requested.body': {
    es: 'Te responderemos pronto. Espera nuestra respuesta antes de enviar las piezas.',
    en: 'We will answer soon. Wait for our answer before you send the items.',
  },
  'email.return-accepted.subject': {
    es: 'Aceptamos tu solicitud sobre el pedido #{number}',
    en: 'We accepted your request about order #{number}',
  },
  'email.return-accepted.body': {
    es: 'Haremos el cambio o el reembolso en cuanto recibamos las piezas.',
    en: 'We will make the exchange or the refund once we have the items.',
  },
  'email.return-declined.subject': {
    es: 'Sobre tu solicitud del pedido #{number}',
    en: 'About your request on order #{number}',
  },
  'email.return-declined.body': {
    es: 'No pudimos aceptar tu solicitud. Esta es la razón:',
    en: 'We could not accept your request. This is why:',
  },
  'email.invoice-requested.subject': {
    es: 'Solicitud de factura del pedido #{number}',
    en: 'Invoice request for order #{number}',
  },
  'email.invoice-requested.body': {
    es: 'Haremos tu factura con estos datos y te avisaremos cuando esté lista.',
    en: 'We will make your invoice with these details, and write when it is ready.',
  },
  'email.invoice-dropped.subject': {
    es: 'Tu pedido #{number} ya no pide factura',
    en: 'Order #{number} no longer asks for an invoice',
  },
  'email.invoice-dropped.body': {
    es: 'Quitamos la solicitud de factura. Si la necesitas, pídela desde la página de tu pedido.',
    en: 'We removed the invoice request. If you need one, ask for it on your order’s page.',
  },
  'email.invoiced.subject': {
    es: 'Tu factura del pedido #{number} está lista',
    en: 'Your invoice for order #{number} is ready',
  },
  'email.invoiced.body': { es: 'Ya emitimos tu factura.', en: 'We have issued your invoice.' },
  'email.invoiced.files': {
    es: 'Descárgala desde la página de tu pedido.',
    en: 'Download it from your order’s page.',
  },

  'email.giftCard.subject': {
    es: 'Tu tarjeta de regalo de {amount}',
    en: 'Your gift card of {amount}',
  },
  'email.giftCard.body': {
    es: 'Tienes {amount} para gastar con nosotros. Escribe el código al pagar, o muéstralo en la tienda.',
    en: 'You have {amount} to spend with us. Enter the code when you pay, or show it at the store.',
  },
  'email.giftCard.code': { es: 'Código', en: 'Code' },
  'email.giftCard.shop': { es: 'Ver la tienda', en: 'Visit the shop' },
  'email.giftCard.note': {
    es: 'Puedes usarla en varias compras. Guárdala bien: quien tenga el código puede gastarla.',
    en: 'You can use it for several purchases. Keep it safe: anyone who has the code can spend it.',
  },

  'email.notice.withdrawn.subject': {
    es: 'Cancelado por quien compra: pedido #{number}',
    en: 'Cancelled by its buyer: order #{number}',
  },
  'email.notice.withdrawn.body': {
    es: '{name} canceló su pedido antes de pagarlo. Sus productos volvieron a las existencias.',
    en: '{name} cancelled the order before paying. Its items are back in stock.',
  },
  'email.notice.paidPart.subject': {
    es: 'Abono de {amount}: pedido #{number}',
    en: 'A payment of {amount}: order #{number}',
  },
  'email.notice.paidPart.body': {
    es: '{name} pagó {amount}. Por pagar: {left}.',
    en: '{name} paid {amount}. Left to pay: {left}.',
  },
  'email.notice.overpaid.subject': {
    es: 'Hay que reembolsar {due}: pedido #{number}',
    en: 'A refund of {due} is due: order #{number}',
  },
  'email.notice.overpaid.body': {
    es: '{name} pagó más de lo que faltaba. El reembolso no es automático: hazlo desde el pedido.',
    en: '{name} paid more than was left to pay. The refund is not automatic: make it from the order.',
  },
  'email.notice.receipt.subject': {
    es: 'Comprobante por revisar: pedido #{number}',
    en: 'A receipt to check: order #{number}',
  },
  'email.notice.receipt.body': {
    es: '{name} dice que ya pagó y envió su comprobante. El pedido sigue apartado hasta que lo revises.',
    en: '{name} says it is paid and sent a receipt. The order stays on hold until you check it.',
  },
  'email.notice.returnRequest.subject': {
    es: 'Piden un cambio o devolución: pedido #{number}',
    en: 'A return or exchange is requested: order #{number}',
  },
  'email.notice.returnRequest.body': {
    es: '{name} espera tu respuesta. Acéptala o recházala desde el pedido.',
    en: '{name} is waiting for your answer. Accept or decline it from the order.',
  },
  'email.notice.invoiceRequest.subject': {
    es: 'Piden factura: pedido #{number}',
    en: 'An invoice is requested: order #{number}',
  },
  'email.notice.invoiceRequest.body': {
    es: '{name} pidió su factura. Cuando esté emitida, adjúntala en el pedido.',
    en: '{name} asked for an invoice. Once it is issued, attach it to the order.',
  },
  'email.notice.remind.subject': {
    es: 'Recuérdale su apartado: pedido #{number}',
    en: 'A layaway to remind of: order #{number}',
  },
  'email.notice.remind.body': {
    es: 'A {name} le falta pagar {left} y su fecha se acerca. No tiene correo, así que avísale por WhatsApp o por teléfono.',
    en: '{name} has {left} left to pay, and the date is near. The order has no email, so send a WhatsApp message or call.',
  },
  'email.credit-cancelled.subject': {
    es: 'Cancelamos el saldo a favor de tu pedido #{number}',
    en: 'We cancelled the store credit for order #{number}',
  },
  'email.credit-cancelled.body': {
    es: 'El código de {amount} que te dimos ya no sirve. Te debemos {due} y te avisaremos al devolverlos.',
    en: 'The code for {amount} that we gave you no longer works. We owe you {due}, and will write when we return it.',
  },
  'email.payment-undone.subject': {
    es: 'Corregimos un pago de tu pedido #{number}',
    en: 'We corrected a payment on order #{number}',
  },
  'email.payment-undone.body': {
    es: 'Registramos por error un pago de {amount} y ya lo quitamos. Si sí lo hiciste, escríbenos.',
    en: 'We recorded a payment of {amount} by mistake, and have removed it. If you did make it, contact us.',
  },
} as const
