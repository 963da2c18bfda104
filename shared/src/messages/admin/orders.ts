export const adminOrdersMessages = {
  'orders.allStatuses': { es: 'Todos los estados', en: 'All statuses' },
  'orders.buyerPage': {
    es: 'Ver el pedido #{number} como lo ve el cliente',
    en: 'See order #{number} as the buyer does',
  },
  'orders.count': {
    es: '{count, plural, one {# pedido} other {# pedidos}}',
    en: '{count, plural, one {# order} other {# orders}}',
  },
  'orders.customer': { es: 'Cliente', en: 'Customer' },
  'orders.date': { es: 'Fecha', en: 'Date' },
  'orders.empty': { es: 'Aún no hay pedidos', en: 'No orders yet' },
  'orders.emptyHint': {
    es: 'Los pedidos nuevos aparecen aquí solos, sin recargar la página.',
    en: 'New orders appear here by themselves, without reloading the page.',
  },
  'orders.loadFailed': { es: 'No se pudieron cargar los pedidos', en: 'Failed to load orders' },
  'orders.noMatch': { es: 'No se encontraron pedidos', en: 'No orders found' },
  'orders.noMatchHint': {
    es: 'Prueba con otra búsqueda u otro estado.',
    en: 'Try another search or status.',
  },
  'orders.number': { es: 'Pedido', en: 'Order #' },
  'orders.open': { es: 'Abrir', en: 'Open' },
  'orders.openOne': { es: 'Abrir el pedido #{number}', en: 'Open order #{number}' },
  'orders.payment': { es: 'Pago', en: 'Payment' },
  'orders.refresh': { es: 'Actualizar pedidos', en: 'Refresh Orders' },
  'orders.search': {
    es: 'Busca por número, nombre o correo…',
    en: 'Search by order #, customer name, or email…',
  },
  'orders.status': { es: 'Estado', en: 'Status' },
  'orders.title': { es: 'Pedidos', en: 'Orders' },
  'orders.total': { es: 'Total', en: 'Total' },
} as const
