export const adminSettingsMessages = {
  'settings.description': {
    es: 'Lo que guardes aquí se aplica de inmediato en la tienda.',
    en: 'What you save here takes effect in the shop at once.',
  },
  'settings.loadFailed': {
    es: 'No pudimos cargar los ajustes',
    en: 'We couldn’t load the settings',
  },
  'settings.tab.general': { es: 'General', en: 'General' },
  'settings.tab.shipping': { es: 'Envíos', en: 'Shipping' },
  'settings.tab.payment': { es: 'Pagos', en: 'Payment' },
  'settings.tab.notifications': { es: 'Avisos', en: 'Notifications' },
  'settings.tab.backups': { es: 'Respaldos', en: 'Backups' },
  'settings.save': { es: 'Guardar cambios', en: 'Save Changes' },
  'settings.saved': { es: 'Cambios guardados', en: 'Changes saved' },
  'settings.unsaved': { es: 'Sin guardar: {tabs}', en: 'Not saved: {tabs}' },
  'settings.saveFailed': { es: 'No se guardó ningún cambio', en: 'No changes were saved' },
  'settings.checkFields': { es: 'Revisa los campos marcados.', en: 'Check the marked fields.' },
  'settings.in.es': { es: '{label} en español', en: '{label} in Spanish' },
  'settings.in.en': { es: '{label} en inglés', en: '{label} in English' },
  'settings.store': { es: 'Tu tienda', en: 'Your store' },
  'settings.storeHint': {
    es: 'Si dejas un texto vacío en un idioma, se muestra el del otro.',
    en: 'A text left empty in one language shows in the other.',
  },
  'settings.name': { es: 'Nombre de la tienda', en: 'Store name' },
  'settings.about': { es: 'Descripción', en: 'Description' },
  'settings.demo': {
    es: 'Mostrar el aviso de tienda de demostración',
    en: 'Show the demo shop banner',
  },
  'settings.contact': { es: 'Contacto', en: 'Contact' },
  'settings.contactHint': {
    es: 'Estos datos son públicos. Deja vacío lo que no quieras mostrar.',
    en: 'These details are public. Leave empty what you don’t want shown.',
  },
  'settings.email': { es: 'Correo', en: 'Email' },
  'settings.emailHint': {
    es: 'Aquí llegan los avisos y las respuestas de tus clientes.',
    en: 'Notifications and your customers’ replies come here.',
  },
  'settings.phone': { es: 'Teléfono', en: 'Phone' },
  'settings.whatsapp': { es: 'WhatsApp', en: 'WhatsApp' },
  'settings.address': { es: 'Dirección', en: 'Address' },
  'settings.hours': { es: 'Horario', en: 'Opening hours' },
  'settings.region': { es: 'Moneda, IVA y hora', en: 'Currency, IVA and time' },
  'settings.regionHint': {
    es: 'Los pedidos anteriores conservan su moneda y su IVA.',
    en: 'Past orders keep their currency and their IVA.',
  },
  'settings.currency': { es: 'Moneda', en: 'Currency' },
  'settings.currencyHint': {
    es: 'Cambiarla no convierte los precios.',
    en: 'Changing it doesn’t convert prices.',
  },
  'settings.taxRate': { es: 'Tasa de IVA (%)', en: 'IVA rate (%)' },
  'settings.taxRateHint': {
    es: 'Tus precios ya lo incluyen.',
    en: 'Your prices already include it.',
  },
  'settings.timeZone': { es: 'Zona horaria', en: 'Time zone' },
  'settings.offer': { es: 'Ofrecer al pagar', en: 'Offer it at checkout' },
  'settings.price': { es: 'Precio ({currency})', en: 'Price ({currency})' },
  'settings.longest': {
    es: 'Admite hasta {max, number} caracteres.',
    en: 'It takes up to {max, number} characters.',
  },
  'settings.estimate': { es: 'Tiempo de entrega', en: 'Delivery time' },
  'settings.delivery.pickup': {
    es: 'Sin costo, en la dirección de la tienda.',
    en: 'Free of charge, at the store’s address.',
  },
  'settings.freeAbove': {
    es: 'Gratis en compras de más de ({currency})',
    en: 'Free on purchases above ({currency})',
  },
  'settings.freeAboveHint': {
    es: 'Déjalo vacío para cobrarlo siempre.',
    en: 'Leave it empty to always charge.',
  },
  'settings.offered': { es: 'Disponible', en: 'Available' },
  'settings.notOffered': { es: 'No disponible', en: 'Not available' },
  'settings.noPayment': { es: 'Nadie puede comprar todavía', en: 'Nobody can buy yet' },
  'settings.noPaymentHint': {
    es: 'Activa al menos una forma de pago y completa lo que necesita.',
    en: 'Turn on at least one payment method and give it what it needs.',
  },
  'settings.holdHours': { es: 'Horas para pagar', en: 'Hours to pay' },
  'settings.holdHoursHint': {
    es: 'De 1 a {max}. Después, el pedido vence y libera sus piezas.',
    en: 'From 1 to {max}. Then the order expires and releases its stock.',
  },
  'settings.method.transfer': {
    es: 'Necesita una CLABE. Tú confirmas cada pago al verlo en tu banco.',
    en: 'It needs a CLABE. You confirm each payment when you see it at your bank.',
  },
  'settings.method.in-store': {
    es: 'Solo para pedidos que se recogen en la tienda.',
    en: 'Only for orders that are picked up at the store.',
  },
  'settings.method.whatsapp': {
    es: 'Necesita el WhatsApp de la tienda, en General. Acuerdas el pago por chat.',
    en: 'It needs the store’s WhatsApp number, under General. You agree on payment by chat.',
  },
  'settings.needsProvider': {
    es: 'Necesita {provider} conectado.',
    en: 'It needs {provider} to be connected.',
  },
  'settings.needsProvider.MXN': {
    es: 'Necesita {provider} conectado y precios en pesos mexicanos.',
    en: 'It needs {provider} to be connected, and prices in Mexican pesos.',
  },
  'settings.bank': { es: 'Banco', en: 'Bank' },
  'settings.holder': { es: 'Titular', en: 'Account holder' },
  'settings.clabe': { es: 'CLABE', en: 'CLABE' },
  'settings.clabeHint': {
    es: '18 dígitos. Puedes pegarla con espacios.',
    en: '18 digits. You can paste it with spaces.',
  },
  'settings.applePay': { es: 'Mencionar Apple Pay al pagar', en: 'Mention Apple Pay at checkout' },
  'settings.googlePay': {
    es: 'Mencionar Google Pay al pagar',
    en: 'Mention Google Pay at checkout',
  },
  'settings.walletsHint': {
    es: 'Estas dos casillas solo cambian el texto. Apple Pay y Google Pay se activan o se apagan en tu panel de Stripe.',
    en: 'These two boxes only change the wording. Apple Pay and Google Pay are turned on or off in your Stripe dashboard.',
  },
  'settings.providers': { es: 'Proveedores', en: 'Providers' },
  'settings.providersHint': {
    es: 'Conecta uno para cobrar en línea. Sus formas de pago aparecen abajo.',
    en: 'Connect one to be paid online. Its payment methods are below.',
  },
  'settings.connected': { es: 'Conectado', en: 'Connected' },
  'settings.notConnected': { es: 'Sin conectar', en: 'Not connected' },
  'settings.webhook': { es: 'Webhook', en: 'Webhook' },
  'settings.notices': { es: 'Avisos por correo', en: 'Email notifications' },
  'settings.noticesHint': {
    es: 'Los correos que recibe la tienda. No cambia los de quien compra.',
    en: 'The emails that the shop gets. Buyers’ own are not affected.',
  },
  'settings.notice.newOrder': { es: 'Pedido nuevo', en: 'New order received' },
  'settings.notice.paymentConfirmed': { es: 'Pago confirmado', en: 'Payment confirmed' },
  'settings.notice.orderShipped': { es: 'Pedido enviado', en: 'Order shipped' },
  'settings.notice.lowStock': { es: 'Pocas piezas', en: 'Low stock alert' },
  'settings.notice.outOfStock': { es: 'Producto agotado', en: 'Out of stock alert' },
  'settings.testEmail': { es: 'Correo de prueba', en: 'Test email' },
  'settings.testEmail.hint': {
    es: 'Los avisos van a {to}. Cambia esa dirección en General.',
    en: 'Notifications go to {to}. Change that address under General.',
  },
  'settings.testEmail.hasSmtp': {
    es: 'La tienda envía sus correos por tu servidor SMTP.',
    en: 'The shop sends its email through your SMTP server.',
  },
  'settings.testEmail.noSmtp': {
    es: 'La tienda no tiene servidor de correo (SMTP): sus correos se quedan en el buzón local y tus clientes no los reciben.',
    en: 'The shop has no mail server (SMTP): its email stays in the local mailbox, and your customers don’t get it.',
  },
  'settings.testEmail.send': { es: 'Enviar correo de prueba', en: 'Send a test email' },
  'settings.testEmail.smtp': {
    es: 'Tu servidor SMTP aceptó el correo para {to}. Si no lo ves, busca en el correo no deseado.',
    en: 'Your SMTP server accepted the email for {to}. If you don’t see it, look in the spam folder.',
  },
  'settings.testEmail.mailbox': {
    es: 'El correo para {to} se quedó en el buzón local. No salió a internet.',
    en: 'The email for {to} stayed in the local mailbox. It didn’t go out to the internet.',
  },
  'settings.testEmail.failed': {
    es: 'No se pudo enviar el correo a {to}. Revisa los datos de tu servidor SMTP.',
    en: 'The email to {to} couldn’t be sent. Check your SMTP server’s details.',
  },
  'settings.testEmail.openMailbox': { es: 'Abrir el buzón local', en: 'Open the local mailbox' },
  'settings.testEmail.subject': { es: 'Correo de prueba', en: 'Test email' },
  'settings.testEmail.text': {
    es: 'Pediste este correo desde Ajustes. Los avisos de tu tienda llegan por el mismo camino.',
    en: 'You asked for this email in Settings. Your shop’s notifications come the same way.',
  },
  'settings.backups': { es: 'Respaldos diarios', en: 'Daily backups' },
  'settings.backups.hint': {
    es: 'Una copia de tus pedidos, productos, textos y fotos, hacia las 3 de la mañana. La tienda sigue vendiendo mientras tanto.',
    en: 'A copy of your orders, products, texts and photos, at about 3 in the morning. The shop keeps selling meanwhile.',
  },
  'settings.backups.daily': { es: 'Respaldar cada día', en: 'Back up every day' },
  'settings.backups.keep': { es: 'Respaldos que se conservan', en: 'Backups to keep' },
  'settings.backups.keepHint': {
    es: 'Al terminar uno nuevo se borran los más antiguos.',
    en: 'The oldest are deleted once a new one is made.',
  },
  'settings.problem.keep': {
    es: 'Escribe un número entero de 1 a 365.',
    en: 'Enter a whole number from 1 to 365.',
  },
  'settings.problem.hours': {
    es: 'Escribe un número entero de horas, dentro del límite.',
    en: 'Enter a whole number of hours, within the limit.',
  },
  'settings.problem.taxRate': {
    es: 'Escribe un porcentaje de 0 a 100.',
    en: 'Enter a percentage from 0 to 100.',
  },
  'settings.problem.delivery': {
    es: 'Ofrece al menos una forma de entrega.',
    en: 'Offer at least one way of delivery.',
  },
  'settings.lowStock': { es: 'Pocas piezas: hasta', en: 'Low stock: up to' },
  'settings.lowStockHint': {
    es: 'Con estas piezas o menos, un producto se marca con «Pocas piezas». Cada producto puede tener su propio número. Con 0 no se marca ninguno.',
    en: 'With this many units or fewer, a product is marked Low Stock. Each product can have a number of its own. With 0, none is marked.',
  },
  'settings.problem.lowStock': {
    es: 'Escribe un número entero de 0 a 98.',
    en: 'Enter a whole number from 0 to 98.',
  },
  'settings.staffDiscount': {
    es: 'Descuento máximo del personal (%)',
    en: 'Staff’s largest discount (%)',
  },
  'settings.staffDiscountHint': {
    es: 'Lo más que el personal puede descontar a mano de cada artículo en el mostrador. Quien administra no tiene límite.',
    en: 'The most that staff can take off each item by hand at the counter. Admins have no limit.',
  },
  'settings.problem.staffDiscount': {
    es: 'Escribe un número entero de 0 a 100.',
    en: 'Enter a whole number from 0 to 100.',
  },
  'settings.notice.cartReminder': {
    es: 'Enviar un recordatorio a quien deja su compra a medias y aceptó que le escribas',
    en: 'Send one reminder to whoever leaves a purchase unfinished and agreed to hear from you',
  },
  'settings.reminders': { es: 'Compras sin terminar', en: 'Unfinished purchases' },
  'settings.remindersHint': {
    es: 'Sale {hours} horas después, con un enlace que recupera su carrito. No le llega a quien ya compró.',
    en: 'It goes {hours} hours later, with a link that restores the cart. Nobody who has bought since gets it.',
  },
  'settings.installments': { es: 'Meses sin intereses', en: 'Interest-free months' },
  'settings.installments.hint': {
    es: 'Con tarjetas de crédito mexicanas y precios en pesos. Se anuncian en los productos y en el carrito que alcanzan el mínimo.',
    en: 'For Mexican credit cards and prices in pesos. Products and carts that reach the minimum show them.',
  },
  'settings.installments.offer': {
    es: 'Ofrecer meses sin intereses',
    en: 'Offer interest-free months',
  },
  'settings.installments.with': {
    es: 'Ofrecerlos con {provider}',
    en: 'Offer them through {provider}',
  },
  'settings.installments.fee': {
    es: 'La comisión la paga tu tienda.',
    en: 'Your shop bears the fee.',
  },
  'settings.installments.account': {
    es: 'Se suma a la de siempre: en Stripe, 5% a 3 meses y 7.5% a 6. Activa los mismos plazos en tu cuenta del proveedor, que debe ser de México. Stripe muestra los de su panel, aunque sean más largos.',
    en: 'It is on top of the usual one: at Stripe, 5% for 3 months and 7.5% for 6. Turn on the same plans in your account at the provider, which must be Mexican. Stripe shows those of its dashboard, even longer ones.',
  },
  'settings.installments.months': { es: 'Plazo más largo (meses)', en: 'Longest plan (months)' },
  'settings.installments.minimum': {
    es: 'Compra mínima para meses sin intereses',
    en: 'Minimum for interest-free months',
  },
  'settings.installments.minimumHint': {
    es: 'Además, cada mensualidad debe ser de {least} o más.',
    en: 'Each month must also be {least} or more.',
  },
  'settings.installments.unoffered': {
    es: 'No se anunciarán mientras esta forma de pago no esté disponible.',
    en: 'They won’t show until this payment method is available.',
  },
} as const
