import type { Tab } from 'payload'

const LABELS = {
  newOrder: { es: 'Pedido nuevo', en: 'New order received' },
  paymentConfirmed: { es: 'Pago confirmado', en: 'Payment confirmed' },
  orderShipped: { es: 'Pedido enviado', en: 'Order shipped' },
  lowStock: { es: 'Pocas piezas', en: 'Low stock alert' },
  outOfStock: { es: 'Producto agotado', en: 'Out of stock alert' },
}

export const notificationsTab: Tab = {
  name: 'notifications',
  label: { es: 'Avisos', en: 'Notifications' },
  description: {
    es: 'Los correos que recibe la tienda. Quien compra siempre recibe los suyos.',
    en: 'The emails that the shop gets. Buyers always get theirs.',
  },
  fields: Object.entries(LABELS).map(([name, label]) => ({
    name,
    label,
    type: 'checkbox',
    defaultValue: true,
  })),
}
