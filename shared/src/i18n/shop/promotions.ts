export const promotionMessages = {
  'promotion.gives.percent': {
    es: '{percent, number}% de descuento',
    en: '{percent, number}% off',
  },
  'promotion.gives.amount': { es: '{amount} de descuento', en: '{amount} off' },
  'promotion.gives.free-shipping': { es: 'Envío gratis', en: 'Free shipping' },
  'promotion.gives.buy-pay': { es: '{buy}x{pay}', en: '{buy} for {pay}' },
  'promotion.next.free': {
    es: '{name}: {units, plural, one {Agrega 1 más y es gratis} other {Agrega # más y son gratis}}.',
    en: '{name}: {units, plural, one {Add 1 more and it’s free} other {Add # more and they’re free}}.',
  },
  'promotion.next.units': {
    es: '{name}: Agrega {units} más y {free, plural, one {1 es gratis} other {# son gratis}}.',
    en: '{name}: Add {units} more and {free, plural, one {1 is free} other {# are free}}.',
  },
  'promotion.next.cheapest': { es: 'Va gratis lo de menor precio.', en: 'The cheapest goes free.' },
  'promotion.next.amount': {
    es: 'Te faltan {amount} para «{name}».',
    en: 'You are {amount} away from “{name}”.',
  },
  'promotion.next.amountOfSome': {
    es: 'Te faltan {amount} en productos participantes para «{name}».',
    en: 'You are {amount} in eligible products away from “{name}”.',
  },
  'promotion.note.outdone': {
    es: 'No aplicamos el código {code} porque «{name}» te ahorra más. Los descuentos no se suman: siempre recibes el mejor.',
    en: 'We left out code {code} because “{name}” saves you more. Discounts don’t add up: you always get the best one.',
  },
  'promotion.note.skipsSale': {
    es: '«{name}» no aplica a los productos en oferta.',
    en: '“{name}” does not apply to products on sale.',
  },
  'promotion.note.firstOrder': {
    es: '«{name}» es solo para tu primera compra.',
    en: '“{name}” is for your first order only.',
  },
  'promotion.note.shipping': {
    es: '«{name}»: tu envío estándar es gratis.',
    en: '“{name}”: your standard shipping is free.',
  },
  'discount.first-order': {
    es: 'Este código es solo para la primera compra.',
    en: 'This code is for a first order only.',
  },
  'discount.customer': {
    es: 'Este código es para una primera compra: indica quién compra.',
    en: 'This code is for a first order: say who the customer is.',
  },
  'discount.products': {
    es: 'Este código no aplica a estos productos.',
    en: 'This code does not apply to these products.',
  },
  'discount.sale': {
    es: 'Este código no aplica a los productos en oferta.',
    en: 'This code does not apply to products on sale.',
  },
  'discount.units': {
    es: 'Agrega más piezas de la promoción para usar este código.',
    en: 'Add more of the promotion’s items to use this code.',
  },
} as const
