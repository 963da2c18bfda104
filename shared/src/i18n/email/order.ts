/** What a buyer is told about their order. */
export const orderEmailMessages = {
  'email.order.greeting': { es: 'Hola, {name}:', en: 'Hello {name},' },
  'email.order.open': { es: 'Ver mi pedido', en: 'View my order' },
  'email.order.summary': { es: 'Resumen', en: 'Summary' },
  'email.order.subtotal': { es: 'Subtotal', en: 'Subtotal' },
  'email.order.discount': { es: 'Descuento {code}', en: 'Discount {code}' },
  'email.order.free': { es: 'Gratis', en: 'Free' },
  'email.order.tax': { es: 'IVA incluido ({rate}%)', en: 'IVA (VAT) included ({rate}%)' },
  'email.order.total': { es: 'Total', en: 'Total' },
  'email.order.delivery': { es: 'Entrega', en: 'Delivery' },
  'email.order.address': { es: 'Dirección', en: 'Address' },
  'email.order.hours': { es: 'Horario', en: 'Hours' },
  'email.order.payment': { es: 'Pago', en: 'Payment' },
  'email.order.note': { es: 'Nota', en: 'Note' },
  'email.order.invoice': { es: 'Factura', en: 'Invoice' },
  'email.order.carrier': { es: 'Paquetería', en: 'Carrier' },
  'email.order.tracking': { es: 'Guía', en: 'Tracking' },
  'email.order.track': { es: 'Rastrear mi paquete', en: 'Track my parcel' },

  'email.pay.title': { es: 'Cómo pagar', en: 'How to pay' },
  'email.pay.transfer': {
    es: 'Transfiere el monto exacto desde la app de tu banco, con la referencia para que identifiquemos tu pago. Te avisamos en cuanto lo veamos.',
    en: 'Transfer the exact amount from your bank’s app, with the reference so we can match your payment. We will write as soon as we see it.',
  },
  'email.pay.askForBank': {
    es: 'Escríbenos para recibir los datos de la cuenta.',
    en: 'Contact us for the account details.',
  },
  'email.pay.in-store': {
    es: 'Pagas {total} en la tienda, al recoger. Solo menciona el pedido #{number}.',
    en: 'You pay {total} at the store when you pick it up. Just mention order #{number}.',
  },
  'email.pay.whatsapp': {
    es: 'Escríbenos por WhatsApp para acordar el pago de {total}.',
    en: 'Message us on WhatsApp to arrange your payment of {total}.',
  },
  'email.pay.whatsapp.button': { es: 'Escribir por WhatsApp', en: 'Message us on WhatsApp' },
  'email.pay.whatsapp.message': {
    es: 'Hola, quiero acordar el pago de mi pedido #{number}, de {total}.',
    en: 'Hello, I would like to arrange payment for my order #{number}, of {total}.',
  },
  'email.pay.online': {
    es: 'Si ya pagaste, la confirmación te llega en otro correo. Si no terminaste, puedes pagar desde la página de tu pedido.',
    en: 'If you have paid, the confirmation comes in another email. If you didn’t finish, you can pay from your order’s page.',
  },
  'email.pay.button': { es: 'Pagar mi pedido', en: 'Pay for my order' },
  'email.pay.bank': { es: 'Banco', en: 'Bank' },
  'email.pay.holder': { es: 'Beneficiario', en: 'Account holder' },
  'email.pay.clabe': { es: 'CLABE', en: 'CLABE' },
  'email.pay.reference': { es: 'Referencia', en: 'Reference' },
  'email.pay.amount': { es: 'Monto', en: 'Amount' },
  'email.pay.deadline': { es: 'Fecha límite', en: 'Pay by' },
  'email.pay.held': {
    es: 'Apartamos tus productos hasta el {date}. Si para entonces no hay pago, el pedido se cancela.',
    en: 'We are holding your items until {date}. If it is still unpaid then, the order is cancelled.',
  },

  'email.placed.subject': {
    es: 'Recibimos tu pedido #{number}',
    en: 'We received your order #{number}',
  },
  'email.placed.body': {
    es: 'Gracias por tu compra. Ya apartamos lo que elegiste.',
    en: 'Thank you for your order. We have set your items aside.',
  },
  'email.method.subject': {
    es: 'Cómo pagar tu pedido #{number}',
    en: 'How to pay for your order #{number}',
  },
  'email.method.body': {
    es: 'Cambiamos tu forma de pago a: {method}.',
    en: 'Your payment method is now: {method}.',
  },
  'email.voucher.subject': {
    es: 'Tu ficha de OXXO para el pedido #{number}',
    en: 'Your OXXO voucher for order #{number}',
  },
  'email.voucher.body': {
    es: 'Muestra la ficha en la caja de cualquier OXXO y paga en efectivo. OXXO suele confirmarnos el pago al siguiente día hábil; mientras tanto, tus productos siguen apartados.',
    en: 'Show the voucher at the till of any OXXO and pay in cash. OXXO usually confirms it on the next business day, and your items stay set aside meanwhile.',
  },
  'email.slip.subject': {
    es: 'Tu ficha de pago para el pedido #{number}',
    en: 'Your payment voucher for order #{number}',
  },
  'email.slip.body': {
    es: 'Abre la ficha y sigue sus instrucciones para pagar en efectivo o por transferencia. La confirmación puede tardar un día hábil; mientras tanto, tus productos siguen apartados.',
    en: 'Open the voucher and follow its instructions to pay in cash or by transfer. Confirmation can take a business day, and your items stay set aside meanwhile.',
  },
  'email.voucher.button': { es: 'Abrir mi ficha', en: 'Open my voucher' },
  'email.failed.subject': {
    es: 'No se completó el pago de tu pedido #{number}',
    en: 'The payment for order #{number} did not go through',
  },
  'email.failed.body': {
    es: 'No recibimos tu pago de {total}. Puedes intentarlo de nuevo o elegir otra forma de pago.',
    en: 'We did not receive your payment of {total}. You can try again or choose another way to pay.',
  },
  'email.paid.subject': {
    es: 'Confirmamos el pago de tu pedido #{number}',
    en: 'Payment confirmed for order #{number}',
  },
  'email.paid.body': {
    es: 'Recibimos tu pago de {amount}. ¡Gracias! {delivery, select, pickup {Tu pedido se entrega en la tienda.} other {Te escribimos de nuevo cuando tu pedido vaya en camino.}}',
    en: 'We received your payment of {amount}. Thank you! {delivery, select, pickup {Your order is handed over at the store.} other {We will write again when your order is on its way.}}',
  },
  'email.paid.reopened': {
    es: 'Tu pedido se había cancelado, pero aún teníamos todo, así que lo reactivamos.',
    en: 'Your order had been cancelled, but we still had everything, so we have reopened it.',
  },
  'email.paidLate.subject': {
    es: 'Te devolveremos el pago del pedido #{number}',
    en: 'We will return your payment for order #{number}',
  },
  'email.paidLate.body': {
    es: 'Tu pago de {amount} llegó cuando el pedido ya estaba cancelado y no podemos surtirlo. Lo sentimos. Te devolveremos el dinero y te avisaremos al hacerlo.',
    en: 'Your payment of {amount} arrived after the order was cancelled, and we can no longer fill it. We are sorry. We will return the money and write when we have.',
  },
  'email.paidTwice.subject': {
    es: 'Recibimos un pago de más por tu pedido #{number}',
    en: 'We received an extra payment for order #{number}',
  },
  'email.paidTwice.body': {
    es: 'Tu pedido ya estaba pagado y nos llegó otro pago de {amount}. Te devolveremos lo que pagaste de más y te avisaremos al hacerlo. Tu pedido no cambia.',
    en: 'Your order was already paid, and another payment of {amount} has arrived. We will return what you overpaid and write when we have. Your order is unchanged.',
  },
  'email.expired.subject': {
    es: 'Venció el plazo para pagar tu pedido #{number}',
    en: 'The time to pay for order #{number} ran out',
  },
  'email.expired.body': {
    es: 'No recibimos el pago a tiempo, así que cancelamos el pedido y liberamos los productos. Si aún los quieres, haz un pedido nuevo. Si ya pagaste, escríbenos y lo resolvemos.',
    en: 'The payment did not reach us in time, so we cancelled the order and released the items. If you still want them, place a new order. If you have paid, contact us and we will sort it out.',
  },
  'email.ready.subject': {
    es: 'Tu pedido #{number} está listo para recoger',
    en: 'Your order #{number} is ready for pickup',
  },
  'email.ready.body': {
    es: 'Ya puedes pasar por tu pedido. En la tienda, solo menciona el número {number}.',
    en: 'You can come for your order now. At the store, just mention number {number}.',
  },
  'email.ready.due': { es: 'Falta pagar {total}.', en: '{total} is still to be paid.' },
  'email.shipmentCorrected.subject': {
    es: 'Corregimos el rastreo de tu pedido #{number}',
    en: 'We corrected the tracking of your order #{number}',
  },
  'email.shipmentCorrected.body': {
    es: 'Estos son los datos correctos de tu envío. Usa estos en lugar de los anteriores.',
    en: 'These are the right details of your shipment. Use them in place of the earlier ones.',
  },
  'email.shipped.subject': {
    es: 'Tu pedido #{number} va en camino',
    en: 'Your order #{number} is on its way',
  },
  'email.shipped.body': {
    es: 'Ya enviamos tu paquete. El rastreo puede tardar unas horas en mostrarlo.',
    en: 'We have sent your parcel. Tracking can take a few hours to show it.',
  },
  'email.delivered.subject': {
    es: 'Entregamos tu pedido #{number}',
    en: 'Your order #{number} was delivered',
  },
  'email.delivered.body': {
    es: 'Esperamos que te encante. En la página de tu pedido puedes contarnos qué te pareció. Si algo no llegó bien, escríbenos.',
    en: 'We hope you love it. You can leave a review on your order’s page. If anything is not right, contact us.',
  },
  'email.cancelled.subject': {
    es: 'Cancelamos tu pedido #{number}',
    en: 'Your order #{number} was cancelled',
  },
  'email.cancelled.body': {
    es: 'Tu pedido quedó cancelado y no tienes nada por pagar. Si no lo esperabas, escríbenos.',
    en: 'Your order is cancelled and there is nothing to pay. If you did not expect this, contact us.',
  },
  'email.cancelled.refundDue': {
    es: 'Tu pedido quedó cancelado. Te devolveremos {due} y te avisaremos al hacerlo. Si no lo esperabas, escríbenos.',
    en: 'Your order is cancelled. We will return {due} and write when we have. If you did not expect this, contact us.',
  },
  'email.refunded.subject': {
    es: 'Reembolso de tu pedido #{number}',
    en: 'A refund for your order #{number}',
  },
  'email.refunded.provider': {
    es: 'Te reembolsamos {amount} al mismo medio con el que pagaste. Puede tardar hasta 10 días hábiles en aparecer.',
    en: 'We have refunded {amount} to the method you paid with. It can take up to 10 business days to show.',
  },
  'email.refunded.manual': {
    es: 'Te reembolsamos {amount} directamente. Si no has recibido el dinero, escríbenos.',
    en: 'We have refunded {amount} to you directly. If the money has not reached you, contact us.',
  },
  'email.refunded.paid': { es: 'Pagaste', en: 'You paid' },
  'email.refunded.soFar': { es: 'Total devuelto', en: 'Refunded in all' },

  'email.links.subject': {
    es: '{count, plural, one {El enlace de tu pedido} other {Los enlaces de tus pedidos}}',
    en: '{count, plural, one {The link to your order} other {The links to your orders}}',
  },
  'email.links.order': { es: '{date} · {total} · {status}', en: '{date} · {total} · {status}' },
  'email.links.open': { es: 'Ver el pedido #{number}', en: 'View order #{number}' },
  'email.links.note': {
    es: 'Quien tenga un enlace puede ver ese pedido. Si no pediste este correo, ignóralo: solo te llegó a ti.',
    en: 'Anyone with a link can see that order. If you did not ask for this email, ignore it: it went only to you.',
  },
} as const
