export const shippingMessages = {
  'misfit.pickup-only': {
    es: 'Hay un producto que solo se recoge en tienda.',
    en: 'An item is for store pickup only.',
  },
  'misfit.postal-code': {
    es: 'Escribe el código postal para saber si llega.',
    en: 'Enter the postal code to see if it goes there.',
  },
  'misfit.place': {
    es: 'No hay cobertura en este código postal.',
    en: 'This postal code is not covered.',
  },
  'misfit.weight': {
    es: 'El paquete pasa del límite de peso.',
    en: 'The parcel is over the weight limit.',
  },
  'estimate.label': {
    es: 'Calcula el envío con tu código postal',
    en: 'Estimate shipping to your postal code',
  },
  'estimate.failed': {
    es: 'No pudimos calcular el envío.',
    en: 'We could not estimate the shipping.',
  },
  'product.pickupOnly': { es: 'Solo para recoger en tienda', en: 'Store pickup only' },
  'layout.freeShipping.upTo': {
    es: 'Envío gratis en compras de más de {amount}, hasta {kg, number} kg',
    en: 'Free shipping on orders over {amount}, up to {kg, number} kg',
  },
  'layout.shipping.some': { es: 'Entregas en algunas zonas', en: 'Delivery to some areas' },
  'cart.freeShipping.named.left': {
    es: 'Te faltan {amount} para que «{name}» sea gratis.',
    en: 'You are {amount} away from getting “{name}” free.',
  },
  'cart.freeShipping.named.earned': {
    es: '«{name}» es gratis en esta compra.',
    en: '“{name}” is free on this order.',
  },
  'checkout.postalCode.hint': {
    es: 'Para mostrarte los envíos que llegan, y su precio.',
    en: 'To show you the shipping that reaches you, and its price.',
  },
  'checkout.neighborhood.hint': {
    es: 'Elige una de la lista, o escribe la tuya.',
    en: 'Choose from the list, or type yours.',
  },
  'checkout.state.question': {
    es: 'El código postal {code} suele ser de {likely}, y la dirección dice {given}. ¿Están bien los dos?',
    en: 'Postal code {code} is usually in {likely}, and the address says {given}. Are both right?',
  },
  'checkout.state.fix': { es: 'Es {likely}', en: 'It is {likely}' },
  'checkout.state.keep': { es: 'Sí, están bien', en: 'Yes, both are right' },
  'checkout.delivery.choose': {
    es: 'Elige una forma de entrega.',
    en: 'Choose a delivery method.',
  },
  'checkout.noShipping': { es: 'No podemos enviar este pedido', en: 'We can’t ship this order' },
  'checkout.pickupOnly': {
    es: 'Solo para recoger en tienda: {items}.',
    en: 'For store pickup only: {items}.',
  },
  'checkout.pickupOnly.rest': {
    es: 'Para que te enviemos lo demás, cómpralo por separado.',
    en: 'To have the rest shipped, order it separately.',
  },
  'checkout.noShipping.pickup': {
    es: 'Puedes recoger el pedido en la tienda, o escribirnos.',
    en: 'You can pick the order up at the store, or contact us.',
  },
  'checkout.noShipping.ask': {
    es: 'Escríbenos y lo resolvemos contigo.',
    en: 'Contact us and we will work it out with you.',
  },
  'checkout.noShipping.message': {
    es: 'Hola, ¿pueden enviar {items}{code, select, none {} other { al código postal {code}}}?',
    en: 'Hello, can you ship {items}{code, select, none {} other { to postal code {code}}}?',
  },
  'order.map': { es: 'Ver en el mapa', en: 'See it on the map' },
} as const
