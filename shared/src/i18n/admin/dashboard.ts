export const adminDashboardMessages = {
  'dashboard.loadFailed': { es: 'No pudimos cargar las cifras', en: 'The figures didn’t load' },
  'dashboard.retry': { es: 'Intentar de nuevo', en: 'Try again' },
  'dashboard.newSale': { es: 'Nueva venta', en: 'New sale' },

  'dashboard.period': { es: 'Periodo', en: 'Period' },
  'dashboard.period.today': { es: 'Hoy', en: 'Today' },
  'dashboard.period.week': { es: '7 días', en: '7 days' },
  'dashboard.period.thirtyDays': { es: '30 días', en: '30 days' },
  'dashboard.period.month': { es: 'Este mes', en: 'This month' },
  'dashboard.period.year': { es: 'Este año', en: 'This year' },
  'dashboard.period.custom': { es: 'Otras fechas', en: 'Custom' },
  'dashboard.period.from': { es: 'Desde', en: 'From' },
  'dashboard.period.to': { es: 'Hasta', en: 'To' },
  'dashboard.period.apply': { es: 'Ver cifras', en: 'Show figures' },
  'dashboard.period.against': {
    es: '{period}, frente a {before}',
    en: '{period}, against {before}',
  },
  'dashboard.period.notADay': { es: 'Elige una fecha válida.', en: 'Choose a valid date.' },
  'dashboard.period.backwards': {
    es: 'No puede ser anterior a la fecha de inicio.',
    en: 'It can’t be before the start date.',
  },
  'dashboard.period.tooLong': {
    es: 'Elige un periodo de cinco años o menos.',
    en: 'Choose a period of five years or less.',
  },

  'dashboard.figure.sales': { es: 'Ventas totales', en: 'Total Sales' },
  'dashboard.figure.orders': { es: 'Pedidos', en: 'Orders' },
  'dashboard.figure.products': { es: 'Productos', en: 'Products' },
  'dashboard.figure.customers': { es: 'Clientes', en: 'Customers' },
  'dashboard.counts.sales': {
    es: 'Lo pagado menos lo devuelto o cancelado, con envío e IVA.',
    en: 'Paid less returned or cancelled, with shipping and IVA.',
  },
  'dashboard.counts.orders': {
    es: 'Pagados o por pagar, sin los cancelados.',
    en: 'Paid or not yet, without the cancelled.',
  },
  'dashboard.counts.products': {
    es: 'Piezas vendidas. Tu catálogo tiene {catalogSize, plural, one {# producto} other {# productos}}.',
    en: 'Units sold. Your catalog has {catalogSize, plural, one {# product} other {# products}}.',
  },
  'dashboard.counts.customers': {
    es: 'Personas distintas que hicieron un pedido.',
    en: 'Different people who placed an order.',
  },
  'dashboard.before': { es: 'antes {value}', en: 'was {value}' },

  'dashboard.chart.hour': { es: 'Ventas por hora', en: 'Sales by hour' },
  'dashboard.chart.day': { es: 'Ventas por día', en: 'Sales by day' },
  'dashboard.chart.month': { es: 'Ventas por mes', en: 'Sales by month' },
  'dashboard.chart.best': { es: 'Lo más alto: {when}, {amount}', en: 'Highest: {when}, {amount}' },
  'dashboard.chart.empty': { es: 'No hubo ventas en este periodo', en: 'No sales in this period' },
  'dashboard.chart.table': { es: 'Ver como tabla', en: 'Show as a table' },
  'dashboard.chart.when': { es: 'Cuándo', en: 'When' },
  'dashboard.chart.sales': { es: 'Ventas', en: 'Sales' },
  'dashboard.chart.note': {
    es: 'Cada pago y reembolso cuenta el día en que ocurrió, con la hora de la tienda.',
    en: 'Payments and refunds count on the day they happened, by the shop’s clock.',
  },

  'dashboard.recent': { es: 'Pedidos recientes', en: 'Recent Orders' },
  'dashboard.recent.all': { es: 'Ver todos', en: 'View all' },
  'dashboard.recent.empty': { es: 'Aún no hay pedidos', en: 'No orders yet' },
  'dashboard.popular': { es: 'Productos populares', en: 'Popular Products' },
  'dashboard.popular.units': {
    es: '{units, plural, one {# pieza} other {# piezas}}',
    en: '{units, number} sold',
  },
  'dashboard.popular.noProducts': { es: 'Aún no hay productos', en: 'No products yet' },

  'dashboard.attention': { es: 'Por atender', en: 'Needs attention' },
  'dashboard.attention.none': {
    es: 'Estás al día: no hay pendientes.',
    en: 'You’re up to date: nothing is waiting.',
  },
  'dashboard.attention.emails': {
    es: '{count, plural, one {correo que no se pudo} other {correos que no se pudieron}} enviar',
    en: '{count, plural, one {email} other {emails}} that couldn’t be sent',
  },
  'dashboard.attention.attention': {
    es: '{count, plural, one {pago} other {pagos}} por reembolsar, por aclarar, en disputa o con atraso',
    en: '{count, plural, one {payment} other {payments}} to refund, to check, in dispute or overdue',
  },
  'dashboard.attention.confirm': {
    es: '{count, plural, one {pago} other {pagos}} por confirmar',
    en: '{count, plural, one {payment} other {payments}} to confirm',
  },
  'dashboard.attention.ship': {
    es: '{count, plural, one {pedido} other {pedidos}} por enviar o entregar',
    en: '{count, plural, one {order} other {orders}} to ship or hand over',
  },
  'dashboard.attention.messages': {
    es: '{count, plural, one {mensaje} other {mensajes}} por responder',
    en: '{count, plural, one {message} other {messages}} to answer',
  },
  'dashboard.attention.reviews': {
    es: '{count, plural, one {reseña} other {reseñas}} por revisar',
    en: '{count, plural, one {review} other {reviews}} to check',
  },
  'dashboard.attention.lowStock': {
    es: '{count, plural, one {producto} other {productos}} con pocas piezas',
    en: '{count, plural, one {product} other {products}} low on stock',
  },

  'dashboard.setup': { es: 'Prepara tu tienda', en: 'Set up your shop' },
  'dashboard.setup.progress': {
    es: '{done} de {total} pasos listos',
    en: '{done} of {total} steps done',
  },
  'dashboard.setup.done': { es: 'Listo', en: 'Done' },
  'dashboard.setup.hide': { es: 'Ocultar pasos', en: 'Hide steps' },
  'dashboard.setup.show': { es: 'Ver pasos', en: 'Show steps' },
  'dashboard.setup.contact': { es: 'Pon tus datos de contacto', en: 'Add your contact details' },
  'dashboard.setup.contactHint': {
    es: 'Tu correo, y un teléfono o WhatsApp.',
    en: 'Your email, and a phone or WhatsApp.',
  },
  'dashboard.setup.address': { es: 'Pon tu dirección', en: 'Add your address' },
  'dashboard.setup.addressHint': {
    es: 'Ofreces recoger en tienda: di dónde.',
    en: 'You offer pickup, so say where.',
  },
  'dashboard.setup.logo': { es: 'Sube tu logo', en: 'Upload your logo' },
  'dashboard.setup.logoHint': {
    es: 'Y elige tus colores y tus letras.',
    en: 'And choose your colours and fonts.',
  },
  'dashboard.setup.product': { es: 'Sube tu primer producto', en: 'List your first product' },
  'dashboard.setup.productHint': {
    es: 'Con su foto y su precio.',
    en: 'With its photo and its price.',
  },
  'dashboard.setup.payment': { es: 'Elige cómo cobrar', en: 'Choose how to be paid' },
  'dashboard.setup.paymentHint': {
    es: 'Tu CLABE, WhatsApp o un proveedor de pagos en línea.',
    en: 'Your CLABE, WhatsApp or an online payment provider.',
  },
  'dashboard.setup.shipping': { es: 'Fija tus precios de envío', en: 'Set your shipping prices' },
  'dashboard.setup.shippingHint': {
    es: 'Confirma los sugeridos, o pon los tuyos.',
    en: 'Confirm the suggested ones, or enter your own.',
  },
  'dashboard.setup.email': { es: 'Conecta tu correo', en: 'Connect your email' },
  'dashboard.setup.emailHint': {
    es: 'Para que lleguen los avisos de pedido.',
    en: 'So that order emails are delivered.',
  },

  'dashboard.demo': {
    es: 'Estas cifras incluyen datos de ejemplo',
    en: 'These figures include demo data',
  },
  'dashboard.demo.hint': {
    es: 'Quítalos cuando vayas a abrir tu tienda.',
    en: 'Remove it when you’re ready to open your shop.',
  },
  'dashboard.demo.remove': { es: 'Quitar datos de ejemplo', en: 'Remove demo data' },
  'dashboard.demo.confirm': { es: '¿Quitar los datos de ejemplo?', en: 'Remove the demo data?' },
  'dashboard.demo.goes': {
    es: 'Se borran los productos, colecciones, artículos, fotos, pedidos, clientes y reseñas de ejemplo, su oferta y su entrega local, el aviso de demostración y los datos de contacto y del banco que no hayas cambiado. No se puede deshacer.',
    en: 'This deletes the demo’s products, collections, posts, photos, orders, customers and reviews, its sale, its local delivery, its banner, and the contact and bank details that you haven’t changed. It can’t be undone.',
  },
  'dashboard.demo.edited': {
    es: 'Un producto de ejemplo se borra aunque lo hayas editado. Para conservarlo, duplícalo antes.',
    en: 'A demo product goes even if you edited it. To keep one, duplicate it first.',
  },
  'dashboard.demo.stays': {
    es: 'Se quedan tus productos y pedidos, con las fotos y los colores que usen, y los precios de envío. También toda colección que tenga un producto tuyo o a la que lleve un enlace, la oferta si le agregaste algo tuyo y la entrega local si ya la confirmaste.',
    en: 'Your own products and orders stay, with any photos and colors they use, and so do the shipping prices. So does any collection that has a product of yours, or that a link leads to. The sale stays if you added to it, and the local delivery if you confirmed it.',
  },
  'dashboard.demo.failed': {
    es: 'No se terminó de quitar. Inténtalo de nuevo.',
    en: 'The removal didn’t finish. Try again.',
  },
  'dashboard.demo.removed': { es: 'Quitamos los datos de ejemplo', en: 'The demo data is gone' },
  'backups.last': { es: 'Último respaldo', en: 'Last backup' },
  'backups.settings': { es: 'Ajustar respaldos', en: 'Backup settings' },
  'backups.made': {
    es: '{moment} · {megabytes, number, ::.0} MB',
    en: '{moment} · {megabytes, number, ::.0} MB',
  },
  'backups.none': { es: 'Todavía no hay ninguno.', en: 'There is none yet.' },
  'backups.firstSoon': {
    es: 'Todavía no hay ninguno. El primero se hará en cosa de una hora.',
    en: 'There is none yet. The first is due within about an hour.',
  },
  'backups.off': { es: 'Los respaldos diarios están apagados.', en: 'Daily backups are off.' },
  'backups.copyAway': {
    es: 'Se guarda en el servidor. Copia los respaldos a otro lugar, por si el servidor se pierde.',
    en: 'It is kept on the server. Copy backups somewhere else, in case the server is lost.',
  },
  'backups.failed': { es: 'Falló el respaldo del {moment}', en: 'The backup of {moment} failed' },
  'backups.failedHint': {
    es: 'Se vuelve a intentar cada hora. Muéstrale esto a quien cuida tu servidor:',
    en: 'It is tried again every hour. Show this to whoever looks after your server:',
  },
  'backups.overdue': {
    es: 'El último respaldo tiene más de dos días. Si el aviso sigue en una hora, dile a quien cuida tu servidor.',
    en: 'The last backup is over two days old. If this is still here in an hour, tell whoever looks after your server.',
  },
  'backups.missing': {
    es: 'Al último respaldo {count, plural, one {le falta # archivo} other {le faltan # archivos}} de fotos que la tienda tampoco tiene.',
    en: 'The last backup lacks {count, plural, one {# photo file} other {# photo files}} that the shop lacks too.',
  },
} as const
