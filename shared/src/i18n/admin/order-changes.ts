/** Changing, correcting and settling an order. */
export const adminOrderChangeMessages = {
  'orders.needs.collect': { es: 'Por liquidar', en: 'To collect' },
  'orders.needs.returns': { es: 'Devoluciones', en: 'Returns' },
  'orders.needs.invoice': { es: 'Por facturar', en: 'To invoice' },
  'orders.hasReceipt': { es: 'Comprobante', en: 'Receipt' },
  'orders.overdue': { es: 'Vencido', en: 'Overdue' },
  'dashboard.attention.returns': {
    es: '{count, plural, one {cambio o devolución} other {cambios o devoluciones}} por atender',
    en: '{count, plural, one {return or exchange} other {returns or exchanges}} to see to',
  },
  'dashboard.attention.invoice': {
    es: '{count, plural, one {factura} other {facturas}} por emitir',
    en: '{count, plural, one {invoice} other {invoices}} to issue',
  },
  'settings.returns': { es: 'Cambios y devoluciones', en: 'Returns and exchanges' },
  'settings.returnsHint': {
    es: 'Durante estos días, quien compra puede pedirlos desde la página de su pedido. Tú puedes registrarlos cuando quieras.',
    en: 'For these days, a buyer can ask for one on the order’s page. You can record one at any time.',
  },
  'settings.returnDays': { es: 'Días desde la entrega', en: 'Days from delivery' },
  'settings.problem.returnDays': {
    es: 'Escribe de 7 a 365 días. La ley da al menos cinco días hábiles.',
    en: 'Enter 7 to 365 days. Mexican law gives at least five business days.',
  },
  'settings.layaway': { es: 'Apartados', en: 'Layaways' },
  'settings.layawayHint': {
    es: 'Un pedido con anticipo tiene este plazo, salvo que le pongas otra fecha. Al vencer se marca, y no se cancela solo.',
    en: 'An order with a deposit gets this long, unless you give it another date. After that it is flagged, and is never cancelled by itself.',
  },
  'settings.layawayDays': { es: 'Días para liquidar', en: 'Days to pay the rest' },
  'settings.problem.layawayDays': { es: 'Escribe de 1 a 365 días.', en: 'Enter 1 to 365 days.' },

  'staffOrder.was': { es: 'Antes: {text}', en: 'Before: {text}' },
  'staffOrder.meanwhile': {
    es: 'Alguien más cambió este pedido o registró un pago. No se guardó nada: revisa cómo quedó antes de repetirlo.',
    en: 'Someone else changed this order or recorded a payment. Nothing was saved: check how it stands before you try again.',
  },
  'staffOrder.owed': { es: 'Se le debe', en: 'Owed to the buyer' },
  'staffOrder.refundDueHint.changed': {
    es: 'Pagó más de lo que el pedido cuesta ahora. Reembólsalo o dale saldo a favor.',
    en: 'The buyer paid more than the order now costs. Refund it, or give store credit.',
  },
  'staffOrder.overdue': {
    es: 'Venció el plazo y falta cobrar {amount}',
    en: 'Overdue, with {amount} to collect',
  },
  'staffOrder.overdueHint': {
    es: '{status, select, processing {No se cancela solo. Cobra el resto, dale otra fecha o cancélalo.} other {Cobra la diferencia o dale otra fecha.}}',
    en: '{status, select, processing {It is never cancelled by itself. Collect the rest, give it another date, or cancel it.} other {Collect the difference, or give it another date.}}',
  },
  'staffOrder.toCollect': { es: 'Falta cobrar {amount}', en: '{amount} to collect' },
  'staffOrder.dueBy': { es: 'Fecha límite', en: 'Pay by' },
  'staffOrder.awaitsBuyer': {
    es: 'Este enlace de pago espera los datos de quien compra',
    en: 'This payment link is waiting for its buyer’s details',
  },
  'staffOrder.toSend': {
    es: 'Falta enviar o entregar el cambio',
    en: 'The replacement is still to be sent or handed over',
  },
  'staffOrder.pay.amount': {
    es: 'Monto recibido ({currency})',
    en: 'Amount received ({currency})',
  },
  'staffOrder.pay.amountHint': {
    es: 'Falta {amount}. Si es un abono, escribe cuánto.',
    en: '{amount} is left. For a part of it, enter how much.',
  },
  'staffOrder.pay.rest': { es: 'Fecha límite para el resto', en: 'Date to pay the rest by' },
  'staffOrder.pay.restHint': {
    es: 'Si la dejas vacía, se usa la del apartado.',
    en: 'Left empty, the layaway’s own date applies.',
  },
  'staffOrder.pay.creditHint': {
    es: 'Se toma de la tarjeta lo que alcance.',
    en: 'The card pays as much as it can.',
  },
  'staffOrder.refund.tender': { es: '¿Cómo lo devuelves?', en: 'How do you return it?' },
  'staffOrder.seeCard': { es: 'Ver tarjeta', en: 'See card' },

  'staffOrder.changes': { es: 'Cambiar o devolver', en: 'Change or return' },
  'staffOrder.changes.submit': { es: 'Confirmar cambio', en: 'Confirm change' },
  'staffOrder.done.changes': { es: 'Cambio registrado', en: 'Change recorded' },
  'change.takeOff': { es: 'Qué se quita o se devuelve', en: 'What comes off or is returned' },
  'change.restock': { es: 'Vuelve a las existencias', en: 'Goes back into stock' },
  'change.swap': { es: 'Cambiar por otra talla o color', en: 'Exchange for another size or color' },
  'change.noSwap': {
    es: 'Ese producto ya no está en el catálogo.',
    en: 'That product is no longer in the catalog.',
  },
  'change.add': { es: 'Qué se agrega', en: 'What is added' },
  'change.addProduct': { es: 'Agregar producto', en: 'Add a product' },
  'change.picked': { es: 'Listo', en: 'Done' },
  'change.refundShipping': {
    es: 'Devolver también el envío ({amount})',
    en: 'Refund the shipping too ({amount})',
  },
  'change.sendLater': {
    es: 'Falta enviarlo o entregarlo',
    en: 'It still has to be sent or handed over',
  },
  'change.sendLaterHint': {
    es: 'El pedido vuelve a Por entregar.',
    en: 'The order goes back under To ship.',
  },
  'change.preview': { es: 'Cómo queda', en: 'How it will stand' },
  'change.previewHint': {
    es: 'Elige qué se quita o qué se agrega.',
    en: 'Choose what to take off or to add.',
  },
  'change.newTotal': { es: 'Nuevo total: {total}', en: 'New total: {total}' },
  'change.even': {
    es: 'No hay nada que cobrar ni que devolver.',
    en: 'There is nothing to collect or to return.',
  },
  'change.collect': {
    es: 'Quedarán {amount} por cobrar.',
    en: '{amount} will be left to collect.',
  },
  'change.owed': {
    es: 'Se le deberán {amount}. Después eliges si es reembolso o saldo a favor.',
    en: 'The buyer will be owed {amount}. You then choose a refund or store credit.',
  },
  'change.emptied': {
    es: 'El pedido se queda sin productos. Si ya no lo quiere, mejor cancélalo.',
    en: 'The order is left with no items. If it is no longer wanted, cancel it instead.',
  },
  'change.notRestocked': { es: 'No volvió a las existencias', en: 'Not put back into stock' },
  'staffOrder.credit': { es: 'Dar saldo a favor', en: 'Give store credit' },
  'staffOrder.credit.submit': { es: 'Crear saldo', en: 'Create the credit' },
  'staffOrder.credit.hint': {
    es: 'Hasta {amount}. Recibe un código para pagar en línea o en la tienda, en lugar del reembolso.',
    en: 'Up to {amount}. The buyer gets a code to pay with, online or at the store, in place of a refund.',
  },
  'staffOrder.done.credit': { es: 'Saldo a favor creado', en: 'Store credit created' },
  'staffOrder.void': { es: 'Anular venta', en: 'Void sale' },
  'staffOrder.void.submit': { es: 'Sí, anularla', en: 'Yes, void it' },
  'staffOrder.void.hint': {
    es: 'Para una venta registrada por error: se cancela y sus productos vuelven a las existencias.',
    en: 'For a sale that was recorded by mistake: it is cancelled, and its items go back into stock.',
  },
  'staffOrder.void.money': {
    es: 'Los {amount} se registran como devueltos, en la forma en que se cobraron.',
    en: 'The {amount} is recorded as returned, the way it was taken.',
  },
  'staffOrder.void.moneyDue': {
    es: 'Los {amount} quedan por reembolsar, para que Administración lo confirme.',
    en: 'The {amount} is left as a refund that is due, for an admin to confirm.',
  },
  'staffOrder.done.void': { es: 'Venta anulada', en: 'Sale voided' },

  'staffOrder.buyer': { es: 'Corregir datos del cliente', en: 'Correct the buyer’s details' },
  'staffOrder.buyer.submit': { es: 'Guardar', en: 'Save' },
  'staffOrder.done.buyer': { es: 'Datos corregidos', en: 'Details corrected' },
  'staffOrder.address': { es: 'Corregir la entrega', en: 'Correct the delivery' },
  'staffOrder.address.submit': { es: 'Guardar', en: 'Save' },
  'staffOrder.address.noFit': {
    es: '{name} no llega a ese código postal. Elige otra forma de entrega.',
    en: '{name} doesn’t reach that postal code. Choose another method.',
  },
  'staffOrder.address.dearer': {
    es: 'El envío cuesta {amount} más. Cobrar la diferencia',
    en: 'Shipping costs {amount} more. Charge the difference',
  },
  'staffOrder.address.cheaper': {
    es: 'El envío cuesta {amount} menos. Descontar la diferencia',
    en: 'Shipping costs {amount} less. Take the difference off',
  },
  'staffOrder.done.address': { es: 'Entrega corregida', en: 'Delivery corrected' },
  'staffOrder.deadline': { es: 'Cambiar fecha límite', en: 'Change the date' },
  'staffOrder.deadline.day': { es: 'Último día para pagar', en: 'Last day to pay' },
  'staffOrder.deadline.hint': {
    es: 'Hasta el final de ese día, en el horario de la tienda.',
    en: 'Until the end of that day, by the shop’s clock.',
  },
  'staffOrder.deadline.submit': { es: 'Guardar', en: 'Save' },
  'staffOrder.done.deadline': { es: 'Fecha cambiada', en: 'Date changed' },
  'staffOrder.invoiceData': { es: 'Datos para factura', en: 'Invoice details' },
  'staffOrder.invoiceData.submit': { es: 'Guardar', en: 'Save' },
  'staffOrder.invoiceData.drop': {
    es: 'Ya no quiere factura',
    en: 'No invoice is wanted any more',
  },
  'staffOrder.invoiceData.issued': {
    es: 'Ya está emitida. Si cambias los datos se borran sus archivos y vuelve a Por facturar. Cancélala tú ante el SAT.',
    en: 'It is already issued. Changing the details deletes its files and puts it back under To invoice. Cancel it with SAT yourself.',
  },
  'staffOrder.done.invoiceData': {
    es: 'Datos para factura guardados',
    en: 'Invoice details saved',
  },
  'staffOrder.invoiced': { es: 'Marcar como facturado', en: 'Mark as invoiced' },
  'staffOrder.invoiced.again': { es: 'Cambiar archivos', en: 'Replace the files' },
  'staffOrder.invoiced.hint': {
    es: 'Adjunta los archivos del CFDI, y quien compró podrá descargarlos de la página de su pedido.',
    en: 'Attach the CFDI’s files, and the buyer can download them from the order’s page.',
  },
  'staffOrder.invoiced.pdf': { es: 'PDF de la factura', en: 'The invoice’s PDF' },
  'staffOrder.invoiced.xml': { es: 'XML de la factura', en: 'The invoice’s XML' },
  'staffOrder.invoiced.submit': { es: 'Ya está emitida', en: 'It is issued' },
  'staffOrder.invoiced.outdated': {
    es: 'El pedido cambió después de facturarse. Revisa si hace falta una nota de crédito u otra factura.',
    en: 'The order changed after it was invoiced. Check whether it needs a credit note or another invoice.',
  },
  'staffOrder.done.invoiced': { es: 'Factura registrada', en: 'Invoice recorded' },

  'staffOrder.receipt': { es: 'Dice que ya pagó', en: 'The buyer says it is paid' },
  'staffOrder.receiptHint': {
    es: 'Busca el dinero en tu cuenta antes de confirmar. El pedido sigue apartado hasta que decidas.',
    en: 'Look for the money in your account before you confirm. The order stays on hold until you decide.',
  },
  'staffOrder.decline-receipt': { es: 'No encuentro el pago', en: 'I can’t find the payment' },
  'staffOrder.decline-receipt.hint': {
    es: 'El pedido vuelve a esperar su pago, y le queda al menos un día.',
    en: 'The order goes back to waiting for its payment, with at least a day left.',
  },
  'staffOrder.decline-receipt.submit': { es: 'Confirmar', en: 'Confirm' },
  'staffOrder.done.decline-receipt': { es: 'Comprobante rechazado', en: 'Receipt declined' },
  'staffOrder.request': {
    es: '{kind, select, exchange {Pide un cambio} other {Pide una devolución}}',
    en: '{kind, select, exchange {An exchange is requested} other {A return is requested}}',
  },
  'staffOrder.request.accepted': {
    es: 'Aceptada. Cuando lleguen las piezas, regístralo con Cambiar o devolver.',
    en: 'Accepted. When the items arrive, record it with Change or return.',
  },
  'staffOrder.accept': { es: 'Aceptar solicitud', en: 'Accept request' },
  'staffOrder.accept.answer': {
    es: 'Instrucciones para el cliente',
    en: 'Instructions for the buyer',
  },
  'staffOrder.accept.hint': {
    es: 'Dile a dónde llevar o enviar las piezas.',
    en: 'Say where to bring or send the items.',
  },
  'staffOrder.accept.submit': { es: 'Aceptar', en: 'Accept' },
  'staffOrder.done.accept': { es: 'Solicitud aceptada', en: 'Request accepted' },
  'staffOrder.decline': { es: 'Rechazar solicitud', en: 'Decline request' },
  'staffOrder.decline.answer': { es: 'Motivo', en: 'Reason' },
  'staffOrder.decline.hint': { es: 'El cliente lo lee.', en: 'The buyer reads it.' },
  'staffOrder.decline.submit': { es: 'Rechazar', en: 'Decline' },
  'staffOrder.done.decline': { es: 'Solicitud rechazada', en: 'Request declined' },
  'slip.paidSoFar': {
    es: 'Total {total} · Abonado {paid} · Fecha límite: {date}',
    en: 'Total {total} · Paid {paid} · Pay by {date}',
  },
  'slip.replacement': { es: 'Cambio: solo van estas piezas', en: 'Exchange: only these items go' },
  'orders.rest': { es: 'Faltan {amount}, al {date}', en: '{amount} left, by {date}' },
  'staffOrder.refund.split.byOwner': { es: 'Tú devuelves', en: 'You return' },
  'staffOrder.refund.split.byProvider': { es: 'Devuelve el proveedor', en: 'The provider returns' },
  'staffOrder.refund.split.toCard': {
    es: 'Vuelve a la tarjeta de regalo o saldo',
    en: 'Goes back onto the gift card or credit',
  },
  'staffOrder.undoChange': { es: 'Deshacer el último cambio', en: 'Undo the last change' },
  'staffOrder.undoChange.hint': {
    es: 'Los productos, sus precios y las existencias vuelven a como estaban. Los pagos y reembolsos no cambian.',
    en: 'The items, their prices and the stock go back to how they were. Payments and refunds stay as they are.',
  },
  'staffOrder.undoChange.submit': { es: 'Sí, deshacerlo', en: 'Yes, undo it' },
  'staffOrder.done.undoChange': { es: 'Cambio deshecho', en: 'Change undone' },
  'staffOrder.undoPayment': { es: 'Lo registré por error', en: 'Recorded by mistake' },
  'staffOrder.undoPayment.hint': {
    es: 'Este pago de {amount} deja de contar y vuelve a faltar. Úsalo solo si ese dinero nunca llegó; después puedes registrar el monto correcto.',
    en: 'This payment of {amount} stops counting, and is due again. Use this only if that money never came; you can then record the right amount.',
  },
  'staffOrder.undoPayment.submit': { es: 'Quitar el pago', en: 'Remove the payment' },
  'staffOrder.done.undoPayment': { es: 'Pago quitado', en: 'Payment removed' },
  'staffOrder.decline-receipt.answer': {
    es: 'Mensaje para el cliente',
    en: 'Message for the buyer',
  },
  'change.pending': {
    es: 'Hay un pago en proceso por el monto anterior, como una ficha de OXXO. Si llega, se registra y queda la diferencia.',
    en: 'A payment for the old amount is under way, such as an OXXO voucher. If it arrives it is recorded, and the difference is left.',
  },
  'change.refundedBefore': {
    es: 'Ya se le habían devuelto {amount}.',
    en: '{amount} had already been refunded.',
  },
} as const
