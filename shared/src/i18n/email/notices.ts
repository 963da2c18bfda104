/** What the shop itself is told. */
export const noticeEmailMessages = {
  'email.notice.open': { es: 'Abrir el pedido', en: 'Open the order' },
  'email.notice.buyer': { es: 'Cliente', en: 'Customer' },
  'email.notice.optional': {
    es: 'Puedes apagar este aviso en los ajustes de la tienda, en Avisos.',
    en: 'You can turn this email off in the shop’s settings, under Notifications.',
  },
  'email.notice.newOrder.subject': {
    es: 'Nuevo pedido #{number} por {total}',
    en: 'New order #{number} for {total}',
  },
  'email.notice.newOrder.body': {
    es: '{name} hizo un pedido. Sus productos ya están apartados.',
    en: '{name} placed an order. Its items are set aside.',
  },
  'email.notice.paymentConfirmed.subject': {
    es: 'Pago confirmado: pedido #{number}',
    en: 'Payment confirmed: order #{number}',
  },
  'email.notice.paymentConfirmed.body': {
    es: '{name} pagó {amount}. Ya puedes {delivery, select, pickup {entregar} other {enviar}} su pedido.',
    en: '{name} paid {amount}. You can now {delivery, select, pickup {hand over} other {ship}} the order.',
  },
  'email.notice.orderShipped.subject': {
    es: 'Enviado: pedido #{number}',
    en: 'Shipped: order #{number}',
  },
  'email.notice.orderShipped.body': {
    es: 'El pedido de {name} va en camino.',
    en: 'The order for {name} is on its way.',
  },
  'email.notice.refundDue.subject': {
    es: 'Hay que reembolsar {due}: pedido #{number}',
    en: 'A refund of {due} is due: order #{number}',
  },
  'email.notice.refundDue.body': {
    es: '{status, select, cancelled {El pedido de {name} está cancelado y la tienda tiene su dinero.} other {{name} pagó su pedido más de una vez.}} El reembolso no es automático: hazlo desde el pedido.',
    en: '{status, select, cancelled {The order for {name} is cancelled and the shop holds the money.} other {{name} paid for the order more than once.}} The refund is not automatic: make it from the order.',
  },
  'email.notice.refundFailed.subject': {
    es: 'Falló un reembolso: pedido #{number}',
    en: 'A refund failed: order #{number}',
  },
  'email.notice.refundFailed.body': {
    es: 'El proveedor de pagos no pudo devolverle el dinero a {name}. Inténtalo de nuevo, o devuélvelo por tu cuenta y regístralo en el pedido.',
    en: 'The payment provider could not return the money to {name}. Try again, or return it yourself and record it on the order.',
  },
  'email.notice.disputed.subject': {
    es: 'Cargo en disputa: pedido #{number}',
    en: 'Charge disputed: order #{number}',
  },
  'email.notice.disputed.body': {
    es: '{name} desconoció o reclamó el cargo. Responde cuanto antes en el panel de tu proveedor de pagos: hay un plazo para hacerlo.',
    en: '{name} disputed the charge. Respond soon in your payment provider’s dashboard: there is a deadline.',
  },
  'email.notice.lowStock.subject': { es: 'Pocas existencias: {name}', en: 'Low stock: {name}' },
  'email.notice.outOfStock.subject': { es: 'Se agotó: {name}', en: 'Out of stock: {name}' },
  'email.notice.stock.body': {
    es: '{stock, plural, =0 {Ya no quedan piezas de {name}, así que dejó de venderse.} one {Queda una pieza de {name}.} other {Quedan # piezas de {name}.}}',
    en: '{stock, plural, =0 {There are no units of {name} left, so it is off sale.} one {There is one unit of {name} left.} other {There are # units of {name} left.}}',
  },
  'email.notice.stock.sku': { es: 'SKU', en: 'SKU' },
  'email.notice.stock.open': { es: 'Abrir en Productos', en: 'Open in Products' },
  'email.connection.subject': {
    es: 'Cambió una conexión de la tienda: {service}',
    en: 'A connection of the shop has changed: {service}',
  },
  'email.connection.body': {
    es: '{by} {event, select, connected {conectó} disconnected {desconectó} other {cambió los datos de}} «{service}». De las conexiones depende a dónde van el dinero y los correos de la tienda, y quién puede entrar. Si no lo esperabas, revísalo ahora y habla con esa persona.',
    en: '{by} {event, select, connected {connected} disconnected {disconnected} other {changed the details of}} “{service}”. Connections decide where the shop’s money and email go, and who can sign in. If you didn’t expect it, check it now and talk to that person.',
  },
  'email.connection.open': { es: 'Ver las conexiones', en: 'See the connections' },
  'email.notice.disputeWon.subject': {
    es: 'Ganaste la disputa: pedido #{number}',
    en: 'You won the dispute: order #{number}',
  },
  'email.notice.disputeWon.body': {
    es: 'La disputa del pago de {name} se cerró y el dinero se queda en la tienda.',
    en: 'The dispute of {name}’s payment is closed, and the money stays with the shop.',
  },
  'email.notice.disputeLost.subject': {
    es: 'Perdiste la disputa: pedido #{number}',
    en: 'You lost the dispute: order #{number}',
  },
  'email.notice.disputeLost.body': {
    es: 'El dinero en disputa volvió a {name} y ya se restó de tus ventas. No lo reembolses otra vez. Si el pedido no ha salido, cancélalo para liberar sus piezas.',
    en: 'The disputed money went back to {name}, and has come off your sales. Don’t refund it again. If the order hasn’t left, cancel it to release its stock.',
  },
  'email.notice.doubted.subject': {
    es: 'Revisa un pago: pedido #{number}',
    en: 'Check a payment: order #{number}',
  },
  'email.notice.doubted.body': {
    es: 'El proveedor reportó un monto o un estado que no esperábamos en el pago de {name}. Revisa el pedido antes de entregarlo.',
    en: 'The provider reported an amount or a status that we didn’t expect for {name}’s payment. Check the order before you hand it over.',
  },
  'email.notice.doubled.subject': {
    es: 'Revisa un reembolso: pedido #{number}',
    en: 'Check a refund: order #{number}',
  },
  'email.notice.doubled.body': {
    es: 'El pedido de {name} tiene dos reembolsos por el mismo monto, y uno lo reportó el proveedor. Indica en el pedido si son el mismo.',
    en: 'The order for {name} has two refunds of the same amount, and the provider reported one of them. Say on the order whether they are the same one.',
  },
} as const
