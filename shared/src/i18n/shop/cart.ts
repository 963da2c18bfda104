export const cartMessages = {
  'cart.title': { es: 'Tu carrito', en: 'Your cart' },
  'cart.count': {
    es: '{count, plural, one {# artículo} other {# artículos}}',
    en: '{count, plural, one {# item} other {# items}}',
  },
  'cart.empty.title': { es: 'Tu carrito está vacío', en: 'Your cart is empty' },
  'cart.empty.description': {
    es: 'Date una vuelta por la tienda: lo que agregues te espera aquí.',
    en: 'Have a look around the shop. Whatever you add will wait for you here.',
  },
  'cart.continue': { es: 'Seguir comprando', en: 'Continue shopping' },
  'cart.checkout': { es: 'Finalizar compra', en: 'Checkout' },
  'cart.failed': { es: 'No pudimos cargar tu carrito', en: 'We could not load your cart' },
  'cart.stale': {
    es: 'No pudimos actualizar los precios. Seguimos intentándolo.',
    en: 'We could not update the prices. We are still trying.',
  },
  'cart.checking': { es: 'Confirmando precios…', en: 'Checking prices…' },
  'cart.summary': { es: 'Resumen', en: 'Summary' },
  'cart.shippingLater': {
    es: 'IVA incluido. El envío se calcula en el siguiente paso.',
    en: 'IVA (VAT) included. Shipping is calculated at checkout.',
  },
  'cart.quantityOf': { es: 'Cantidad de {name}', en: 'Quantity of {name}' },
  'cart.remove': { es: 'Quitar {name}', en: 'Remove {name}' },
  'cart.removed': { es: 'Quitaste {name} del carrito.', en: '{name} was removed from your cart.' },
  'cart.freeShipping.left': {
    es: 'Te faltan {amount} para el envío estándar gratis.',
    en: 'You are {amount} away from free standard shipping.',
  },
  'cart.freeShipping.earned': {
    es: 'Tu envío estándar es gratis.',
    en: 'Your standard shipping is free.',
  },
  'cart.line.priceChanged': {
    es: 'El precio cambió de {before} a {now}.',
    en: 'The price changed from {before} to {now}.',
  },
  'cart.line.short': {
    es: '{available, plural, =0 {Se agotó.} one {Solo queda 1.} other {Solo quedan #.}}',
    en: '{available, plural, =0 {Sold out.} other {Only # left.}}',
  },
  'cart.line.gone': { es: 'Ya no está a la venta.', en: 'No longer for sale.' },
  'cart.line.allHeld': {
    es: '{available, plural, one {Es la última pieza.} other {Son las últimas # piezas.}}',
    en: '{available, plural, one {This is the last one.} other {These are the last #.}}',
  },
  'cart.shortages.title': {
    es: 'Ya no tenemos todo lo que elegiste',
    en: 'We no longer have everything you chose',
  },
  'cart.shortages.fix': { es: 'Ajustar a lo disponible', en: 'Keep what is available' },
  'cart.shortages.fixed': {
    es: 'Ajustamos tu carrito a lo disponible.',
    en: 'Your cart now holds what is available.',
  },
  'cart.codeKept': {
    es: 'Guardamos tu código. Lo verás en el carrito.',
    en: 'Your code is saved. You’ll see it in your cart.',
  },
  'cart.codeProblem': { es: 'Código {code}: {problem}', en: 'Code {code}: {problem}' },
  'plan.months': {
    es: '{months} meses sin intereses de {monthly}',
    en: '{months} interest-free months of {monthly}',
  },
  'plan.cards': {
    es: 'con tarjetas de crédito participantes',
    en: 'with participating Mexican credit cards',
  },
  'plan.through': {
    es: 'por {method}, con tarjetas de crédito participantes',
    en: 'through {method}, with participating Mexican credit cards',
  },
} as const
