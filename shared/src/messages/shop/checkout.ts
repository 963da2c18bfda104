export const checkoutMessages = {
  'checkout.title': { es: 'Finalizar compra', en: 'Checkout' },
  'checkout.intro': { es: 'No necesitas una cuenta.', en: 'No account needed.' },
  'checkout.contact': { es: 'Contacto', en: 'Contact' },
  'checkout.name': { es: 'Nombre completo', en: 'Full name' },
  'checkout.email': { es: 'Correo electrónico', en: 'Email' },
  'checkout.phone': { es: 'Teléfono', en: 'Phone' },
  'checkout.phone.hint': {
    es: 'Para localizarte si hace falta.',
    en: 'In case we need to reach you.',
  },
  'checkout.delivery': { es: 'Entrega', en: 'Delivery' },
  'checkout.delivery.none': {
    es: 'Por ahora la tienda no tiene formas de entrega. Escríbenos y lo resolvemos contigo.',
    en: 'The shop has no delivery methods right now. Contact us and we will work it out with you.',
  },
  'checkout.address': { es: 'Dirección de envío', en: 'Shipping address' },
  'checkout.street': { es: 'Calle', en: 'Street' },
  'checkout.exteriorNumber': { es: 'Núm. exterior', en: 'Street number' },
  'checkout.exteriorNumber.hint': { es: 'Si no tiene, pon S/N.', en: 'If none, enter S/N.' },
  'checkout.interiorNumber': { es: 'Interior', en: 'Unit' },
  'checkout.neighborhood': { es: 'Colonia', en: 'Neighborhood (colonia)' },
  'checkout.postalCode': { es: 'Código postal', en: 'Postal code' },
  'checkout.municipality': { es: 'Municipio o alcaldía', en: 'City or municipality' },
  'checkout.state': { es: 'Estado', en: 'State' },
  'checkout.state.choose': { es: 'Elige un estado', en: 'Choose a state' },
  'checkout.references': { es: 'Referencias', en: 'Directions' },
  'checkout.references.hint': {
    es: 'Entre qué calles está, color de la fachada…',
    en: 'Cross streets, the color of the building…',
  },
  'checkout.payment': { es: 'Pago', en: 'Payment' },
  'checkout.payment.in-store': {
    es: 'Apartamos tu pedido y lo pagas en la tienda.',
    en: 'We set your order aside and you pay at the store.',
  },
  'checkout.payment.transfer': {
    es: 'Al confirmar verás la CLABE y tu referencia.',
    en: 'You will see the CLABE and your reference next.',
  },
  'checkout.payment.none': {
    es: 'No hay formas de pago para esta entrega',
    en: 'No payment method is available for this delivery',
  },
  'checkout.payment.none.help': {
    es: 'Elige otra forma de entrega, o escríbenos y lo resolvemos contigo.',
    en: 'Choose another delivery method, or contact us and we will work it out with you.',
  },
  'checkout.note': { es: 'Nota para la tienda', en: 'Note for the shop' },
  'checkout.summary': { es: 'Tu pedido', en: 'Your order' },
  'checkout.editCart': { es: 'Editar carrito', en: 'Edit cart' },
  'checkout.place': { es: 'Confirmar pedido', en: 'Place order' },
  'checkout.placing': { es: 'Confirmando tu pedido…', en: 'Placing your order…' },
  'checkout.totalChanged': {
    es: 'El total cambió de {before} a {now}',
    en: 'The total changed from {before} to {now}',
  },
  'checkout.totalChanged.help': {
    es: 'Revisa el resumen y, si estás de acuerdo, confirma tu pedido.',
    en: 'Check the summary and, if you agree, place your order.',
  },
  'checkout.refused': {
    es: 'Tu pedido aún no se ha hecho',
    en: 'Your order has not been placed yet',
  },
  'checkout.unanswered.title': {
    es: 'No sabemos si tu pedido llegó',
    en: 'We do not know if your order arrived',
  },
  'checkout.unanswered.help': {
    es: 'No recibimos respuesta a tu pedido de {total}. Envíalo de nuevo: si ya había llegado, lo verás sin que se duplique.',
    en: 'We got no answer to your order of {total}. Send it again: if it had arrived, you will see it, and it will not be placed twice.',
  },
  'checkout.unanswered.retry': { es: 'Enviar de nuevo', en: 'Send it again' },
  'checkout.earlier.title': {
    es: 'Tu pedido anterior sí llegó',
    en: 'Your earlier order did arrive',
  },
  'checkout.earlier.help': {
    es: 'No incluye tus últimos cambios. Escríbenos si quieres ajustarlo.',
    en: 'It does not include your latest changes. Contact us to adjust it.',
  },
} as const
