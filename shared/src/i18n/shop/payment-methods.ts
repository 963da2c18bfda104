/** For each method: its name, its line at checkout, and what an unpaid order's page says. */
export const paymentMethodMessages = {
  'payment.in-store': { es: 'Pago al recoger', en: 'Pay at pickup' },
  'checkout.payment.in-store': {
    es: 'Apartamos tu pedido y lo pagas en la tienda.',
    en: 'We set your order aside and you pay at the store.',
  },
  'order.due.in-store': { es: 'Paga al recoger', en: 'Pay when you pick it up' },
  'order.due.in-store.help': {
    es: 'Pagas {total} en la tienda. Solo menciona el pedido #{number}.',
    en: 'You pay {total} at the store. Just mention order #{number}.',
  },

  'payment.transfer': { es: 'Transferencia (SPEI)', en: 'Bank transfer (SPEI)' },
  'checkout.payment.transfer': {
    es: 'Al confirmar verás la CLABE y tu referencia.',
    en: 'You will see the CLABE and your reference next.',
  },
  'order.due.transfer': {
    es: 'Solo falta tu transferencia',
    en: 'All that is left is your transfer',
  },
  'order.due.transfer.help': {
    es: 'Envía el monto exacto desde la app de tu banco, con la referencia para que identifiquemos tu pago.',
    en: 'Send the exact amount from your bank’s app, with the reference so we can match your payment.',
  },

  'payment.whatsapp': { es: 'Acordar por WhatsApp', en: 'Arrange on WhatsApp' },
  'checkout.payment.whatsapp': {
    es: 'Apartamos tu pedido y acordamos el pago por chat.',
    en: 'We set your order aside and agree on payment by chat.',
  },
  'order.due.whatsapp': {
    es: 'Escríbenos para acordar el pago',
    en: 'Message us to arrange payment',
  },
  'order.due.whatsapp.help': {
    es: 'El mensaje ya lleva tu pedido completo. Solo tienes que enviarlo.',
    en: 'The message already lists your whole order. Just send it.',
  },

  'payment.card': { es: 'Tarjeta', en: 'Card' },
  'checkout.payment.card': {
    es: 'Crédito o débito, en la página segura de Stripe.',
    en: 'Credit or debit, on Stripe’s secure page.',
  },
  'order.due.card': { es: 'Solo falta tu pago', en: 'All that is left is your payment' },
  'order.due.card.help': {
    es: 'Pagas con tarjeta en la página segura de Stripe y vuelves aquí.',
    en: 'You pay by card on Stripe’s secure page and come back here.',
  },

  'payment.oxxo': { es: 'Efectivo en OXXO', en: 'Cash at OXXO' },
  'checkout.payment.oxxo': {
    es: 'Recibes una ficha para pagar en cualquier OXXO.',
    en: 'You get a voucher to pay at any OXXO store.',
  },
  'order.due.oxxo': { es: 'Genera tu ficha de OXXO', en: 'Get your OXXO voucher' },
  'order.due.oxxo.help': {
    es: 'Con ella pagas {total} en efectivo en cualquier OXXO.',
    en: 'With it you pay {total} in cash at any OXXO store.',
  },

  'payment.paypal': { es: 'PayPal', en: 'PayPal' },
  'checkout.payment.paypal': {
    es: 'Apruebas el pago en PayPal y vuelves aquí.',
    en: 'You approve the payment at PayPal and come back here.',
  },
  'order.due.paypal': { es: 'Solo falta tu pago', en: 'All that is left is your payment' },
  'order.due.paypal.help': {
    es: 'Apruebas el pago en PayPal y vuelves aquí.',
    en: 'You approve the payment at PayPal and come back here.',
  },

  'payment.mercado-pago': { es: 'Mercado Pago', en: 'Mercado Pago' },
  'checkout.payment.mercado-pago': {
    es: 'Tarjeta, saldo en tu cuenta, efectivo o transferencia.',
    en: 'Card, your account’s balance, cash or transfer.',
  },
  'order.due.mercado-pago': { es: 'Solo falta tu pago', en: 'All that is left is your payment' },
  'order.due.mercado-pago.help': {
    es: 'Eliges cómo pagar en Mercado Pago y vuelves aquí.',
    en: 'You choose how to pay at Mercado Pago and come back here.',
  },
} as const
