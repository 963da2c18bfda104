/** Disputes, and the other money that a person must look at. */
export const adminPaymentDoubtMessages = {
  'move.dispute-won': { es: 'Disputa ganada', en: 'Dispute won' },
  'move.dispute-lost': { es: 'Disputa perdida', en: 'Dispute lost' },
  'move.doubted': {
    es: 'El proveedor reportó algo inesperado',
    en: 'The provider reported something unexpected',
  },
  'move.refund-doubled': {
    es: 'Dos reembolsos por el mismo monto',
    en: 'Two refunds of the same amount',
  },
  'move.refunds-merged': { es: 'Eran el mismo reembolso', en: 'They were the same refund' },
  'move.refunds-apart': {
    es: 'Eran dos reembolsos distintos',
    en: 'They were two separate refunds',
  },
  'staffOrder.dispute': { es: 'Registrar el resultado', en: 'Record the outcome' },
  'staffOrder.dispute.correct': { es: 'Corregir el resultado', en: 'Correct the outcome' },
  'staffOrder.dispute.submit': { es: 'Guardar resultado', en: 'Save the outcome' },
  'staffOrder.dispute.hint': {
    es: 'El resultado se registra automáticamente cuando el proveedor lo informa. Anótalo aquí si ya lo ves en su panel.',
    en: 'The outcome is recorded by itself when the provider reports it. Enter it here if you already see it in its dashboard.',
  },
  'staffOrder.dispute.won': { es: 'La ganamos: el dinero se queda', en: 'We won: the money stays' },
  'staffOrder.dispute.lost': {
    es: 'La perdimos: el dinero volvió al cliente',
    en: 'We lost: the money went back to the buyer',
  },
  'staffOrder.dispute.amount': { es: 'Monto perdido ({currency})', en: 'Amount lost ({currency})' },
  'staffOrder.dispute.amountHint': {
    es: 'Se resta de tus ventas de hoy. No incluyas la comisión por la disputa.',
    en: 'It comes off today’s sales. Leave out the dispute’s fee.',
  },
  'staffOrder.done.dispute': { es: 'Resultado guardado', en: 'Outcome saved' },
  'staffOrder.chargeback': { es: 'Contracargo', en: 'Chargeback' },
  'staffOrder.withdrawn': { es: 'Ya no cuenta', en: 'No longer counts' },
  'staffOrder.doubt.amount': {
    es: 'El proveedor reporta {reported}, y pedimos {amount}',
    en: 'The provider reports {reported}, and we asked for {amount}',
  },
  'staffOrder.doubt.status': {
    es: 'El proveedor reporta un estado inesperado: {reported}',
    en: 'The provider reports an unexpected status: {reported}',
  },
  'staffOrder.doubt.hint': {
    es: 'No lo dimos por pagado ni por fallido. Busca {reference} en su panel. Si el dinero llegó y lo aceptas, dilo aquí. Si no llegó o lo reembolsaste allá, marca el pedido como resuelto.',
    en: 'We took it for neither paid nor failed. Look up {reference} in its dashboard. If the money came and you accept it, say so here. If it didn’t, or you refunded it there, mark the order as settled.',
  },
  'staffOrder.doubt.paidHint': {
    es: 'El pago sigue contando. Busca {reference} en su panel. Si ya no tienes ese dinero, regístralo como un reembolso hecho por tu cuenta; luego marca el pedido como resuelto.',
    en: 'The payment still counts. Look up {reference} in its dashboard. If you no longer have that money, record it as a refund that you made yourself; then mark the order as settled.',
  },
  'staffOrder.twin': {
    es: '¿Se reembolsaron {amount} una vez o dos?',
    en: 'Was {amount} refunded once or twice?',
  },
  'staffOrder.twin.hint': {
    es: 'Hay dos reembolsos por ese monto, y uno lo reportó el proveedor. Por ahora cuentan los dos.',
    en: 'There are two refunds of that amount, and the provider reported one of them. For now both count.',
  },
  'staffOrder.twinSame': { es: 'Una vez: es el mismo', en: 'Once: it is the same one' },
  'staffOrder.twinSame.submit': { es: 'Contar solo uno', en: 'Count only one' },
  'staffOrder.twinSame.hint': {
    es: 'Uno de los dos deja de contar, también en tus reportes. No se mueve dinero, y no se puede deshacer.',
    en: 'One of the two stops counting, in your reports too. No money moves, and it can’t be undone.',
  },
  'staffOrder.done.twinSame': { es: 'Ahora cuenta uno solo', en: 'Only one counts now' },
  'staffOrder.twinApart': { es: 'Dos veces: son distintos', en: 'Twice: they are separate' },
  'staffOrder.twinApart.submit': { es: 'Contar los dos', en: 'Count both' },
  'staffOrder.twinApart.hint': {
    es: 'El cliente recibió ese monto dos veces, y los dos siguen contando. No se mueve dinero.',
    en: 'The buyer got that amount twice, and both go on counting. No money moves.',
  },
  'staffOrder.done.twinApart': { es: 'Cuentan los dos', en: 'Both count' },
  'staffOrder.accept-payment': { es: 'El dinero sí llegó', en: 'The money did come' },
  'staffOrder.accept-payment.submit': { es: 'Contar este pago', en: 'Count this payment' },
  'staffOrder.accept-payment.hint': {
    es: 'Lo que ves cobrado en el panel del proveedor. Si no es el total, queda la diferencia.',
    en: 'What the provider’s dashboard shows as charged. If it is not the total, the difference is left.',
  },
  'staffOrder.done.accept-payment': { es: 'Pago registrado', en: 'Payment recorded' },
  'staffOrder.answered': {
    es: 'Alguien más ya había respondido, y tu respuesta no se guardó. Revisa el historial.',
    en: 'Someone else had already answered, and yours was not saved. See the history.',
  },
  'staffOrder.testMoney': {
    es: 'Se pagó con claves de prueba: no llegó dinero real',
    en: 'It was paid with test keys: no real money came',
  },
} as const
