/** Disputes, and the other money that a person must look at. */
export const adminPaymentDoubtMessages = {
  'move.dispute-won': { es: 'Disputa ganada', en: 'Dispute won' },
  'move.dispute-lost': { es: 'Disputa perdida', en: 'Dispute lost' },
  'move.doubted': {
    es: 'El proveedor reportó algo inesperado',
    en: 'The provider reported something unexpected',
  },
  'move.refund-doubled': {
    es: 'Dos devoluciones por el mismo monto',
    en: 'Two returns of the same amount',
  },
  'move.refunds-merged': { es: 'Eran la misma devolución', en: 'They were the same return' },
  'move.refunds-apart': {
    es: 'Eran dos devoluciones distintas',
    en: 'They were two separate returns',
  },
  'staffOrder.dispute': { es: 'Registrar el resultado', en: 'Record the outcome' },
  'staffOrder.dispute.correct': { es: 'Corregir el resultado', en: 'Correct the outcome' },
  'staffOrder.dispute.submit': { es: 'Guardar resultado', en: 'Save the outcome' },
  'staffOrder.dispute.hint': {
    es: 'El resultado se registra solo cuando el proveedor lo informa. Anótalo aquí si ya lo ves en su panel.',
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
    es: 'El proveedor reporta un estado que no conocemos: {reported}',
    en: 'The provider reports a status that we don’t know: {reported}',
  },
  'staffOrder.doubt.hint': {
    es: 'No lo dimos por pagado ni por fallido. Busca {reference} en su panel. Si llegó dinero, regístralo como pago o devuélvelo allá; luego marca el pedido como resuelto.',
    en: 'We took it for neither paid nor failed. Look up {reference} in its dashboard. If money came, record it as a payment or return it there; then mark the order as settled.',
  },
  'staffOrder.doubt.paidHint': {
    es: 'El pago sigue contando. Busca {reference} en su panel, registra lo que falte y marca el pedido como resuelto.',
    en: 'The payment still counts. Look up {reference} in its dashboard, record whatever is missing and mark the order as settled.',
  },
  'staffOrder.twin': {
    es: '¿Se devolvieron {amount} una vez o dos?',
    en: 'Did {amount} go back once or twice?',
  },
  'staffOrder.twin.hint': {
    es: 'Hay dos devoluciones por ese monto, y una la reportó el proveedor. Por ahora cuentan las dos.',
    en: 'There are two returns of that amount, and the provider reported one of them. For now both count.',
  },
  'staffOrder.twinSame': { es: 'Una vez: es la misma', en: 'Once: it is the same one' },
  'staffOrder.twinSame.submit': { es: 'Contar solo una', en: 'Count only one' },
  'staffOrder.twinSame.hint': {
    es: 'Una de las dos deja de contar, también en tus reportes. No se mueve dinero, y no se puede deshacer.',
    en: 'One of the two stops counting, in your reports too. No money moves, and it can’t be undone.',
  },
  'staffOrder.done.twinSame': { es: 'Ahora cuenta una sola', en: 'Only one counts now' },
  'staffOrder.twinApart': { es: 'Dos veces: son distintas', en: 'Twice: they are separate' },
  'staffOrder.twinApart.submit': { es: 'Contar las dos', en: 'Count both' },
  'staffOrder.twinApart.hint': {
    es: 'El cliente recibió ese monto dos veces, y las dos siguen contando. No se mueve dinero.',
    en: 'The buyer got that amount twice, and both go on counting. No money moves.',
  },
  'staffOrder.done.twinApart': { es: 'Cuentan las dos', en: 'Both count' },
} as const
