/** The lines of the message that staff send a buyer on WhatsApp. */
export const whatsAppMessages = {
  'whatsapp.greeting': {
    es: 'Hola {name}, te escribimos de {shop}.',
    en: 'Hello {name}, this is {shop}.',
  },
  'whatsapp.on-hold': {
    es: 'Ya apartamos tu pedido #{number}.',
    en: 'We have set aside your order #{number}.',
  },
  'whatsapp.processing': {
    es: 'Ya estamos preparando tu pedido #{number}. Te avisamos cuando {delivery, select, pickup {puedas recogerlo} other {vaya en camino}}.',
    en: 'We are preparing your order #{number}, and will tell you when {delivery, select, pickup {you can pick it up} other {it is on its way}}.',
  },
  'whatsapp.ready': {
    es: 'Tu pedido #{number} está listo para recoger.',
    en: 'Your order #{number} is ready for pickup.',
  },
  'whatsapp.shipped': {
    es: 'Tu pedido #{number} va en camino.',
    en: 'Your order #{number} is on its way.',
  },
  'whatsapp.delivered': {
    es: 'Entregamos tu pedido #{number}. ¿Todo bien con él?',
    en: 'Your order #{number} was delivered. Is everything all right?',
  },
  'whatsapp.cancelled': {
    es: 'Tu pedido #{number} se canceló. ¿Te ayudamos con algo?',
    en: 'Your order #{number} was cancelled. Can we help with anything?',
  },
  'whatsapp.refunded': {
    es: 'Ya te reembolsamos tu pedido #{number}.',
    en: 'We have refunded your order #{number}.',
  },
  'whatsapp.reversed': {
    es: 'Tu banco revirtió el pago de tu pedido #{number}.',
    en: 'Your bank reversed the payment for your order #{number}.',
  },
  'whatsapp.due': {
    es: 'Falta pagar {total}, y lo guardamos hasta el {date}.',
    en: '{total} is still to be paid, and we are holding it until {date}.',
  },
  'whatsapp.link': {
    es: 'Aquí puedes ver tu pedido: {url}',
    en: 'You can see your order here: {url}',
  },
  'whatsapp.left': { es: 'Falta pagar {total}.', en: '{total} is still to be paid.' },
  'whatsapp.paymentLink': {
    es: '¡Hola! En {shop} te apartamos esto hasta el {date}:\n{items}\nSon {total}, más el envío si lo pides. Aquí pones tus datos y pagas: {url}',
    en: 'Hello! {shop} is holding this for you until {date}:\n{items}\nIt comes to {total}, plus any shipping. Enter your details and pay here: {url}',
  },
  'whatsapp.cart': {
    es: 'Vimos que tu compra quedó a medias. ¿Te ayudamos con algo? Aquí está tu carrito: {url}',
    en: 'We saw that you didn’t finish your purchase. Can we help? Here is your cart: {url}',
  },
  'whatsapp.lapsed': {
    es: 'Tu pedido venció antes de que llegara el pago. Si todavía lo quieres, dinos y te ayudamos: {url}',
    en: 'Your order expired before its payment came. If you still want it, tell us and we’ll help: {url}',
  },
} as const
